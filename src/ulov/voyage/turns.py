"""Puzzles that are played on a game's whole table, with any moves that it allows.

Each asks about the last turn of a little game, or about one throw, so that every way of playing it has an
exact worth, which no robot's opinion enters.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import exp, log
from random import Random
from typing import Any, ClassVar, Literal, Self

from ulov.coach.forecast import Forecast
from ulov.coach.parts import Reason
from ulov.core.errors import Params
from ulov.core.game import Game, State
from ulov.voyage.grades import TOP_GRADE

Plan = tuple[str, ...]
"""Decisions of one turn, with no chance outcomes."""


@dataclass(frozen=True)
class Token:
    sprite: str
    """A sprite's name, or `you` or `friend` for a player's figure."""
    count: int | None = None


@dataclass(frozen=True)
class Share:
    """The chance that one jellyfish ends in the jar."""

    colour: str
    size: int
    chance: Forecast
    nets: int
    """Those of the first cast at it, or 0 where that depends on cards that nobody has seen."""
    is_tried_again: bool
    """Whether a second cast, after a miss, adds to the chance."""


@dataclass(frozen=True)
class Spot:
    """A place on a sketch of the board, in halves of a hole across and in rows down."""

    x: int
    y: int
    sprites: tuple[str, ...]


@dataclass(frozen=True)
class Way:
    """One way of playing a turn, as it is drawn for her."""

    total: int
    """What it brings: jellyfish in ten tries, or holes."""
    prize: str
    tokens: tuple[Token, ...]
    """What is chosen or spent."""
    shares: tuple[Share, ...]
    spots: tuple[Spot, ...]
    path: tuple[Spot, ...]


@dataclass(frozen=True)
class Reckoning:
    worth: float
    way: Way


@dataclass(frozen=True)
class Judgement:
    is_good: bool
    why: Reason
    own: Way
    other: Way | None
    """Beside a good way, a tempting one that is worse; beside a poor one, the best."""
    luck: Literal["lucky", "unlucky"] | None
    """When the dice gave otherwise than her way deserves."""


class Turn(ABC):
    """One position, with the child in the first seat."""

    goal: ClassVar[str]
    clear: ClassVar[float]
    """A way that is worth less than another by a smaller amount than this counts as just as good."""
    is_for_friend: ClassVar[bool] = False
    """Whether a way shows what her neighbour would catch, so that less is better."""
    span: ClassVar[tuple[float, float]]
    """How tricky the positions are that count as the lowest grade, and as the highest."""

    def __init__(self, game: Game, start: Any) -> None:
        self.game = game
        self.start: State = start

    @classmethod
    @abstractmethod
    def scattered(cls, growth: float, chance: Random) -> Self:
        """A new position, which may be no puzzle. The more `growth`, from 0 to 1, the more is in it."""

    @classmethod
    @abstractmethod
    def adopted(cls, view: Any, move: str) -> Self | None:
        """From what a player saw before this move of a real game, if she then had this kind of choice."""

    @abstractmethod
    def moves(self, state: Any) -> list[str]:
        """Those that the puzzle offers; none once nothing is left to choose."""

    @abstractmethod
    def reckon(self, made: Sequence[str]) -> Reckoning:
        """These moves, and the best ones wherever they end or chance might have gone another way."""

    @abstractmethod
    def advice(self, made: Sequence[str]) -> list[str]:
        """The best thing to do next: one move, or the steps of a walk."""

    @abstractmethod
    def weigh_plans(self) -> dict[Plan, float]:
        """The worth of each sensible way to begin. The first is the one that needs no thought."""

    @abstractmethod
    def why(self, made: Sequence[str], other: Sequence[str], is_good: bool) -> str:
        """The code of the sentence that sets her moves against the other ones."""

    def is_settling(self, state: Any) -> bool:
        """Whether chance has yet to say what her last move brings."""
        return False

    @property
    def params(self) -> Params:
        """For the question's text."""
        return {}

    @property
    def load(self) -> float:
        """How much there is to keep in mind, on the scale of `trickiness`."""
        return 0

    @cached_property
    def plans(self) -> dict[Plan, float]:
        return self.weigh_plans()

    @cached_property
    def best(self) -> Reckoning:
        return self.reckon(())

    @property
    def example(self) -> Way:
        """A way that is counted out as a hint. It may be the best or not."""
        return self.reckon(next(iter(self.plans))).way

    def is_worse(self, one: Reckoning, other: Reckoning) -> bool:
        """Only if the pictures show it too."""
        shown = (other.way.total - one.way.total) * (-1 if self.is_for_friend else 1)
        return other.worth - one.worth >= self.clear and shown > 0

    def foil(self, good: Reckoning) -> Plan | None:
        """The most tempting plan that is clearly worse than this one."""
        obvious, *others = self.plans
        ranked = [obvious, *sorted(others, key=lambda plan: -self.plans[plan])]
        poor = (plan for plan in ranked if good.worth - self.plans[plan] >= self.clear)
        return next((plan for plan in poor if self.is_worse(self.reckon(plan), good)), None)

    @cached_property
    def trickiness(self) -> float | None:
        """It grows as poor plans outnumber good ones, come close to them, and look more obvious.

        `None` if nothing here can go clearly wrong, so that it is no puzzle.
        """
        if len(self.plans) < 2 or self.foil(self.best) is None:
            return None
        losses = [self.best.worth - worth for worth in self.plans.values()]
        good, poor = (
            sum(exp(-loss / self.clear / 2) for loss in losses if (loss < self.clear) == is_good)
            for is_good in (True, False)
        )
        return log(poor / good) + (losses[0] >= self.clear) + self.load

    @property
    def grade(self) -> float | None:
        easiest, hardest = self.span
        found = self.trickiness
        return None if found is None else TOP_GRADE * (found - easiest) / (hardest - easiest)

    def luck(self, end: State, is_good: bool) -> Literal["lucky", "unlucky"] | None:
        return None

    def judge(self, made: Sequence[str]) -> Judgement:
        """By what her moves bring on average, whatever the dice did."""
        own, end = self.reckon(made), self.start.copy()
        for move in made:
            end.apply(move)
        is_good = not self.is_worse(own, self.best)
        luck, plan = self.luck(end, is_good), self.foil(own) if is_good else ()
        if plan is None:
            return Judgement(True, Reason("turn-fine", "common/icon-eye"), own.way, None, luck)
        other = self.reckon(plan).way
        why = Reason(
            self.why(made, plan, is_good), "common/icon-eye", {"own": own.way.total, "other": other.total}
        )
        return Judgement(is_good, why, own.way, other, luck)


def grown(least: int, most: int, growth: float, chance: Random) -> int:
    """For `Turn.scattered`: near `least` with no growth, and near `most` with all of it."""
    return max(least, min(most, round(least + (most - least) * (growth + chance.uniform(-0.25, 0.25)))))
