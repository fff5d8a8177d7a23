## Making a kit

print-make-title = How to make it
print-make-print = Print at actual size (100%), on thick paper if you have it. Print pages 1–{ $last } two-sided, turning on the long edge, and the pages from { $next } on one side only.
print-make-no-duplex = No two-sided printer? Glue each odd page of the first part back to back with the page after it.
print-make-cut = Cut along the solid lines. Fold along the dashed ones.
print-make-ruler = At the right size, this line is 5 cm long.
print-has-dice =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
print-rules-title = How to play
print-rules-ours = A * marks a ruling or an idea of Ulov's own, where the original rules say nothing. The pieces, their numbers and all the pictures are Ulov's own too.

## Ice Fishing

print-ice-has-board =
    Board: { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
print-ice-has-tokens =
    { $count ->
        [one] { $count } catch token
       *[other] { $count } catch tokens
    }
print-ice-has-fished =
    { $count ->
        [one] { $count } empty hole
       *[other] { $count } empty holes
    }
print-ice-has-figures =
    { $count ->
        [one] { $count } figure
       *[other] { $count } figures
    }
print-ice-has-drops =
    { $count ->
        [one] { $count } drop
       *[other] { $count } drops
    }
print-ice-has-crystals =
    { $count ->
        [one] { $count } crystal
       *[other] { $count } crystals
    }
print-ice-make-figures = Glue the dice by their tabs. Fold each figure like a tent, and glue its two feet together underneath.
print-ice-make-board = Trim the board's pages, lay them out by row and part, and tape them together from behind.
print-ice-make-colours = Colour the pieces as you like, but leave the water side of the catch tokens alone, so that they stay alike.
print-ice-tile = Row { $row }, part { $column }
print-ice-die-white = White die
print-ice-die-blue = Blue die
print-ice-step-start = Get ready
print-ice-rule-start = Players: { $players }. Mix the catch tokens well, fish side down.* Each takes a figure and a tub. Whoever has been fishing before starts, or else the youngest. In turn, put your figure on a hole of a floe where nobody stands yet.
print-ice-step-throw =
    { $dice ->
        [1] Throw the die
       *[other] Throw both dice
    }
print-ice-rule-throw = Add up all the dots. The white die shows how to spend them: walk, hack or fish. A question mark allows any mix. You may leave dots unused.
print-ice-step-walk = Walk
print-ice-rule-walk = A step to a neighbouring hole costs one dot. Never stop on another figure's hole or on a melted floe. Go round, or jump in a straight line to the first free hole, paying a dot for every hole on the way and the one you land on.*
print-ice-step-hack = Hack
print-ice-rule-hack = For one dot, hack open a closed hole next to you where nobody stands. Lay a catch token on it, water side up. No peeking!
print-ice-step-fish = Fish
print-ice-rule-fish = For one dot, fish in any open hole next to you where nobody stands. Turn its token over: all its fish go into your tub.* A splash means no luck. Mark the hole as empty.
print-ice-step-drop = A drop on the blue die
print-ice-rule-drop = After your dots,* put a drop on a floe that has no figure or drop, or take one drop back. Nobody may enter a melted floe, but you may still hack and fish there from beside it.
print-ice-step-crystal = A crystal on the blue die
print-ice-rule-crystal = After your dots,* put a crystal on any hacked hole that has none, or take one crystal back. You may walk on a frozen hole, but not fish in it.
print-ice-step-end = Who wins?
print-ice-rule-end =
    The game ends at once when every floe has a hacked hole, or when somebody has { $goal } fish (or after { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } in all). A small fish scores 1 and a big one { $points }. Most points wins, and a tie is a shared win.*
print-ice-try-die = Throw the white die. Will it let you fish?
print-ice-try-fish = Turn up a catch token, then mix it back in. Will it have a fish?
print-ice-try-big = Turn up a catch token, then mix it back in. Will it have a big fish?

## Jellyfish Hunt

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
print-jelly-track-draw = take
print-jelly-track-play = play
print-jelly-your-turn = Your turn
print-jelly-your-markers = Your markers
print-jelly-step-start = Get ready
print-jelly-rule-start = Players: { $players }.* Shuffle two face-down piles: the sea of jellyfish, and the deck. Deal { $hand } from the deck to each player; hands are secret. Put your markers on the first space of each track. The youngest starts, and in later games the last winner.
print-jelly-step-reveal = 1. Turn up a jellyfish
print-jelly-rule-reveal = Turn up the top jellyfish of the sea. It stays on the table until somebody catches it.
print-jelly-step-draw = 2. Take cards
print-jelly-rule-draw = Take up to as many cards as your “take” marker shows. When the deck runs out, shuffle the played cards into a new one.*
print-jelly-step-hunt = 3. Hunt
print-jelly-rule-hunt = Pick a jellyfish, play nets of its colour, and then throw one die for each net. { $catch } After a miss it stays on the table. You may hunt several times, but play no more cards in the whole turn* than your “play” marker shows, and always keep one card.
print-jelly-catch =
    { $rule ->
        [exact] It is yours if one, some or all of the dice add up to exactly its size.*
        [torn] It is yours if the dice add up to its size or more, and none shows 1.*
       *[sum] It is yours if the dice add up to its size or more.
    }
print-jelly-step-actions = Special cards, played while you hunt*
print-jelly-step-pass = 4. Pass a card
print-jelly-rule-pass = Give any one card, face down,* to the player on your left.
print-jelly-step-markers = 5. Move your markers
print-jelly-rule-markers = No card played: both move on one space. Only misses: one may move on. One catch: one goes back to the start. One catch and any misses: one moves on, and the other goes back. Two catches or more: both go back. Cards played but no dice thrown: neither moves.* A marker on the last space goes no further.*
print-jelly-step-end = Who wins?
print-jelly-rule-end = When the sea is empty, finish the round, so that all have had as many turns.* Most jellyfish wins. In a tie, add up their sizes; if those tie too, the win is shared.*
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
print-effect-rainbow = a net of any colour
print-card-retry = Try again
print-effect-retry = straight after a miss, throw the same dice again, and that miss does not count
print-card-swarm = Swarm
print-effect-swarm = turn up one more jellyfish
print-card-supply = Chest
print-effect-supply = take two cards
print-jelly-odds-title = What are my chances?
print-jelly-odds-how = Find its size on the left and your nets at the top. 70% means about 7 catches in 10 tries.
print-jelly-try =
    Throw { $dice ->
        [one] { $dice } die
       *[other] { $dice } dice
    }. { $rule ->
        [exact] Can you make exactly { $size }? You may leave dice out.
        [torn] Will you get { $size } or more, with no 1?
       *[sum] Will you get { $size } or more?
    }

## The worksheet

print-sheet-name = Name
print-sheet-younger = Will it happen? Ages 5–7
print-sheet-older = How often? Ages 8–10
print-sheet-answers = Answers, for the grown-up
print-sheet-claims = Is it sure, possible or impossible? Colour one circle in each row.
print-verdict-sure = Sure
print-verdict-possible = Possible
print-verdict-impossible = Impossible
print-claim-six = One die shows 6.
print-claim-seven = One die shows 7.
print-claim-small = One die shows less than 10.
print-claim-pair = Two dice show the same.
print-claim-one = Two dice add up to 1.
print-sheet-race = The race to the fish. Circle the number that you think will win. Throw a die again and again, and each time colour one square in its row.
print-sheet-race-again = Look at a friend's race. Did the same number win? Why do you think so?
print-sheet-sums = Write the sum of the two dice in every square. Then draw a star on the right for each time that a sum appears. Which sum has the most? Which have the fewest?
print-sheet-try = How many times in 10 will the answer be yes? Guess first. Then try 10 times, and colour a circle for each yes.
print-sheet-guess = My guess
print-sheet-got = I got
print-sheet-compare = Did your friends get the same numbers? What changes when you put all your tries together?
print-answer-race = In the race every number has the same chance, so different children get different winners. A die has no memory: a number that has not come for a long time is no more likely next.
print-answer-sums = Of the 36 throws, six make 7, but only one makes 2 and only one makes 12.
print-answer-chance = The chance is { $chance }: about { $times } in 10.
print-answer-compare = Ten tries often miss the chance by one or two, and that is no mistake. The share of yeses in the whole class's tries usually comes much closer.
