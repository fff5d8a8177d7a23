"""The guided first game of Ice Fishing: one idea at a time."""

from ulov.core.game import Lesson, LessonStep

_EDITION = {
    "format": 1,
    "game": "ice",
    "name": "First fish",
    "turn_limit": 100,
    "board": "A A B B C C\nA A B B C C\nD D E E F F\nD D E E F F\n",
    "fish": {"small": 16, "big": 4, "big_points": 2, "goal": 6},
    "dice": {
        "white": ["walk 2", "hack 2", "fish 2", "any 1", "any 2", "any 3"],
        "blue": ["0", "0", "0", "1", "drop 0", "crystal 0"],
    },
    "supply": {"drops": 1, "crystals": 1},
}

LESSON = Lesson(
    _EDITION,
    (
        LessonStep("place b2", "place"),
        LessonStep("place f3"),
        LessonStep("roll 2 1", "throw"),
        LessonStep("hack c2", "hack"),
        LessonStep("hack b3", "dots"),
        LessonStep("roll 4 1"),
        LessonStep("hack e3"),
        LessonStep("roll 3 1"),
        LessonStep("fish c2", "fish"),
        LessonStep("catch 2 0"),
        LessonStep("fish b3", "luck"),
        LessonStep("catch 0 0"),
        LessonStep("roll 5 1"),
        LessonStep("fish e3"),
        LessonStep("catch 2 0"),
        LessonStep("hack e2"),
        LessonStep("roll 1 6"),
        LessonStep("step c3", "walk"),
        LessonStep("step d3"),
        LessonStep("freeze e2", "crystal"),
        LessonStep("roll 4 1"),
        LessonStep("hack e4"),
        LessonStep("roll 5 5"),
        LessonStep("hack d2", "any"),
        LessonStep("fish d2"),
        LessonStep("catch 1 1"),
        LessonStep("melt A", "drop"),
        LessonStep("roll 4 1"),
        LessonStep("fish e4"),
        LessonStep("catch 1 0"),
        LessonStep("roll 5 1", "goal"),
        LessonStep("hack c4"),
        LessonStep("fish c4"),
        LessonStep("catch 1 1"),
    ),
)
