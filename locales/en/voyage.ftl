error-no-such-level = There is no such stop on the map.

## The map

voyage-title = The voyage
voyage-welcome = Let's sail! Tap the yellow button.
voyage-on = Where shall we sail next?
voyage-all-done = You have been everywhere! The open sea always has new puzzles.
voyage-sail-to = Sail on: { $stop }
voyage-open-sea = The open sea
voyage-fresh = Fresh puzzles
voyage-more = More puzzles
voyage-guided = Show me: { $game }, { $edition }
voyage-stars = Stars: { $count } of { $most }

## The islands

voyage-idea-games = The harbour
voyage-idea-walking = To the hole
voyage-idea-counting = Counting dots
voyage-idea-jumping = Jumping
voyage-idea-weather = Weather
voyage-idea-adding = Enough dots?
voyage-idea-sure = Sure, maybe, never
voyage-idea-likelier = Which is likelier?
voyage-idea-nets = How many nets?
voyage-idea-splitting = Splitting a number
voyage-idea-torn = Torn nets
voyage-idea-due = Do dice remember?
voyage-idea-turns = A whole turn

## Each level's name, and its opening tip. Neither may give an answer away.

voyage-level-ice-walk = Where to stand?
voyage-tip-ice-walk = Let's go fishing! Look round first: your rod is short.
voyage-level-ice-fresh = Which hole?
voyage-tip-ice-fresh = Somebody has been fishing here. Look closely at the holes!
voyage-level-ice-many = The best spot
voyage-tip-ice-many = There are lots of holes today. Look round before you walk!
voyage-level-ice-steps = One dot, one step
voyage-tip-ice-steps = Look at the die. Each dot is one step!
voyage-level-ice-two-dice = Two dice
voyage-tip-ice-two-dice = Count the dots of both dice together.
voyage-level-ice-rod = A dot for the rod
voyage-tip-ice-rod = Each step takes a dot, and so does each try with the rod.
voyage-level-ice-friend = A friend in the way
voyage-tip-ice-friend = Oh, a friend is in your way! How will you get to the hole?
voyage-level-ice-water = Water in the way
voyage-tip-ice-water = Oh, the ice has melted! How will you get to the hole?
voyage-level-ice-frozen = Frozen holes
voyage-tip-ice-frozen = Brr! The frost has been here. Look closely at the holes!
voyage-level-ice-thaw = Thaw a hole
voyage-tip-ice-thaw = You may take one snowflake away. Then it is your turn to fish.
voyage-level-ice-mend = Bring a floe back
voyage-tip-ice-mend = Take a drop away, and its floe comes back. Then you can stand on it!
voyage-level-jelly-enough = Enough dots
voyage-tip-jelly-enough = A jellyfish has dots too. The die needs as many, or more!
voyage-level-jelly-add = Add them up
voyage-tip-jelly-add = With more dice, count all their dots together.
voyage-level-jelly-never = Never
voyage-tip-jelly-never = Think of all the sides of a die. What can it throw?
voyage-level-jelly-sure = For sure
voyage-tip-jelly-sure = What if the dice fall as badly as they can?
voyage-level-jelly-often = Sure, maybe or never?
voyage-tip-jelly-often = Think of the smallest throw, and of the biggest. Do they catch?
voyage-level-jelly-small = Big or small?
voyage-tip-jelly-small = The dice are the same, and the jellyfish are different. Does it matter?
voyage-level-jelly-more = Few dice or many?
voyage-tip-jelly-more = The jellyfish is the same, and the dice are different. Does it matter?
voyage-level-jelly-luck = A good choice
voyage-tip-jelly-luck = Even the best choice can miss. Stars are for choosing, not for luck!
voyage-level-jelly-mixed = Weigh it up
voyage-tip-jelly-mixed = Look at both: how big is the number, and how many dice are there?
voyage-level-jelly-can = Enough to try
voyage-tip-jelly-can = One net is one die. Imagine a six on each: is that enough?
voyage-level-jelly-certain = Enough to be sure
voyage-tip-jelly-certain = Imagine a one on every die. If that is enough, you can't miss!
voyage-level-jelly-parts = Two parts
voyage-tip-jelly-parts = These jellyfish want their number exactly. No more, no less!
voyage-level-jelly-spare = Leave one out
voyage-tip-jelly-spare = You may leave a die out. The others must make the number exactly.
voyage-level-jelly-ways = Which number?
voyage-tip-jelly-ways = They want their number exactly. Which throws make each one?
voyage-level-jelly-tear = Mind the one
voyage-tip-jelly-tear = Here a die with one dot tears the net!
voyage-level-jelly-fewer = How many is best?
voyage-tip-jelly-fewer = Here too, a one tears the net. How many dice will you take?
voyage-level-jelly-due = After a miss
voyage-tip-jelly-due = The jars show the throws before. What about the next throw?
voyage-level-jelly-streak = After a catch
voyage-tip-jelly-streak = Look, catch after catch! What about the next throw?

## What a puzzle asks

voyage-ask-hole = Where can you stand to fish?
voyage-ask-holes = Where can you fish in the most holes?
voyage-ask-fish = Which hole may have fish?
voyage-ask-steps = Take one step for each dot. Where do you land?
voyage-ask-thaw = Which hole will you thaw, to fish there?
voyage-ask-mend = Which floe do you need, to reach the holes?
voyage-ask-catches = Which throw catches its jellyfish?
voyage-ask-makes = Which dice make exactly { $size }?
voyage-ask-never = Which one can never be caught?
voyage-ask-sure = Which one will be caught for sure?
voyage-ask-often = Will these dice catch it always, sometimes or never?
voyage-ask-likeliest = Where is the best chance of a catch?
voyage-ask-can = Take as few dice as you can, so that a catch is possible.
voyage-ask-certain = Take as few dice as you can, so that a catch is sure.
voyage-ask-compare = Where is the next catch likelier? Or is it the same?

## While she chooses

voyage-options = Your choice
voyage-tap-lit = Tap something that shines yellow.
voyage-tap-on = Tap the yellow button to go on.
voyage-hint-working = Let's count together. Look!
voyage-hint-answer = Try this one!
voyage-watch = Let's see…
voyage-mark-yes = The best choice
voyage-mark-no = Not this one
voyage-star-earned = A star!
voyage-sum = Dots: { $total }. Wanted: { $size }.
voyage-throw =
    { $hit ->
        [yes] { $dice }: caught.
       *[no] { $dice }: missed.
    }
voyage-before =
    { $hit ->
        [yes] Earlier, a catch.
       *[no] Earlier, a miss.
    }

## Why a choice is good, or is not

voyage-luck-unlucky = No luck this time, but your choice was the best!
voyage-luck-lucky = That was lucky! But there was a better choice.
voyage-verdict =
    { $right ->
        [yes] Yes!
       *[no] Not quite.
    }
voyage-why-ice-steps = Yes! Dots: { $dots }. Steps: { $count }.
voyage-why-ice-near = Too near: you have dots left over. Count again!
voyage-why-ice-far = Too far: the dots ran out. Count again!
voyage-why-ice-too-far = { voyage-why-ice-far }
voyage-why-ice-friend = A friend is standing there. Jump over!
voyage-why-ice-water = That's water! Jump over it, onto the ice.
voyage-why-ice-no-dot = The walk took every dot. None is left for the rod!
voyage-why-ice-over-friend = { voyage-verdict } A jump over your friend takes you to the hole.
voyage-why-ice-over-water = { voyage-verdict } A jump over the water takes you to the hole.
voyage-why-ice-holes =
    { $count ->
        [1] Yes! From here your rod reaches the hole.
       *[other] Yes! Holes for your rod: { $count }. That is the most.
    }
voyage-why-ice-fewer = Holes for your rod: only { $count }. Another spot has more!
voyage-why-ice-frozen = The hole next to you is frozen. The rod can't get in!
voyage-why-ice-emptied = Somebody has fished there, so it is empty.
voyage-why-ice-no-hole = There is no open hole next to you here.
voyage-why-ice-fresh = Yes! Nobody had fished there, so it was the only chance of a fish.
voyage-why-ice-thaw = Yes! That hole is next to you, so your rod reaches it.
voyage-why-ice-thaw-idle = That hole is too far for your rod.
voyage-why-ice-mend = Yes! Now there is ice to stand on, next to the holes.
voyage-why-ice-mend-idle = That floe doesn't get you to the holes.
voyage-why-jelly-enough = Yes! { $total } is enough for { $size }.
voyage-why-jelly-short = Only { $total }, and it needs { $size }. Too few!
voyage-why-jelly-makes = Yes! Together they make exactly { $size }.
voyage-why-jelly-makes-spare = Yes! Leave out what is too much, and you have exactly { $size }.
voyage-why-jelly-makes-not = These dice can't make exactly { $size }.
voyage-why-jelly-whole = Yes! Enough dots, and no die shows a one.
voyage-why-jelly-tears = The one tears the net, however many dots there are!
voyage-why-jelly-likeliest = Yes! Look: this one catches most often.
voyage-why-jelly-less-likely = This can catch, but another catches more often.
voyage-why-jelly-close = { voyage-why-jelly-less-likely }
voyage-why-jelly-too-many = Too many dice: a one comes too often, and tears the net.
voyage-why-jelly-never = { voyage-verdict } Even the biggest throw, { $most }, is too little. It never catches.
voyage-why-jelly-sure = { voyage-verdict } Even the smallest throw is enough. It always catches.
voyage-why-jelly-maybe = { voyage-verdict } A big throw catches, and a small one misses. That is a maybe.
voyage-why-jelly-just-can = Yes! A good throw can catch it, and no die is spare.
voyage-why-jelly-just-sure = Yes! Even all ones are enough, and no die is spare.
voyage-why-jelly-spare-net = That works, but so do fewer dice. Save a net!
voyage-why-jelly-same = Yes! The same number and the same dice give the same chance, whatever came before.
voyage-why-jelly-not-same = Look again: the numbers are not the same.
voyage-why-jelly-no-memory = Dice don't remember. This chance is no better than the other!

## What a level has shown. It is said once she has solved its last puzzle.

voyage-moral-ice-many = Yes! More holes next to you usually bring more fish.
voyage-moral-ice-frozen = Yes! A snowflake freezes a hole. Nobody can fish there.
voyage-moral-jelly-small = Yes! With the same dice, a smaller number is easier to reach.
voyage-moral-jelly-more = Yes! More dice give more dots, so they catch more often.
voyage-moral-jelly-ways = Yes! Some numbers can be made in many ways. Those come more often!
voyage-moral-jelly-fewer = Yes! Any die may show a one and tear the net. Take enough, but not too many!
voyage-moral-jelly-due = Yes! Dice don't remember their misses.
voyage-moral-jelly-streak = Yes! Dice don't remember their catches, either.

## Whole turns. Their counts are of jellyfish in ten tries, or of holes.

voyage-level-ice-turn = A turn on the ice
voyage-level-jelly-casts = Cast after cast
voyage-level-jelly-pass = Which card to pass?
voyage-level-jelly-markers = The markers
voyage-tip-ice-turn = A step, the pick and the rod each take a dot. Plan it all first!
voyage-tip-jelly-casts = Look at your nets, and at how many you may play. Plan every cast first!
voyage-tip-jelly-pass = Imagine each card in your friend's hand. What could it catch?
voyage-tip-jelly-markers = Imagine your next turn. How many cards will you have, and how many may you play?
voyage-ask-turn = Fish in as many new holes as you can!
voyage-ask-casts =
    { $rule ->
        [exact] Your last turn! Catch as many as you can. Make each number exactly.
        [torn] Your last turn! Catch as many as you can. A one tears the net.
       *[sum] Your last turn! Catch as many as you can.
    }
voyage-ask-pass =
    { $rule ->
        [exact] Your friend has the last turn. Pass the card that helps least! Make each number exactly.
        [torn] Your friend has the last turn. Pass the card that helps least! A one tears the net.
       *[sum] Your friend has the last turn. Pass the card that helps least!
    }
voyage-ask-markers =
    { $rule ->
        [exact] You get one more turn. Set the markers to catch the most! Make each number exactly.
        [torn] You get one more turn. Set the markers to catch the most! A one tears the net.
       *[sum] You get one more turn. Set the markers to catch the most!
    }
voyage-own = This one is from your own game! You really had this choice.
voyage-go-on = Go on!
voyage-hint-example = Let's count one way together. Is there a better one?
error-not-in-puzzle = Not in this puzzle! Tap something that shines yellow.
error-no-such-puzzle = There is no such puzzle. A game gives puzzles only if it was played here from start to finish.
voyage-way-own = Your way
voyage-way-other = Another way
voyage-way-example = One way
voyage-way-tries = in 10 tries
voyage-way-holes =
    { $count ->
        [one] hole
       *[other] holes
    }
voyage-way-nets = Nets: { $count }
voyage-way-again = and again after a miss
voyage-why-turn-fine = Yes! No other way is clearly better.
voyage-why-turn-good = Yes! Your holes: { $own }. Nobody could reach more!
voyage-why-turn-hack = A closed hole takes two dots, and an open one only one. You can reach { $other }!
voyage-why-turn-step = Too many dots went on walking. You can reach { $other }!
voyage-why-turn-fewer = Your holes: { $own }. The same dots can reach { $other }!
voyage-why-casts-good = Yes! In ten tries your way catches about { $own }, and the other only { $other }.
voyage-why-casts-few = One cast had too few nets, so it misses too often. Another way catches more!
voyage-why-casts-many = One cast took too many nets. Another way catches more!
voyage-why-casts-rainbow = A plain net would have done there. Keep the rainbow for another cast!
voyage-why-casts-other = A different cast would have been better. That way catches more!
voyage-why-pass-good = Yes! With it your friend catches about { $own } in ten tries, and with the other card { $other }.
voyage-why-pass-helps = That card helps your friend: about { $own } in ten tries. Another gives only { $other }.
voyage-why-markers-draw = { voyage-verdict } Here you will run short of cards, so taking more helps most.
voyage-why-markers-play = { voyage-verdict } Here you will have enough cards, so playing more helps most.

## The end of a level

voyage-done-all = Every star! You chose well each time.
voyage-done-some = You solved them all! Stars: { $count }.
voyage-done-none = You solved them all! Now you know how it goes.

## For the grown-up

voyage-grown-ups = For the grown-up
voyage-no-test = This is no test, and there is no hurry. Every stop is open, and nothing is lost by staying away.
voyage-standing-got = Has got
voyage-standing-met = Has met
voyage-standing-ahead = Still ahead
voyage-method = A star is for the best choice at the first try, with no answer shown. An idea is "got" once all its levels have every star, or { $count } rounds of fresh puzzles on it have. The levels' throws are scripted, so that a good choice sometimes misses. Those of fresh puzzles are random. Fresh puzzles and whole turns get harder or easier, so that about three in four are solved.
voyage-about-walking = Choosing the place that gives more chances.
voyage-about-counting = Matching dots to steps, and keeping one back.
voyage-about-jumping = Planning a way past something that blocks it.
voyage-about-weather = Thinking one turn ahead.
voyage-about-adding = Adding dots, and comparing the total with a number.
voyage-about-sure = Telling the certain from the possible and the impossible.
voyage-about-likelier = Comparing chances, and knowing that the better one can still miss.
voyage-about-nets = Reasoning from the smallest and the biggest throw.
voyage-about-splitting = Making a number from parts, in more than one way.
voyage-about-torn = Seeing that more tries also bring more risk.
voyage-about-due = Knowing that earlier throws do not change the next one.
voyage-about-turns = Planning a whole turn, and thinking of the one after it.
voyage-try-title = Try with real dice
voyage-try-walking = Your child picks one number, and you pick three. Throw a die ten times, with a button for whoever's number comes. Then ask who should have three numbers next time, and why.
voyage-try-counting = Lay out a path of socks. Throw two dice, and let your child point to where the toy will land before walking it there.
voyage-try-jumping = Lay out a path of ten sheets of paper, and call two of them water. Before each throw, ask which numbers would end in a splash.
voyage-try-weather = Put from none to three raisins on each of six numbered saucers. Your child may cover two saucers before you throw for one. Which are worth covering?
voyage-try-adding = Lay out seven buttons. Throw two dice, and take away a button for each dot. Were there enough dots to take them all?
voyage-try-sure = Take turns to boast before a throw: "I will throw less than seven!", "I will throw a nine!" The other says sure, maybe or never.
voyage-try-likelier = One of you scores on a five or a six, the other on anything else. Let your child pick a side, and throw twenty times. After a lost throw, ask: was it a bad choice?
voyage-try-nets = Name a number up to twenty. Your child takes as few dice as could reach it, and turns them by hand to show how.
voyage-try-splitting = Turn two dice by hand to find every way of making 7, and then of making 12. Throw them thirty times: which total comes more often?
voyage-try-torn = Each takes as many dice as they like, and wins a button for 5 or more, unless any die shows a one. Play ten rounds: how many dice is best?
voyage-try-due = Throw a die until it is odd twice in a row. Ask whether an even number is now due, and throw again. Do that twenty times, and count: it is about half and half.
voyage-try-turns = Lay out a 3 and a 7. Your child shares four dice between them, and wins a button for each number that its dice reach. Try every way of sharing ten times: which wins most?
