## What the turtle asks for

jelly-draw = tap:jelly/track-draw > { $count }*jelly/card-back
jelly-draw-gift = @ + { $count }*jelly/card-back tap:jelly/track-draw
jelly-draw-how-many = tap:3*jelly/card-back ?
jelly-draw-for-you = jelly/track-draw > 2*jelly/card-back
jelly-gift-for-you = @ + 2*jelly/card-back
jelly-draw-none = no:jelly/track-draw
jelly-hunt = tap:@ > jelly/jar-full
jelly-hunt-more = tap:@ ? tap:common/icon-pass
jelly-hunt-or-pass = { jelly-hunt-more }
jelly-lit-card = tap:jelly/track-play ? tap:common/icon-pass
jelly-time-to-pass = no:jelly/net > tap:common/icon-pass
jelly-alone-hunt-more = { jelly-hunt-more }
jelly-alone-lit-card = { jelly-lit-card }
jelly-alone-stop = { jelly-time-to-pass }
jelly-add-nets = tap:@ > common/die-unthrown
jelly-one-more-net = @ + tap:@
jelly-nets-or-throw = tap:@ ? tap:common/dice
jelly-hopeless = no:@ > tap:common/arrow
jelly-ready-sum = tap:common/dice more:{ $size } > jelly/jar-full
jelly-ready-exact = tap:common/dice = { $size } > jelly/jar-full
jelly-ready-torn = tap:common/dice more:{ $size } no:common/die-1
jelly-throw = tap:common/dice
jelly-pass = tap:jelly/card-back > common/icon-person
jelly-pass-confirm = tap:common/icon-pass > common/icon-person
jelly-pass-going = common/icon-pass > common/icon-person
jelly-choose-miss = no:jelly/jar > tap:jelly/marker-red signs/on
jelly-choose-hit = jelly/jar-full > tap:jelly/marker-red signs/back
jelly-choose-mixed = tap:jelly/marker-red signs/on + signs/back
jelly-add-ask = 2*common/die-3 = ? tap:common/arrow
jelly-add-ask-exact = common/dice = { $size } ?
jelly-add-again = common/cheer-oops > common/dice = ?
jelly-add-shown = common/dice = tap:{ $total }
jelly-add-shown-none = no:{ $size } > tap:common/icon-close

## Answers to a tap

jelly-needs-its-net = no:jelly/card-back yes:@
jelly-keep-for-later = no:@ common/icon-clock
jelly-hopeless-warning = common/dice > no:jelly/jar ?
jelly-draw-first = no:jelly/net > tap:jelly/track-draw
jelly-marker-first = no:jelly/net > tap:jelly/marker-red
jelly-pick-first = tap:3*jelly/card-back
error-jellyfish-not-on-table = no:jelly/sea-back > tap:common/arrow
error-draw-too-many = no:jelly/track-draw yes:{ $most }*jelly/card-back
error-cast-needs-net = tap:jelly/net > common/dice
error-card-not-in-hand = no:jelly/net
error-play-limit-reached =
    { $left ->
        [0] no:jelly/track-play > tap:common/icon-pass
       *[other] no:jelly/track-play yes:{ $left }*jelly/card-back
    }
error-keep-one-card = no:jelly/track-play yes:common/icon-pass
error-not-an-action = tap:jelly/jelly-pink > tap:jelly/net
error-retry-needs-miss = no:jelly/jar > yes:jelly/card-retry
error-sea-empty = no:jelly/sea-back
error-nothing-to-steal = common/icon-person no:jelly/card-back
error-stock-empty = no:jelly/card-back
error-marker-move-barred =
    { $outcome ->
        [hit] no:signs/on yes:signs/back
       *[miss] no:signs/back yes:signs/on
    }

## What happens

jelly-need-sum = common/dice more:{ $size } > jelly/jar-full
jelly-need-exact = common/dice = { $size } > jelly/jar-full
jelly-need-torn = common/dice more:{ $size } no:common/die-1
jelly-miss = no:{ $total } yes:{ $size }
jelly-miss-exact = common/dice no:{ $size }
jelly-miss-torn = common/die-1 > jelly/net-torn
jelly-none-left = no:jelly/jelly-pink > common/icon-cup
jelly-moved-rest = common/shell-closed > 2*jelly/marker-red signs/on
jelly-moved-miss = no:jelly/jar > jelly/marker-red signs/on
jelly-moved-hit = jelly/jar-full > jelly/marker-red signs/back
jelly-moved-mixed = 2*jelly/marker-red signs/on + signs/back
jelly-moved-hits = jelly/jar-full > 2*jelly/marker-red signs/back
jelly-ending-rounds = common/icon-clock > common/icon-cup

## Cards of one's own

jelly-own-plays-take = @ > { $amount }*jelly/card-back
jelly-own-plays-reveal = @ > { $amount }*jelly/effect-reveal
jelly-own-plays-dice = @ > { $amount }*common/die-unthrown
jelly-own-plays-shrink = @ > jelly/effect-shrink
jelly-own-plays-steal = @ > jelly/effect-steal common/icon-person
jelly-own-steals = common/icon-person > jelly/effect-steal
jelly-own-may-help = no:jelly/net > tap:@
hint-jelly-supply = tap:@ > { $count }*jelly/card-back
hint-jelly-reveal = tap:@ > { $count }*jelly/effect-reveal
hint-jelly-dice = tap:@ > { $count }*common/die-unthrown
hint-jelly-shrink = tap:@ > jelly/effect-shrink
hint-jelly-steal = tap:@ > jelly/effect-steal common/icon-person

## The guided game

jelly-guided-draw = tap:jelly/track-draw > 2*jelly/card-back
jelly-guided-cast = tap:jelly/jelly-pink + jelly/net-pink > jelly/jar-full
jelly-guided-pass = { jelly-pass }
jelly-guided-more = tap:@ no:common/die-unthrown yes:2*common/die-unthrown
jelly-guided-miss = no:jelly/jar > tap:jelly/card-back common/icon-person
jelly-guided-advance = { jelly-choose-miss }
jelly-guided-draw-more = tap:jelly/track-draw > 3*jelly/card-back
jelly-guided-rainbow = tap:jelly/jelly-blue + more:3*common/die-unthrown
jelly-guided-back = { jelly-choose-hit }
jelly-guided-last = tap:jelly/jelly-yellow > jelly/jar-full
jelly-guided-retry = tap:jelly/card-retry > common/dice
jelly-net-is-die = tap:@ = common/die-unthrown
jelly-rainbow-fits = tap:jelly/net-rainbow = common/die-unthrown
jelly-more-throw = @ > tap:common/dice
