lab-name = The dice lab
lab-welcome = Let's find out the dice's secrets! Pick a picture.
lab-welcome-back = Six stars! Now make up an experiment of your own.
lab-finished = Finished
lab-free = Your own experiment
lab-teacher = For teachers
lab-title-sure = Always or never?
lab-title-seven = 7 against 12
lab-title-more = One more die
lab-title-due = The sleepy six
lab-title-exact = Make a number
lab-title-torn = The torn net

## What all experiments share

lab-getting-ready = Let's see…
lab-skip = Skip
lab-action-next = Go on
lab-action-throw = Throw
lab-action-look = Take a look
lab-action-retry = Again
lab-action-finish = Finish
lab-your-guess = Your guess
lab-best-chance = The best chance
lab-exact-chance = True chance
lab-caught = Caught
lab-missed = Missed
lab-expected = Expected
lab-number = { $number }
lab-score = { $hits } of { $count }
lab-jellyfish = A jellyfish of size { $size }
lab-die = Die: { $face }
lab-dice-show = The dice show { $dice }
lab-dice-count =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
lab-try =
    { $hit ->
        [yes] { $face }: caught
       *[no] { $face }: missed
    }
lab-chart = How often each number has come up. Throws: { $count }
lab-chart-total = Number
lab-chart-seen = Times
lab-ten-throws = Ten throws. Watch the jars!
# Said after a guess, before what is really so.
lab-verdict =
    { $right ->
        [yes] Good guess!
       *[no] Surprise!
    }

## Sure, possible and impossible

lab-sure-meet = Throw { $size } dots or more, and this jellyfish is yours!
lab-sure-ask = This one needs { $size } or more. Will one die catch it always, sometimes or never?
lab-how-often-always = Always
lab-how-often-sometimes = Sometimes
lab-how-often-never = Never
lab-sure-count = Full jars: { $count } of 10. Now let's look at every side of the die.
lab-sure-finding-always = { lab-verdict } Every side catches it. A catch is sure!
lab-sure-finding-sometimes = { lab-verdict } Some sides catch it, some don't. A catch is possible.
lab-sure-finding-never = { lab-verdict } No side has enough dots. A catch is impossible.
lab-sure-word-always = Sure
lab-sure-word-sometimes = Possible
lab-sure-word-never = Impossible
lab-sure-moral = Some things are sure, some are possible, and some are impossible!

## Why 7 beats 12

lab-seven-meet = A race! Green climbs when the dice make 7. Orange climbs on 12.
lab-seven-ask = Who will climb higher: 12, 7, or both the same?
lab-the-same = The same
lab-seven-watch = Each throw adds a brick to its number.
lab-seven-faster = Too slow! Let's go on to { $count } throws.
lab-seven-result =
    { $usual ->
        [yes] Sevens: { $seven }. Twelves: { $twelve }. Is 7 just lucky? Let's look!
       *[no] Sevens: { $seven }. Twelves: { $twelve }. What a rare race! Let's look closer.
    }
lab-seven-all = All 36 throws of two dice
lab-seven-pair = White { $white }, blue { $blue }
lab-seven-pile = Ways to make { $total }: { $count }
lab-seven-find-twelve = Here is every way two dice can fall. Find 12 dots!
lab-seven-find-seven = Only one way makes 12! Now find every way to make 7.
lab-seven-other = { $white } and { $blue } make { $total }. Look for { $wanted }.
lab-seven-left = Yes! Find { $left } more.
lab-seven-found = You found them all! Let's sort the throws into piles.
lab-seven-moral = { lab-verdict } 7 has six ways, and 12 has only one. So 7 usually wins.

## Handfuls of dice, side by side

lab-contest-ask = How many dice will fill the most jars? Have a guess!
lab-contest-ten = Your pick caught { $count } of 10. Ten throws are only a few. Let's try a thousand!
lab-contest-many = A thousand throws! The longer the pink bar, the more catches.
lab-contest-best = { lab-verdict } The best chance here is with { lab-dice-count }.

## What one more die buys

lab-more-meet = This jellyfish needs { $size } or more. Each net gives you one die.
lab-more-ask = Which new die helps the most: the second, the third or the fourth?
lab-more-die-2 = The second
lab-more-die-3 = The third
lab-more-die-4 = The fourth
lab-more-gains = { lab-verdict } Stars show what each new die adds. The second adds the most!
lab-more-moral = The fourth die adds only a little. You might save that net for later!

## "A six is due"

lab-due-meet = The six is asleep! I got five throws in a row without it. Look!
lab-due-ask = Is the six's chance now bigger than a two's, the same, or smaller?
lab-due-chance-more = Bigger
lab-due-chance-same = The same
lab-due-chance-less = Smaller
lab-due-once = It's a { $face }! One try proves nothing. Let's wait for a six { $count } times.
lab-due-result = Sixes after a long wait: { $count }. Each number's fair share is about { $share }.
lab-due-moral = { lab-verdict } A die remembers nothing. Each number always has the same chance.

## Making a number

lab-exact-meet = This jellyfish is fussy. It wants exactly { $size }: no more, no less!
lab-exact-pick = Tap the dice that make { $size } together.
lab-exact-again = New dice! Can you make { $size } again?
lab-exact-under = That's { $total }. We need { $size }.
lab-exact-over = { $total } is too many. Tap a die again to put it back.
lab-exact-made = Exactly { $size }! The spare dice do no harm.
lab-exact-moral = More dice give you more ways to make { $size }!

## When more is worse

lab-torn-meet = This one needs { $size } or more. But our net is old and thin…
lab-torn-tears = Rip! Any die with one dot tears the net, and off it swims.
lab-torn-moral = Each extra die may tear the net. More is not always better!

## The free lab

lab-rule = Catch rule
lab-rule-name-sum = Or more
lab-rule-name-exact = Just right
lab-rule-name-torn = Torn net
lab-rule-about-sum = Throw the jellyfish's size or more.
lab-rule-about-exact = Some of the dice must make exactly its size.
lab-rule-about-torn = Throw its size or more, but a one tears the net.
lab-dice = Dice
lab-size = Size
lab-free-choose = Choose a rule, some dice and a jellyfish.
lab-free-guess = Guess first! How many jars will ten throws fill?
lab-free-guessed = Your guess is { $count } of 10. Shall we find out?
lab-free-throw = Throw! Will the bricks fill the outline?
lab-throw-times =
    { $count ->
        [one] Throw { $count } time
       *[other] Throw { $count } times
    }
lab-free-one-caught = { $dice }. Caught!
lab-free-one-missed = { $dice }. It swims away!
lab-free-one-torn = { $dice }. The net is torn!
lab-free-tally = Caught: { $hits } of { $count }. Throw more, or check your guess!
lab-free-verdict-good = What a good guess! { $chance }
lab-free-verdict-close = You were close! { $chance }
lab-free-verdict-far = Surprise! That's why we try things out. { $chance }

## The teacher's page. A text that is a list has one item to a line.

lab-teacher-untried = A language model wrote these lessons, and they have not been tried in a class. The timings are estimates: change what does not suit your children.
lab-teacher-aims = By the end, children can
lab-teacher-needs = You need
lab-teacher-plan = The plan: { $count } min
lab-teacher-minutes = { $from }–{ $to } min
lab-teacher-ask = Ask
lab-teacher-answers = Show the answers
lab-teacher-worksheet = Worksheets with answers (PDF)
lab-teacher-worksheet-wait = Making the PDF…
lab-teacher-read = Read aloud: { $title }
lab-teacher-myths = What you may hear
lab-teacher-further = Next time, or for early finishers
lab-teacher-on-screen = Show on the screen
