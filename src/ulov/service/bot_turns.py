"""A bot's turn in three steps, so that the thinking can happen in another process."""

import logging
import secrets
from dataclasses import dataclass

from ulov.bots import bot
from ulov.core.errors import IllegalMove
from ulov.core.game import View
from ulov.core.record import Level
from ulov.table.log import Entry
from ulov.table.table import Table

log = logging.getLogger("ulov.bots")


@dataclass(frozen=True)
class BotTask:
    rev: int
    level: Level
    view: View
    settled: str | None
    """The move, when it takes no thought: it is scripted, or the only one."""


def task_due(table: Table) -> BotTask | None:
    level = table.seats[table.state.seat].bot
    if level is None or not table.is_bot_due:
        return None
    view = table.state.view(table.state.seat)
    moves = [table.lesson_step.move] if table.lesson_step else view.legal_moves()
    return BotTask(table.rev, level, view, moves[0] if len(moves) == 1 else None)


def think(task: BotTask) -> str | None:
    """The bot's move, or `None` if it failed."""
    try:
        return task.settled or str(bot(task.level).choose(task.view))
    except Exception:
        log.exception("The %s bot failed; a random legal move is made for it.", task.level)
        return None


def finish(table: Table, task: BotTask, move: str | None) -> Entry | None:
    """The entry for a bot's answer, whatever that was. `None` if the table moved on meanwhile."""
    if table.rev != task.rev:
        return None
    if move is not None:
        try:
            return table.propose_bot_move(move)
        except IllegalMove as error:
            log.error(
                "The %s bot named an illegal move (%s); a random legal one is made.", task.level, error.code
            )
    return table.propose_bot_move(secrets.choice(table.state.legal_moves()))
