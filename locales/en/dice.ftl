error-real-dice-due = Throw the real dice, and tell what they show.
error-lesson-has-own-dice = A guided game sets its own dice, so it cannot be played with real ones.
