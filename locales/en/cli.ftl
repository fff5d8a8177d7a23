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
cli-check-sound = “{ $name }” is ready to play.
cli-ice-fish-count = { $count } fish
