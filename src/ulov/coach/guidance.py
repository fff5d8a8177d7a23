"""What every turn is shown unasked. It is made on each move, so it is cheap. It depends on the view alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from ulov.coach.forecast import Forecast
from ulov.coach.parts import coach_of
from ulov.core.game import View


@dataclass(frozen=True)
class Guidance:
    chances: dict[str, Forecast]
    """For each move that tries to catch something, `throw` included."""
    suggested: list[str]
    """One sensible move, or the steps of one walk."""
    ranked: list[str]
    """Where a move takes several taps: the moves worth making, the most sensible first."""


NO_GUIDANCE = Guidance({}, [], [])


def guidance(view: View, moves: Sequence[str]) -> Guidance:
    """`moves` are those that the seat may send: its legal moves, a guided game's one move, or `throw`."""
    if not moves:
        return NO_GUIDANCE
    coach = coach_of(view.edition.game)
    suggested = list(moves) if len(moves) == 1 else coach.suggest(view, moves)
    return Guidance(coach.forecasts(view, moves), suggested, coach.rank(view, moves))
