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

lab-teacher-ages = The children's age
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

## Ages 5–7

lab-lesson-ages-5-7 = Ages 5–7
lab-lesson-title-5-7 = Sure, possible, impossible
lab-lesson-aims-5-7 =
    say whether something is sure, possible or impossible;
    give a reason by looking at the sides of a die;
    guess before trying, and see that a wrong guess teaches something.
lab-lesson-needs-5-7 =
    this page on a screen that all can see, with the sound on;
    for each pair: one die, ten counters and two paper plates, one with a jellyfish drawn on it;
    no reading or writing: children only need to count dots.
lab-step-title-words = Three words, three poses
lab-step-do-words = Agree on poses: arms up for sure, a shrug for possible, arms crossed for impossible. Say each sentence below and let everyone answer with a pose. Then show a die and count the dots on each side together.
lab-step-ask-words =
    Night will come after the day. (Sure.)
    It will rain next week. (Possible.)
    A whale will sit on my chair today. (Impossible.)
lab-step-title-turtle = Three jellyfish
lab-step-do-turtle = Open the experiment. Before each guess the class votes with a pose, and one child taps the answer and throws. Count the full jars aloud. Stop when the six sides are laid out: that is where the reason is.
lab-step-ask-turtle =
    Which sides catch the 4? (4, 5 and 6.)
    Could the 1 ever get away? (No: every side has at least one dot.)
    Would we catch the 7 if we threw all day? (No: no side has seven dots.)
lab-step-title-pairs = Real dice, in pairs
lab-step-do-pairs = Each pair hunts a jellyfish of size 5. First they show on their fingers how many of ten throws will catch it. They take turns to throw: a 5 or 6 puts a counter on the jellyfish's plate, anything else on the empty plate. Write every pair's catch on the board. Most will catch 2 to 5.
lab-step-ask-pairs =
    We all did the same thing. Why are our numbers different? (Chance.)
    Did most of us catch more often, or miss? Why? (Usually miss: four sides miss, and only two catch.)
lab-step-title-nets = One more die
lab-step-do-nets = Return to the 7 that one die could not catch, and ask what might help. Open the experiment and vote on the number of dice. Compare the rows of jars, then the lengths of the bars. Leave the large numbers unread; the last question is for the oldest.
lab-step-ask-nets =
    Which row stays empty, and why? (One die has six dots at most.)
    With four dice, is a catch sure? (No, only very likely: four ones make just 4.)
lab-step-title-riddles = Show what you know
lab-step-do-riddles = Hold up one die. Children answer with a pose and their eyes closed, so that you see each child's own thinking. Ask one or two for a reason. Finish by letting a child invent something impossible.
lab-step-ask-riddles =
    I will throw a 3. (Possible.)
    I will throw a 9. (Impossible.)
    I will throw fewer than ten dots. (Sure.)
lab-lesson-further-5-7 =
    Play a quick Jellyfish Hunt. Before each cast, ask: sure, possible or impossible?
    In Ice Fishing, ask the same about finding a fish in a fresh hole, and in one that has been fished.
    “Make a number” practises the ways to split 7.

## Ages 8–10

lab-lesson-ages-8-10 = Ages 8–10
lab-lesson-title-8-10 = Count the ways
lab-lesson-aims-8-10 =
    explain why 7 is the most likely total of two dice;
    give a chance as “so many ways out of 36”;
    tell what we expect from what happens, and say why many throws tell us more than a few.
lab-lesson-needs-8-10 =
    this page on a screen that all can see;
    for each pair: two dice of different colours, squared paper and a pencil;
    the numbers 1 to 12 along the bottom of the board, with room for columns above.
lab-step-title-vote = Pick a winner
lab-step-do-vote = Say that the class will throw two dice many times and add the dots. Each child writes down the total that will come up most. Count the votes. Do not correct anyone yet, not even a vote for 1.
lab-step-ask-vote =
    Why that number?
    Is there one that nobody should pick? (1: two dice make at least 2.)
lab-step-title-tally = Twenty throws a pair
lab-step-do-tally = Pairs write 1 to 12 along the paper and colour one square above the total for each of 20 throws. Hold up two charts that differ. To save time, add up on the board only the class's counts for 2, 4, 7, 10 and 12.
lab-step-ask-tally =
    Did every pair have the same winner? (Almost certainly not.)
    What shape do the class's counts make? (Usually a hill, high in the middle.)
lab-step-title-ways = All 36 throws
lab-step-do-ways = Open the experiment, run the race, and let children come up to find the ways to make 12 and 7. Stay on the last picture, where the throws are piled by their totals, and compare it with the board.
lab-step-ask-ways =
    Are white 3, blue 4 and white 4, blue 3 the same throw? (No. Show it with two real dice.)
    What is the chance of 7? Of 12? (6 out of 36; 1 out of 36.)
    How many throws make 8 or more? (5 + 4 + 3 + 2 + 1 = 15. Keep this on the board.)
lab-step-title-settle = From ten throws to a thousand
lab-step-do-settle = This link sets up two dice and a jellyfish of size 8. Agree on a guess. Throw 10, then 100, then 1,000 times, and each time compare the columns with the outline. Then tap the eye to check the guess.
lab-step-ask-settle =
    15 out of 36: is that more or less than half? (Less: about 4 in 10. The lab shows it as 5/12.)
    When did the columns fit the outline best? (Nearly always after the most throws.)
lab-step-title-memory = Is a six due?
lab-step-do-memory = Open the experiment and vote at the turtle's question. Let one child from each side give a reason before you throw. The six columns will be near 100 each, but not level.
lab-step-ask-memory =
    How could a die know what it showed before? (It can't.)
    One column is tallest. Would it be tallest if we tried again? (Only by chance.)
lab-step-title-ticket = Before you go
lab-step-do-ticket = Each child answers on paper. Look for reasons that count ways, rather than speak of luck.
lab-step-ask-ticket =
    With two dice, which is more likely, 5 or 11? Why? (5: four ways against two.)
    I have thrown ten times without a 7. What is its chance now? (Still 6 out of 36.)
lab-lesson-further-8-10 =
    Try “The torn net”, then look in your own experiment for the best number of dice for sizes 3, 9 and 15.
    Play Jellyfish Hunt with the coach set to numbers. Afterwards ask: was a miss a poor choice, or bad luck?

## Ages 5–7, with no reading

lab-lesson-ages-pictures = Ages 5–7, no reading
lab-lesson-title-pictures = Easy or hard to catch?
lab-lesson-aims-pictures =
    say which of two catches is more likely;
    give a reason by counting the sides of the die that catch;
    see that one child’s throws can mislead, and the whole class’s seldom do.
lab-lesson-needs-pictures =
    a screen that all can see;
    a tablet for each child or pair, or else a die and ten counters;
    no reading or numerals: every question and answer is a picture, and every size is drawn as dots.
lab-step-title-two = Two jellyfish
lab-step-do-two = Count each jellyfish’s dots together. A die catches it by showing that many dots or more: show one catch and one miss with a real die. Everybody picks the easier one, or the see-saw for “the same”. Correct nobody yet.
lab-step-ask-two =
    Does a die with four dots catch the green one? And the orange one? (The green one only.)
    Why did you pick that one?
lab-step-title-small = Hunting two dots
lab-step-do-small = Everybody throws ten times for the green jellyfish, and shows the catch on their fingers. Most will have 7 to 10. Then look at the class’s towers: pink ones catch, and the striped one does not.
lab-step-ask-small =
    Which side lets it get away? (Only the one dot.)
    How many sides catch it? (Five. Hold up a whole hand.)
lab-step-title-big = Hunting six dots
lab-step-do-big = Ten throws for the orange jellyfish, and fingers again. Most will have 0 to 3. Say beforehand that empty jars are a finding too: in a class of 30, about five children catch nothing. Then go back to the first question and show its answer.
lab-step-ask-big =
    How many sides catch it? (One. Hold up one finger beside the whole hand.)
    Somebody caught none. Is it impossible? (No: others did. It is only hard.)
lab-step-title-sides = Six towers
lab-step-do-sides = Was the orange one hard because a six is hard to throw? Everybody picks the easiest side, or the see-saw. Then each throws 18 times and builds six towers. Point at two little charts with different winners, and then at the class’s, whose towers are nearly level.
lab-step-ask-sides =
    Did the same side win for everybody? (No.)
    What do all our towers look like together? (Nearly level: no side is easier than another.)
lab-step-title-pick = Without throwing
lab-step-do-pick = Two new jellyfish, and no throwing this time. Children may turn a real die over and count before they pick. Ask one or two to show the sides that catch.
lab-step-ask-pick = Which is easier, and why? (Three dots: four sides catch it, and only two catch five dots.)
lab-lesson-further-pictures =
    “Always or never?” adds the two ends: a catch that is sure, and one that is impossible.
    Play a quick Jellyfish Hunt all together. Before each cast, ask which jellyfish is easiest.

## Where a part goes differently with devices

lab-teacher-on-screen = Show on the screen
lab-step-class-words = Show the three pictures: all jars full is sure, some is possible, none is impossible. Read each question aloud, let everybody vote, and show the votes before the answer. Then count the dots on each side of a die together.
lab-step-class-pairs = Everybody guesses how many of ten throws will catch a jellyfish of size 5, and then throws, on the screen or with a real die. Most will catch 2 to 5. Compare the little charts with the class’s.
lab-step-class-riddles = Hold up one die and read each question aloud. Nobody sees another’s vote, so your list shows each child’s own thinking. Ask one or two for a reason.
lab-step-class-vote = Say that the class will throw two dice many times and add the dots. Everybody picks the total that will come up most. Show the votes, and correct nobody yet, not even a vote for 1.
lab-step-class-tally = Everybody throws 20 times, on the screen or with real dice. Pause after a few throws to look at the ragged start. At the end, point at two little charts that differ, and then at the class’s.
lab-step-class-settle = Everybody guesses for two dice and a jellyfish of size 8, and then throws 30 times: for a class, nearly a thousand throws. Pause at about 100, and again at the end, to compare the columns with the outline.
lab-step-class-memory = Take the vote, and let one child from each side give a reason. Then run the experiment on the projector. The six columns will be near 100 each, but not level.
lab-step-class-ticket = Two last votes, which the summary keeps for each child. Listen for reasons that count ways, rather than speak of luck.
