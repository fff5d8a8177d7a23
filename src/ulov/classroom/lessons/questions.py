"""Questions about a cast: the answer that the dice give, and the misconception behind each wrong one."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import assert_never

from ulov.classroom.lessons.model import About
from ulov.core.dice import FACES, Cast, catch_chance, is_hit, throws
from ulov.core.shapes import BadValue

MOST_DICE_COUNTED = 2
"""A class can lay out 36 throws, but not 216."""

_TRIES = 10
_FEWEST_FRACTIONS = 3
_MIX_UPS: dict[str, dict[str, str | None]] = {
    "sure": {"sure": None, "possible": "anything", "impossible": "words"},
    "possible": {"sure": "likely", "possible": None, "impossible": "never"},
    "impossible": {"sure": "words", "possible": "anything", "impossible": None},
}
"""By the right word, what each of the three stands for."""


@dataclass(frozen=True)
class Solution:
    right: str
    myths: dict[str, str | None]
    """Every answer in order, with the misconception that it stands for."""


def solve(about: About, cast: Cast, other: Cast | None) -> Solution:
    """
    >>> solve("chance", Cast("sum", 2, 10), None).myths
    {'6/36': None, '4/21': 'order', '6/30': 'ratio', '3/11': 'equal', '1/2': 'fifty'}
    """
    chance = _chance(cast)
    match about:
        case "how-sure":
            word = {0: "impossible", 1: "sure"}[int(chance)] if chance.denominator == 1 else "possible"
            return Solution(word, _MIX_UPS[word])
        case "how-many":
            likeliest = min(int((_TRIES + 1) * chance), _TRIES)
            return Solution(str(likeliest), dict.fromkeys(map(str, range(_TRIES + 1))))
        case "chance":
            return _fractions(cast)
        case "easier":
            if other is None:
                raise BadValue("missing-key", "other")
            return _compared(cast, other)
        case "after-misses" | "after-catches":
            if chance.denominator == 1:
                raise BadValue("lesson-cast-is-certain", "cast")
            bigger, smaller = ("due", "streak") if about == "after-misses" else ("streak", "due")
            return Solution("same", {"bigger": bigger, "same": None, "smaller": smaller})
        case _:
            assert_never(about)


def _chance(cast: Cast) -> Fraction:
    return catch_chance(cast.rule, cast.dice, cast.size)


def _compared(first: Cast, second: Cast) -> Solution:
    def myth(picked: Cast, passed: Cast) -> str | None:
        if _chance(picked) > _chance(passed):
            return None
        if picked.dice > passed.dice:
            return "more"
        return "big" if picked.dice == passed.dice and picked.size > passed.size else "looks"

    myths = {
        "first": myth(first, second),
        "same": None if _chance(first) == _chance(second) else "fifty",
        "second": myth(second, first),
    }
    return Solution(next(answer for answer, each in myths.items() if each is None), myths)


def _fractions(cast: Cast) -> Solution:
    """A wrong way of counting that happens to give the right value is left out."""
    if cast.dice > MOST_DICE_COUNTED:
        raise BadValue("lesson-too-many-ways", "cast.dice", most=MOST_DICE_COUNTED)
    by_value: dict[Fraction, tuple[str, str | None]] = {}
    for part, whole, myth in _countings(cast):
        by_value.setdefault(Fraction(part, whole), (f"{part}/{whole}", myth))
    for part, whole, myth in _spare_countings(cast):
        if len(by_value) < _FEWEST_FRACTIONS:
            by_value.setdefault(Fraction(part, whole), (f"{part}/{whole}", myth))
    return Solution(by_value[_chance(cast)][0], dict(by_value[value] for value in sorted(by_value)))


def _countings(cast: Cast) -> Iterator[tuple[int, int, str | None]]:
    """The right way to count comes first."""
    every, ways = throws(cast.dice), len(FACES) ** cast.dice
    catching = [dice for dice in every if is_hit(cast.rule, dice, cast.size)]
    hits = sum(every[dice] for dice in catching)
    yield hits, ways, None
    yield 1, 2, "fifty"
    yield len({sum(dice) for dice in catching}), len({sum(dice) for dice in every}), "equal"
    yield len(catching), len(every), "order"
    if hits < ways - hits:
        yield hits, ways - hits, "ratio"


def _spare_countings(cast: Cast) -> Iterator[tuple[int, int, str]]:
    """For a cast at which the usual mistakes give the right value, as they do for 4 or more on one die."""
    ways, highest = len(FACES) ** cast.dice, max(FACES) * cast.dice
    hits = int(_chance(cast) * ways)
    if hits in (0, ways):
        yield hits - 1 if hits else 1, ways, "anything"
    if 2 * hits == ways:
        yield hits, hits, "ratio"
    if cast.size <= highest:
        yield cast.size, highest, "big"
    yield 1, highest - cast.dice + 1, "equal"
    yield 0, ways, "never"
