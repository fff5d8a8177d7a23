## The game and its editions

game-name-ice = Ice Fishing
game-story-ice = The sea has frozen, and fish are hiding under the ice. Hack a hole, drop your line, and mind the weather!
game-starts-ice = Who starts? Whoever has been fishing, or else the youngest.
game-little-ice = The weather is made for me, and a walk is one tap.
game-help-ice = Extra dots on every throw: { $dots }.
game-rival-ice = One team, or one child, against the thaw.
game-together-ice = All tubs count as one. After each round the sun comes a step closer. Catch enough fish before it reaches the snowman, and everybody wins. Nothing else ends the game.
game-race-ice = Our fish: { $caught } of { $goal }. Rounds until the thaw: { $left }.
game-score-ice =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
edition-name-ice-pond = Little pond
edition-name-ice-classic = Classic
edition-about-ice-pond = For the youngest: no weather, every throw lets you choose, and every fish counts one.
edition-about-ice-classic = The whole sea. Floes melt, holes freeze, and a big fish counts two.

## Refused moves and editions

error-no-such-hole = There is no hole there.
error-no-such-floe = There is no such floe.
error-floe-has-figure = Somebody is standing on that floe. Pick another one.
error-floe-melted = That floe has melted. Pick another one.
error-floe-not-melted = That floe has not melted.
error-hole-has-figure = Somebody is standing there.
error-hole-too-far = That is too far to walk.
error-hole-not-bordering = That is too far. Pick a hole next to you.
error-too-few-dots =
    That jump needs { $cost ->
        [one] { $cost } dot
       *[other] { $cost } dots
    }, and you have { $dots }.
error-hole-already-open = That hole is already open.
error-hole-closed = There is still ice there. It needs hacking first.
error-hole-frozen = That hole is frozen. Pick another one.
error-hole-not-frozen = That hole is not frozen.
error-freeze-needs-open-hole = Only an open hole can freeze.
error-die-says-otherwise =
    { $symbol ->
        [walk] The die shows a boot. Time to walk!
        [hack] The die shows a pick. Time to hack the ice!
       *[fish] The die shows a rod. Time to fish!
    }
error-weather-says-otherwise =
    { $weather ->
        [drop] The die shows a drop. Pick a floe.
       *[crystal] The die shows a crystal. Pick an open hole.
    }
error-no-drops-left = There are no drops left. Take one back from a melted floe.
error-no-crystals-left = There are no crystals left. Take one back from a frozen hole.
error-catch-too-big = The sea has fewer fish than that: { $small } small and { $big } big.
error-last-hole-holds-all = The last hole holds all the fish that are left: { $small } small and { $big } big.
error-too-few-floes = { $key }: every player needs a floe to start on. Players: { $players }; floes: { $count }.
error-no-fish = { $key }: the sea needs at least one fish, small or big.
error-board-too-big = { $key }: the board may be at most { $most } × { $most } places.
error-bad-board-letter = { $key }: row { $row } has “{ $value }”. Write one Latin letter A–Z or a dot for each place, with spaces between them.
error-floe-in-pieces = { $key }: floe { $floe } is in pieces. Its holes must all hang together.
error-holes-out-of-reach = { $key }: nobody can hack a hole with no other beside it, such as { $hole }. Such holes: { $count }.
error-floes-out-of-reach = { $key }: a gap cuts off these floes: { $floes }. Nobody can walk to them from the rest of the ice, so the game may get stuck.
error-die-cannot-hack = { $key }: no face lets you hack, so no hole is ever opened.
error-die-cannot-fish = { $key }: no face lets you fish, so nothing is ever caught.
error-die-cannot-walk = { $key }: no face lets you walk, so everybody is soon stuck among empty holes.
error-bad-white-face = { $key }: face { $number } is “{ $value }”. Write walk, hack, fish or any, then 1 to 9 dots, as in “walk 3”.
error-bad-blue-face = { $key }: face { $number } is “{ $value }”. Write 0 to 9 dots, alone or after drop or crystal, as in “2” or “drop 0”.
error-weather-must-change = The weather must change something. Pick a place.
error-walk-all-dots = Keep walking: every dot is a step.

## Hints

hint-ice-place =
    { $count ->
        [one] Start here: { $count } hole to hack!
       *[other] Start here: { $count } holes to hack!
    }
hint-ice-fish = Fish here: nobody has tried it yet!
hint-ice-hack = Hack here: fish may hide below.
hint-ice-hack-and-fish = Hack here, and you can fish at once!
hint-ice-hack-last = Hack the last floe, and you win!
hint-ice-walk-open =
    { $count ->
        [one] Go here: { $count } open hole waits for a rod!
       *[other] Go here: { $count } open holes wait for a rod!
    }
hint-ice-walk-closed =
    { $count ->
        [one] Go here: { $count } hole to hack!
       *[other] Go here: { $count } holes to hack!
    }
hint-ice-walk-nearer = Go here: fresh holes are nearer.
hint-ice-walk-on = Step here, and then walk on.
hint-ice-walk-back = A good spot! Walk round and come back.
hint-ice-done-no-fish = Nothing to catch here. End your turn.
hint-ice-done-no-ice = Nothing to hack here. End your turn.
hint-ice-done-not-last = Wait! Hacking the last floe ends the game.
hint-ice-stay-open =
    { $count ->
        [one] Stay here, beside { $count } open hole.
       *[other] Stay here, beside { $count } open holes.
    }
hint-ice-stay-closed =
    { $count ->
        [one] Stay here, beside { $count } closed hole.
       *[other] Stay here, beside { $count } closed holes.
    }
hint-ice-melt-rival = Melt this floe: it's next to another player.
hint-ice-melt-far = Melt this floe: it's not next to you.
hint-ice-mend = Mend this floe, to walk on it again.
hint-ice-freeze-empty = Freeze this hole: it's empty anyway.
hint-ice-freeze-rival = Freeze this hole: another player is beside it.
hint-ice-freeze-far = Freeze this hole: it's not next to you.
hint-ice-thaw-empty = Thaw this empty hole: it helps nobody.
hint-ice-thaw-own = Thaw the hole beside you: fish may hide there!
hint-ice-thaw = Thaw this hole: fish may hide there.
hint-ice-leave = Tap the umbrella: nothing melts or freezes.

## Looking back

review-story-ice-catch =
    { $count ->
        [one] { $count } point from one hole!
       *[other] { $count } points from one hole!
    }
review-story-ice-catch-together = { $count } fish from one hole!

bot-name-muddle = Muddle
bot-name-dozy = Dozy
bot-name-chipper = Chipper
bot-name-fidget = Fidget
bot-name-tagalong = Tagalong
