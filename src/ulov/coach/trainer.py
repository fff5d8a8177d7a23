"""What the coach of one game must offer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, TypeVar

from ulov.coach.forecast import Forecast
from ulov.core.errors import Params
from ulov.core.game import State, View

S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Reason:
    """A fact about a position, as the code of its text and a sprite."""

    code: str
    picture: str
    params: Params = field(default_factory=dict)


@dataclass(frozen=True)
class Attempt:
    """One try at a catch, in the game's points."""

    expected: float
    made: int
    chance: Fraction
    """Of making at least so much."""
    story: Reason


@dataclass(frozen=True)
class Trainer(Generic[S, V]):
    chances: Callable[[V], dict[str, Fraction]]
    """For each legal move that tries to catch something."""
    chance_of_throw: Callable[[V], Fraction | None]
    """For the dice that are waiting to be shaken, if they can catch something."""
    forecasts: Callable[[V, Sequence[str]], dict[str, Forecast]]
    suggest: Callable[[V, Sequence[str]], list[str]]
    rank: Callable[[V, Sequence[str]], list[str]]
    prospect: Callable[[V], Any]
    """What else the game's page shows about its chances, or `None`."""
    run: Callable[[V, Callable[[V], str]], list[str]]
    """What this chooser would do next: one move, or several that a player makes with one tap."""
    reason: Callable[[V, Sequence[str]], Reason | None]
    """Something true that speaks for any legal run, if there is anything to say."""
    is_secret: Callable[[V], bool]
    """Whether advice on this decision would tell a listener about the hand."""
    attempt: Callable[[S, Sequence[str]], Attempt | None]
    """The try at a catch that these moves complete, made from this state."""
    effort: Callable[[S], int]
    """Roughly what it costs to weigh every legal move, where a simple move costs 1."""
