## `ulov simulate`

cli-help-simulate = Let bots play each other, and see who wins how often.
cli-help-simulate-bots = A level for each player: random, easy, medium, hard, buddy, a rival’s name, child (a model of a small one), or a file such as mine.py. They take turns to start.
cli-help-simulate-games = How many games to play.
cli-help-simulate-seed = The same number gives the same games.
cli-help-simulate-jobs = How many cores to use. Default: all.
cli-simulate-playing = Playing
cli-simulate-title =
    “{ $name }”: { $games } { $games ->
        [one] game
       *[other] games
    }, seed { $seed }.
cli-simulate-bot = Bot
cli-simulate-seat = Seat
cli-simulate-wins = Wins
cli-simulate-interval = 95% interval
cli-simulate-score = Mean score
cli-simulate-mean = { NUMBER($value, minimumFractionDigits: 1) }
cli-simulate-turns = Turns in a game: { $mean } on average, from { $least } to { $most }.
cli-simulate-decisions = Decisions in a game: { $mean } on average, from { $least } to { $most }.
error-worker-died = A process that was playing has ended suddenly. A bot’s file may have ended it, or memory ran out.

## A bot's file

error-bot-too-large = “{ $path }” is larger than { $most } MB. Keep a bot’s data in a file beside it.
error-bot-not-loaded = The bot “{ $path }” could not be loaded. Its error is above.
error-bot-lacks-choose = “{ $path }” has no function choose(view).
error-bot-failed = The bot “{ $path }” stopped without choosing a move. Its error is above.
error-bot-gave-no-text = The bot “{ $path }” returned { $value }, but choose(view) must return a move as text. The legal moves were: { $moves }.
error-bot-move-illegal = The bot “{ $path }” chose “{ $move }”, which is not legal now. The legal moves were: { $moves }.
error-bot-turn-endless = The bot “{ $path }” has made { $most } moves in one turn, and still chooses “{ $move }”. It must end its turn some time.
error-bots-not-as-seats = --bot is for going on with a record, once for each seat that a file played. Such seats here: { $count }. In a new game, name the file in --players.
cli-help-play-bot = With a record: the file for a seat that a bot’s file played. Give it once for each such seat.
cli-file-stood-in = A file played for { $name }. Ulov’s own robot takes over, unless you name the file with --bot.

## `ulov join`

cli-help-join = Seat your own bot at a table. It takes an open seat, and plays to the end.
cli-help-join-link = The game’s invitation link.
cli-help-join-bot = A Python file with a function choose(view).
cli-help-join-name = Its name at the table. Default: the file’s name.
cli-join-seated = { $name } has taken seat { $seat }. Ctrl-C gives it up.
cli-join-waiting = Waiting for the other players.
cli-join-playing = Playing.
cli-join-stand-in = The host has let another robot play this seat. Waiting to get it back.
cli-join-away = The table does not answer. Trying again.
cli-join-back = The table answers again.
cli-join-left = The seat is open again, and the game waits. The same command takes it back.
cli-join-again = If they play again, the same command takes a seat in the next game.
error-not-an-invitation = “{ $value }” is not an invitation to a game. Copy the whole link, which looks like http://192.168.1.5:8000/#/room/BYPTEEH9, and put it in quotes.
error-table-away = No Ulov table answers at { $address }: { $cause }.
error-table-not-trusted = The certificate of { $address } cannot be trusted: { $cause }.
error-join-no-seat-left = This game has no open seat. Its host can free one under “{ players-title }”.
error-join-wrong-token = The host has freed this bot’s seat.
error-join-no-such-room = The game has been deleted.
error-undo-may-come = The last player may still take that move back. Send yours again in { $seconds } s.
