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
cli-help-helps = A helping hand for each player, from 0 to 3.
cli-help-together = Play as one team, or alone: from 1, gentle, to 3, hard.
cli-help-open-hands = Do not hide the cards between turns.
cli-help-real-dice = Throw your own dice, the robots' too, and type what they show.
cli-helped = { $name } has a helping hand.
cli-team-goal = All together. To catch: { $goal }. Rounds: { $rounds }.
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
error-game-lacks-part = The game “{ $game }” cannot do this: it has no “{ $part }” part.
error-system-refused = The system refused: { $cause }

## Odds and editions

cli-odds-size = Size
cli-odds-columns = Each column is a number of dice: one die for each net.
cli-catch-sum = To catch a jellyfish, the dice must add up to its size or more.
cli-catch-exact = To catch a jellyfish, some of the dice must add up to exactly its size.
cli-catch-torn = To catch a jellyfish, the dice must add up to its size or more, and none may show 1.
cli-check-sound = The edition is ready to play. Players: { $players }.
cli-warning = Warning:

## Playing and replaying

cli-help-play = Play in the terminal, with people and robots. The game is saved as it goes.
cli-help-game-or-record = ice or jelly for a new game, or a record's file to go on with.
cli-help-players = Who plays, in order: names, and random, easy, medium, hard, buddy, a rival’s name or a file such as mine.py for a robot; or a number of people. Default: you and an easy robot.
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
cli-ask-throw = Press Enter to throw the dice.
cli-ask-real-dice = Throw the real dice for { $name }, and type what they show. Numbers to type: { $count }.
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

## Printing

cli-help-print = Make a game to print and cut out, or a worksheet on chance, as a PDF.
cli-help-output = Where to write it. Default: ulov-GAME-kit.pdf in this folder.
cli-help-paper = The size of the paper.
cli-help-outline = Line drawings to colour in, which save ink.
cli-help-worksheet = The worksheet for a lesson on chance, in place of the game.
cli-help-second-lang = A second language, to stand beside the first on a worksheet.
cli-help-small = A kit for tonight: a few pages with small cards, for ordinary dice.
cli-help-part = Only one part of the full kit, such as rules, board or actions.
cli-printed = { $path } is ready. Print it at actual size.
cli-help-link = Print a link that carries a record's game.
cli-help-link-site = The address of a site with Ulov's offline app.
cli-help-record-or-link = A record, as a JSON file, or a game's link.
