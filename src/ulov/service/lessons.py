"""The lessons that we ship, and the checking and the file of a teacher's own. None of it needs a class."""

from dataclasses import dataclass
from typing import Any

from ulov.classroom.lessons import LESSONS, MYTHS
from ulov.classroom.lessons.model import Lesson, Step
from ulov.classroom.lessons.own import BLANK, file_text, open_file, read_added_step, read_lesson


@dataclass(frozen=True)
class Unit:
    lessons: list[Lesson]
    myths: dict[str, str]
    """Every misconception, with the stop of the voyage that helps."""


@dataclass(frozen=True)
class LessonDraft:
    lesson: dict[str, Any]
    """In the shape of a lesson's file, or of a lesson that was checked before."""


@dataclass(frozen=True)
class StepDraft:
    step: dict[str, Any]
    """As in a lesson's file."""


@dataclass(frozen=True)
class CheckedStep:
    step: Step


@dataclass(frozen=True)
class LessonFile:
    text: str


def unit() -> Unit:
    return Unit([*LESSONS.values()], MYTHS)


def check_lesson(draft: LessonDraft) -> Lesson:
    """The lesson with its steps named and its answers worked out."""
    return read_lesson(draft.lesson)


def check_step(draft: StepDraft) -> CheckedStep:
    """One step with its answers worked out, for a teacher to see before she asks it."""
    return CheckedStep(read_added_step(draft.step, BLANK, ()))


def read_lesson_file(data: bytes) -> Lesson:
    """The lesson in a TOML file."""
    return open_file(data)


def write_lesson_file(draft: LessonDraft) -> LessonFile:
    """The TOML of a sound lesson, for a teacher to keep, edit or pass on."""
    return LessonFile(file_text(read_lesson(draft.lesson)))
