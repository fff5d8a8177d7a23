## Questions and throws that a teacher has set up

class-answer-yes = Yes
class-answer-no = No
class-a-question = A question
class-listen = Listen to your teacher’s question, and tap your answer.
class-about-totals = Totals: { lab-dice-count }
class-throw-dice = Throw the dice, and add the dots. Throws: { $count }.
error-lesson-too-many-ways = { $key }: a class can count the throws of { $most } dice at most. Take fewer, or ask something else.

## Faults in a lesson

error-lesson-fault-in-step = Part { $part }, step { $number } (“{ $words }”) has a fault.
error-lesson-fault-in-part = Part { $part } has a fault.
error-lesson-steps-out-of-range = A lesson has from 1 to { $most } steps, and this one would have { $count }.
error-lesson-file-is-edition = This is a game’s edition, not a lesson. Open it in the workshop.
