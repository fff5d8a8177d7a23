"""What a game must offer to have levels. A puzzle is one choice, among options whose worth is exact."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Any

from ulov.coach.parts import Reason
from ulov.core.dice import CatchRule
from ulov.core.errors import Params
from ulov.core.game import Game, State
from ulov.voyage.turns import Turn

Spec = Mapping[str, Any]
"""One puzzle, as a level's file has it."""


@dataclass(frozen=True)
class Working:
    """The counting that shows what a place on the table is worth."""

    way: tuple[str, ...]
    """A place for each dot that it takes to get there, where that matters."""
    prizes: tuple[str, ...]
    """The places that she could then try for a catch."""


@dataclass(frozen=True)
class Option:
    name: str
    """On a table, the move that a tap means. Otherwise a card's place in its row, or a word."""
    worth: Fraction
    why: Reason
    """What is true of it, whatever the dice then do."""
    moves: tuple[str, ...] = ()
    """What follows on the table when it is chosen, chance included."""
    working: Working | None = None
    cards: tuple[int, ...] = ()
    """The cards that are thrown when it is chosen."""
    has_caught: bool | None = None
    """How its try comes out, where that is luck."""


@dataclass(frozen=True)
class CastCard:
    """A jellyfish, and the dice that are thrown for it."""

    rule: CatchRule
    colour: str
    size: int
    dice: tuple[int, ...]
    is_thrown: bool
    """Whether the dice are shown before she chooses."""
    chance: Fraction
    before: tuple[tuple[int, ...], ...]
    """Earlier throws at one like it."""
    sums: tuple[tuple[int, ...], ...]
    """The additions that explain it: of dice that are shown, or else every throw that makes its size."""


@dataclass(frozen=True)
class Puzzle:
    """It is played either on a game's table, or with cards."""

    goal: str
    options: tuple[Option, ...]
    params: Params = field(default_factory=dict)
    """For the goal's text."""
    table: tuple[Game, State] | None = None
    cards: tuple[CastCard, ...] = ()

    def is_best(self, option: Option) -> bool:
        return option.worth == max(other.worth for other in self.options)


@dataclass(frozen=True)
class GamePuzzles:
    pose: Callable[[Mapping[str, Any], str, Spec, Random], Puzzle]
    """From an edition's table and a goal. Chance follows the puzzle's `luck`, or with none the generator."""
    vary: Callable[[Mapping[str, Any], str, Spec, int, Random], Spec | None]
    """A guess at another puzzle like this one, harder by a stretch of 0 to 2. It has no `luck`."""
    turns: Mapping[str, type[Turn]] = field(default_factory=dict)
    """The levels that have no file, since they are made anew each time, and played on the whole table."""
