## What the seal asks for. About six words, for a child who cannot read.

ice-prompt-place = Tap where you want to stand!
ice-prompt-throw = { $name }, throw the dice!
ice-prompt-walk = Walk! Tap a yellow spot.
ice-prompt-hack = Tap the yellow ice to hack it!
ice-prompt-fish = Fish in a yellow hole!
ice-prompt-move-on = Nothing left here. Walk on!
ice-prompt-stay = A good spot! Tap the tick, or walk on.
ice-prompt-walk-or-stay = Walk on, or tap the tick to stay.
ice-prompt-any = Walk, hack or fish. You choose!
ice-prompt-melt = A drop! Pick a floe to melt.
ice-prompt-mend = A drop! Bring back a melted floe.
ice-prompt-drop = Melt a floe, or bring one back!
ice-prompt-freeze = A crystal! Pick a hole to freeze.
ice-prompt-thaw = A crystal! Thaw a frozen hole.
ice-prompt-crystal = Freeze a hole, or thaw one!
ice-prompt-walk-all = Walk every dot! Tap where to stop.
ice-prompt-may-melt = Melt a floe, or tap the umbrella.
ice-prompt-may-mend = Bring back a floe, or tap the umbrella.
ice-prompt-may-drop = Pick a floe, or tap the umbrella.
ice-prompt-may-freeze = Freeze a hole, or tap the umbrella.
ice-prompt-may-thaw = Thaw a hole, or tap the umbrella.
ice-prompt-may-crystal = Pick a hole, or tap the umbrella.

## A move that makes itself

ice-nothing-walk = Nowhere to walk. Never mind!
ice-nothing-hack = No more ice to hack here.
ice-nothing-fish = No hole to fish in here.
ice-nothing-any = Nothing to do here. Never mind!
ice-only-melt = Only this floe can melt.
ice-only-mend = The melted floe comes back!
ice-only-freeze = Only this hole can freeze.
ice-only-thaw = The frozen hole thaws!
ice-only-step = There is only one way to go.
ice-only-leave = The ice stays as it is.

## Somebody else's turn

ice-watch-turn = { $name } plays now.
ice-watch-walk = { $name } goes for a walk.
ice-watch-hack = { $name } hacks the ice.
ice-watch-fish = { $name } is fishing.
ice-watch-any = { $name } may walk, hack or fish.
ice-watch-drop = { $name } picks a floe.
ice-watch-crystal = { $name } picks a hole.

## A catch

ice-caught =
    { $count ->
        [one] A fish!
        [2] Two fish!
       *[other] { $count } fish!
    }
ice-caught-big = A big fish!
ice-caught-nothing = Nothing there. Never mind!
ice-lower-rod = Down goes the line…

## Answers to a tap

ice-throw-first = Throw the dice first!
ice-tap-yellow = Tap what shines yellow!
ice-that-is-you = That is you! Tap a yellow spot.
ice-emptied = That hole is empty already.
ice-sea-empty = All the fish have been caught.
ice-nowhere-to-walk = There is nowhere to walk.
ice-nothing-beside = Nothing to hack or fish beside you.
ice-cannot-stop-there = You cannot stop there. Tap a yellow spot.

## The guided game

ice-guided-place = Let's go fishing! Tap the yellow spot to stand there.
ice-guided-throw = Now throw the dice. Tap the big yellow button!
ice-guided-hack = A pick! Tap the ice beside you to hack a hole.
ice-guided-dots = Each dot is one go. One more dot, one more hole!
ice-guided-fish = A rod! Tap your hole to fish in it.
ice-guided-luck = That hole is empty now. Try the other one!
ice-guided-goal = Fill your tub with { $goal } fish! Throw the dice.
ice-guided-walk = A boot! Walk to fresh ice. Tap the footprints.
ice-guided-step = One dot, one step. Take one more!
ice-guided-any = A question mark lets you choose. Hack here!
ice-guided-any-fish = And now fish in your new hole!
ice-guided-crystal = The blue die shows a crystal. Freeze the robot's hole!
ice-guided-big = Your big fish is worth { $points } points! Throw the dice.
ice-guided-drop = The blue die shows a drop. Melt the yellow floe!
ice-guided-done = No more holes to fish in. Tap the tick to finish.
ice-guided-floes = A hole in the last floe would end the game too. Throw!
ice-guided-switch = A question mark lets you walk too. Tap the boot!
ice-after-freeze = Nobody can fish in a frozen hole.
ice-after-thaw = A crystal can thaw a hole too!
ice-after-melt = Nobody can walk on a melted floe.

## The end

ice-ending-goal = A tub is full: { $goal } fish!
ice-ending-floes = Every floe has a hole now!
ice-ending-turns = That was the last turn. Time to go home!
ice-unveiled = Look where the other fish were!
ice-verdict-most = The biggest catch wins!
ice-verdict-big = The big fish did it: each is worth { $points } points!
ice-verdict-shared = The same points, so they win together!

## Controls, and the table as a screen reader finds it

ice-throw = Throw the dice
ice-shake-box = Shake the box
ice-done = End the turn
ice-leave = Leave the weather as it is
ice-weather-first = The weather comes first
ice-walk-on = Walk all your dots
ice-switch = What a tap beside you does
ice-switch-tools = Hack or fish
ice-switch-boots = Walk
ice-map = Show the whole board
ice-zoom-in = Zoom in
ice-board = The ice. The arrow keys move between its holes.
ice-players = Players
ice-tub = Fish: { $count } of { $goal }. Points: { $points }.
ice-working =
    { $steps ->
        [0] { $place }. Holes for the rod: { $holes }.
       *[other] { $place }. Steps: { $steps }. Holes for the rod: { $holes }.
    }
ice-gauges = What is left
ice-left-floes = Floes with no hole yet: { $count }. At none, the game ends.
ice-left-drop = Drops left: { $count }
ice-left-crystal = Crystals left: { $count }
ice-left-turns = Turns left: { $count }
ice-dice-waiting = The dice are not thrown yet.
ice-dice =
    The dice show { $symbol ->
        [walk] a boot
        [hack] a pick
        [fish] a rod
       *[any] a question mark
    }{ $weather ->
        [drop] {" "}and a drop
        [crystal] {" "}and a crystal
       *[none] {""}
    }. Dots left: { $dots }.
ice-hole-closed = { $hole }, closed, floe { $floe }.
ice-hole-open = { $hole }, open, floe { $floe }.
ice-hole-fished = { $hole }, emptied, floe { $floe }.
ice-hole-frozen = { $hole }, frozen, floe { $floe }.
ice-hole-on-melted = The floe is melted.
ice-hole-taken = { $name } stands here.
ice-offer-place = Stand here.
ice-offer-step = Walk here.
ice-offer-hack = Hack here.
ice-offer-fish = Fish here.
ice-offer-melt = Melt this floe.
ice-offer-mend = Bring this floe back.
ice-offer-freeze = Freeze it.
ice-offer-thaw = Thaw it.

## Each happening, for a screen reader

ice-told-roll =
    { $name } throws { $symbol ->
        [walk] a boot
        [hack] a pick
        [fish] a rod
       *[any] a question mark
    }{ $weather ->
        [drop] {" "}and a drop
        [crystal] {" "}and a crystal
       *[none] {""}
    }. Dots: { $dots }.
ice-told-more-dots = { $name } gets extra dots: { $dots }.
ice-told-place = { $name } starts on { $hole }.
ice-told-step = { $name } goes to { $hole }.
ice-told-hack = { $name } hacks { $hole }.
ice-told-no-fish = { $name } catches nothing in { $hole }.
ice-told-melt = { $name } melts floe { $floe }.
ice-told-mend = { $name } brings back floe { $floe }.
ice-told-freeze = { $name } freezes { $hole }.
ice-told-thaw = { $name } thaws { $hole }.
ice-told-fish = { $name } fishes in { $hole }. Small fish: { $small }. Big fish: { $big }.
ice-told-done = { $name } leaves the other dots unused.
ice-told-leave = { $name } leaves the weather as it is.
ice-told-undo = { $name } takes a move back.

## The rulebook

ice-rule-title-goal = Fill your tub
ice-rule-text-goal = Fish swim under the ice. Walk, hack holes and fish in them. Try to fill your tub with { $goal } fish!
ice-rule-ruling-goal = Each fish is as likely to be under one hole as under any other.
rulebook-team-ice = Fish to catch, big or small: { $goal }. Rounds: { $rounds }.
ice-rule-title-start = Pick a spot
ice-rule-text-start = Whoever has been fishing before starts, or else the youngest. Stand on a floe where nobody else is. The middle is a good place.
ice-rule-house-start = The board, with its floes and holes.
ice-rule-title-dice = Throw the dice
ice-rule-text-dice =
    The picture on the white die says what to do. Count the dots on both dice: each dot is one go. { $walk ->
        [all] Tap the tick if you want to stop early, unless the die shows a boot.
       *[some] Tap the tick if you want to stop early.
    }
ice-rule-house-dice = The faces of both dice.
ice-rule-title-walk = The boot: walk
ice-rule-text-walk =
    One dot is one step to the next hole, { $crystals ->
        [yes] whether it is closed, open or frozen
       *[no] whether it is closed or open
    }. Tap a far hole, and you walk all the way.
ice-rule-ruling-walk =
    { $walk ->
        [all] When the die shows a boot, you must walk all your dots. Tap the hole where you want to stop, and you go round to it, even back to where you stand.
       *[some] You may leave dots unused when walking too.
    }
ice-rule-title-jump = Go round, or jump
ice-rule-text-jump =
    { $drops ->
        [yes] You cannot stop on another player or on a melted floe.
       *[no] You cannot stop on another player.
    } Go round, or jump over!
ice-rule-ruling-jump =
    { $jump ->
        [holes] A jump goes straight, to the first free hole. It costs a dot for each hole on the way, and one for landing.
       *[other] A jump goes straight, to the first free hole. It costs one dot, however long it is.
    }
ice-rule-title-hack = The pick: hack
ice-rule-text-hack = One dot opens one hole next to you, if nobody stands on it. You cannot see yet what is in it.
ice-rule-title-fish = The rod: fish
ice-rule-text-fish = For one dot, fish in any open hole next to you, if nobody stands on it. It may hold one fish, several, or none!
ice-rule-ruling-fish = The rod brings up every fish in the hole. After that it is empty, and turns grey.
ice-rule-title-any = The question mark: choose
ice-rule-text-any = Walk, hack and fish in any order. A tap next to you hacks or fishes. To walk there instead, tap the boot first.
ice-rule-title-drop = The drop: melt
ice-rule-text-drop = While drops are left, melt a floe that nobody stands on. Or take a drop back, and its floe returns. You can still hack and fish in a melted floe from beside it.
ice-rule-ruling-drop =
    The weather comes { $weather ->
        [before] before
       *[after] after
    } your dots{ $choice ->
        [may] .
       *[must] , and you must make it if you can.
    }
ice-rule-title-crystal = The crystal: freeze
ice-rule-text-crystal = While crystals are left, freeze a hacked hole: nobody can fish in it now. Or take a crystal back, and its hole is open again.
ice-rule-ruling-crystal =
    { $weather ->
        [before] This comes before your dots too.
       *[after] This comes after your dots too.
    } A hole may freeze under a player.
ice-rule-title-leave = The umbrella: change nothing
ice-rule-text-leave = Tap the umbrella, and the ice stays as it is.
ice-rule-ruling-leave = You need not make the weather.
ice-rule-title-end = The end
ice-rule-text-end = The game stops at once when a tub is full, or when every floe has a hacked hole. Red flags show the last floes without one.
ice-rule-ruling-end =
    { $crystals ->
        [yes] Frozen holes count, and you keep all of your last catch.
       *[no] You keep all of your last catch.
    } The game also stops after { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
ice-rule-title-points = Count the catch
ice-rule-text-points =
    { $big ->
        [yes] A small fish is 1 point, and a big fish is { $points }. The most points win.
       *[no] Each fish is 1 point. The most points win.
    }
ice-rule-ruling-points = Players with the same points win together.
