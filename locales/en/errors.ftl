## Refused moves. The page speaks these to a five-year-old.

error-game-over = The game is over.
error-move-not-due = Not just now. Something else comes first.
error-move-unreadable = “{ $move }” is not a move in this game.
error-no-chance-due = There is nothing to throw or deal just now.

## Files

error-file-missing = There is no file “{ $path }”.
error-file-is-folder = “{ $path }” is a folder, not a file.
error-file-unreadable = The file “{ $path }” cannot be read: { $cause }.
error-file-empty = The file is empty.
error-file-too-big = The file is too big: the limit is { $kib } KiB.
error-file-not-text = The file is not text in UTF-8 or UTF-16. Save it as plain text in UTF-8.
error-file-too-deep = The file is nested too deeply: the limit is { $most }.
error-file-number-too-long = A number in the file has too many digits.
error-file-not-toml = Line { NUMBER($line, useGrouping: 0) } is not valid TOML: “{ $text }”. Check its quotes and brackets, that its key is in Latin letters, and that no key stands twice. Save it as plain text, not rich text (in TextEdit: Format, Make Plain Text).
error-file-not-json = The file is not valid JSON: see line { $line }, column { $column }. A record is the .json file that Ulov saves.
error-file-not-a-table = The file must hold keys with values, not a list or a single value.

## Keys of an edition or a record. Each text starts with its key.

error-unknown-key = { $key }: there is no such key. The keys here are: { $allowed }.
error-missing-key = { $key }: this key is missing. Add it.
error-repeated-key = { $key }: this key stands twice. Keep one.
error-unknown-version = { $key }: must be { $known }, not { $value }. A file from a newer Ulov needs that newer Ulov.
error-not-a-version = { $key }: must be the number { $known }, not { $value }.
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

## Records. The reason follows as a sentence of its own.

error-record-edition-broken = This record cannot be played.
error-record-move-illegal = Move { NUMBER($number, useGrouping: 0) }, “{ $move }”, is against the rules.
error-record-move-not-text = Move { NUMBER($number, useGrouping: 0) } must be a text in quotes, not { $move }.

## Printing

error-font-missing = The font for printing is missing. In a checkout of Ulov, run “make page” first.
error-letters-unprintable = These letters of a name cannot be printed, and become question marks: { $letters }
error-rival-of-other-game = The robot { $rival } is a rival in another game, and cannot play { $game }.
error-format-too-old = { $key }: an edition with [{ $table }] must begin with format = 2.
error-view-of-other-game = This view is of another game, edition, number of players or house rules.
