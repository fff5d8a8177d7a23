## Chances

chance-impossible = Impossible
chance-rarely = Less than 1 time in 10
chance-about =
    { $count ->
        [one] About { $count } time in 10
       *[other] About { $count } times in 10
    }
chance-exactly =
    { $count ->
        [one] { $count } time in 10
       *[other] { $count } times in 10
    }
chance-nearly = Almost always
chance-sure = Every time!
coach-percent = The chance is { $percent }
coach-hole = What a fresh hole holds
coach-hole-none = No fish
coach-hole-some = { $count } fish
coach-hole-many = { $count } fish or more

## The bulb

coach-bulb = Give me a hint
coach-wait = Ask me on your turn.
coach-thinking = Let me think…
coach-silent = I can't think just now. Ask again!
coach-whisper = Shh, it's a secret. Look where I point!
hint-plain = I would try this.
hint-throw = Throw the dice!

## Hints on the ice

hint-ice-place =
    { $count ->
        [one] Start here: { $count } hole to hack!
       *[other] Start here: { $count } holes to hack!
    }
hint-ice-fish = Fish here: nobody has tried it yet!
hint-ice-hack = Hack here: fish may hide below.
hint-ice-hack-and-fish = Hack here, and you can fish at once!
hint-ice-hack-last = Hack the last floe, and you win!
hint-ice-walk-open =
    { $count ->
        [one] Go here: { $count } open hole waits for a rod!
       *[other] Go here: { $count } open holes wait for a rod!
    }
hint-ice-walk-closed =
    { $count ->
        [one] Go here: { $count } hole to hack!
       *[other] Go here: { $count } holes to hack!
    }
hint-ice-walk-nearer = Go here: fresh holes are nearer.
hint-ice-done-no-fish = Nothing to catch here. End your turn.
hint-ice-done-no-ice = Nothing to hack here. End your turn.
hint-ice-done-not-last = Wait! Hacking the last floe ends the game.
hint-ice-stay-open =
    { $count ->
        [one] Stay here, beside { $count } open hole.
       *[other] Stay here, beside { $count } open holes.
    }
hint-ice-stay-closed =
    { $count ->
        [one] Stay here, beside { $count } closed hole.
       *[other] Stay here, beside { $count } closed holes.
    }
hint-ice-melt-rival = Melt this floe: it's next to another player.
hint-ice-melt-far = Melt this floe: it's not next to you.
hint-ice-mend = Mend this floe, to walk on it again.
hint-ice-freeze-empty = Freeze this hole: it's empty anyway.
hint-ice-freeze-rival = Freeze this hole: another player is beside it.
hint-ice-freeze-far = Freeze this hole: it's not next to you.
hint-ice-thaw-empty = Thaw this empty hole: it helps nobody.
hint-ice-thaw-own = Thaw the hole beside you: fish may hide there!
hint-ice-thaw = Thaw this hole: fish may hide there.

## Hints in the hunt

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
hint-jelly-pass-rest = Pass this and rest: both markers move on!
hint-jelly-pass-hard = A cast would mostly miss. Pass this card.
hint-jelly-pass-save = Pass this, and save the rest for later.
hint-jelly-pass-spare = Pass this net: no jellyfish has its colour.
hint-jelly-pass-no-catch = No cast can catch now. Pass this card.
hint-jelly-pass = Pass this card to end your turn.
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
