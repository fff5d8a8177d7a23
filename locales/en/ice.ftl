## What the seal asks for. About six words, for a child who cannot read.

ice-prompt-place = Tap where you want to stand!
ice-prompt-throw = { $name }, shake the dice!
ice-prompt-walk = Walk! Tap a yellow spot.
ice-prompt-hack = Tap the yellow ice to hack it!
ice-prompt-fish = Fish in a yellow hole!
ice-prompt-move-on = Nothing left here. Walk on!
ice-prompt-stay = A good spot! Tap the tick, or walk on.
ice-prompt-melt = A drop! Pick a floe to melt.
ice-prompt-mend = A drop! Bring back a melted floe.
ice-prompt-drop = Melt a floe, or bring one back!
ice-prompt-freeze = A crystal! Pick a hole to freeze.
ice-prompt-thaw = A crystal! Thaw a frozen hole.
ice-prompt-crystal = Freeze a hole, or thaw one!

## A move that makes itself

ice-nothing-walk = Nowhere to walk. Never mind!
ice-nothing-hack = No more ice to hack here.
ice-nothing-fish = No hole to fish in here.
ice-nothing-any = Nothing to do here. Never mind!
ice-only-melt = Only this floe can melt.
ice-only-mend = The melted floe comes back!
ice-only-freeze = Only this hole can freeze.
ice-only-thaw = The frozen hole thaws!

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
       *[other] { $count } fish!
    }
ice-caught-big = A big fish!
ice-caught-nothing = Nothing there. Never mind!

## Answers to a tap

ice-throw-first = Shake the dice first!
ice-tap-yellow = Tap what shines yellow!
ice-that-is-you = That is you! Tap a yellow spot.
ice-emptied = That hole is empty already.
ice-sea-empty = All the fish have been caught.
ice-nowhere-to-walk = There is nowhere to walk.
ice-dots-remain = You still have dots! Tap again to stop.

## The guided game

ice-lesson-place = Let's go fishing! Tap the yellow spot to stand there.
ice-lesson-throw = Now shake the dice. Tap the big yellow button!
ice-lesson-hack = A pick! Tap the ice beside you to hack a hole.
ice-lesson-dots = Each dot is one go. One more dot, one more hole!
ice-lesson-fish = A rod! Tap your hole to fish in it.
ice-lesson-luck = That hole is empty now. Try the other one!
ice-lesson-goal = Fill your tub with { $goal } fish! Shake the dice.
ice-lesson-walk = A boot! Walk to fresh ice. Tap the footprints.
ice-lesson-step = One dot, one step. Take one more!
ice-lesson-any = A question mark lets you choose. Hack here!
ice-lesson-any-fish = And now fish in your new hole!
ice-lesson-crystal = The blue die shows a crystal. Freeze the robot's hole!
ice-lesson-big = Your big fish is worth { $points } points! Shake the dice.
ice-lesson-drop = The blue die shows a drop. Melt the yellow floe!
ice-lesson-done = No more holes to fish in. Tap the tick to finish.
ice-lesson-floes = A hole in the last floe would end the game too. Shake!
ice-lesson-switch = A question mark lets you walk too. Tap the boot!
ice-after-freeze = Nobody can fish in a frozen hole.
ice-after-thaw = A crystal can thaw a hole too!
ice-after-melt = Nobody can walk on a melted floe.

## The end

ice-ending-goal = A tub is full: { $goal } fish!
ice-ending-floes = Every floe has a hole now!
ice-ending-turns = That was the last turn. Time to go home!
ice-verdict-most = The biggest catch wins!
ice-verdict-big = The big fish did it: each is worth { $points } points!
ice-verdict-shared = The same points, so they win together!

## Controls, and the table as a screen reader finds it

ice-throw = Shake the dice
ice-done = End the turn
ice-switch = What a tap beside you does
ice-switch-tools = Hack or fish
ice-switch-boots = Walk
ice-map = Show the whole board
ice-zoom-in = Zoom in
ice-board = The ice. The arrow keys move between its holes.
ice-players = Players
ice-tub = Fish: { $count } of { $goal }. Points: { $points }.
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
ice-told-undo = { $name } takes a move back.
