## What the seal asks for

ice-prompt-place = tap:common/arrow > ice/footprints
ice-prompt-throw = tap:ice/dice
ice-prompt-walk = ice/boot > tap:ice/tread
ice-prompt-hack = tap:ice/hole-closed ice/pick > ice/hole-open
ice-prompt-fish = tap:ice/hole-open ice/rod > ice/fish-small
ice-prompt-move-on = ice/hole-fished > tap:ice/tread
ice-prompt-stay = yes:ice/footprints > tap:common/icon-check
ice-prompt-walk-or-stay = tap:ice/tread ? tap:common/icon-check
ice-prompt-any = ice/boot ice/pick ice/rod ?
ice-prompt-melt = ice/drop tap:ice/floe > ice/slush
ice-prompt-mend = tap:ice/slush > ice/floe
ice-prompt-drop = ice/drop tap:ice/floe tap:ice/slush
ice-prompt-freeze = ice/crystal tap:ice/hole-open > ice/hole-frozen
ice-prompt-thaw = tap:ice/hole-frozen > ice/hole-open
ice-prompt-crystal = ice/crystal tap:ice/hole-open tap:ice/hole-frozen
ice-prompt-walk-all = ice/dot = ice/footprints > tap:ice/tread
ice-prompt-may-melt = ice/drop tap:ice/floe ? tap:ice/umbrella
ice-prompt-may-mend = tap:ice/slush ? tap:ice/umbrella
ice-prompt-may-drop = tap:ice/floe tap:ice/slush ? tap:ice/umbrella
ice-prompt-may-freeze = ice/crystal tap:ice/hole-open ? tap:ice/umbrella
ice-prompt-may-thaw = tap:ice/hole-frozen ? tap:ice/umbrella
ice-prompt-may-crystal = tap:ice/hole-open tap:ice/hole-frozen ? tap:ice/umbrella
ice-nothing-walk = no:ice/boot
ice-nothing-hack = ice/pick no:ice/hole-closed
ice-nothing-fish = ice/rod no:ice/hole-open
ice-nothing-any = no:ice/boot no:ice/pick no:ice/rod
ice-only-step = ice/boot > ice/tread
ice-only-leave = ice/umbrella > yes:ice/floe
ice-only-melt = ice/drop ice/floe > ice/slush
ice-only-mend = ice/slush > ice/floe
ice-only-freeze = ice/crystal ice/hole-open > ice/hole-frozen
ice-only-thaw = ice/hole-frozen > ice/hole-open

## Answers to a tap

ice-throw-first = no:ice/hole-closed > tap:ice/dice
ice-tap-yellow = no:common/hand > tap:common/arrow
ice-that-is-you = no:ice/footprints > tap:common/arrow
ice-emptied = ice/hole-fished no:ice/fish-small
ice-sea-empty = ice/hole-open no:ice/fish-small
ice-nowhere-to-walk = no:ice/boot
ice-cannot-stop-there = no:ice/footprints > tap:ice/tread
ice-nothing-beside = no:ice/pick no:ice/rod > ice/boot
error-no-such-hole = no:ice/floe > tap:common/arrow
error-no-such-floe = no:ice/splash > tap:ice/floe
error-floe-has-figure = ice/angler-teal no:ice/drop
error-floe-melted = no:ice/slush > tap:ice/floe
error-floe-not-melted = no:ice/floe > tap:ice/slush
error-hole-has-figure = no:ice/angler-teal > tap:common/arrow
error-hole-too-far = no:3*ice/footprints > tap:ice/tread
error-hole-not-bordering = no:3*ice/hole-closed > tap:common/arrow
error-too-few-dots = no:{ $cost }*ice/footprints yes:{ $dots }
error-hole-already-open = ice/hole-open no:ice/pick
error-hole-closed = no:ice/rod ice/hole-closed > ice/pick
error-hole-frozen = no:ice/hole-frozen > tap:ice/hole-open
error-hole-not-frozen = no:ice/hole-open > tap:ice/hole-frozen
error-freeze-needs-open-hole = ice/crystal no:ice/hole-closed yes:ice/hole-open
error-die-says-otherwise =
    { $symbol ->
        [walk] ice/dice = yes:ice/boot
        [hack] ice/dice = yes:ice/pick
       *[fish] ice/dice = yes:ice/rod
    }
error-weather-says-otherwise =
    { $weather ->
        [drop] ice/drop > tap:ice/floe
       *[crystal] ice/crystal > tap:ice/hole-open
    }
error-weather-must-change = ice/drop ice/crystal > tap:common/arrow
error-walk-all-dots = ice/footprints > tap:ice/tread
error-no-drops-left = no:ice/drop > tap:ice/slush
error-no-crystals-left = no:ice/crystal > tap:ice/hole-frozen

## The guided game

ice-guided-place = { ice-prompt-place }
ice-guided-throw = { ice-prompt-throw }
ice-guided-hack = { ice-prompt-hack }
ice-guided-dots = common/die-1 = ice/pick tap:ice/hole-closed
ice-guided-fish = { ice-prompt-fish }
ice-guided-luck = no:ice/hole-fished > tap:ice/hole-open
ice-guided-goal = { $goal }*ice/fish-small > ice/tub = common/icon-cup
ice-guided-walk = { ice-prompt-walk }
ice-guided-step = common/die-1 = ice/boot tap:ice/tread
ice-guided-any = ice/question = ice/boot ice/pick ice/rod
ice-guided-any-fish = { ice-prompt-fish }
ice-guided-crystal = { ice-prompt-freeze }
ice-guided-big = ice/fish-big = { $points }*ice/fish-small
ice-guided-drop = { ice-prompt-melt }
ice-guided-done = no:ice/rod > tap:common/icon-check
ice-guided-floes = ice/flag + ice/pick = common/icon-cup
ice-guided-switch = ice/question > tap:ice/boot
ice-after-freeze = ice/hole-frozen no:ice/rod
ice-after-thaw = ice/hole-frozen > ice/hole-open yes:ice/rod
ice-after-melt = ice/slush no:ice/boot
ice-unveiled = ice/floe common/icon-eye 3*ice/fish-small
ice-lower-rod = tap:ice/rod > ice/hole-open
