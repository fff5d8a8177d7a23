"""What the bots of one game must offer, and the little that those of all games share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple

from ulov.core.game import V
from ulov.core.setup import Difficulty
from ulov.registry import KINDS

LOGISTIC_SLOPE = 1.7
"""A logistic curve of this slope follows the normal distribution to within one in a hundred."""

_ROUNDING = 1e-9


class Rung(NamedTuple):
    difficulty: Difficulty
    slips: float = 0
    """The share of its moves that are made at random."""
    dawdles: float = 0
    """The share in which it gives its turn up. A child who taps at random needs a rival weaker still."""


@dataclass(frozen=True)
class Rival(Generic[V]):
    """A bot that plays as well as its rung, but for one habit that a child can learn to beat."""

    rung: Rung
    quirk: Callable[[V, str], list[str]]
    """The legal moves that it makes in place of the one that it meant. None where the quirk has no say."""

    def shows_quirk(self, view: V, move: str) -> bool:
        return move in self.quirk(view, move)


@dataclass(frozen=True)
class GameBots(Generic[V]):
    """One game's bots, by difficulty. Each is asked only when its seat has a decision to make."""

    easy: Callable[[V, Random], str]
    medium: Callable[[V, Random], str]
    hard: Callable[[V, Random, int], str]
    appraise: Callable[[V], dict[str, float]]
    rivals: Mapping[str, Rival[V]] = field(default_factory=dict)
    """The ladder, from its foot."""
    gives_up: Callable[[str], bool] = lambda move: False
    """Whether a move ends a turn with nothing more done."""


def bots_of(game: str) -> GameBots[Any]:
    bots: GameBots[Any] = KINDS[game].part("bots")
    return bots


def best_move(worths: Mapping[str, float], rng: Random) -> str:
    """The move of most worth; among equals any, so that no two games open alike."""
    best = max(worths.values())
    return rng.choice([move for move, worth in worths.items() if worth >= best - _ROUNDING])


class Weights:
    """What each feature of a position counts for, at a few distances from the end of the game."""

    def __init__(self, stages: Sequence[int], table: Mapping[str, Sequence[float]]) -> None:
        self.stages = stages
        self.table = table
        self._blended: dict[int, dict[str, float]] = {}

    def blend(self, horizon: int) -> list[float]:
        """How much each stage counts at this distance from the end: the two nearest share it."""
        shares = [0.0] * len(self.stages)
        later = next((index for index, stage in enumerate(self.stages) if stage >= horizon), -1)
        if later <= 0:
            shares[later] = 1.0
        else:
            shares[later] = (horizon - self.stages[later - 1]) / (self.stages[later] - self.stages[later - 1])
            shares[later - 1] = 1 - shares[later]
        return shares

    def at(self, horizon: int) -> dict[str, float]:
        horizon = min(horizon, self.stages[-1])
        if horizon not in self._blended:
            shares = self.blend(horizon)
            self._blended[horizon] = {
                name: sum(share * weight for share, weight in zip(shares, row, strict=True))
                for name, row in self.table.items()
            }
        return self._blended[horizon]


def weigh(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """A feature without a weight counts for nothing."""
    total = 0.0
    for name, amount in features.items():
        if amount:
            total += amount * weights.get(name, 0.0)
    return total
