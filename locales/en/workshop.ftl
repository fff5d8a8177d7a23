## The shelf

workshop-title = Workshop
workshop-prompt = Pick a game and make it your own!
workshop-ours = Our editions
workshop-start-from = New: { $game }
workshop-new-name = My game { $number }
workshop-nameless = No name
workshop-draft = draft
workshop-changed = changes not saved
workshop-play-named = Play: { $name }
workshop-copy-named = Make a copy: { $name }
workshop-delete-named = Throw away: { $name }
workshop-delete = Throw it away?
workshop-delete-warning = This edition will be gone from this device for good. Games already begun with it will stay.
workshop-deleted = The edition is thrown away.
workshop-import = Open an edition's file
workshop-import-refused = This file will not open

## Any edition

workshop-name = Name
workshop-parts = Parts of the game
workshop-has-fault = Needs mending
workshop-mend-first = First mend what is marked in red.
workshop-undo = Undo
workshop-revert = Back to the saved one
workshop-save = Save
workshop-saved = Saved
workshop-saved-note = Saved on this device.
workshop-not-saved = This browser could not keep the edition. Save it as a file.
workshop-share = Print and share
workshop-invite = Invite others to play
workshop-export = Save as a file
workshop-needs-server = Printing and inviting need Ulov running on a computer. Save the file, and open it in the workshop there.

## On the set-up screen

workshop-own-seats = Players: up to { $most }
workshop-own-about = Made in our workshop.
workshop-own-crowded = This edition is too small for so many. Players: up to { $most }.

## Printing

workshop-print = Print
workshop-print-what = What to print
workshop-print-kit = The game, to cut out
workshop-print-worksheet = A worksheet
workshop-print-ink = Pictures
workshop-print-colour = In colour
workshop-print-outline = To colour in
workshop-print-paper = Paper
workshop-print-make = Make the PDF
workshop-print-ready = Ready! Look in your downloads.

## Ice Fishing

workshop-board = Board
workshop-board-prompt = Tap the sea to paint floes!
workshop-board-count = Floes: { $floes } · Holes: { $holes }
workshop-tools = Tools
workshop-tool-new = New floe
workshop-tool-paint = Paint floe { $floe }
workshop-tool-pick = Pick a floe
workshop-tool-water = Rub out
workshop-water = water
workshop-floe = floe { $floe }
workshop-pick-a-floe = That is water. Tap a floe.
workshop-no-letters = Every letter has a floe already. Make one bigger, or rub one out.
workshop-size = Size of the board
workshop-columns = Across
workshop-rows = Down
workshop-zoom-out = See the whole board
workshop-zoom-in = Closer
workshop-clear = Clear
workshop-fish = Fish
workshop-fish-prompt = How many fish hide under the ice?
workshop-small = Small fish
workshop-big = Big fish
workshop-big-points = Points for a big fish
workshop-goal = A full tub
workshop-goal-note = So many fish in one tub end the game.
workshop-turn-limit = Most turns
workshop-turn-limit-note = Everybody's turns count. Then the game ends.
workshop-dice = Dice
workshop-dice-prompt = Tap a face to change it!
workshop-die-white = White die
workshop-die-blue = Blue die
workshop-about-die-white = says what to do
workshop-about-die-blue = adds dots and brings the weather
workshop-face = Face { $number }: { $symbol }, dots: { $dots }
workshop-picture = Picture
workshop-dots = Dots
workshop-symbol-walk = Walk
workshop-symbol-hack = Hack
workshop-symbol-fish = Fish
workshop-symbol-any = Any
workshop-symbol-drop = Drop
workshop-symbol-crystal = Crystal
workshop-no-symbol = Only dots
workshop-weather = Weather
workshop-weather-prompt = How much may melt and freeze?
workshop-drops = Drops
workshop-drops-note = Each melts a floe.
workshop-crystals = Crystals
workshop-crystals-note = Each freezes a hole.

## Jellyfish Hunt

workshop-jellyfish = Jellyfish
workshop-jellyfish-prompt = Tap a number to add a jellyfish that big!
workshop-jelly-count = In all, jellyfish: { $jellyfish } · cards: { $cards }
workshop-colour-pink = Pink
workshop-colour-blue = Blue
workshop-colour-green = Green
workshop-colour-yellow = Yellow
workshop-colour-purple = Purple
workshop-colour-orange = Orange
workshop-pool-empty = No jellyfish of this colour yet.
workshop-add = Add a jellyfish
workshop-add-size = Add size { $size }
workshop-added = Added: { $what }
workshop-remove = Let go: { $what }
workshop-removed = Gone: { $what }
workshop-more-sizes = Bigger
workshop-fewer-sizes = Hide
workshop-nets = Nets
workshop-remove-colour = Take this colour out
workshop-cards = Cards
workshop-cards-prompt = Which special cards are in the deck?
workshop-card-rainbow = Rainbow net
workshop-card-retry = Try again
workshop-card-swarm = Swarm
workshop-card-supply = Chest
workshop-effect-rainbow = A net of any colour.
workshop-effect-retry = Another throw after a miss.
workshop-effect-swarm = One more jellyfish comes.
workshop-effect-supply = Take two cards.
workshop-hand = First hand
workshop-hand-note = Cards for each player at the start.
workshop-tracks = Tracks
workshop-tracks-prompt = Tap a space and set its number!
workshop-track-draw = Cards you may take
workshop-track-play = Cards you may play
workshop-space = Space { $number }
workshop-spaces = Length of the track
workshop-rule = Catching
workshop-rule-prompt = How is a jellyfish caught?
workshop-catch-sum = Add them up
workshop-catch-exact = Just right
workshop-catch-torn = Torn net
workshop-about-catch-sum = The dice add up to its size or more.
workshop-about-catch-exact = One, some or all of the dice make exactly its size.
workshop-about-catch-torn = The dice add up to its size or more, but a one tears the net.

## Trying an edition

workshop-try = Try it
workshop-try-title = The robots try it
workshop-try-again = Try it again
workshop-players = Players
workshop-trying = Playing… Games: { $games }
workshop-tried = Done! Games: { $games }
workshop-abandoned = Games too long for the robots to finish: { $games }. The pictures leave them out, so real games may be longer.
workshop-counting = Still counting…
workshop-too-few-games = Too few games to tell.
workshop-length = How long?
workshop-length-range = From { $least } to { $most } min.
workshop-length-note = The turns are counted; the minutes are a guess at a child's pace.
workshop-lengths = Turns in a game: from { $least } to { $most }.
workshop-turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
workshop-seats = Is it fair?
workshop-seats-even = No seat is clearly luckier.
workshop-seats-uneven = The seats seem unequal. Number { $seat } wins most.
workshop-seats-note = Equal robots play, and number 1 starts. Games: { $games }.
workshop-seat = Seat { $seat }
workshop-skill = Does skill count?
workshop-skill-is-unclear = It may be all luck.
workshop-skill-is-some = Skill helps, and so does luck.
workshop-skill-is-much = Skill counts a lot!
workshop-skill-note = One robot plays well, and the rest are learning. Games: { $games }.
workshop-wins = { $who }: wins { $share }%, probably between { $low }% and { $high }%.
workshop-try-key = A bar is a share of the wins, and the dashed line an equal share. The true share is probably inside the dark bracket (a 95% interval). Children play differently from robots.
