box-link-new = common/letter > common/edition-own > tap:common/icon-play
box-link-known = yes:common/edition-own > tap:common/icon-play
