"""Dice and their exact odds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb
from random import Random
from typing import Annotated, Literal, Self, get_args

from ulov.core.shapes import Between

CatchRule = Literal["sum", "exact", "torn"]

CATCH_RULES: tuple[CatchRule, ...] = get_args(CatchRule)
FACES = (1, 2, 3, 4, 5, 6)
MOST_DICE = 8
LARGEST_SIZE = 48


@dataclass(frozen=True)
class DieFace:
    symbol: str | None
    dots: int
    sides: tuple[int, ...]
    """The sides that show it, numbered as in a move. Nobody can tell them apart on a real die."""


@dataclass(frozen=True)
class Die:
    colour: str | None
    """`None` for an ordinary die."""
    faces: tuple[DieFace, ...]

    @classmethod
    def showing(cls, colour: str | None, looks: Sequence[tuple[str | None, int]]) -> Self:
        """From the symbol and the dots of each side."""
        sides = {look: tuple(side for side in FACES if looks[side - 1] == look) for look in looks}
        return cls(colour, tuple(DieFace(*look, numbers) for look, numbers in sides.items()))


ORDINARY_DIE = Die.showing(None, [(None, dots) for dots in FACES])


@dataclass(frozen=True)
class Cast:
    """So many dice, thrown at a jellyfish of this size."""

    rule: CatchRule
    dice: Annotated[int, Between(1, MOST_DICE)]
    size: Annotated[int, Between(1, LARGEST_SIZE)]


@dataclass(frozen=True)
class Throw:
    """How the dice of a cast fell."""

    dice: list[int]
    total: int
    hit: bool
    counted: list[int]
    """The places of the dice that make the catch; none after a miss."""
    torn: list[int]
    """The places of the dice that tear the net."""


def roll(dice: int, rng: Random) -> list[int]:
    return [rng.choice(FACES) for _ in range(dice)]


def judged(cast: Cast, dice: Sequence[int]) -> Throw:
    hit = is_hit(cast.rule, dice, cast.size)
    counted = counted_dice(cast.rule, dice, cast.size) if hit else ()
    torn = [place for place, face in enumerate(dice) if cast.rule == "torn" and face == 1]
    return Throw(list(dice), sum(dice), hit, list(counted), torn)


def is_hit(rule: str, dice: Sequence[int], size: int) -> bool:
    """Whether these dice catch a jellyfish of this size (J10, J11)."""
    if rule == "exact":
        totals = 1  # Bit n is set when some of the dice add up to n.
        for die in dice:
            totals |= totals << die
        return bool(totals >> size & 1)
    return sum(dice) >= size and not (rule == "torn" and 1 in dice)


def counted_dice(rule: str, dice: Sequence[int], size: int) -> tuple[int, ...]:
    """The places of the dice to add up: the fewest that make an `exact` hit, and otherwise all."""
    places = range(len(dice))
    if rule == "exact":
        for count in places:
            for some in combinations(places, count + 1):
                if sum(dice[place] for place in some) == size:
                    return some
    return tuple(places)


def catch_chance(rule: str, dice: int, size: int) -> Fraction:
    """The exact chance that so many dice catch a jellyfish of this size.

    >>> catch_chance("sum", 2, 7)
    Fraction(7, 12)
    """
    if rule not in CATCH_RULES:
        raise ValueError(f"rule must be one of {', '.join(CATCH_RULES)}, not {rule!r}")
    if type(dice) is not int or not 1 <= dice <= MOST_DICE:
        raise ValueError(f"dice must be a whole number from 1 to {MOST_DICE}, not {dice!r}")
    if type(size) is not int or not 1 <= size <= LARGEST_SIZE:
        raise ValueError(f"size must be a whole number from 1 to {LARGEST_SIZE}, not {size!r}")
    return _catch_chance(rule, dice, size)


@cache
def _catch_chance(rule: str, dice: int, size: int) -> Fraction:
    hits = sum(ways for throw, ways in throws(dice).items() if is_hit(rule, throw, size))
    return Fraction(hits, len(FACES) ** dice)


@cache
def throws(dice: int) -> Counter[tuple[int, ...]]:
    """Each sorted throw, with the number of orders in which it can fall: 1,287 throws for 8 dice."""
    if dice == 0:
        return Counter({(): 1})
    ways: Counter[tuple[int, ...]] = Counter()
    for throw, count in throws(dice - 1).items():
        for face in FACES:
            ways[tuple(sorted((*throw, face)))] += count
    return ways


def sample_below(count: int, rng: Random) -> int:
    """`rng.randrange(count)` for a positive count: as exact, without the cost of its checks."""
    bits = (count - 1).bit_length()
    while (ticket := rng.getrandbits(bits)) >= count:
        pass
    return ticket


def binomial(tries: int, one_in: int) -> dict[int, Fraction]:
    """The chance of each possible number of successes, when every try succeeds one time in `one_in`."""
    if one_in == 1:
        return {tries: Fraction(1)}
    return {
        count: Fraction(comb(tries, count) * (one_in - 1) ** (tries - count), one_in**tries)
        for count in range(tries + 1)
    }


def sample_binomial(tries: int, one_in: int, rng: Random) -> int:
    """One draw from `binomial`, exactly, in whole numbers."""
    if one_in == 1:
        return tries
    ticket = sample_below(one_in**tries, rng)
    count, weight = 0, (one_in - 1) ** tries
    while ticket >= weight:
        ticket -= weight
        weight = weight * (tries - count) // ((count + 1) * (one_in - 1))
        count += 1
    return count
