## A teacher's own step

own-ask = My own question
own-ask-now = Ask the class now
own-throw-cast = Throw: { $cast }
own-keep = Keep as my lesson
own-kind = The kind of step
own-kind-cast = A cast
own-kind-typed = My own words
own-kind-throw = Throws
own-kind-watch = Experiment
own-kind-tables = Tables
own-kind-ours = A ready step
own-what-to-ask = What to ask
own-about-how-sure = Sure or possible?
own-about-easier = Which is easier?
own-about-how-many = How many of ten?
own-about-chance = Which fraction?
own-about-after-misses = After five misses
own-about-after-catches = After five catches
own-other-cast = The second cast
own-answer-is = The answer: { $answer }
own-likeliest = Likeliest: { $answer } of 10. It is a guess, so no answer is called wrong.
own-guess = It is a guess
own-guess-about = The dice will settle it, so no answer is called wrong.
own-question = The question
own-question-needed = Type your question.
own-answers = The answers
own-set-yes = Yes, no
own-set-sure = Sure, possible, impossible
own-set-bigger = Bigger, the same, smaller
own-set-face = The sides of a die
own-set-own = My own
own-answer-number = Answer { $number }
own-add-answer = Another answer
own-is-right = The right answer
own-mark-about = Tick the right answer. With no tick, you ask for opinions.
own-marked-about = Tap the tick again to ask for opinions instead.
own-stands-for = What this mistake shows
own-no-myth = Just a mistake
own-what-to-count = What to count
own-chart-catches = Catches
own-chart-totals = Totals
own-chart-faces = Sides of one die
own-times = Throws on each device
own-any-game = Choose in class
own-after-tables = After the tables
own-choose-step = Choose a step from our lessons

## Her own lessons

own-yours = Your own lessons
own-yours-about = Change one of our lessons, begin from nothing, or open a colleague’s file.
own-new = A new lesson
own-open = Open a lesson’s file
own-from-nothing = Begin from nothing
own-from-another = Or begin from a copy of:
own-copy-title = { $title } (mine)
own-edit = Change the lesson
own-make-mine = Make my own version
own-delete-about = The lesson will be gone for good. Classes keep the results that they have from it.
own-changed = You have changed this lesson, and the class still has the earlier version.
own-take-changes = Go on with the new version
own-changes-taken = The class has the new version of your lesson.
error-lesson-not-here = This lesson is not kept in this browser. Where it was made, tap “{ workshop-export }”. Then tap “{ own-open }” here.
own-too-large = The lesson has too much text to be kept here. Shorten its notes, or make two lessons of it.

## The editor

own-editor = My lesson
own-title = The lesson’s title
own-kept-about = In all: { $count } min. Every change is kept at once.
own-for-little = For children who cannot read yet
own-add-step = Add a step
own-change-step = Change the step
own-add-part = Add a part
own-new-part = A new part
own-part-fields = Title, minutes and notes
own-part-title = The part’s title
own-minutes = Minutes
own-notes = My notes
own-our-notes = Our notes for this part are shown too, until you put other dice or questions in place of ours.
own-earlier = Move up: { $what }
own-later = Move down: { $what }
own-remove = Remove: { $what }
own-moved = { $what }: now step { $number }
