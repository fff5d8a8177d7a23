## Questions and throws that a teacher has set up

class-answer-yes = Yes
class-answer-no = No
class-a-question = A question
class-listen = Listen to your teacher’s question, and tap your answer.
class-about-totals = Totals: { lab-dice-count }
class-throw-dice = Throw the dice, and add the dots. Throws: { $count }.
error-lesson-too-many-ways = { $key }: a class can count the throws of { $most } dice at most. Take fewer, or ask something else.
