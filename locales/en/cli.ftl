## Help

cli-usage-commands = Commands
cli-usage-arguments = Arguments
cli-usage-options = Options
cli-usage-default = Default: { $value }.
cli-help-ulov = Ice Fishing and Jellyfish Hunt, for children and their grown-ups. Without a command, opens the table in your browser.
cli-help-help = Show this help.
cli-help-version = Show the version.
cli-help-install-completion = Teach your shell to complete these commands.
cli-help-show-completion = Show the script that completes them.
cli-help-lang = The language. Default: ULOV_LANG, or the system's.
cli-help-json = Print the result as JSON.
cli-help-game = ice (Ice Fishing) or jelly (Jellyfish Hunt).
cli-help-edition = An edition's file, or a name: classic or pond for ice; classic, quick, exact or torn for jelly.
cli-help-check = Check an edition's file, and show what is in it.
cli-help-edition-file = An edition, as a TOML file.
cli-help-odds = Show the chances of catching a jellyfish.
cli-help-rule = The catch rule.
cli-help-dice = The most dice to show, up to 8.
cli-help-size = The largest size to show, up to 48.
cli-help-fractions = Exact fractions in place of percentages.

## A command line that cannot be run

error-unknown-command = There is no command “{ $value }”. Try: { $allowed }.
error-unknown-option = There is no option { $option }. See “{ $command } --help”.
error-option-needs-value = { $option } needs a value after it.
error-missing-argument = { $name } is missing. See “{ $command } --help”.
error-extra-argument = “{ $value }” is one word too many. See “{ $command } --help”.
error-option-out-of-range = { $option } must be a whole number from { $least } to { $most }.
error-bad-option-value = { $option } cannot take that value. See “{ $command } --help”.
error-bad-command-line = That command line cannot be read. See “{ $command } --help”.
error-system-refused = The system refused: { $cause }

## Odds and editions

cli-odds-size = Size
cli-odds-columns = Each column is a number of dice: one die for each net.
cli-catch-sum = To catch a jellyfish, the dice must add up to its size or more.
cli-catch-exact = To catch a jellyfish, some of the dice must add up to exactly its size.
cli-catch-torn = To catch a jellyfish, the dice must add up to its size or more, and none may show 1.
cli-check-sound = The edition is ready to play. Players: { $players }.

## Playing and replaying

cli-help-play = Play in the terminal, with people and robots. The game is saved as it goes.
cli-help-game-or-record = ice or jelly for a new game, or a record's file to go on with.
cli-help-players = Who plays, in order: names, and random, easy, medium or hard for a robot; or a number of people. Default: you and an easy robot.
cli-help-save = A new file for the record. Default: one in your data folder.
cli-help-seed = The same number gives the same throws and cards.
cli-help-fast = Robots move without a pause.
cli-help-replay = Check a game's record, and show how it stands.
cli-help-record-file = A record, as a JSON file.
cli-help-moves = Tell the whole game, move by move.
error-record-settles-all = A record already has its players and edition. Leave out --players and --edition.
error-file-exists = “{ $path }” already exists. Choose another name, so that nothing is lost.
error-file-unwritable = The file “{ $path }” cannot be written: { $cause }.
error-not-understood = That is not one of the choices just now. Type ? for help.
cli-player = Player { $number }
cli-robot = Robot { $number } ({ $level })
cli-welcome = Type ? for help. Ctrl-C stops for now and keeps the game.
cli-how-any = At any time: undo (within your turn), look, moves (all the legal ones), save FILE, quit.
cli-how-ice = Type a hole's name, such as c4, to walk there, hack it or fish in it. When the die allows anything, “walk c4” walks to a hole next to you. “done” gives up the dots that are left. For a drop, type a floe's letter.
cli-how-jelly = Type the number of a choice. Each net gives one die. You may also type “pink 7 2” to cast two nets at the pink 7, or “pass blue”. Passing a card ends your turn.
cli-ask-throw = Press Enter to throw the dice.
cli-no-choice = There is nothing to choose this time.
cli-undone = Taken back.
cli-hand-over = Next: { $name }. Everybody else, look away! Then press Enter.
cli-saved = Saved in { $path }
cli-saved-unfinished = The game is saved. To go on: ulov play { $path }
cli-saved-finished = To see it again: ulov replay --moves { $path }
cli-unfinished = The game is not over. Next: { $name }.
cli-winners =
    { $count ->
        [1] { $names } wins!
       *[other] A shared win: { $names }!
    }

## Words that a player may type, in lower case with commas between them

cli-say-undo = undo, back
cli-say-quit = quit, exit, stop
cli-say-save = save
cli-say-help = ?, help
cli-say-moves = moves
cli-say-look = look, board, table
cli-say-throw = throw, roll
cli-ice-say-done = done, end, pass, skip
cli-ice-say-step = walk, go, step, jump, w
cli-ice-say-hack = hack, open, h
cli-ice-say-fish = fish, f
cli-jelly-say-pink = pink
cli-jelly-say-blue = blue
cli-jelly-say-green = green
cli-jelly-say-yellow = yellow
cli-jelly-say-purple = purple
cli-jelly-say-orange = orange
cli-jelly-say-rainbow = rainbow
cli-jelly-say-retry = retry, again
cli-jelly-say-swarm = swarm
cli-jelly-say-supply = supply, chest

## Ice Fishing

cli-ice-fish-count = { $count } fish
cli-ice-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
cli-ice-about-board = Holes: { $holes }. Floes: { $floes }.
cli-ice-about-fish = Small fish: { $small }. Big fish: { $big }. Points for a big one: { $points }.
cli-ice-about-end = The game ends when every floe has a hacked hole, or a tub holds { $goal }.
cli-ice-legend = { "." } ice  (o) open  (x) fished  (*) frozen  ~~~ melted  [1] player
cli-ice-status = Fish to end the game: { $goal }. Floes still whole: { $floes }.
cli-ice-ask-place = Where will you start? Type a hole's name, such as { $hole }.
cli-ice-ask-dots = Dots left: { $dots }. Type a hole's name, or “done”.
cli-ice-ask-weather = Now the weather. Choose one:
cli-ice-can-step = walk
cli-ice-can-hack = hack
cli-ice-can-fish = fish
cli-ice-can-melt = melt
cli-ice-can-mend = mend
cli-ice-can-freeze = freeze
cli-ice-can-thaw = thaw
cli-ice-roll =
    { $name } throws: { $symbol ->
        [walk] walk
        [hack] hack
        [fish] fish
       *[any] anything
    }, { $dots ->
        [one] { $dots } dot
       *[other] { $dots } dots
    }.
cli-ice-then-drop = And a drop!
cli-ice-then-crystal = And a crystal!
cli-ice-hole-place = { $name } starts on { $hole }.
cli-ice-hole-step = { $name } walks to { $hole }.
cli-ice-hole-hack = { $name } hacks { $hole } open.
cli-ice-hole-freeze = { $name } freezes { $hole }.
cli-ice-hole-thaw = { $name } thaws { $hole }.
cli-ice-floe-melt = { $name } melts floe { $floe }.
cli-ice-floe-mend = { $name } mends floe { $floe }.
cli-ice-no-catch = { $name } fishes in { $hole }: nothing there.
cli-ice-catch =
    { $name } fishes in { $hole }: { $big ->
        [0] { $catch }!
       *[other] { $catch }! Big ones: { $big }.
    }
cli-ice-done = { $name } leaves the other dots.
cli-ice-end-goal = A tub is full, so the game is over.
cli-ice-end-floes = Every floe has a hacked hole, so the game is over.
cli-ice-end-turns = That was the last turn, so the game is over.

## Jellyfish Hunt

cli-jelly-colour-pink = pink
cli-jelly-colour-blue = blue
cli-jelly-colour-green = green
cli-jelly-colour-yellow = yellow
cli-jelly-colour-purple = purple
cli-jelly-colour-orange = orange
cli-jelly-card-pink = pink net
cli-jelly-card-blue = blue net
cli-jelly-card-green = green net
cli-jelly-card-yellow = yellow net
cli-jelly-card-purple = purple net
cli-jelly-card-orange = orange net
cli-jelly-card-rainbow = rainbow net
cli-jelly-card-retry = try again
cli-jelly-card-swarm = swarm
cli-jelly-card-supply = chest
cli-jelly-effect-retry = throw the same dice again
cli-jelly-effect-swarm = turn up one more jellyfish
cli-jelly-effect-supply = take two cards
cli-jelly-about = Jellyfish: { $jellyfish }. Cards: { $cards }.
cli-jelly-column-caught = caught
cli-jelly-column-cards = cards
cli-jelly-column-draw = may take
cli-jelly-column-play = may play
cli-jelly-piles = Jellyfish in the sea: { $sea }. Cards in the deck: { $deck }.
cli-jelly-hand = Your hand:
cli-jelly-ask-draw = How many cards will you take, from 0 to { $most }? Enter takes { $most }.
cli-jelly-ask-hunt = Hunt, or pass a card to end your turn. You may play { $left } more.
cli-jelly-ask-pass = Which card will you pass on?
cli-jelly-pass-on = Pass:
cli-jelly-nets =
    { $count ->
        [one] { $count } net
       *[other] { $count } nets
    }{ $rainbows ->
        [0] { "" }
       *[other] { " " }({ $rainbows } rainbow)
    }
cli-jelly-ask-miss = After a miss, one marker may move on. Which?
cli-jelly-ask-hit = After a catch, one marker goes back to the start. Which?
cli-jelly-ask-mixed = One marker moves on, and the other goes back to the start. Which moves on?
cli-jelly-marker-advance-draw = “may take” moves on
cli-jelly-marker-advance-play = “may play” moves on
cli-jelly-marker-reset-draw = “may take” goes back
cli-jelly-marker-reset-play = “may play” goes back
cli-jelly-marker-stay = neither
cli-jelly-dealt = { $name } gets a card: { $card }.
cli-jelly-reshuffled = The discards are shuffled into a new deck.
cli-jelly-revealed = A jellyfish swims up: { $jellyfish }.
cli-jelly-drew =
    { $name } takes { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }.
cli-jelly-cast =
    { $name } casts { $count ->
        [one] { $count } net
       *[other] { $count } nets
    } at the { $jellyfish }.
cli-jelly-played = { $name } plays a card: { $card }.
cli-jelly-hit = Caught!
cli-jelly-miss = It slips away.
cli-jelly-torn = A 1 tears the net.
cli-jelly-passed = { $name } passes a card on.
cli-jelly-passed-card = { $name } passes a card, and { $to } gets it: { $card }.
cli-jelly-both-advance = No card was played, so both markers move on.
cli-jelly-both-reset = Such a good catch sends both markers back to the start.
cli-jelly-tie-break = As many jellyfish each, so their sizes decide: { $sizes }.

## Printing

cli-help-print = Make a game to print and cut out, or a worksheet on chance, as a PDF.
cli-help-output = Where to write it. Default: ulov-GAME-kit.pdf in this folder.
cli-help-paper = The size of the paper.
cli-help-outline = Line drawings to colour in, which save ink.
cli-help-worksheet = The worksheet for a lesson on chance, in place of the game.
cli-printed = { $path } is ready. Print it at actual size.
