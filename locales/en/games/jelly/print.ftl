print-jelly-has-jellyfish = { $count } jellyfish
print-jelly-has-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
print-jelly-has-tracks = Tracks for { $count }
print-jelly-has-markers =
    { $count ->
        [one] { $count } marker
       *[other] { $count } markers
    }
print-jelly-make-dice = Glue the dice by their tabs, or take ordinary ones.
print-jelly-make-colours = Colour each jellyfish and net as its label says. Leave the backs alone, so that they stay alike.
print-jelly-help-limit = Even with help, nobody takes more than { $draws } cards or plays more than { $plays } { $limit ->
        [cast] in one try
       *[turn] in a turn
    }.
print-jelly-help-again = A second try is thrown with as many dice, and the miss before it does not count.
print-jelly-needs-dice = Ordinary dice, up to { $count }. With fewer, throw one again
print-jelly-needs-beans = Two beans or buttons each, as markers
print-jelly-needs-hats = Scissors, and two hats or bags
print-jelly-small-make = Print on one side. Cut out the wide cards ({ $sea }), which are the sea of jellyfish, and the tall ones ({ $deck }), which are the deck. Leave page 2 whole. Thin paper shows through, so draw from the hats without looking, and keep your hand behind a book.
print-jelly-small-tracks = Your tracks: choose a diver
print-jelly-track-draw = take
print-jelly-track-play = play
print-jelly-your-turn = Your turn
print-jelly-your-markers = Your markers
print-jelly-step-start = Get ready
print-jelly-rule-start = Players: { $players }.* { $kit ->
        [small] Mix the sea in one hat and the deck in the other.
       *[full] Shuffle two face-down piles: the sea of jellyfish, and the deck.
    } Deal { $hand } from the deck to each player; hands are secret. Put a marker on the first space of each of your two tracks{ $kit ->
        [small] {" "}on page 2
       *[full] {""}
    }. The youngest starts, and in later games the last winner. Turns go clockwise, and each has five steps.
print-jelly-step-reveal = 1. Turn up a jellyfish
print-jelly-rule-reveal = Turn up one jellyfish from the sea, if any is left. Its number is its size. It stays on the table until somebody catches it.
print-jelly-step-draw = 2. Take cards
print-jelly-rule-draw = Take cards from the deck, up to the number under your “take” marker. When the deck runs out, mix the played cards into a new one.*
print-jelly-step-hunt = 3. Hunt
print-jelly-rule-hunt = If you like, pick any jellyfish on the table, discard nets of its colour face up, and only then throw one die for each net. { $catch } After a miss it stays on the table. You may try several times, at the same jellyfish or another. The number under your “play” marker is the most { $limit ->
        [cast] nets that you may play in each try
       *[turn] cards that you may play in the whole turn
    }.* Always keep one card to pass on.
print-jelly-catch =
    { $rule ->
        [exact] It is yours if one, some or all of the dice add up to exactly its size.*
        [torn] It is yours if the dice add up to its size or more, and none shows 1.*
       *[sum] It is yours if the dice add up to its size or more.
    }
print-jelly-step-actions = Special cards, played while you hunt*
print-jelly-actions-read = Do what the card says, and discard it.
print-jelly-actions-count = It counts towards your “play” number.
print-jelly-actions-free = It does not count towards your “play” number, but for step 5 it is a card played.
print-jelly-actions-rainbow = A rainbow counts as a net in every way, alone or with others.
print-jelly-actions-retry = After “Try again”, the miss before it does not count.
print-jelly-actions-lack = If there is nothing to take or turn up, you cannot play the card; if there is too little, take what there is.
print-jelly-actions-boost = Cards for your next try add up, hold when you throw it again, and lapse when your turn ends.
print-jelly-actions-dice = Nobody throws more than { $most } dice.
print-jelly-actions-shrink = A size never falls below 1, and a caught jellyfish has its own size again.
print-jelly-step-pass = 4. Pass a card
print-jelly-rule-pass = Give any one card, { $pass ->
        [shown] face up for all to see
       *[hidden] face down
    },* to the player on your left.
print-jelly-step-markers = 5. Move your markers
print-jelly-rule-markers = No card played: both move on one space. Only misses: one may move on. One catch: one of your choice goes back to the start. One catch and any misses: one moves on, and the other goes back to the start. Two catches or more: both go back to the start.{ $idle ->
        [yes] {" "}Cards played but no dice thrown: neither moves.*
       *[no] {""}
    } A marker on the last space goes no further.*
print-jelly-step-end = Who wins?
print-jelly-rule-end = { $end ->
        [turn] The game ends after the turn in which the sea runs out.*
        [clear] When the sea runs out, finish the round and play three more. Stop sooner, after any turn, if no jellyfish is left on the table.*
       *[round] When the sea is empty, finish the round, so that all have had as many turns.*
    } Most jellyfish wins. { $tie ->
        [shared] A tie is a shared win.*
       *[size] In a tie, the greater sum of sizes wins; if that ties too, the win is shared.*
    }
print-jelly-after-rest = No card played
print-jelly-then-rest = both move on
print-jelly-after-miss = Only misses
print-jelly-then-miss = one may move on
print-jelly-after-hit = One catch
print-jelly-then-hit = one back to the start
print-jelly-after-mixed = A catch and a miss
print-jelly-then-mixed = one on, the other to the start
print-jelly-after-hits = Two catches or more
print-jelly-then-hits = both back to the start
print-card-rainbow = Rainbow net
print-effect-rainbow = Counts as a net of any colour.
print-card-retry = Try again
print-effect-retry = Straight after a miss, throw those dice again.
print-card-swarm = Swarm
print-card-supply = Chest
print-effect-take = Take { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } from the deck.
print-effect-reveal = Turn up { $count } more jellyfish.
print-effect-dice = On your next try, throw { $count ->
        [one] { $count } more die
       *[other] { $count } more dice
    }.
print-effect-shrink = On your next try, the jellyfish is { $count } smaller.
print-effect-steal = Take a card, unseen, from the player on your right.
print-jelly-odds-title = What are my chances?
print-jelly-odds-how = Find its size on the left and your nets at the top. 70% means 7 catches in 10 tries, on average. A helping hand's second try is not counted.
print-jelly-odds-dice = Count each extra die as a net.
print-jelly-odds-shrink = If a card makes the jellyfish smaller, look up the smaller size.
print-jelly-try =
    Throw { $dice ->
        [one] { $dice } die
       *[other] { $dice } dice
    }. { $rule ->
        [exact] Can you make exactly { $size }? You may leave dice out.
        [torn] Will you get { $size } or more, with no 1?
       *[sum] Will you get { $size } or more?
    }
