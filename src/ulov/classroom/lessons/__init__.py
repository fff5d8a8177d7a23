"""Our lessons, each a file in this folder. A class with devices and a teacher with one projector both follow
these. A class's log names their steps, so a step's name, dice and answers are for good.
"""

from dataclasses import dataclass

from ulov.classroom.lessons.model import CASTS, END, GATHER, TABLES, Lesson, Step
from ulov.classroom.lessons.written import WrittenLesson
from ulov.core.files import read_shipped


@dataclass(frozen=True)
class _Unit:
    lessons: tuple[str, ...]
    myths: dict[str, str]


_UNIT: _Unit = read_shipped(_Unit, __package__, "unit.toml")

MYTHS = _UNIT.myths
"""Every misconception that we know, with the stop of the voyage that helps against it."""
LESSONS: dict[str, Lesson] = {
    name: read_shipped(WrittenLesson, __package__, f"{name}.toml").made() for name in _UNIT.lessons
}
STEPS: dict[str, Step] = {
    step.name: step
    for step in (
        GATHER,
        *(step for lesson in LESSONS.values() for step in lesson.steps()),
        TABLES,
        CASTS,
        END,
    )
}
LESSON_OF = {step.name: lesson for lesson in LESSONS.values() for step in lesson.steps()}
