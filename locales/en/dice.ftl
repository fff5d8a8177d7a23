## Real dice

real-dice = We throw real dice
real-dice-note = The robot's too. Tap in what they show.
real-dice-rule = Throw your own dice, and tap what each one shows. Anybody may throw for a robot. If you tap the wrong face, take it back.
real-dice-ruling = The computer still draws the cards and the fish.
real-dice-throw =
    { $count ->
        [one] Throw one die, and tap what it shows!
       *[other] Throw { $count } dice, and tap what each one shows!
    }
real-dice-throw-for =
    { $count ->
        [one] { $name } cannot throw. Throw one die for it!
       *[other] { $name } cannot throw. Throw { $count } dice for it!
    }
real-dice-next = And the next die?
real-dice-faces = What the die shows
real-dice-ordinary = Our dice have only dots
real-dice-pictured = Our dice have pictures
real-dice-face = { $die }: { $symbol }, dots: { $dots }
error-real-dice-due = Throw the real dice, and tell what they show.
error-lesson-has-own-dice = A guided game sets its own dice, so it cannot be played with real ones.

## Are the dice fair?

fair-title = Are the dice fair?
fair-which = Which games
fair-this-game = This game
fair-all-games = All my games
fair-all-games-of = { $name }: all games
fair-robots = Robots
fair-others = Other players
fair-throws =
    { $count ->
        [one] { $count } throw
       *[other] { $count } throws
    }
fair-band = Fair dice
fair-band-from-to = from { $least } to { $most }
fair-real = Only real dice are counted here.
fair-computer = Only the computer's dice are counted here.
fair-promise = Fair dice leave the green band in at most 1 game of 20.
fair-sides = This face is on { $count } sides of the die, so it falls more often.
fair-none = No dice were thrown here, so there is nothing to count yet.
fair-guided = These dice were set up to teach you. Play a real game, and we will count them!
fair-few = So few throws make the green wide. Tap the dice, and I will throw lots!
fair-trial = With lots of throws the green is thin. Now an unfair die could not hide!
fair-trial-outside = A tower ends outside the green! That is rare, but even fair dice do it. Throw again!
fair-handful = A few
fair-many = Lots
fair-throw-many =
    Throw the dice { $count ->
        [one] { $count } time
       *[other] { $count } times
    }
fair-inside = Every tower ends in the green. That is just how fair dice fall!
fair-outside = A tower ends outside the green! That is rare, but even fair dice do it. Play on!
fair-far = A tower is far from the green! Fair dice almost never do that. Show a grown-up.
fair-far-real = A tower is far from the green! Fair dice almost never do that. Try another die, and tap just what it shows.
