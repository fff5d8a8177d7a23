"""Are the dice fair? How often each face fell, beside the band that fair dice keep to.

Every bar that a child is shown is one more chance of a false alarm, so the bars share one risk between them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp, isqrt, lgamma, log
from typing import Literal

from ulov.core.dice import FACES

Fairness = Literal["none", "few", "inside", "outside", "far"]
"""`few` is inside too, but so would a loaded die be. `far` is beyond anything that luck explains."""

RISK = 1 / 20
"""Fair dice leave the band no more often than this, in all the pictures of one ending together."""
FAR_RISK = 1 / 10_000

_SIDES = len(FACES)

Counts = Sequence[int]


@dataclass(frozen=True)
class FaceBar:
    count: int
    least: int
    most: int
    """The band. Both ends belong to it."""
    is_outside: bool


@dataclass(frozen=True)
class Thrower:
    throws: int
    bars: list[FaceBar]


@dataclass(frozen=True)
class DicePicture:
    throwers: list[Thrower]
    verdict: Fairness


def pictures(
    ways: Counts, game: Sequence[Counts], histories: Sequence[Sequence[Counts]]
) -> list[DicePicture]:
    """This game's, and then each child's of all her games. `ways` has how many sides show each face.

    This game has half the risk, so it looks the same on every device, whoever's histories are kept there.
    """
    pasts = [picture(ways, history, RISK / 2 / len(histories)) for history in histories]
    return [picture(ways, game, RISK / 2), *pasts]


def picture(ways: Counts, rows: Sequence[Counts], risk: float) -> DicePicture:
    throwers = _throwers(ways, rows, risk)
    verdict: Fairness
    if _has_stray(throwers):
        verdict = "far" if _has_stray(_throwers(ways, rows, FAR_RISK)) else "outside"
    elif any(_can_tell(ways, thrower) for thrower in throwers):
        verdict = "inside"
    else:
        verdict = "few" if any(thrower.throws for thrower in throwers) else "none"
    return DicePicture(throwers, verdict)


@lru_cache(maxsize=256)
def band(throws: int, ways: int, risk: float) -> tuple[int, int]:
    """The narrowest that a face on `ways` sides leaves, at each end, with at most half of this risk.

    >>> band(60, 1, 0.05)
    (5, 16)
    """
    return _least(throws, ways, risk / 2), throws - _least(throws, _SIDES - ways, risk / 2)


def _least(throws: int, ways: int, tail: float) -> int:
    """The binomial's lower tail, summed from where Hoeffding's bound leaves less than 1e-13 beneath."""
    share = ways / _SIDES
    count = max(0, int(throws * share) - 4 * (isqrt(throws) + 1))
    orders = lgamma(throws + 1) - lgamma(count + 1) - lgamma(throws - count + 1)
    below = chance = exp(orders + count * log(share) + (throws - count) * log(1 - share))
    while below <= tail:
        chance *= (throws - count) / (count + 1) * share / (1 - share)
        count, below = count + 1, below + chance
    return count


def _throwers(ways: Counts, rows: Sequence[Counts], risk: float) -> list[Thrower]:
    risk /= max(1, len(ways) * sum(map(any, rows)))
    throwers = []
    for counts in rows:
        throws = sum(counts) * _SIDES // max(1, sum(ways))
        bands = [band(throws, sides, risk) for sides in ways]
        bars = [
            FaceBar(count, least, most, not least <= count <= most)
            for count, (least, most) in zip(counts, bands, strict=True)
        ]
        throwers.append(Thrower(throws, bars))
    return throwers


def _has_stray(throwers: Sequence[Thrower]) -> bool:
    return any(bar.is_outside for thrower in throwers for bar in thrower.bars)


def _can_tell(ways: Counts, thrower: Thrower) -> bool:
    """Whether a die would more likely than not be found out, if its rarest face fell twice as often."""
    pairs = zip(ways, thrower.bars, strict=True)
    return any(sides == min(ways) and 2 * thrower.throws * sides > _SIDES * bar.most for sides, bar in pairs)
