## At the table. Many of these are spoken to a child.

error-not-your-turn = It is not your turn yet.
error-bot-plays-for-you = A robot is playing for you just now.
error-seats-still-open = Let’s wait until everyone sits down.
error-throw-first = Throw the dice first!
error-run-too-long = That is too much for one go.
error-lesson-wants-another = Try the one that is glowing.
error-nothing-to-undo = There is nothing to take back.
error-stale-rev = The game has moved on. Have another look!
error-game-not-over = Let’s finish this game first.
error-game-too-long = This game has grown too long to go on. Let’s start a new one!
error-record-is-secret = The cards are secret until the game ends.

## Rooms and seats

error-no-such-room = There is no game with this code. Check it and try again.
error-no-such-seat = There is no such seat at this table.
error-no-seat-left = All the seats are taken, but you can watch!
error-seat-has-no-person = This seat does not belong to a person.
error-seat-needed = Only the players can do that.
error-token-needed = Join the game first.
error-wrong-token = This device no longer has a seat in this game.
error-host-only = Only the one who started the game can do that.
error-owner-only = Only the owner of this table can do that. Open the link that Ulov gives when it starts.
error-this-computer-only = That can be done only on the home computer that runs Ulov.
error-colour-taken = Each player needs a different colour.
error-name-shows-nothing = This name has nothing to see in it. Type a letter.
error-seat-unclear = Each seat needs a name or a robot, or else must be left open.
error-seat-count-differs = The number of seats must be { $players }, not { $count }.
error-record-or-edition = A saved game has its own edition, so no other can be chosen.
error-room-from-newer-version = This game was saved by a newer Ulov. Update Ulov to open it.
error-room-damaged = This saved game is damaged, and cannot be opened. The others are not harmed.

## Limits

error-too-many-requests = Not so fast! Wait a moment.
error-too-many-rooms = That is a lot of new games! Wait a little before the next.
error-too-many-guesses = Too many wrong codes. Wait a little, then try again.
error-too-much-saved = Too much has been saved from this network in a short time. Wait a little, then try again.
error-too-many-changes = That is a lot of changes! Wait for the next step.
error-too-many-sockets = Too many screens are connected. Try again in a moment.
error-too-busy = The table is very busy. Try again in a moment.
error-request-too-big = That is too big to send: the limit is { $kib } KiB.
error-request-too-many-values = That has too many parts to send: the limit is { $most }.
error-request-too-slow = That took too long to send. Try again.

## Trouble at the server

error-disk-full = The disk is full, so this was not saved. Ask a grown-up to make room, then try again.
error-disk-refused = The disk would not save this. It may be full. Ask a grown-up to look, then try again.
error-database-away = The table needs a moment. Your game is safe.
error-table-damaged = The saved games are damaged, so nothing more is saved. Ask a grown-up to restart Ulov.
error-work-failed = That did not work out. Try again.
error-server-fault = Oops, something went wrong at the table. Try again.
error-page-not-built = The page has not been built yet. Run “make page”.

## Requests that the page itself never sends

error-host-not-allowed = This table does not answer to the name “{ $host }”. To allow it, start Ulov with --allow-host.
error-origin-not-allowed = A page from another site may not use this table.
error-no-such-route = The table does not know this request.
error-request-not-json = The request must be a JSON object.
error-request-value-wrong = { $key }: this value is not of the right kind or size.
error-message-unreadable = The table could not read that message.
