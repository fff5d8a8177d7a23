## `ulov simulate`

cli-help-simulate = Let bots play each other, and see who wins how often.
cli-help-simulate-bots = A level for each player: random, easy, medium, hard, buddy, a rival’s name, or child (a model of a small one). They take turns to start.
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
