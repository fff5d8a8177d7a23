## Misconceptions: words that complete “… still think that”, what a child may say, and what to reply

lab-myth-that-anything = anything can happen, so nothing is sure or impossible
lab-myth-claim-anything = “You never know: anything can happen.”
lab-myth-reply-anything = Ask the child to show you how it could turn out otherwise. With a die, go through all six sides together. If every side catches, it is sure, and if none does, it is impossible.

lab-myth-that-big = a bigger number is easier to catch
lab-myth-claim-big = “More dots is better, so the six is easier.”
lab-myth-reply-big = More dots on the die help. More dots on the jellyfish make it harder. Lay six dice in a row, from one to six, and push forward those that catch.

lab-myth-that-due = a six becomes due
lab-myth-claim-due = “It hasn't come for ages, so it must come now.”
lab-myth-reply-due = Dice do not catch up. An early run is not repaid: it just matters less and less among many throws.

lab-myth-that-equal = all totals have the same chance
lab-myth-claim-equal = “It's all luck, so every total has the same chance.”
lab-myth-reply-equal = The 36 throws have the same chance, but the 11 totals do not, so we count throws and not totals. Ask the child to build 12, and then 7, in every way with two real dice.

lab-myth-that-fifty = every chance is half and half
lab-myth-claim-fifty = “Either I catch it or I don't, so the chance is always the same.”
lab-myth-reply-fifty = There are two endings, but they need not have as many ways. Lay out the six sides of a die, and sort them into those that catch and those that miss. Are the two heaps the same?

lab-myth-that-hard = a six is the hardest to throw
lab-myth-claim-hard = “A six is the hardest to throw.”
lab-myth-reply-hard = It feels so because games make us wait for it. Turn the die over together: the six has one side, just like every other number.

lab-myth-that-likely = what is likely is sure
lab-myth-claim-likely = “It nearly always happens, so it's sure.”
lab-myth-reply-likely = Ask for the worst throw that could come. If even one throw misses, a catch is only possible. Sure means every time, with no exception.

lab-myth-that-looks = a chance can be judged by its look, without counting
lab-myth-claim-looks = “This one just looks easier.”
lab-myth-reply-looks = Ask how we could find out. Write down the throws that work for each choice, and compare the two. The size and the number of dice both matter.

lab-myth-that-mine = a side that has won is the best side
lab-myth-claim-mine = “The four won for me, so it is the best side.”
lab-myth-reply-mine = Find a child for whom the four came last. A few throws are always bumpy, which is why we put everybody’s together.

lab-myth-that-more = more dice always win, whatever they must catch
lab-myth-claim-more = “It has more dice, so it must be easier.”
lab-myth-reply-more = Look at what the dice must do, too. One die reaches 2 more often than three dice reach 14. And if a one tears the net, each new die is a new risk.

lab-myth-that-never = what is unlikely is impossible
lab-myth-claim-never = “It hardly ever happens, so it's impossible.”
lab-myth-reply-never = Ask whether there is even one way for it to happen, such as one side of the die that catches. Impossible means that there is no way, not that it is rare or hasn't happened yet.

lab-myth-that-order = 3 and 4 is the same throw as 4 and 3
lab-myth-claim-order = “3 and 4 is the same as 4 and 3.”
lab-myth-reply-order = The total is the same, but the throws differ, and both count. Two colours make this visible. A double, such as 6 and 6, can fall in only one way.

lab-myth-that-promise = a chance promises an exact number of catches
lab-myth-claim-promise = “4 in 10 means I'll catch exactly 4.”
lab-myth-reply-promise = It is an average, not a promise. Exactly 4 happens only about one time in four. Throw ten at a time in the lab and compare the catches.

lab-myth-that-ratio = a chance is the catches out of the misses
lab-myth-claim-ratio = “One side catches and five miss, so the chance is 1 out of 5.”
lab-myth-reply-ratio = The counting is right, but “out of” means out of all the throws, and the catches are among them. Lay out every throw, ring those that catch, and then count the whole row.

lab-myth-that-streak = a run of luck, good or bad, will go on
lab-myth-claim-streak = “It has gone this way again and again, so it will next time too.”
lab-myth-reply-streak = A die cannot be hot or cold. Wait for two odd numbers in a row, and note what comes next. Do that twenty times: odd and even still come about as often.

lab-myth-that-wish = wishing helps the dice
lab-myth-claim-wish = “If I blow on it, I'll get my number.”
lab-myth-reply-wish = Take it seriously and test it: half the class blows, half does not. Do it several times, since either half may win once by chance.

lab-myth-that-words = “sure” and “impossible” mean the same
lab-myth-claim-words = “I'm sure that it won't happen, so I choose ‘sure’.”
lab-myth-reply-words = The child may understand the dice, and only mix up the words or their pictures. Ask “always, sometimes or never?” first, and then match each answer with its word.
