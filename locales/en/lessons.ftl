## Refusals

error-meeting-is-over = The lesson is over. Wait for your teacher to begin the next one.
error-pupil-has-come = Somebody has already come in under this name. Ask your teacher.
error-pupil-has-begun = Work has been done under this name, so only your teacher can hand it over.
error-roster-too-long = A class has room for { $most } pupils, and this list would make more. Nobody was added.
error-too-many-deals = The tables can be dealt { $most } times in one meeting. Begin a new meeting.
error-lesson-text-too-long = { $key }: the text that begins “{ $start }” is too long. Characters: { $count }, and the limit is { $most }.
error-lesson-dice-disagree = { $key }: the dice give “{ $right }”, not “{ $value }”. Leave this key out, and Ulov will work it out.
error-lesson-answers-must-differ = { $key }: a question needs at least two answers, all different and none empty. These are: “{ $value }”.
error-lesson-question-needed = { $key }: the question with the answers “{ $answers }” is new or changed, so it needs your own words. Add them.
error-lesson-cast-is-certain = { $key }: these dice catch always or never, so nobody can ask what follows a run. Choose another size.

## Steps that have no words of their own

lab-lesson-title-own = My own lesson
class-own-text = { $text }
class-about-how-sure = How sure: { $casts }
class-about-how-many = Guess: { $casts }
class-about-chance = The chance: { $casts }
class-about-easier = Easier: { $casts }
class-about-after-misses = After misses: { $casts }
class-about-after-catches = After catches: { $casts }
class-question-how-sure = { class-needs } Is a catch sure, possible or impossible?
class-question-how-many = { class-needs } How many of ten throws will catch it?
class-question-chance = { class-needs } What is the chance of a catch?
class-question-easier = Look at the dice and the sizes. Which catch is easier?
class-question-after-misses = Five misses in a row. What is the chance of a catch now?
class-question-after-catches = Five catches in a row. What is the chance of a catch now?
class-throw-cast = { class-needs } Throws: { $count }.
class-cast =
    { $rule ->
        [exact] { lab-dice-count }, size { $size } (exactly)
        [torn] { lab-dice-count }, size { $size } (torn net)
       *[sum] { lab-dice-count }, size { $size }
    }
class-needs-exact = It needs exactly { $size }, from one die or more.
class-needs-torn = It needs { $size } or more, and a one tears the net.
class-needs =
    { $rule ->
        [exact] { class-needs-exact }
        [torn] { class-needs-torn }
       *[sum] It needs { $size } or more.
    }
