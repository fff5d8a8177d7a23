"""How hard her next puzzle is. It follows from her latest tries alone, so no device keeps a running total."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Annotated

from ulov.core.shapes import Between

TOP_GRADE = 30
TRIES_HEEDED = 9
"""Of one topic."""

Grade = Annotated[int, Between(0, TOP_GRADE)]

_UP, _DOWN = 1, 3
"""The grade stands still when she solves three puzzles in four."""
_ROUND = 3


@dataclass(frozen=True)
class Try:
    """Her first try at one puzzle."""

    topic: str
    grade: Grade
    is_solved: bool


def next_grade(tries: Sequence[Try], topic: str, first: int = 0) -> int:
    """`tries` has the oldest first. The puzzles of one round share a grade, and move it together.

    It moves twice as fast while the topic is new to her, and after two rounds with no mistake.
    """
    own = [each for each in tries if each.topic == topic]
    if not own:
        return _within_grades(first)
    last = own[-1].grade
    latest = takewhile(lambda each: each.grade == last, reversed(own[-_ROUND:]))
    change = sum(_UP if each.is_solved else -_DOWN for each in latest)
    is_far_off = len(own) < TRIES_HEEDED or all(each.is_solved for each in own[-2 * _ROUND :])
    return _within_grades(last + change * (2 if is_far_off else 1))


def _within_grades(grade: int) -> int:
    return max(0, min(grade, TOP_GRADE))
