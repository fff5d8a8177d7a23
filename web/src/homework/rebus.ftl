homework-begin = common/icon-school > tap:@
homework-on = yes:common/star > tap:@
homework-done = yes:common/star > common/icon-people + @
