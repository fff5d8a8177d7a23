cli-how-jelly = Type the number of a choice. Each net gives one die. You may also type “pink 7 2” to cast two nets at the pink 7, or “pass blue”. Passing a card ends your turn.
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
cli-jelly-say-pass = pass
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
cli-jelly-ask-hunt = Hunt, or pass a card to end your turn.
cli-jelly-ask-hunt-alone = Hunt, or end your turn.
cli-jelly-ask-pass = Which card will you pass on?
cli-jelly-pass-on = Pass:
cli-jelly-stop = end the turn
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
cli-jelly-left-cards = You may play { $left } more.
cli-jelly-left-nets = Nets that you may still cast: { $left }. Action cards are free.
cli-jelly-left-in-a-cast = The most nets in one cast: { $left }.
cli-jelly-about-own = { $name } ×{ $count }: { $effect }. To play it, type its name or “play { $key }”.
cli-jelly-own-take =
    take { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
cli-jelly-own-reveal = turn up { $count } more jellyfish
cli-jelly-own-dice =
    { $count ->
        [one] { $count } more die
       *[other] { $count } more dice
    }
cli-jelly-own-shrink = a jellyfish smaller by { $count }
cli-jelly-own-steal = take a card from the right
cli-jelly-in-force-dice =
    This turn's next cast gets { $count ->
        [one] { $count } more die
       *[other] { $count } more dice
    }, up to 8 in all.
cli-jelly-in-force-shrink = For this turn's next cast, a jellyfish is smaller by { $count }.
cli-jelly-boosted =
    With the cards, that is { $count ->
        [one] { $count } die
       *[other] { $count } dice
    } at size { $needs }.
cli-jelly-surely-holds = { $name } surely has:
cli-jelly-stole = { $name } takes a card from { $victim }.
cli-jelly-stole-card = { $name } takes a card from { $victim }: { $card }.
