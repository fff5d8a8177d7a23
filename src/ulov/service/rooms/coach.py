"""A hint that somebody asks for. It is made from a view alone, so another process can think of it."""

from dataclasses import dataclass

from ulov.coach.forecast import Forecast
from ulov.coach.guidance import guidance
from ulov.coach.hints import Hint, hint_among
from ulov.core.game import View
from ulov.service.calls import Call
from ulov.service.work import Rank


@dataclass(frozen=True)
class Question:
    """All that the coach is told."""

    rev: int
    view: View
    moves: list[str]


@dataclass(frozen=True)
class Advice:
    rev: int
    you: int | None
    forecasts: dict[str, Forecast]
    """For each move open to the caller that tries to catch something, `throw` included."""
    hint: Hint | None
    """`None` when the caller has no move to choose."""


async def advice(call: Call) -> Advice:
    """A hint with its reason, from what the caller's seat may know."""
    table = await call.look()
    moves = [] if table.dice_due else table.moves_for(call.seat)  # How real dice fall is nobody's choice.
    question = Question(table.rev, table.state.view(call.seat), moves)
    return await call.work(Rank.TURN, advise, question) if len(question.moves) > 1 else advise(question)


def advise(question: Question) -> Advice:
    view, moves = question.view, question.moves
    return Advice(question.rev, view.you, guidance(view, moves).chances, hint_among(view, moves))
