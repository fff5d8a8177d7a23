"""Whether one plan is clearly better than another, by its chance of winning and from one seat's view alone.

Exact reckoning settles it where a game has one. Otherwise both plans are played out in pairs that share
their luck, until the answer is clear or plainly will not be.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erf, inf, sqrt
from random import Random
from statistics import fmean
from typing import Literal

from ulov.coach.parts import coach_of
from ulov.coach.playouts import Plan, Playouts, TooLong
from ulov.core.game import View

CLEAR_GAIN = 0.03
"""A plan is clearly better if it wins at least so many more of the games."""
MOST_PAIRS = 256
_FEWEST_PAIRS = 32
_PAIRS_A_LOOK = 16
_SURE = 2.0
"""By so many standard errors the gain must exceed `CLEAR_GAIN`."""
_HOPEFUL = 1.5
"""Playing stops early if a gain that was greater by so many standard errors would still not be clear."""
_BLUR = 0.5
"""As a share of the spread of the final leads."""


@dataclass(frozen=True)
class Verdict:
    is_better: bool
    """Whether the first plan is clearly better. If it is not, that says nothing for the second."""
    gain: float
    """The first plan's chance of winning, less the second's. Unless it is exact, it is a rough figure."""
    method: Literal["exact", "playouts", "none"]
    """There is none for a game that is too long to play out."""
    pairs: int = 0
    """How many playouts each plan had."""


class Comparison:
    """Work towards a verdict, which can be put down and taken up again with its `leads`."""

    def __init__(
        self, view: View, first: Plan, second: Plan, seed: int = 0, leads: Sequence[tuple[int, int]] = ()
    ) -> None:
        self._view, self._plans, self._seed = view, (first, second), seed
        self._playouts = Playouts(view)
        self.leads = list(leads)
        """How each pair of playouts has ended."""

    @property
    def work(self) -> int:
        return self._playouts.work

    def go_on(self, work: float = inf) -> Verdict | None:
        """`None` if about so much work was not enough."""
        if not self.leads and (verdict := self._reckoned()):
            return verdict
        while self.work < work:
            try:
                first, second = self._playouts.leads(self._plans, f"{self._seed} {len(self.leads)}")
            except TooLong:
                return Verdict(False, 0.0, "none")
            self.leads.append((first, second))
            if verdict := _verdict_of(self.leads):
                return verdict
        return None

    def _reckoned(self) -> Verdict | None:
        reckon, state = coach_of(self._view.edition.game).reckon, self._view.sample(Random(0))
        first, second = (reckon(state, plan) for plan in self._plans)
        if first is None or second is None:
            return None
        return Verdict(first - second >= CLEAR_GAIN, float(first - second), "exact")


def compare(view: View, first: Plan, second: Plan, seed: int = 0) -> Verdict:
    """The same view, plans and seed always get the same verdict."""
    verdict = Comparison(view, first, second, seed).go_on()
    assert verdict
    return verdict


def _verdict_of(leads: Sequence[tuple[int, int]]) -> Verdict | None:
    pairs = len(leads)
    if pairs % _PAIRS_A_LOOK and pairs < MOST_PAIRS:
        return None
    firsts, seconds = zip(*leads, strict=True)
    gains = [one - other for one, other in zip(_blurred(firsts), _blurred(seconds), strict=True)]
    gain, error = fmean(gains), _spread(gains) / sqrt(pairs - 1)
    # A blurred win is only a stand-in for a real one, so the real ones must agree.
    won = fmean(map(_win, firsts)) - fmean(map(_win, seconds))
    if pairs >= _FEWEST_PAIRS and min(gain - _SURE * error, won) >= CLEAR_GAIN:
        return Verdict(True, gain, "playouts", pairs)
    error_at_last = error * sqrt(pairs / MOST_PAIRS)
    is_hopeless = gain + _HOPEFUL * error < CLEAR_GAIN + _SURE * error_at_last
    return Verdict(False, gain, "playouts", pairs) if is_hopeless or pairs >= MOST_PAIRS else None


def _blurred(leads: Sequence[int]) -> list[float]:
    """The chance that each game would be won with some more luck in it. It tells a near miss from a rout.

    The less the games differ, as at the very end, the nearer this comes to the plain wins.
    """
    blur = _BLUR * _spread(leads)
    return [(1 + erf(lead / blur / sqrt(2))) / 2 if blur else _win(lead) for lead in leads]


def _win(lead: int) -> float:
    return 0.5 if lead == 0 else float(lead > 0)


def _spread(numbers: Sequence[float]) -> float:
    mean = fmean(numbers)
    return sqrt(fmean((number - mean) ** 2 for number in numbers))
