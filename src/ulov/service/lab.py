"""The probability lab: exact odds, and throws that belong to no game.

The page only counts and draws what these functions answer. It judges no throw itself.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, product
from math import comb
from random import Random
from typing import Annotated, Literal

from ulov.coach.forecast import Forecast, forecast
from ulov.core.dice import FACES, Cast, Throw, catch_chance, is_hit, judged, roll, throws
from ulov.core.shapes import BadValue, Between
from ulov.service.calls import Call
from ulov.service.work import Rank

Closeness = Literal["good", "close", "far"]

MOST_THROWS = 1000
MOST_DICE_LAID_OUT = 2
LONG_WAIT = 5
"""After so many throws without a six, one begins to feel due."""

PUZZLE_DICE = 4
PUZZLE_SIZE = 7

_THROWS_AS_ONE_REQUEST = 500
_RARE = ("impossible", "rarely")


@dataclass(frozen=True)
class LabBatch(Cast):
    times: Annotated[int, Between(1, MOST_THROWS)]


@dataclass(frozen=True)
class RealThrow(Cast):
    faces: list[Annotated[int, Between(min(FACES), max(FACES))]]
    """One for each die."""

    def __post_init__(self) -> None:
        if len(self.faces) != self.dice:
            raise BadValue("list-not-of-length", "faces", length=self.dice, count=len(self.faces))


@dataclass(frozen=True)
class LabRepeats:
    times: Annotated[int, Between(1, MOST_THROWS)]


@dataclass(frozen=True)
class LabColumn:
    """How many of all possible throws have this total, and catch or do not."""

    total: int
    hits: int
    misses: int


@dataclass(frozen=True)
class LabOdds:
    forecast: Forecast
    ways: int
    """How many equally likely throws there are."""
    hits: int
    columns: list[LabColumn]
    every: list[Throw]
    """Every possible throw, in order; empty when they are too many to lay out."""
    verdicts: list[Closeness]
    """For each guess, from 0 to 10, at how many of ten throws will catch."""


@dataclass(frozen=True)
class LabWait:
    before: list[int]
    """A run of throws without a six."""
    next: int


@dataclass(frozen=True)
class LabPick:
    places: list[int]
    total: int
    hit: bool


@dataclass(frozen=True)
class LabPuzzle:
    dice: list[int]
    size: int
    picks: list[LabPick]
    """Every choice of the dice, the empty one too, from the fewest dice to the most."""


async def throw_dice(call: Call, batch: LabBatch) -> list[Throw]:
    """From 1 to 1,000 throws, each judged by the rule."""
    call.count_as(batch.times // _THROWS_AS_ONE_REQUEST)
    return await call.work(Rank.BRIEF, throw, batch, call.own_chance())


async def wait_for_sixes(call: Call, repeats: LabRepeats) -> list[LabWait]:
    """From 1 to 1,000 runs without a six, each with the throw that came next."""
    call.count_as(repeats.times // _THROWS_AS_ONE_REQUEST)
    return await call.work(Rank.BRIEF, waits, repeats, call.own_chance())


async def set_puzzle(call: Call) -> LabPuzzle:
    """Dice from which to pick those that make a number exactly."""
    return puzzle(call.own_chance())


def odds(cast: Cast) -> LabOdds:
    """The exact chance of a catch, and of each total."""
    ways: Counter[tuple[int, bool]] = Counter()
    for dice, orders in throws(cast.dice).items():
        ways[sum(dice), is_hit(cast.rule, dice, cast.size)] += orders
    totals = sorted({total for total, _ in ways})
    columns = [LabColumn(total, ways[total, True], ways[total, False]) for total in totals]
    every = product(FACES, repeat=cast.dice) if cast.dice <= MOST_DICE_LAID_OUT else ()
    chance = catch_chance(cast.rule, cast.dice, cast.size)
    return LabOdds(
        forecast=forecast(chance),
        verdicts=[_verdict(guess, chance) for guess in range(11)],
        ways=ways.total(),
        hits=sum(column.hits for column in columns),
        columns=columns,
        every=[judged(cast, dice) for dice in every],
    )


def judge_throw(real: RealThrow) -> Throw:
    """What real dice showed, judged by the rule."""
    return judged(real, real.faces)


def throw(batch: LabBatch, rng: Random) -> list[Throw]:
    return [judged(batch, roll(batch.dice, rng)) for _ in range(batch.times)]


def waits(repeats: LabRepeats, rng: Random) -> list[LabWait]:
    """Throws one die until a six seems due, and then once more; so many times over."""
    return [LabWait(_run_without_a_six(rng), rng.choice(FACES)) for _ in range(repeats.times)]


def puzzle(rng: Random) -> LabPuzzle:
    """Dice of which some, but not all, make the size exactly."""
    dice = roll(PUZZLE_DICE, rng)
    while sum(dice) == PUZZLE_SIZE or not is_hit("exact", dice, PUZZLE_SIZE):
        dice = roll(PUZZLE_DICE, rng)
    picks = []
    for count in range(PUZZLE_DICE + 1):
        for places in combinations(range(PUZZLE_DICE), count):
            total = sum(dice[place] for place in places)
            picks.append(LabPick(list(places), total, total == PUZZLE_SIZE))
    return LabPuzzle(dice, PUZZLE_SIZE, picks)


def _verdict(guess: int, chance: Fraction) -> Closeness:
    """Good is the count nearest to the average, or the likeliest one. Close is within two, and not rare."""
    gap = abs(guess - 10 * chance)
    if gap <= Fraction(1, 2) or 11 * chance - 1 <= guess <= 11 * chance:
        return "good"
    comes = comb(10, guess) * chance**guess * (1 - chance) ** (10 - guess)
    return "close" if gap <= Fraction(5, 2) and forecast(comes).wording not in _RARE else "far"


def _run_without_a_six(rng: Random) -> list[int]:
    run: list[int] = []
    while len(run) < LONG_WAIT:
        face = rng.choice(FACES)
        run = [] if face == max(FACES) else [*run, face]
    return run
