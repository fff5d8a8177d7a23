## Real dice

real-dice = We throw real dice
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

