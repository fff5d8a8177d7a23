voyage-welcome = voyage/ship > tap:common/icon-play
voyage-on = voyage/ship > tap:@
voyage-all-done = yes:common/icon-map > tap:@
voyage-tip-ice-walk = common/icon-eye > ice/boot ice/rod ?
voyage-tip-ice-fresh = ice/angler-teal ice/rod > common/icon-eye ?
voyage-tip-ice-many = common/icon-eye 3*ice/hole-open > ice/boot ?
voyage-tip-ice-steps = common/die-1 = ice/tread
voyage-tip-ice-two-dice = common/die-1 + common/die-1 = 2*ice/footprints
voyage-tip-ice-rod = common/die-2 = ice/boot + ice/rod
voyage-tip-ice-friend = ice/boot > ice/angler-teal ?
voyage-tip-ice-water = ice/boot > ice/splash ?
voyage-tip-ice-frozen = ice/crystal > common/icon-eye ?
voyage-tip-ice-thaw = tap:ice/hole-frozen > ice/hole-open
voyage-tip-ice-mend = tap:ice/drop > ice/floe > ice/boot
voyage-tip-jelly-enough = 3 > yes:common/die-3 yes:common/die-5 no:common/die-2
voyage-tip-jelly-add = common/die-3 + common/die-2 = 5
voyage-tip-jelly-never = common/die-unthrown = ?
voyage-tip-jelly-sure = common/dice common/cheer-oops > lab/jar-waiting ?
voyage-tip-jelly-often = common/die-1 ? common/die-6 ?
voyage-tip-jelly-small = jelly/head-pink ? jelly/head-blue ?
voyage-tip-jelly-more = lab/dice-1 ? lab/dice-3 ?
voyage-tip-jelly-luck = yes:common/hand > common/star no:common/cheer-luck
voyage-tip-jelly-mixed = common/icon-eye jelly/head-pink + common/dice
voyage-tip-jelly-can = jelly/net = common/die-6 ?
voyage-tip-jelly-certain = jelly/net = common/die-1 ?
voyage-tip-jelly-parts = common/die-3 + common/die-2 = 5 no:6
voyage-tip-jelly-spare = common/die-4 + common/die-1 no:common/die-6 = 5
voyage-tip-jelly-ways = common/die-unthrown + common/die-unthrown = ?
voyage-tip-jelly-tear = common/die-1 > jelly/net-torn
voyage-tip-jelly-fewer = common/die-1 > jelly/net-torn common/dice ?
voyage-tip-jelly-due = 3*lab/jar-missed > lab/jar-waiting ?
voyage-tip-jelly-streak = 3*lab/jar-caught > lab/jar-waiting ?
voyage-ask-hole = tap:ice/tread ? > ice/rod ice/fish-small
voyage-ask-holes = tap:ice/tread ? > ice/rod more:ice/hole-open
voyage-ask-fish = tap:ice/rod ? > ice/fish-small
voyage-ask-steps = ice/dice = ice/footprints > tap:ice/tread ?
voyage-ask-thaw = tap:ice/hole-frozen ? > ice/rod
voyage-ask-mend = tap:ice/drop ? > ice/boot ice/hole-open
voyage-ask-catches = tap:common/dice ? > lab/jar-caught
voyage-ask-makes = tap:common/dice ? = { $size }
voyage-ask-never = tap:jelly/head-pink ? > lab/never
voyage-ask-sure = tap:jelly/head-pink ? > lab/always
voyage-ask-often = common/dice > tap:lab/jar-waiting ?
voyage-ask-likeliest = tap:common/dice ? > more:lab/jar-caught
voyage-ask-can = tap:common/dice ? > no:lab/never yes:lab/sometimes
voyage-ask-certain = tap:common/dice ? > yes:lab/always
voyage-ask-compare = tap:common/dice ? > more:lab/jar-caught lab/same
voyage-tap-lit = no:common/hand > tap:common/arrow
voyage-tap-on = tap:common/icon-play
voyage-hint-working = common/icon-hint > common/icon-eye
voyage-hint-answer = tap:common/arrow
voyage-luck-unlucky = no:common/cheer-luck yes:common/hand > common/cheer-clap
voyage-luck-lucky = common/cheer-luck common/cheer-wow > common/icon-eye
voyage-why-ice-steps = { $dots } = yes:{ $count }*ice/footprints
voyage-why-ice-near = { $dots } no:{ $count }*ice/footprints
voyage-why-ice-far = { $dots } no:{ $count }*ice/footprints
voyage-why-ice-too-far = { $dots } no:{ $steps }*ice/footprints
voyage-why-ice-friend = no:ice/angler-teal > voyage/jump-friend
voyage-why-ice-water = no:ice/splash > voyage/jump-water
voyage-why-ice-no-dot = { $dots } = { $steps }*ice/footprints no:ice/rod
voyage-why-ice-over-friend = { $right }:voyage/jump-friend > ice/rod
voyage-why-ice-over-water = { $right }:voyage/jump-water > ice/rod
voyage-why-ice-holes = ice/rod > yes:{ $count }*ice/hole-open
voyage-why-ice-fewer = no:{ $count }*ice/hole-open > more:ice/hole-open
voyage-why-ice-frozen = ice/hole-frozen no:ice/rod
voyage-why-ice-emptied = ice/hole-fished no:ice/fish-small
voyage-why-ice-no-hole = ice/hole-closed no:ice/rod
voyage-why-ice-fresh = yes:ice/hole-open > ice/fish-small ?
voyage-why-ice-thaw = ice/hole-frozen > yes:ice/rod
voyage-why-ice-thaw-idle = 3*ice/footprints no:ice/rod
voyage-why-ice-mend = yes:ice/floe > ice/rod
voyage-why-ice-mend-idle = ice/floe no:ice/hole-open
voyage-why-jelly-enough = yes:{ $total } more:{ $size } > lab/jar-caught
voyage-why-jelly-short = no:{ $total } more:{ $size } > lab/jar-missed
voyage-why-jelly-makes = common/dice = yes:{ $size }
voyage-why-jelly-makes-spare = common/dice = yes:{ $size }
voyage-why-jelly-makes-not = common/dice = no:{ $size }
voyage-why-jelly-whole = yes:{ $total } no:common/die-1 > lab/jar-caught
voyage-why-jelly-tears = common/die-1 > jelly/net-torn
voyage-why-jelly-likeliest = yes:@ > more:lab/jar-caught
voyage-why-jelly-less-likely = no:@ > more:lab/jar-missed
voyage-why-jelly-close = { voyage-why-jelly-less-likely }
voyage-why-jelly-too-many = no:{ $count }*common/die-unthrown > jelly/net-torn
voyage-why-jelly-never = signs/{ $right } { $count }*common/die-6 > lab/never
voyage-why-jelly-sure = signs/{ $right } { $count }*common/die-1 > lab/always
voyage-why-jelly-maybe = signs/{ $right } common/dice > lab/sometimes
voyage-why-jelly-just-can = yes:{ $count }*common/die-6 > lab/jar-caught
voyage-why-jelly-just-sure = yes:{ $count }*common/die-1 > lab/always
voyage-why-jelly-spare-net = no:{ $count }*common/die-unthrown > common/icon-minus
voyage-why-jelly-same = common/dice = common/dice > yes:lab/same
voyage-why-jelly-not-same = no:lab/same > common/icon-eye
voyage-why-jelly-no-memory = no:@ > common/dice = common/dice
voyage-done-all = 3*common/star common/cheer-clap
voyage-done-some = { $count }*common/star common/cheer-clap
voyage-done-none = signs/yes common/cheer-clap
voyage-moral-ice-many = more:ice/hole-open > more:ice/fish-small
voyage-moral-ice-frozen = no:ice/hole-frozen yes:ice/hole-open
voyage-moral-jelly-small = yes:2 no:6 > more:lab/jar-caught
voyage-moral-jelly-more = more:lab/dice-3 > more:lab/jar-caught
voyage-moral-jelly-ways = voyage/jelly-ways = 6 > more:lab/jar-caught
voyage-moral-jelly-fewer = more:lab/dice-6 > common/die-1 > jelly/net-torn
voyage-moral-jelly-due = no:3*lab/jar-missed > common/icon-eye common/dice
voyage-moral-jelly-streak = no:3*lab/jar-caught > common/icon-eye common/dice
voyage-tip-ice-turn = ice/dot = ice/boot ice/pick ice/rod
voyage-tip-jelly-casts = common/icon-eye jelly/net-pink + jelly/track-play ?
voyage-tip-jelly-pass = common/icon-pass > jelly/diver-teal > lab/jar-waiting ?
voyage-tip-jelly-markers = jelly/track-draw ? jelly/track-play ?
voyage-ask-turn = ice/dice > ice/rod more:3*ice/hole-open
voyage-ask-casts = 2*jelly/net > more:jelly/jar-full
voyage-ask-pass = tap:common/icon-pass ? > no:jelly/jar-full
voyage-ask-markers = tap:jelly/marker-red ? > more:jelly/jar-full
voyage-own = @ > common/icon-again tap:common/icon-play
voyage-go-on = tap:common/arrow
voyage-hint-example = common/icon-eye > more:common/icon-hint ?
error-not-in-puzzle = no:common/hand > tap:common/arrow
voyage-why-turn-fine = signs/yes common/cheer-clap
voyage-why-turn-good = ice/rod > yes:{ $own }*ice/hole-open
voyage-why-turn-hack = no:ice/pick > more:{ $other }*ice/hole-open
voyage-why-turn-step = no:ice/boot > more:{ $other }*ice/hole-open
voyage-why-turn-fewer = no:{ $own } > more:{ $other }*ice/hole-open
voyage-why-casts-good = yes:2*jelly/net > more:jelly/jar-full
voyage-why-casts-few = no:jelly/net > more:2*jelly/net
voyage-why-casts-many = no:3*jelly/net > common/icon-minus
voyage-why-casts-rainbow = no:jelly/net-rainbow yes:jelly/net-pink
voyage-why-casts-other = no:jelly/head-pink > jelly/head-blue ?
voyage-why-pass-good = yes:common/icon-pass > lab/jar-missed
voyage-why-pass-helps = no:common/icon-pass > more:jelly/jar-full
voyage-why-markers-draw = signs/{ $right } more:jelly/track-draw > jelly/jar-full
voyage-why-markers-play = signs/{ $right } more:jelly/track-play > jelly/jar-full
