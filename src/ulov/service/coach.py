"""The coach at a table, in two steps, so that the thinking can happen in another process."""

from dataclasses import dataclass

from ulov.coach import Prospect
from ulov.coach.forecast import Forecast
from ulov.coach.guidance import guidance, prospect
from ulov.coach.hints import Hint, hint_among
from ulov.core.game import View
from ulov.service import access
from ulov.table.table import Table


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
    prospect: Prospect
    hint: Hint | None
    """`None` when it is not the caller's move."""


def question(table: Table, token: str | None) -> Question:
    you = access.viewer(table, token)
    return Question(table.rev, table.state.view(you), table.moves_for(you))


def advise(question: Question) -> Advice:
    view, moves = question.view, question.moves
    return Advice(
        question.rev, view.you, guidance(view, moves).chances, prospect(view), hint_among(view, moves)
    )
