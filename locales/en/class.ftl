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
class-game-ice-column-caught = holes with fish
class-column-tries = tries
class-column-expected = expected

## What a pupil is told

class-title = Our class
class-pick-animal = Pick your animal, and tap the yellow button!
class-your-name = Your first name, or both names for a pair
class-come-in = Come in
class-was-here = I had another tablet
class-shut-was-here = The door is closed. Were you in this class on another tablet?
class-its-me = Yes, it’s me
class-am-new = No, that’s not me
class-knocking = Show this number to your teacher.
class-welcome = You’re in! Let’s wait for everybody.
class-not-me = This is not me
class-is-it-you = Is this you, { $name }?
class-had-it = I had this tablet before
class-were-here = Tap your own animal.
class-another = Another class
class-hand-over = Somebody else
class-look = Look at the big screen!
class-right = Good thinking!
class-surprise = Surprise! Here is the answer.
class-answer = The answer
class-tap-in = Throw your real dice, and tap what each one shows.
class-thrown = All thrown! Find your animal on the big screen.
class-pause = Pause
class-goodbye = Well done, everybody!
class-is-waiting = Your class is waiting for you!
class-back = Back to the class
class-leave = Leave the lesson
class-throw-catches = { $size } dots or more catch it. Throws: { $count }.
class-throw-totals = Throw two dice, and add the dots. Throws: { $count }.
class-throw-faces = Throw the die. Which tower grows? Throws: { $count }.

## The votes

class-ask-night = After the day, will night come?
class-ask-rain = Will it rain next week?
class-ask-whale = Will a whale sit on our chair today?
class-ask-fives-guess = It needs 5 or more. How many of ten throws will catch it?
class-ask-three = One die. Will it show 3?
class-ask-nine = One die. Will it show 9?
class-ask-few = One die. Will it show fewer than ten dots?
class-ask-winner = Two dice. Which total will come up most?
class-ask-eights-guess = It needs 8 or more. How many of ten throws will catch it?
class-ask-due = Five throws, and no six. What is its chance now?
class-ask-likelier = Two dice. Which total is more likely?
class-ask-still = Ten throws, and no 7. What is its chance now?
class-ask-easier = One die. Which jellyfish is easier to catch?
class-ask-side = Which side of the die is easiest to throw?
class-ask-easier-now = New jellyfish! Which is easier to catch?

## The projector

class-come-all = Join our class! Here so far: { $count }
class-voted = Votes: { $done } of { $count }
class-all-throws = All our throws
class-own-chart = Throws: { $count }. From the lowest number up: { $counts }
class-table = Table { $number }
class-robot = Robot
class-stuck = Has not moved for a while
class-has-won = Has won
class-on-turn = On turn
class-chance = Chance
class-tries = Tries
class-game-ice-tries = New holes
class-chances-said = The chances said
class-we-caught = We caught
class-game-ice-we-caught = Holes with fish
class-missing = Tables not fully counted, because a game was deleted or damaged: { $count }.
class-in-all = In all
class-count-hands = Tap an answer once for each raised hand.
class-count-hand = One more hand: { $answer }
class-to-plan = Back to the plan
class-bring-back = Bring back the last counts

## The teacher's first screen

class-with-devices = With the children’s devices
class-with-devices-about = Up to 40 tablets or phones join with one code. They vote, throw and play, and the projector pools it all. There are no accounts, and everything stays on the computer that runs Ulov.
class-needs-program = For a class with one code, Ulov must run as a program on your computer.
class-open = Open a class
class-open-for-lesson = Teach it with devices
class-lessons = Six lessons on chance
class-lessons-about = Each has its aims, a timed plan, and what children usually get wrong. One projector is enough.
class-yours = Your classes
error-class-not-hers = This class was opened in another browser. Lead it from there, or from the window that Ulov opens when it starts.

## Leading

class-invite = The class’s code
class-project = Open the projector
class-other-projector = If the projector has a computer of its own, type this code there under “Join a game”, and tap “Be the big screen”. You will be asked to let it in.
class-which-lesson = Choose a lesson, or go straight to the tables
class-choose-lesson = Choose a lesson
class-steps = Steps
class-tools = Teacher’s tools
class-start = Start the lesson
class-next = Next
class-previous = The step before
class-show-votes = Show the votes
class-show-answer = Show the answer
class-pause-all = Pause every device
class-resume = End the pause
class-are-paused = Every device is paused.
class-shown-nothing = Only you see the votes and the answer.
class-shown-votes = The votes are on the projector, but not the answer.
class-shown-answer = Everybody sees the answer.
class-finished = Finished: { $done } of { $count }
class-real-dice = Real dice
class-real-dice-about = Children tap in what they threw.
class-clear = Do this step again
class-clear-about = Everybody’s votes or throws in this step will be erased.
class-clear-yes = Erase them
class-keep = Keep
class-watch-about = This experiment runs on the projector, where you or a child taps through it. The devices say to look there.
class-end-about = Take the results with you, and delete the class when you no longer need its names.

## The pupils

class-pupils = Pupils: { $count }
class-door-shut = Close the door to newcomers
class-hide-names = Hide names on the projector
class-remove-about = This pupil’s votes and throws will leave the results, and a robot will take the seat.
class-remove-yes = Remove from the class
class-stand-in-about = Until you switch this off, or the pupil comes back to the table.
class-help-next = A new helping hand counts from the next deal.
class-knock-pupil = The device that shows { $number } wants to carry on for a pupil.
class-knock-projector = The screen that shows { $number } wants to be the projector.
class-other-knock = The device that shows { $number }
class-knock-is-here = Careful: { $name } is still connected.
class-it-is = It is { $name }
class-let-in = Let it in
class-choose-who = Choose who
class-choose-who-about = The device gets this pupil’s throws, seat and cards, and the old device loses them. Those who are away come first.
class-turn-away = Turn it away

## The tables

class-deal = Deal the tables
class-deal-again = Deal again
class-deal-again-about = Pupils will leave the games that are going on. Their tries stay in the results.
class-to-tables = Back to the tables
class-table-size = Most at one table
class-help-each = This help is for everybody. To give one child more, tap the name in the list of pupils.
class-watch = Watch
class-wall-about = Blue is on turn. Orange holds the table up: away, or no move for 45 seconds. Tap a name to let a robot stand in.
class-pool = Pool the casts
class-casts-about = Every try at a catch is sorted by the chance that the player saw. Ask: in which row did we come closest to what the chances said? (Usually one with many tries.) Was a miss at 80% a poor choice? (No: it happens one time in five.)

## Taking away

class-take-away = Results
class-summary = Summary
class-no-day = the day was not recorded
class-incomplete = * Incomplete: a game at this pupil’s table was deleted or damaged.
class-print = Print
class-sheet = Spreadsheet
class-delete = Delete the class
class-delete-about = Every name, vote, throw and game of this class will be gone for good. Save the summary or the spreadsheet first, if you want them.
class-delete-yes = Delete for good
