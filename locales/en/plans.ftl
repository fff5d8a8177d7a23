### The lessons' plans, which only a teacher's screens download. A text that is a list has one item to a line.

## Ages 5–7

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
lab-step-ask-pick =
    Which is easier, and why? (Three dots: four sides catch it, and only two catch five dots.)
    Is a one or a six easier to throw? (The same: each has one side.)
lab-lesson-further-pictures =
    “Always or never?” adds the two ends: a catch that is sure, and one that is impossible.
    Play a quick Jellyfish Hunt all together. Before each cast, ask which jellyfish is easiest.

## Where a part goes differently with devices

lab-step-class-words = Show the three pictures: all jars full is sure, some is possible, none is impossible. Read each question aloud, let everybody vote, and show the votes before the answer. Then count the dots on each side of a die together.
lab-step-class-pairs = Everybody guesses how many of ten throws will catch a jellyfish of size 5, and then throws, on the screen or with a real die. Most will catch 2 to 5. Compare the little charts with the class’s.
lab-step-class-riddles = Hold up one die and read each question aloud. Nobody sees another’s vote, so your list shows each child’s own thinking. Ask one or two for a reason.
lab-step-class-vote = Say that the class will throw two dice many times and add the dots. Everybody picks the total that will come up most. Show the votes, and correct nobody yet, not even a vote for 1.
lab-step-class-tally = Everybody throws 20 times, on the screen or with real dice. Pause after a few throws to look at the ragged start. At the end, point at two little charts that differ, and then at the class’s.
lab-step-class-settle = Everybody guesses for two dice and a jellyfish of size 8, and then throws 30 times: for a class, nearly a thousand throws. Pause at about 100, and again at the end, to compare the columns with the outline.
lab-step-class-memory = Take the vote, and let one child from each side give a reason. Then each child does the experiment on a tablet. The six columns will be near 100 each, but not level: ask by a show of hands whose tallest is the 1, the 2, and so on.
lab-step-class-ticket = Two last votes, which the summary keeps for each child. Listen for reasons that count ways, rather than speak of luck.
lab-step-class-turtle = Each child does the experiment on a tablet: a guess, ten throws, and then the die’s six sides, for each of three jellyfish. Walk round, and ask children to point at the sides that catch. When most have finished, pause, and ask these with a real die in your hand.
lab-step-class-nets = Return to the 7 that one die could not catch, and ask what might help. Then each child tries one to four dice on a tablet. Ask them to look at the rows of jars and the lengths of the bars, and to leave the large numbers unread. The turtle’s last question is for the oldest.
lab-step-class-ways = Each child runs the race on a tablet, and finds the ways to make 12 and 7. Ask them to copy the heights of the piles in the last picture. When most have finished, pause, write those heights on the board, and compare them with the class’s chart.

## Ages 5–7: does a die remember?

lab-lesson-aims-sleepy =
    say that a die has the same chances after a miss as after a catch;
    give a reason by looking at the die, whose sides do not change;
    choose in a game a catch that is likely, and try again calmly after a miss.
lab-lesson-needs-sleepy =
    a screen that all can see, with the sound on;
    one large die and a cup, and a tablet for each child or pair if you have them;
    no reading: every question is spoken and drawn, and the game shows what to tap.
lab-lesson-further-sleepy =
    Play Little pond. Before fishing, ask whether a fish is sure, possible or impossible there.
    “Make a number” practises the ways to split 7.
lab-step-title-recall = What we know already
lab-step-do-recall = Two questions bring back the last lesson. Count each jellyfish’s dots together, and let everybody choose before anybody speaks. Then let a child show with real dice one throw that catches and one that misses.
lab-step-ask-recall =
    Are six dots easier to get with one die or with two? (With two: they add their dots.)
    Will two dice catch the 7? (It is possible: 4 and 3 catch it, but 1 and 2 do not.)
lab-step-title-waiting = Waiting for a six
lab-step-do-waiting = Tell a story: the bear needs a six, and has missed five times. He says, “Now it has to come!” Show the three answers with your hands: wide apart, as before, close together. Everybody guesses. Correct nobody yet.
lab-step-ask-waiting =
    Is the bear right? Why do you think so?
    How could we find out? (Try it many times.)
lab-step-title-sleeper = Six towers after a long wait
lab-step-do-sleeper = Open the experiment, and let a child tap through it. Stop at the six towers, leave the numbers unread, and draw a line across their tops with your hand. Then hide the large die under the cup, whisper “five misses” to it, and look at its sides together.
lab-step-class-sleeper = Each child does the experiment on a tablet. Walk round, and ask whose tower is tallest: neighbours will often differ. When most have finished, pause. Hide the large die under the cup, whisper “five misses” to it, and look at its sides together.
lab-step-ask-sleeper =
    Did the six’s tower grow far above the rest? (No: all are nearly level.)
    Has the die grown another six? (No: it still has one, so the chance is the same.)
lab-step-title-hunt = A quick hunt
lab-step-do-hunt = Play Quick hunt on the big screen, with the class in two teams and a new child at the screen for each turn. Each net of a jellyfish’s colour gives one die. Before a cast, the team says which jellyfish is easiest. After a miss, ask the questions below.
lab-step-class-hunt = Say the one rule that matters: each net of a jellyfish’s colour gives one die. Then deal the tables; the game shows what to tap. Walk round, and ask a child who has just missed. A table that finishes early can play again. If losing hurts, choose “All together” before you deal.
lab-step-ask-hunt =
    That was a miss. Will the dice be kinder next time? (No: they do not know about it.)
    What really helps? (More nets, or a jellyfish with fewer dots.)
lab-step-title-fresh = Every throw is new
lab-step-do-fresh = Three last questions, which each child answers alone: on a tablet, or by a raised hand with eyes closed. The first is about good luck, which the experiment did not show, so it tells you who has understood. Keep the large die in sight.
lab-step-ask-fresh =
    Five catches in a row. What is the chance now? (The same: the same three sides catch.)
    Is a six or a four easier to throw? (The same: each has one side.)
    Five misses in a row. And now? (Still the same.)

## Ages 8–10: a chance is not a promise

lab-lesson-aims-promise =
    give a chance as the throws that catch out of all throws;
    explain why one more die can make a catch less likely;
    use a chance to say about how many tries will succeed, without expecting just that many.
lab-lesson-needs-promise =
    a screen that all can see, and a tablet for each child or pair if you have them;
    two dice of different colours, and a square of 6 by 6 on the board with the totals in it;
    squared paper and a pencil.
lab-lesson-further-promise =
    In your own experiment, look for the best number of dice for size 9 with a torn net.
    Play Torn net, which takes about 20 minutes, and see who uses what the experiment showed.
lab-step-title-fraction = So many out of 36
lab-step-do-fraction = Give a minute to count on paper before anybody answers. Each wrong answer is a way of counting, so ask its voters what they counted. Then ring the throws that catch in the square on the board.
lab-step-ask-fraction =
    How many throws make 10 or more? (3 + 2 + 1 = 6, out of 36.)
    Why is it not 3 out of 11? (That counts totals, and they are not equally likely.)
    Why is it not 6 out of 30? (30 is only the misses.)
lab-step-title-tear = When more is worse
lab-step-do-tear = Open the experiment, and vote on the number of dice. Write up which handful leads after ten throws, and which after a thousand. Then cross out every throw with a one in the square on the board, and count what still catches a 5.
lab-step-class-tear = Each child does the experiment on a tablet, and notes which handful leads after ten throws, and which after a thousand. When most have finished, pause, and compare by a show of hands. Then cross out every throw with a one in the square on the board.
lab-step-ask-tear =
    Can ten throws pick the wrong winner? And a thousand? (Ten often do, and a thousand hardly ever.)
    How many of the 36 throws catch the 5 now? (24: eleven have a one, and 2 and 2 is too little.)
lab-step-title-pond = Four holes in five
lab-step-do-pond = Say that about 4 new holes in 5 have fish. Play Little pond on the big screen in two teams. Everybody keeps a row on paper: a tick for each new hole with fish, and a cross for each empty one.
lab-step-class-pond = Say that about 4 new holes in 5 have fish, and deal the tables. Each child keeps a row on paper: a tick for each of their own new holes with fish, and a cross for each empty one. A table that finishes early can play again.
lab-step-ask-pond =
    Of five new holes, how many do you expect to have fish? (About 4.)
    Could all five have fish? Could two in a row be empty? (Yes, both can happen.)
lab-step-title-holes = Expected, and found
lab-step-do-holes = Children split their row into fives, and count the ticks in each five. Then work out 4 in 5 of the whole row together, and compare it with the ticks.
lab-step-class-holes = First ask by a show of hands who had exactly 4 ticks among their first five holes. Then read the last row on the projector, which has all the class’s holes: what the chances said, and what you found.
lab-step-ask-holes =
    Does every five have exactly 4 ticks? (No: only about 4 fives in 10 do.)
    What is a chance good for, then? (It tells us roughly what many tries will bring.)
lab-step-title-exit = Three questions to finish
lab-step-do-exit = Each child answers alone, on a tablet or on paper. After each question, let neighbours give each other a reason before you show the answer. The last one brings back the die that remembers nothing.
lab-step-ask-exit =
    With a torn net, are six dice or two better for a 4? (Two: 25 out of 36, against about 1 in 3.)
    2 sides out of 6 catch. Must six throws give exactly 2 catches? (No: that happens only about one time in three.)
    Five catches in a row. What is the chance now? (The same, 15 out of 36.)

## Ages 8–10: good choice, or good luck?

lab-lesson-aims-choices =
    compare two catches by counting their ways;
    choose a move in a game by its chance, and say why;
    judge a choice by the chance that it had, and not by how the dice fell.
lab-lesson-needs-choices = { lab-lesson-needs-promise }
lab-lesson-further-choices =
    “One more die” shows why a net is sometimes worth saving.
    Play the Classic hunt, and tap “Look back” afterwards to tell luck from choice.
lab-step-title-split = A fussy jellyfish
lab-step-do-split = The experiment teaches the rule of today’s game: one, some or all of the dice must make exactly the size. Let children come up to pick the dice, and vote on the best handful.
lab-step-class-split = Each child does the experiment on a tablet. It teaches the rule of today’s game: one, some or all of the dice must make exactly the size. Before you go on, let a child say that rule in their own words.
lab-step-ask-split =
    Why does an extra die help here, when it harmed the torn net? (A spare die can be left out.)
    Can one die make 7? Can it make 6? (Only 6.)
lab-step-title-choose = Choose, then throw
lab-step-do-choose = Play Just right on the big screen in two teams. Before each cast, the team says whether its chance is over or under a half. Keep two rows on the board, “over” and “under”, with a tick for a catch and a cross for a miss. Stop when the time is up, even in mid-game.
lab-step-class-choose = Deal the tables. Before each cast, a player tells the table why this jellyfish, and why so many nets. Ask everybody to remember one good choice that missed, or one wild one that caught. Go on when the time is up: the casts of unfinished games count too.
lab-step-ask-choose =
    Why this jellyfish, and not that one?
    What would one more net give you, and what would it cost? (A better chance now, and one net fewer later.)
lab-step-title-luck = Luck, or choice?
lab-step-do-luck = Compare the share of ticks in the two rows on the board. Point at a cross in the “over” row, and ask whether the team should have chosen otherwise.
lab-step-class-luck = The projector sorts all the class’s casts by their chance. Read 80% as 8 in 10. Follow the bars from the smallest chance to the greatest, and then hear two of the casts that children remembered.
lab-step-ask-luck =
    Did the better chances catch more often? (Usually, and more surely the more casts there are.)
    A cast with a chance of 8 in 10 missed. Was it a poor choice? (No: that happens one time in five.)
lab-step-title-judge = Count before you choose
lab-step-do-judge = Four questions gather up the three lessons. Each child answers alone, and may use paper and the square on the board. Spend your time on the one that splits the class most.
lab-step-ask-judge =
    Are three dice sure to make 4 or more? (No, only very likely: three ones miss.)
    With two dice, is exactly 7 or exactly 6 easier? (6: it has 16 ways, since one die alone can make it, and 7 has 6.)
    What is the chance of exactly 11? (2 out of 36.)
    Five misses in a row. What is the chance of 7 now? (Still 6 out of 36.)

## The checks before and after

lab-lesson-aims-before =
    Give it just before the first lesson. It shows how each child thinks now, and is not for a grade.
    The check after the unit asks the same with other numbers, so keep the answers to yourself.
lab-lesson-aims-after =
    Give it some days after the third lesson, to see what has lasted.
    It asks the same as the check before, with other numbers. Five questions show whom to talk to, and prove no more than that.
lab-lesson-needs-check = a tablet for each child, or else one screen and a sheet to note the counts on.
lab-step-title-check-little = Five questions
lab-step-do-check-little = First show with a real die that a jellyfish is caught by as many dots as it has, or more. Read each question aloud, and name each answer’s picture. Children close their eyes and raise a hand for their answer. Note the counts, and give no hint.
lab-step-class-check-little = First show with a real die that a jellyfish is caught by as many dots as it has, or more. Read each question aloud, and name each answer’s picture. Say that any answer helps you, give no hint, and go on when all have tapped.
lab-step-title-check-older = Five questions
lab-step-do-check-older = First explain that the dice’s dots are added, and catch a jellyfish if they make its size or more, unless the question says “exactly”. Children write their five answers on paper, alone. Collect the sheets, and give no hint.
lab-step-class-check-older = First explain that the dice’s dots are added, and catch a jellyfish if they make its size or more, unless the question says “exactly”. Each child answers alone. Say that this is not for a grade, give no hint, and go on when all have tapped.
