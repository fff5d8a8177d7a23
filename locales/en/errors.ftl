## Refused moves. The page speaks these to a five-year-old.

error-game-over = The game is over.
error-move-not-due = Not just now. Something else comes first.
error-move-unreadable = “{ $move }” is not a move in this game.
error-no-chance-due = There is nothing to throw or deal just now.

## Refused moves on the ice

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

## Refused moves in the hunt

error-card-not-in-deck = The deck has no “{ $card }” card now.
error-jellyfish-not-in-sea = The sea has no “{ $jellyfish }” jellyfish now.
error-jellyfish-not-on-table = That jellyfish is not here. Pick one that you can see.
error-draw-too-many =
    { $most ->
        [0] You cannot take a card this time.
       *[other] That is too many. You may take up to { $most }.
    }
error-cast-needs-net = You need a net to catch a jellyfish.
error-card-not-in-hand =
    { $held ->
        [0] You have no card like that.
       *[other] You do not have so many of those.
    }
error-play-limit-reached =
    { $left ->
        [0] That is all the cards for this turn. Now pass one on.
       *[other] That is too many cards. You may play { $left } more.
    }
error-keep-one-card = Keep one card to give to your neighbour.
error-not-an-action = That card is not played by itself. Nets are for catching jellyfish.
error-retry-needs-miss = Save that card for just after a miss.
error-sea-empty = There are no more jellyfish in the sea.
error-stock-empty = There are no more cards to take.
error-marker-move-barred =
    { $outcome ->
        [hit] After a catch, one marker goes back to the start.
        [mixed] Pick the marker to move on. The other goes back to the start.
       *[miss] After a miss, one marker may move on.
    }

## Files

error-file-missing = There is no file “{ $path }”.
error-file-is-folder = “{ $path }” is a folder, not a file.
error-file-unreadable = The file “{ $path }” cannot be read: { $cause }.
error-file-empty = The file is empty.
error-file-too-big = The file is too big: the limit is { $kib } KiB.
error-file-not-text = The file is not text in UTF-8 or UTF-16. Save it as plain text in UTF-8.
error-file-too-deep = The file is nested too deeply: the limit is { $most }.
error-file-number-too-long = A number in the file has too many digits.
error-file-not-toml = Line { NUMBER($line, useGrouping: 0) } is not valid TOML: “{ $text }”. Check its quotes and brackets, and that no key stands twice.
error-file-not-json = The file is not valid JSON: see line { $line }, column { $column }. A record is the .json file that Ulov saves.
error-file-not-a-table = The file must hold keys with values, not a list or a single value.

## Keys of an edition or a record. Each text starts with its key.

error-unknown-key = { $key }: there is no such key. The keys here are: { $allowed }.
error-missing-key = { $key }: this key is missing. Add it.
error-repeated-key = { $key }: this key stands twice. Keep one.
error-unknown-version = { $key }: must be { $known }, not { $value }. A file from a newer Ulov needs that newer Ulov.
error-not-a-table = { $key }: must be a table of keys and values.
error-not-a-list = { $key }: must be a list in square brackets, not “{ $value }”.
error-not-a-text = { $key }: must be a text in quotes, not { $value }.
error-not-one-of = { $key }: “{ $value }” is not one of: { $allowed }.
error-number-out-of-range = { $key }: must be a whole number from { $least } to { $most }, not { $value }.
error-list-not-of-length =
    { $key }: must have exactly { $length ->
        [one] { $length } entry
       *[other] { $length } entries
    }, not { $count }.
error-list-length-out-of-range = { $key }: the number of entries must be from { $least } to { $most }, not { $count }.
error-name-length-out-of-range = { $key }: a name must have 1 to { $most } characters, not { $count }.

## Editions

error-players-out-of-range = This game is for { $least } to { $most } players, not { $value }.
error-edition-of-other-game = { $key }: this edition is for “{ $value }”, not for “{ $wanted }”.
error-too-few-floes = { $key }: every player needs a floe to start on. Players: { $players }; floes: { $count }.
error-no-fish = { $key }: the sea needs at least one fish, small or big.
error-board-too-big = { $key }: the board may be at most { $most } × { $most } places.
error-bad-board-letter = { $key }: row { $row } has “{ $value }”. Write one Latin letter A–Z or a dot for each place, with spaces between them.
error-floe-in-pieces = { $key }: floe { $floe } is in pieces. Its holes must all hang together.
error-bad-white-face = { $key }: face { $number } is “{ $value }”. Write walk, hack, fish or any, then 1 to 9 dots, as in “walk 3”.
error-bad-blue-face = { $key }: face { $number } is “{ $value }”. Write 0 to 9 dots, alone or after drop or crystal, as in “2” or “drop 0”.
error-too-few-cards = { $key }: too few cards to deal { $hand } to each player. Players: { $players }; cards: { $count }.
error-jellyfish-count-out-of-range = { $key }: there must be 1 to { $most } jellyfish in all, not { $count }.
error-colours-differ = { $key }: this colour is missing. Jellyfish and nets must have the same colours.

## Records. The reason follows as a sentence of its own.

error-record-edition-broken = This record cannot be played.
error-record-move-illegal = Move { NUMBER($number, useGrouping: 0) }, “{ $move }”, is against the rules.
error-record-move-not-text = Move { NUMBER($number, useGrouping: 0) } must be a text in quotes, not { $move }.

## Printing

error-font-missing = The font for printing is missing. In a checkout of Ulov, run “make page” first.
