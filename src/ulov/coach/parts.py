"""What the coach of one game must offer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic

from ulov.coach.forecast import Forecast
from ulov.coach.luck import SharedLuck
from ulov.core.errors import Params
from ulov.core.game import S, State, V
from ulov.registry import KINDS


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


def _any_chance(state: State, luck: SharedLuck) -> str:
    return luck.pick(state.seat, ((move, float(share)) for move, share in state.chances().items()))


@dataclass(frozen=True)
class GameCoach(Generic[S, V]):
    """`forecasts`, `suggest` and `rank` run on every move: they are cheap, and use no chance."""

    forecasts: Callable[[V, Sequence[str]], dict[str, Forecast]]
    """For each of these moves that tries to catch something. They are legal, or else the one `throw`."""
    suggest: Callable[[V, Sequence[str]], list[str]]
    """A sensible one of these legal moves, or several that a player makes with one tap."""
    reason: Callable[[V, Sequence[str]], Reason | None]
    """Something true that speaks for any legal run, if there is anything to say."""
    attempt: Callable[[S, Sequence[str]], Attempt | None]
    """The try at a catch that these moves complete, made from this state."""
    rank: Callable[[V, Sequence[str]], list[str]] = lambda view, moves: []
    """Where a move takes several taps: the moves that are worth making, the most sensible first."""
    run: Callable[[V, Callable[[V], str]], list[str]] = lambda view, choose: [choose(view)]
    """What this chooser would do next: one move, or several that a player makes with one tap."""
    is_secret: Callable[[V], bool] = lambda view: False
    """Whether advice on this decision would tell a listener about the hand."""
    effort: Callable[[S], int] = lambda state: len(state.legal_moves())
    """Roughly what it costs to weigh every legal move, where a simple move costs 1."""
    chance: Callable[[S, SharedLuck], str] = _any_chance
    """An outcome of this chance step for a playout, as likely as in a real game."""
    reckon: Callable[[S, Sequence[str]], Fraction | None] = lambda state, plan: None
    """The exact chance of winning by these decisions and then the best ones, where no secret bears on it."""
    gesture: Callable[[S, Sequence[str]], Sequence[str]] = lambda state, moves: moves[:1]
    """Given the rest of a turn as it was played: the first of its moves, which a player means as one."""
    grade: Callable[[S, Sequence[str]], bool | None] = lambda state, moves: None
    """Given the same: whether it began with a good choice. `None` unless plain counting can tell."""


def coach_of(game: str) -> GameCoach[Any, Any]:
    coach: GameCoach[Any, Any] = KINDS[game].part("coach")
    return coach
