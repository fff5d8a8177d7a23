"""The lessons that we ship, and the checking of a teacher's own. None of it needs a class."""

from dataclasses import dataclass
from typing import Any

from ulov.classroom.lessons import LESSONS, MYTHS
from ulov.classroom.lessons.model import Lesson
from ulov.classroom.lessons.own import read_lesson


@dataclass(frozen=True)
class Unit:
    lessons: list[Lesson]
    myths: dict[str, str]
    """Every misconception, with the stop of the voyage that helps."""


@dataclass(frozen=True)
class LessonDraft:
    lesson: dict[str, Any]
    """In the shape of a lesson's file, or of a lesson that was checked before."""


def unit() -> Unit:
    return Unit([*LESSONS.values()], MYTHS)


def check_lesson(draft: LessonDraft) -> Lesson:
    """The lesson with its steps named and its answers worked out."""
    return read_lesson(draft.lesson)
