"""The coach at a table, in two steps, so that the thinking can happen in another process."""

from dataclasses import dataclass

from ulov.coach import TRAINERS, Prospect
from ulov.coach.forecast import Forecast, forecast
from ulov.coach.hints import Hint, explain, hint_for
from ulov.coach.trainer import Reason
from ulov.core.game import View
from ulov.service import access
from ulov.table.table import THROW, Table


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
    trainer = TRAINERS[view.edition.game]
    chances = {THROW: trainer.chance_of_throw(view), **trainer.chances(view)}
    forecasts = {move: forecast(chance) for move in moves if (chance := chances.get(move)) is not None}
    hint: Hint | None
    if moves == [THROW]:
        hint = Hint(moves, Reason("throw", "common/dice"), forecasts.get(THROW), secret=False)
    elif len(moves) == 1:  # There is no other, or a guided game allows no other.
        hint = explain(view, moves)
    else:
        hint = hint_for(view) if moves else None
    return Advice(question.rev, view.you, forecasts, trainer.prospect(view), hint)
