voyage-welcome = voyage/ship > tap:common/icon-play
voyage-on = voyage/ship > tap:@
voyage-all-done = yes:common/icon-map > tap:@
voyage-tip-ice-walk = ice/boot > tap:ice/tread ice/hole-open
voyage-tip-ice-fresh = no:ice/hole-fished yes:ice/hole-open
voyage-tip-ice-many = more:ice/hole-open > more:ice/fish-small
voyage-tip-ice-steps = common/die-1 = ice/tread
voyage-tip-ice-two-dice = common/die-2 + common/die-1 = 3*ice/footprints
voyage-tip-ice-rod = common/die-2 = ice/boot + ice/rod
voyage-tip-ice-friend = no:ice/angler-teal yes:voyage/ice-friend
voyage-tip-ice-water = no:ice/splash yes:voyage/ice-water
voyage-tip-ice-frozen = no:ice/hole-frozen yes:ice/hole-open
voyage-tip-ice-thaw = tap:ice/hole-frozen > ice/hole-open ice/rod
voyage-tip-ice-mend = tap:ice/drop > ice/floe > ice/boot
voyage-tip-jelly-enough = 3 > yes:common/die-3 yes:common/die-5 no:common/die-2
voyage-tip-jelly-add = common/die-3 + common/die-2 = 5
voyage-tip-jelly-never = common/die-6 no:7 > lab/never
voyage-tip-jelly-sure = common/die-1 yes:1 > lab/always
voyage-tip-jelly-often = common/die-1 ? common/die-6 ?
voyage-tip-jelly-small = yes:2 no:6 > more:lab/jar-caught
voyage-tip-jelly-more = more:lab/dice-3 > more:lab/jar-caught
voyage-tip-jelly-luck = yes:common/hand > common/star no:common/cheer-luck
voyage-tip-jelly-mixed = common/icon-eye jelly/head-pink + common/dice
voyage-tip-jelly-can = jelly/net = common/die-6 ?
voyage-tip-jelly-certain = common/die-1 common/die-1 = 2 > lab/always
voyage-tip-jelly-parts = common/die-3 + common/die-2 = 5 no:6
voyage-tip-jelly-spare = common/die-4 + common/die-1 no:common/die-6 = 5
voyage-tip-jelly-ways = voyage/jelly-ways = 6 > more:lab/jar-caught
voyage-tip-jelly-tear = common/die-1 > jelly/net-torn
voyage-tip-jelly-fewer = more:lab/dice-6 > common/die-1 > jelly/net-torn
voyage-tip-jelly-due = no:3*lab/jar-missed > common/icon-eye common/dice
voyage-tip-jelly-streak = no:3*lab/jar-caught > common/icon-eye common/dice
voyage-ask-hole = tap:ice/tread ? > ice/rod ice/hole-open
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
voyage-ask-can = tap:lab/dice-1 ? > no:lab/never yes:lab/sometimes
voyage-ask-certain = tap:lab/dice-1 ? > yes:lab/always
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
voyage-why-ice-friend = no:ice/angler-teal > voyage/ice-friend
voyage-why-ice-water = no:ice/splash > voyage/ice-water
voyage-why-ice-no-dot = { $dots } = { $steps }*ice/footprints no:ice/rod
voyage-why-ice-over-friend = { $right }:voyage/ice-friend > ice/rod
voyage-why-ice-over-water = { $right }:voyage/ice-water > ice/rod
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
