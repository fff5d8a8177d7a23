## Making a kit

print-make-title = How to make it
print-make-print = Print at actual size (100%), on thick paper if you have it. Print pages 1–{ $last } two-sided, turning on the long edge, and the pages from { $next } on one side only.
print-make-no-duplex = No two-sided printer? Glue each odd page of the first part back to back with the page after it.
print-make-cut = Cut along the solid lines. Fold along the dashed ones.
print-make-part = Need only one part? Print just its pages. { $pages }.
print-small-needs = { $name } · A kit for tonight. Find these at home:
print-small-dice = { $count ->
        [one] { $count } ordinary die
       *[other] { $count } ordinary dice
    }
print-make-ruler = At the right size, this line is 5 cm long.
print-has-dice =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
print-rules-title = How to play
print-house-title = For the youngest
print-house-help = Level { $level }. { $text }
print-house-agree = Before the game, agree who gets help, and of which level.
print-house-goals = A round is one turn for each player. The table shows how many to catch, and in how many rounds.{ $spare ->
        [1] {" "}A “+” gives the first player one last turn after them.
       *[0] {""}
    }
print-house-players = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
print-house-coin = Anything small can be this piece. Put it on your number of rounds, and move it one step after each round.
print-house-track = Cut out the piece below. Find your number of rounds on the last page, and put the piece on that number. If the first player has a last turn, begin one higher. Move it one step after each round, and after that last turn. When it reaches the picture, time is up.
print-rules-ours = A * marks what the original rules leave open, or an idea of Ulov's own. The pieces, their numbers and all the pictures are Ulov's own too.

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
print-answer-compare = Ten tries often miss the chance by one or two, and that is no mistake. The share of yeses in the whole class's tries usually comes much closer.
