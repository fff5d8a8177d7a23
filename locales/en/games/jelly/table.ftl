## Things on the table

jelly-card-pink = pink net
jelly-card-blue = blue net
jelly-card-green = green net
jelly-card-yellow = yellow net
jelly-card-purple = purple net
jelly-card-orange = orange net
jelly-card-rainbow = rainbow net
jelly-card-retry = “Try again” card
jelly-card-swarm = “Swarm” card
jelly-card-supply = “Chest” card
jelly-fish-pink = pink jellyfish, size { $size }
jelly-fish-blue = blue jellyfish, size { $size }
jelly-fish-green = green jellyfish, size { $size }
jelly-fish-yellow = yellow jellyfish, size { $size }
jelly-fish-purple = purple jellyfish, size { $size }
jelly-fish-orange = orange jellyfish, size { $size }
jelly-divers = Players
jelly-diver = { $name }. Jellyfish: { $caught }. Cards: { $cards }.
jelly-shoal = Jellyfish to catch: { $count }
jelly-page-back = Earlier jellyfish (page { $page } of { $pages })
jelly-page-next = More jellyfish (page { $page } of { $pages })
jelly-hand = Cards in hand
jelly-held = { $card }: { $count }
jelly-held-gift = { $card }: { $count }, with your neighbour's present
jelly-pile-sea = Jellyfish still in the sea: { $count }
jelly-rounds-left = The sea is empty. Rounds left, with this one: { $count }
jelly-pile-deck = Cards in the deck: { $count }
jelly-pile-discards = Played cards: { $count }
jelly-tray = Your choice
jelly-markers = Markers
jelly-dice = Dice to throw: { $count }

## Buttons

jelly-take =
    { $count ->
        [one] Take { $count } card
       *[other] Take { $count } cards
    }
jelly-take-back = Take back: { $card }
jelly-main-throw = Throw the dice
jelly-main-dice =
    { $count ->
        [one] Throw { $count } die
       *[other] Throw { $count } dice
    }
jelly-main-stop = Stop hunting
jelly-main-pass = Pass this card
jelly-main-stay = Leave the markers where they are
jelly-main-wait = Wait for your turn
jelly-main-skip = Faster
jelly-main-count = Count with me
jelly-side-back = Go back
jelly-side-fewer = Take fewer cards
jelly-move-advance-draw = Move the taking marker on: take { $draw }, play { $play }
jelly-move-advance-play = Move the playing marker on: take { $draw }, play { $play }
jelly-move-reset-draw = Taking marker to the start: take { $draw }, play { $play }
jelly-move-reset-play = Playing marker to the start: take { $draw }, play { $play }

## The guide asks. All this is read aloud to the room, so none of it may name a card in a hand.

jelly-draw =
    { $count ->
        [one] Your turn! Take { $count } card.
       *[other] Your turn! Take { $count } cards.
    }
jelly-draw-gift =
    { $count ->
        [one] A present for you! Now take { $count } card.
       *[other] A present for you! Now take { $count } cards.
    }
jelly-draw-how-many = How many cards will you take?
jelly-draw-none = No cards to take this time.
jelly-draw-for-you = Your turn! Here come your cards.
jelly-gift-for-you = A present for you! And here come your cards.
jelly-hunt = Tap a jellyfish to catch!
jelly-hunt-more = Hunt again, or pass a card.
jelly-hunt-or-pass = Hunt, or pass a card. You choose!
jelly-lit-card = Play a card, or pass one.
jelly-time-to-pass = Time to pass a card.
jelly-alone-hunt-more = Hunt again, or end your turn.
jelly-alone-lit-card = Play a card, or end your turn.
jelly-alone-stop = That is all for this turn.
jelly-add-nets = Now tap your nets.
jelly-one-more-net = Add one more net.
jelly-nets-or-throw = Add a net, or throw. You choose!
jelly-hopeless = Too big for now. Try another!
jelly-ready-sum = Throw! You need { $size } or more.
jelly-ready-exact = Throw! You need exactly { $size }.
jelly-ready-torn = Throw { $size } or more, and no ones!
jelly-throw = Tap the dice to throw!
jelly-pass = Pick a card for your neighbour.
jelly-pass-confirm = This one? Tap the big button!
jelly-pass-going = This card goes to your neighbour.
jelly-choose-miss = No luck? Move one marker on!
jelly-choose-hit = A catch! Pick a marker to go back.
jelly-choose-mixed = One marker goes on, one goes back.
jelly-marker-for-you = I will move your markers.
jelly-add-ask = How many dots are there?
jelly-add-ask-exact = Can some of the dice make exactly { $size }?
jelly-add-no-way = They cannot
jelly-add-again = Nearly! Count once more.
jelly-add-together = Let's count together.
jelly-add-shown = That makes { $total }. Tap it!
jelly-add-shown-none = No dice make { $size }. Tap the cross!
jelly-add-right = Yes, { $total }!
jelly-add-right-none = Right, no dice make { $size }.

## The guide answers a tap

jelly-needs-its-net = It needs a net of its own colour.
jelly-keep-for-later = Keep that card for later.
jelly-hopeless-warning = That cannot catch it. Throw anyway?
jelly-draw-first = First take your cards.
jelly-marker-first = Now pick a marker.
jelly-pick-first = First tap one of your cards.
jelly-about-deck =
    { $count ->
        [one] The deck has { $count } card.
       *[other] The deck has { $count } cards.
    }

## The guide tells what happens

jelly-turn-of = { $name } is playing.
jelly-casts = { $name } goes for this one!
jelly-need-sum = We need { $size } or more…
jelly-need-exact = We need exactly { $size }…
jelly-need-torn = We need { $size } or more, and no ones…
jelly-passes = { $name } passes a card.
jelly-hit = { $total }! Caught!
jelly-hit-exact = Exactly { $total }! Caught!
jelly-miss = Only { $total }, not { $size }. It got away!
jelly-miss-exact = No dice make exactly { $size }.
jelly-miss-torn = A one! The net tore.
jelly-action-retry = One more throw!
jelly-more-throw = The helping hand gives another throw!
jelly-action-swarm = Here comes another jellyfish!
jelly-action-supply = More cards from the chest!
jelly-reshuffle = Let's shuffle the played cards.
jelly-moved-rest = After a rest, markers move on.
jelly-moved-miss = A miss moves a marker on.
jelly-moved-hit = A catch sends a marker back.
jelly-moved-mixed = A catch and a miss: one back, one on.
jelly-moved-hits = A big catch! Both markers go back.
jelly-markers-still = The markers stay.
jelly-none-left = Every jellyfish is caught!
jelly-ending = The sea is empty. The hunt is over!
jelly-ending-rounds = That was the last round. The hunt is over!
jelly-verdict-most = The most jellyfish wins!
jelly-verdict-size = As many jellyfish, so the bigger ones win!
jelly-verdict-shared = As many, and just as big. A shared win!
jelly-verdict-level = As many jellyfish. A shared win!

## For a screen reader only

jelly-told-reveal = Up swims a jellyfish: { $jellyfish }.
jelly-told-draw =
    { $count ->
        [one] { $name } takes { $count } card.
       *[other] { $name } takes { $count } cards.
    }
jelly-told-deal = Your new card: { $card }.
jelly-told-cast =
    { $count ->
        [one] { $name } casts { $count } net. Target: { $jellyfish }.
       *[other] { $name } casts { $count } nets. Target: { $jellyfish }.
    }
jelly-told-dice = The dice show { $dice }.
jelly-told-hit = { $name } makes a catch: { $jellyfish }.
jelly-told-play = { $name } plays: { $card }.
jelly-told-pass = { $name } passes a card. { $other } gets it.
jelly-told-pass-shown = { $name } passes: { $card }. { $other } gets it.
jelly-told-markers = { $name } may take { $draw } and play { $play } in a turn.
jelly-told-markers-nets = { $name } may take { $draw } in a turn. Nets in a turn: { $play }.
jelly-told-markers-cast = { $name } may take { $draw } in a turn. Nets in each cast: { $play }.
jelly-told-undo = { $name } takes a move back.

## The guided game, in which nobody else is listening

jelly-guided-draw = Let's catch jellyfish! First take two cards.
jelly-guided-cast = A pink net catches a pink jellyfish. Tap it!
jelly-guided-pass = To end your turn, give a card away.
jelly-guided-more = A big one! One die is not enough. Tap it!
jelly-guided-miss = Never mind, it will wait. Pass a card.
jelly-guided-advance = A miss helps too: move your marker on!
jelly-guided-draw-more = Your marker is on three. Take three cards!
jelly-guided-rainbow = More nets, better chance. Try the blue one again!
jelly-guided-back = A catch! Now the marker goes back.
jelly-guided-last = Your last turn. Catch a yellow one!
jelly-guided-retry = The arrow card gives another throw. Tap it!
jelly-net-is-die = Tap a net. Each net is one die.
jelly-rainbow-fits = A rainbow net fits any colour. Add it!

## The rulebook

jelly-rules-goal-title = Fill your jar
jelly-rules-goal = Jellyfish swim up one by one. Catch them with nets and dice. Whoever catches the most wins.
jelly-rules-goal-house = The number of players, the cards, the colours and the sizes.
rulebook-team-jelly = Jellyfish to catch: { $goal }. Rounds: { $rounds }.
jelly-rules-reveal-title = A jellyfish swims up
jelly-rules-reveal = Each turn starts with a new jellyfish. Its number is its size. It stays until somebody catches it.
jelly-rules-draw-title = Take cards
jelly-rules-draw = Your marker on the top track shows how many cards you may take.
jelly-rules-hand-secret = Show them to nobody!
jelly-rules-hand-open = In this game they lie face up, so that everybody can help.
jelly-rules-draw-ruling = When the deck runs out, the played cards are shuffled into a new one.
jelly-rules-cast-title = Pick your nets
jelly-rules-cast = Choose a jellyfish, and nets of its colour. Each net gives one die. Your marker on the lower track shows how many cards you may play.
jelly-rules-limit-turn = That number is for the whole turn, and every card counts.
jelly-rules-limit-nets = That number is for the whole turn, and only nets count, rainbow ones too. Action cards are free.
jelly-rules-limit-cast = That number is for the nets of each cast. You may play on until you have one card left.
jelly-rules-throw-title = Throw the dice
jelly-rules-catch-sum = Add up the dots. If they reach the size, the jellyfish is yours! If not, it stays for anybody.
jelly-rules-catch-exact = Find dice that make exactly the size: one, some or all of them. Then the jellyfish is yours! If not, it stays for anybody.
jelly-rules-catch-torn = Add up the dots. If they reach the size, the jellyfish is yours. But if any die shows one, the net tears!
jelly-rules-throw-ruling = You may try the same jellyfish again, and even try with too few nets.
jelly-rules-throw-house = This way of catching.
jelly-rules-pass-title = Pass a card
jelly-rules-pass = Always keep one card. To end your turn, give any card to your neighbour on the left.
jelly-rules-pass-hidden = It goes face down: only you two know it.
jelly-rules-pass-shown = { ruling-jelly-pass-shown }
jelly-rules-keep-title = Keep a card
jelly-rules-keep = Always keep one card. To end your turn, tap the big button.
jelly-rules-on-title = Markers move on
jelly-rules-on = If you only missed, one marker may move on. If you played no card, both move on.
jelly-rules-on-ruling = A marker on the last space stays there. If you played cards but threw no dice, neither moves.
jelly-rules-on-house = The numbers on the tracks.
jelly-rules-back-title = Markers go back
jelly-rules-back = One catch sends one marker to the start. Two catches send both. After a catch and a miss, one goes back and the other moves on.
jelly-rules-back-ruling = Several misses count as one.
jelly-rules-rainbow-title = Rainbow net
jelly-rules-rainbow = It catches a jellyfish of any colour.
jelly-rules-retry-title = Try again
jelly-rules-retry = Play it straight after a miss, and throw the same dice again. That miss no longer counts.
jelly-rules-swarm-title = Swarm
jelly-rules-swarm = One more jellyfish swims up from the sea.
jelly-rules-supply-title = Chest
jelly-rules-supply = Take two more cards.
jelly-rules-card-house = This card.
jelly-rules-end-title = Who wins?
jelly-rules-end = When the sea is empty, count the jellyfish in each jar. The most wins!
jelly-rules-end-cleared = When no jellyfish is left in the sea or on the table, count those in each jar. The most wins!
jelly-rules-last-round = Everybody gets as many turns.
jelly-rules-last-turn = { ruling-jelly-end-turn }
jelly-rules-last-clear = Once the sea is empty, finish the round and play three more at most. A clock counts them.
jelly-rules-tie-size = In a tie, add up the sizes. If those tie too, the win is shared.
jelly-rules-tie-shared = { ruling-jelly-tie-shared }
