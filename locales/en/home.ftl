## Their editions

edition-minutes = ~{ $minutes } min

## The start page

home-go-on = Go on playing
home-aquarium = My aquarium
home-voyage = Voyage
home-class = For teachers
family-title = Family
games-title = Our games
games-none = No games yet. Each one you play is kept here.
games-unfinished = Waiting for you
games-finished = Finished
games-damaged = Damaged
games-damaged-one = The game { $code } cannot be read.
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
setup-kind-far = Far away, by link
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
bot-name-buddy = Buddy
bot-skill-random = just guesses
bot-skill-easy = is learning
bot-skill-medium = plays well
bot-skill-hard = is hard to beat
bot-skill-buddy = keeps up with you

## How a player is helped

habit-little = Little one
habit-adds = I add the dice myself
habit-coach = Show my chances
habit-coach-off = No
habit-coach-pictures = In pictures
habit-coach-numbers = In numbers
homework-title = Homework
home-for-grown-ups = For grown-ups
home-turn = Next: { $name }
workshop-title = Workshop
together-title = All together

## Whose place it is

profile-title = Who are you?
profile-pick = Which one is you? Tap your face!
profile-pick-new = Pick a face. It will be yours!
profile-new = Somebody new
profile-switch = { $name }. Change the player
profile-too-many = This device has room for { $most } players. A grown-up can delete one under "Family".
profile-which = Who is it?
profile-whose = Whose seat is it?
profile-another = Another name means somebody else, and { $name } keeps everything. To rename, open "Family".
profile-newcomer-child = New in the family
profile-newcomer-guest = A guest
profile-about-child = Gets an aquarium and a voyage here.
profile-about-guest = A guest is not kept here, and takes the catch home at the end.
