## Refusals

error-no-such-class = There is no class with this code. Check it, or ask your teacher.
error-class-token-needed = Join the class first.
error-class-wrong-token = This device no longer has a place in the class. Ask your teacher.
error-teacher-only = Only the teacher can do that.
error-pupil-only = Only a pupil of this class can do that.
error-no-such-pupil = There is no such pupil in the class.
error-pupil-is-away = Somebody with this name was here before. Is that you?
error-class-door-shut = The class’s door is closed. Ask your teacher to open it.
error-class-full = A class has room for { $most } devices, and all are taken. Share one with a friend!
error-class-is-empty = Nobody has joined the class yet.
error-class-moved-on = The class has moved on.
error-class-paused = Pause! Look at your teacher.
error-votes-are-shown = The votes are on the board already.
error-no-real-dice = This time, throw the dice on the screen.
error-no-throws-left = You have made all your throws.
error-seat-is-in-class = In a class, the teacher hands out the seats.
error-class-too-long = This class has grown too long to go on. Open a new one.
error-class-damaged = What was saved of this class is damaged. It can only be deleted.
error-class-from-newer-version = This class was saved by a newer Ulov. Update Ulov to open it.

## The animals. Each is also the name of a child who types none.

class-animal-fox = Fox
class-animal-cat = Kitten
class-animal-owl = Owl
class-animal-frog = Frog
class-animal-bear = Bear
class-animal-rabbit = Bunny
class-animal-penguin = Penguin
class-animal-pig = Piglet
class-animal-lion = Lion
class-animal-mouse = Mouse

## Each step's short name, for the teacher's list, the summary and the spreadsheet

class-step-gather = Coming in
class-step-night = Night will come
class-step-rain = Rain next week
class-step-whale = A whale on a chair
class-step-fives-guess = Guess for size 5
class-step-fives = One die, size 5
class-step-three = Throwing a 3
class-step-nine = Throwing a 9
class-step-few = Fewer than ten dots
class-step-winner = The commonest total
class-step-totals = Totals of two dice
class-step-eights-guess = Guess for size 8
class-step-eights = Two dice, size 8
class-step-due = A six after a long wait
class-step-likelier = Likelier: 5 or 11
class-step-still = A 7 after ten misses
class-step-easier = Easier: 2 or 6
class-step-small = One die, size 2
class-step-big = One die, size 6
class-step-side = The easiest side
class-step-sides = Sides of one die
class-step-easier-now = Easier: 5 or 3
class-step-tables = At the tables
class-step-casts = Our games’ chances
class-step-end = The end
class-answer-sure = { lab-sure-word-always }
class-answer-possible = { lab-sure-word-sometimes }
class-answer-impossible = { lab-sure-word-never }
class-answer-bigger = { lab-due-chance-more }
class-answer-smaller = { lab-due-chance-less }
class-answer-same = { lab-the-same }
class-column-name = Name
class-column-animal = Animal
class-column-throws = throws
class-column-caught = caught
class-column-tries = tries
class-column-expected = expected
