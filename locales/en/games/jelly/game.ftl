## The game and its editions

game-name-jelly = Jellyfish Hunt
game-story-jelly = Giggling jellyfish have come to play in the bay. Pick your nets and throw the dice. Who will fill a jar?
game-starts-jelly = Who starts? The youngest, or the last winner.
game-little-jelly = Cards are drawn and markers moved for me.
game-help-jelly = Extra cards to take each turn: { $draws }.{ $plays ->
        [0] {""}
       *[other] {" "}Extra cards to play: { $plays }.
    }{ $again ->
        [0] {""}
       *[other] {" "}Each turn, the first throw that could catch gets a second try.
    }
game-rival-jelly = One team, or one child, against the tide.
game-together-jelly = Everybody's jellyfish count together. After each round the wave comes a step closer. Catch enough jellyfish before it reaches the sandcastle, and everybody wins. An empty sea does not end the game. Alone, you pass no card.
game-race-jelly = Our jellyfish: { $caught } of { $goal }. Rounds until the tide: { $left }.
game-score-jelly = { $count } jellyfish
edition-name-jelly-quick = Quick hunt
edition-name-jelly-classic = Classic
edition-name-jelly-exact = Just right
edition-name-jelly-torn = Torn net
edition-about-jelly-quick = For the youngest: three colours, small jellyfish and rainbow nets.
edition-about-jelly-classic = Throw the jellyfish's size or more. Four colours, and all the action cards.
edition-about-jelly-exact = Some of your dice must make exactly the jellyfish's size.
edition-about-jelly-torn = A one tears the net, so more dice can be worse!

## Refused moves and editions

error-card-not-in-deck = The deck has no “{ $card }” card now.
error-jellyfish-not-in-sea = The sea has no “{ $jellyfish }” jellyfish now.
error-jellyfish-not-on-table = That jellyfish is not here. Pick one that you can see.
error-draw-too-many =
    { $most ->
        [0] You cannot take a card this time.
       *[other] That is too many. You may take up to { $most }.
    }
error-cast-needs-net = You need a net to catch a jellyfish.
error-card-not-in-hand =
    { $held ->
        [0] You have no card like that.
       *[other] You do not have so many of those.
    }
error-play-limit-reached =
    { $left ->
        [0] { $counted ->
            [nets] That is all the nets for this turn.
           *[cards] That is all the cards for this turn. Now end your turn.
        }
       *[other] { $counted ->
            [cast] That is too many nets. One cast may take up to { $left }.
           *[cards] That is too many cards. You may play { $left } more.
        }
    }
error-keep-one-card = You must keep your last card for the end of the turn.
error-not-an-action = That card is not played by itself. Nets are for catching jellyfish.
error-retry-needs-miss = Save that card for just after a miss.
error-sea-empty = There are no more jellyfish in the sea.
error-stock-empty = There are no more cards to take.
error-marker-move-barred =
    { $outcome ->
        [hit] After a catch, one marker goes back to the start.
        [mixed] Pick the marker to move on. The other goes back to the start.
       *[miss] After a miss, one marker may move on.
    }
error-too-few-cards = { $key }: too few cards to deal { $hand } to each player. Players: { $players }; cards: { $count }.
error-jellyfish-count-out-of-range = { $key }: there must be 1 to { $most } jellyfish in all, not { $count }.
error-colours-differ = { $key }: this colour is missing. Jellyfish and nets must have the same colours.
error-colour-has-no-nets = { $key }: there are no nets of this colour and no rainbow nets, so nobody can catch its jellyfish.
error-size-out-of-reach = { $key }: nobody can catch size { $size }, because the most dice in one throw is { $dice }.
error-track-draws-nothing = { $key }: no space lets you take a card, so the nets soon run out.
error-nothing-to-steal = There is no card to take from your neighbour.
error-card-not-there-to-steal = The player on the right has no “{ $card }” card.
error-too-many-own-cards = { $key }: an edition may have at most { $most } kinds of cards of its own, not { $count }.
error-card-key-taken = { $key }: a card of your own needs another key. These are taken: { $taken }.
error-bad-card-key = { $key }: a card's key must be 1 to 12 Latin letters a–z, as in [cards.whale]. Its name may be in any language.

## Hints

hint-jelly-draw =
    { $count ->
        [one] Take { $count } card: it costs nothing!
       *[other] Take { $count } cards: it costs nothing!
    }
hint-jelly-draw-none = No cards to take this time.
hint-jelly-cast-sure =
    { $count ->
        [one] Cast { $count } net at this one: you can't miss!
       *[other] Cast { $count } nets at this one: you can't miss!
    }
hint-jelly-cast-torn =
    { $count ->
        [one] Cast just { $count } net: more would tear more often.
       *[other] Cast just { $count } nets: more would tear more often.
    }
hint-jelly-cast-best =
    { $count ->
        [one] Cast { $count } net at this one: your best chance!
       *[other] Cast { $count } nets at this one: your best chance!
    }
hint-jelly-cast-likely =
    { $count ->
        [one] Cast { $count } net at this one: that mostly works.
       *[other] Cast { $count } nets at this one: that mostly works.
    }
hint-jelly-cast-last =
    { $count ->
        [one] It's your last turn: try { $count } net!
       *[other] It's your last turn: try { $count } nets!
    }
hint-jelly-cast-lucky =
    { $count ->
        [one] Try { $count } net on this one: you may be lucky!
       *[other] Try { $count } nets on this one: you may be lucky!
    }
hint-jelly-retry = Throw again: that miss won't count!
hint-jelly-swarm = Play this: one more jellyfish swims up!
hint-jelly-supply =
    { $count ->
        [one] Play this, and get { $count } new card!
       *[other] Play this, and get { $count } new cards!
    }
hint-jelly-pass-rest = A cast may miss. Rest, and both markers move on for sure!
hint-jelly-pass-hard = A cast would mostly miss. Pass this card.
hint-jelly-pass-save = Pass this, and save your nets: a fuller hand gives more choice.
hint-jelly-pass-spare = Pass this net: no jellyfish has its colour.
hint-jelly-pass-no-catch = No cast can catch now. Pass this card.
hint-jelly-pass = Pass this card to end your turn.
hint-jelly-stop = Keep your cards, and end your turn.
hint-jelly-reset-free = Send this marker back: you lose no cards.
hint-jelly-may-draw =
    { $count ->
        [one] This way, you may take { $count } card a turn.
       *[other] This way, you may take { $count } cards a turn.
    }
hint-jelly-may-play =
    { $count ->
        [one] This way, you may play { $count } card a turn.
       *[other] This way, you may play { $count } cards a turn.
    }

## Looking back

review-story-jelly-catch =
    { $count ->
        [one] Size { $size }, caught with { $count } net!
       *[other] Size { $size }, caught with { $count } nets!
    }

bot-name-jumbo = Jumbo
bot-name-pinch = Pinch
bot-name-solo = Solo
bot-name-splurge = Splurge
bot-name-ribbon = Ribbon
