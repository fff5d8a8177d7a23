cli-how-ice =
    Type a hole's name, such as c4, to walk there, hack it or fish in it. When the die allows anything, “walk c4” walks to a hole next to you. { $walk ->
        [all] “done” gives up the dots that are left, but a throw of “walk” must be walked to its end: type the hole where you want to stop, or “step c4” for one step.
       *[some] “done” gives up the dots that are left.
    } For a drop, type a floe's letter.{ $weather_choice ->
        [may] {" "}“leave” leaves the weather as it is.
       *[must] {""}
    }
cli-ice-say-done = done, end, pass, skip
cli-ice-say-leave = leave, keep
cli-ice-say-step = walk, go, step, jump, w
cli-ice-say-hack = hack, open, h
cli-ice-say-fish = fish, f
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
cli-ice-ask-weather-first = The weather comes first. Dots for afterwards: { $dots }. Choose one:
cli-ice-ask-walk-all = Dots to walk: { $dots }. Type the hole where you want to stop.
cli-ice-or-leave = or type “leave” to change nothing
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
cli-ice-leave = { $name } leaves the weather as it is.
