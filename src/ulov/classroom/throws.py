"""A pupil's throws in one step. Each is judged and counted once, as it is made."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

from ulov.core.dice import FACES, Cast, Throw, judged


@dataclass(frozen=True)
class PupilsThrow(Throw):
    real: bool
    """Made with real dice, and tapped in."""


@dataclass(frozen=True)
class Tally:
    throws: int
    hits: int
    counts: tuple[int, ...]
    """For each total, from the lowest that the dice can make."""
    caught: tuple[int, ...]
    """Those of each total that caught. Under some rules, the total alone does not say."""


@dataclass(frozen=True)
class Run:
    cast: Cast
    throws: tuple[PupilsThrow, ...]
    tally: Tally

    def plus(self, dice: Sequence[int], is_real: bool) -> Self:
        throw = PupilsThrow(**vars(judged(self.cast, dice)), real=is_real)
        return type(self)(self.cast, (*self.throws, throw), self._counting(throw, 1))

    def less_the_last(self) -> Self:
        return type(self)(self.cast, self.throws[:-1], self._counting(self.throws[-1], -1))

    def _counting(self, throw: PupilsThrow, times: int) -> Tally:
        counts, caught = list(self.tally.counts), list(self.tally.caught)
        place = totals_of(self.cast).index(throw.total)
        counts[place] += times
        caught[place] += times * throw.hit
        return Tally(sum(counts), sum(caught), tuple(counts), tuple(caught))


def totals_of(cast: Cast) -> range:
    return range(cast.dice * min(FACES), cast.dice * max(FACES) + 1)


@cache
def no_throws(cast: Cast) -> Run:
    zeros = (0,) * len(totals_of(cast))
    return Run(cast, (), Tally(0, 0, zeros, zeros))


def pooled_tally(tallies: Iterable[Tally]) -> Tally:
    all_ = list(tallies)
    counts = tuple(map(sum, zip(*(tally.counts for tally in all_), strict=True)))
    caught = tuple(map(sum, zip(*(tally.caught for tally in all_), strict=True)))
    return Tally(sum(counts), sum(caught), counts, caught)
