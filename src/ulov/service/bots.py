"""Making the bots' moves. A bot thinks on a view alone, so the thinking can happen in another process."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from ulov.bots import Bot
from ulov.core.errors import IllegalMove
from ulov.core.game import THROW, View
from ulov.core.record import Level
from ulov.service.cache import Change, RoomCache
from ulov.service.work import Rank, Workers
from ulov.table.table import Proposal, Table

log = logging.getLogger("ulov.bots")

LINGER_SECONDS = 2.5

_QUICK = ("random", "easy")
"""These think for less time than it takes to ask a worker."""


@dataclass(frozen=True)
class BotTask:
    rev: int
    level: Level
    skill: int
    seed: int
    view: View
    settled: str | None
    """The move, when it takes no thought: it is scripted, or the only one."""


async def move_bot(rooms: RoomCache, workers: Workers, code: str) -> None:
    """One move, if one is due. Saving it calls for the next."""
    room = await rooms.find(code, is_exact=False)
    if room and not room.table.is_bot_due:
        room = await rooms.find(code)
    if room and room.table.is_bot_due and room.lingers_at == room.table.rev:
        room.changed.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(room.changed.wait(), LINGER_SECONDS)
            return
    if room is None or (task := task_due(room.table)) is None:
        return
    is_attended = not all(seat.bot for seat in room.table.seats)
    if task.settled or (is_attended and task.level in _QUICK):
        move = think(task)
    else:
        move = await _ask(workers, Rank.TURN if is_attended else Rank.UNATTENDED, task)
    if room := await rooms.find(code, is_exact=False):
        await rooms.change(room, lambda table: Change(finish(table, task, move), None))


def task_due(table: Table) -> BotTask | None:
    level = table.seats[table.state.seat].bot
    if level is None or not table.is_bot_due:
        return None
    view = table.state.view(table.state.seat)
    moves = [table.lesson_step.move] if table.lesson_step else view.legal_moves()
    if table.state.is_chance:
        moves = [THROW]
    return BotTask(
        table.rev,
        level,
        table.seats[table.state.seat].skill,
        table.chance.getrandbits(64),
        view,
        moves[0] if len(moves) == 1 else None,
    )


def think(task: BotTask) -> str | None:
    """The bot's move, or `None` if it failed."""
    try:
        return task.settled or str(Bot(task.level, task.seed, skill=task.skill).choose(task.view))
    except Exception:
        log.exception("The %s bot failed; a random legal move is made for it.", task.level)
        return None


def finish(table: Table, task: BotTask, move: str | None) -> Proposal | None:
    """What comes of a bot's answer, whatever that was. `None` if the table moved on meanwhile."""
    if table.rev != task.rev:
        return None
    if move is not None:
        try:
            return table.propose_bot_move(move)
        except IllegalMove as error:
            log.error(
                "The %s bot named an illegal move (%s); a random legal one is made.", task.level, error.code
            )
    return table.propose_bot_move(Random(task.seed).choice(table.state.legal_moves()))


async def _ask(workers: Workers, rank: Rank, task: BotTask) -> str | None:
    try:
        return await workers.run(rank, think, task)
    except Exception as error:
        cause = error.__cause__ or error
        log.error("The %s bot's worker failed (%r); a random legal move is made.", task.level, cause)
        return None
