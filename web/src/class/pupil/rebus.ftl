roll-find = common/icon-person = tap:class/fox class/frog class/owl
roll-is-in = @ = common/icon-person ?
roll-wait = common/icon-clock > common/icon-school
roll-calls = tap:common/icon-school > class/fox class/frog class/owl
