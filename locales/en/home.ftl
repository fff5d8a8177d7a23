## The games

game-name-ice = Ice Fishing
game-name-jelly = Jellyfish Hunt
game-story-ice = The sea has frozen, and fish are hiding under the ice. Hack a hole, drop your line, and mind the weather!
game-story-jelly = Giggling jellyfish have come to play in the bay. Pick your nets and throw the dice. Who will fill a jar?
game-starts-ice = Who starts? Whoever has been fishing, or else the youngest.
game-starts-jelly = Who starts? The youngest, or the last winner.
game-score-ice =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
game-score-jelly = { $count } jellyfish

## Their editions

edition-minutes = ≈ { $minutes } min
edition-youngest = For the youngest
edition-name-ice-pond = Little pond
edition-name-ice-classic = Classic
edition-name-jelly-quick = Quick hunt
edition-name-jelly-classic = Classic
edition-name-jelly-exact = Just right
edition-name-jelly-torn = Torn net
edition-about-ice-pond = For the youngest: no weather, every throw lets you choose, and every fish counts one.
edition-about-ice-classic = The whole sea. Floes melt, holes freeze, and a big fish counts two.
edition-about-jelly-quick = For the youngest: three colours, small jellyfish and rainbow nets.
edition-about-jelly-classic = Throw the jellyfish's size or more. Four colours, and all the action cards.
edition-about-jelly-exact = Some of your dice must make exactly the jellyfish's size.
edition-about-jelly-torn = A one tears the net, so more dice can be worse!

## The start page

home-go-on = Go on playing
home-hear-story = Hear the story
home-lab = Dice lab
games-title = Our games
games-none = No games yet. Each one you play is kept here.
games-unfinished = Waiting for you
games-finished = Finished
games-older = Older games
games-open-record = Open a record
games-delete = Throw this game away
games-delete-for-all = The game will be gone for everybody, for good.
games-delete-here = This device will forget the game and its seat. The others keep it.
games-delete-yes = Throw away
games-keep = Keep it

## Setting up

setup-prompt-learn = First time? Tap the yellow button, and I will show you!
setup-prompt-play = All here? Tap the yellow button!
setup-learn = Show me
setup-play = Play
setup-edition = Which game?
setup-players = Who plays?
setup-add = Add a player
setup-change = Change
setup-remove = Remove
setup-who = Who sits here?
setup-kind-here = At this screen
setup-kind-bot = A robot
setup-kind-away = On another device
setup-guest = Guest
setup-away-note = The seat stays open. On the next screen you get a QR code and a link to invite somebody.
setup-name = Name
setup-level = Which robot?
setup-colour = Colour
seat-colour-red = Red
seat-colour-teal = Teal
seat-colour-violet = Violet
seat-colour-orange = Orange
seat-colour-lime = Green
seat-colour-rose = Pink

## For a child who has typed no name

nickname-red = Cherry
nickname-teal = Mint
nickname-violet = Plum
nickname-orange = Apricot
nickname-lime = Pea
nickname-rose = Raspberry

## The robots

bot-name-random = Wobble
bot-name-easy = Sprout
bot-name-medium = Sprocket
bot-name-hard = Professor
bot-skill-random = just guesses
bot-skill-easy = is learning
bot-skill-medium = plays well
bot-skill-hard = is hard to beat

## How a player is helped

habit-little = Little one
habit-little-note = Cards are drawn and markers moved for me.
habit-adds = I add the dice myself
habit-coach = Show my chances
habit-coach-off = No
habit-coach-pictures = In pictures
habit-coach-numbers = In numbers
