## Marks

thinking-mark-right = Right
thinking-mark-wrong = Wrong
thinking-mark-guess = Guess
thinking-mark-opinion = Opinion
thinking-mark-unanswered = No answer
thinking-mark-absent = Absent
thinking-is-guess = This is a guess, so no answer counts as wrong.

## What a pupil is told

thinking-guessed = Thank you for your guess! Here is what counting tells us.
thinking-counted = If we count
thinking-your-answer = Your answer

## The teacher's desk

thinking-title = Who thinks what
thinking-came = Here: { $done } of { $count }
thinking-not-here = Not here
thinking-wrong-answers = Wrong answers
thinking-suggests = It suggests the idea that { $that }.
thinking-still-think =
    { $count ->
        [one] One child still thinks that { $that }.
        [2] These two still think that { $that }.
        [3] These three still think that { $that }.
       *[other] These { $count } children still think that { $that }.
    }
thinking-helps = A level that helps: “{ $level }”
thinking-try = Try it
thinking-more = Show more: { $count }
thinking-caution = A name here rests on a child’s latest few answers, and a finger can slip. Ask the child before you decide.
thinking-course = Lesson by lesson
thinking-pupil-still = Still thinks that { $that }.
thinking-pupil-no-longer = No longer thinks that { $that }.

## The summary

thinking-which = What to show
thinking-term = The whole term
thinking-meeting = Meeting { $number }
thinking-nothing = Nothing has been recorded here.
thinking-meetings = Meetings attended
thinking-right-answers = Right answers
thinking-experiments = Experiments finished
thinking-each-pupil = Each pupil
thinking-lessons = Right answers, lesson by lesson
thinking-score-about = “3 of 4” means three right out of the four that the child answered. Guesses and opinions are not counted.
thinking-idea = The idea that { $that }
thinking-trend-about = Each bar shows how many held the idea in one lesson, out of those who were asked.
thinking-still = Still
thinking-no-longer = No longer
thinking-not-asked = Missed the latest questions on this: { $names }.
thinking-checks = Before and after
thinking-age =
    { $little ->
        [yes] ages 5–7
       *[no] ages 8–10
    }
thinking-before = Before
thinking-after = After
thinking-took-both = Pupils who took both checks: { $count }.
thinking-changes = Did better: { $higher }. The same: { $same }. Did worse: { $lower }.
thinking-left-out = Took only one, and so not compared: { $names }.
thinking-checks-caution = A check has only a few questions, and some answers are right by luck. One or two more or fewer says little about a child, and the totals cannot show what caused a change.

## The spreadsheets

sheet-term = Term
sheet-class = Class
sheet-present = Present
sheet-marked = Marked answers
sheet-mark = mark
sheet-myth = misconception
sheet-finished = Finished: { $title }
sheet-thinks = Thinks that { $that }
sheet-not-seen = Not seen
