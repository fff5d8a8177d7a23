"""Making the bots' moves. A bot thinks on a view alone, so the thinking can happen in another process."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from weakref import WeakValueDictionary

from ulov.bots import Bot
from ulov.core.errors import IllegalMove
from ulov.core.game import THROW, View
from ulov.core.setup import Difficulty
from ulov.service.journal import Change, Journals
from ulov.service.rates import Allowance, asker
from ulov.service.rooms.room import Room
from ulov.service.tasks import Tasks
from ulov.service.work import Rank, Workers
from ulov.table.table import Proposal, Table

log = logging.getLogger("ulov.bots")

LINGER_SECONDS = 2.5

_PAUSED_SECONDS = 0.5
_QUICK = ("random", "easy")
"""These think for less time than it takes to ask a worker."""


@dataclass(frozen=True)
class BotTask:
    rev: int
    difficulty: Difficulty
    skill: int
    seed: int
    view: View
    settled: str | None
    """The move, when it takes no thought: it is scripted, or the only one."""


class Bots(Tasks):
    """Starting a room's code makes one move there, if one is due. Saving it calls for the next."""

    def __init__(self, journals: Journals, workers: Workers, space: Allowance) -> None:
        super().__init__(self._move)
        self._journals = journals
        self._space = space
        self._workers = workers
        self._lanes: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        """Bots that play alone make one move at a time for each address, however many rooms it has."""

    def watch(self, room: Room) -> None:
        """Somebody is looking at this room, so bots go on that play alone, or whose page has gone."""
        if address := asker.get():
            room.watched = address, time.monotonic()
        self._wake(room, is_forsaken=room.note_look())

    def _wake(self, room: Room, is_forsaken: bool = False) -> None:
        is_alone = not _is_attended(room.table) and room.is_watched and not room.is_paced
        if room.table.is_bot_due and (is_alone or is_forsaken) and room.code not in self.broken:
            room.is_held = room.is_paced = False
            self.start(room.code)

    async def _move(self, code: str) -> None:
        room = await self._journals.find(Room, code, is_exact=False)
        if room and not room.table.is_bot_due:
            room = await self._journals.find(Room, code)
        if room is None or room.is_held or not room.table.is_bot_due:
            return
        await self._wait_for_leave(room)
        if room.lingers_at == room.table.rev:
            room.changed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(room.changed.wait(), LINGER_SECONDS)
                return
        if _is_attended(room.table):
            await self._play(room, Rank.TURN)
            return
        async with self._lanes.setdefault(room.watched[0] if room.watched else asker.get(), asyncio.Lock()):
            await self._play(room, Rank.UNATTENDED)
        self._wake(room)  # Somebody may have come while the last move was being saved.

    async def _wait_for_leave(self, room: Room) -> None:
        """A bot's moves count as saved by whoever set it going, and a class's pause holds it too."""
        if seconds := self._space.wait_for(asker.get()):
            await asyncio.sleep(seconds)
        await self._journals.consult_parent(room)
        while room.is_paused and room.is_watched and self._journals.in_memory.get(room.code) is room:
            await asyncio.sleep(_PAUSED_SECONDS)
            await self._journals.consult_parent(room)

    async def _play(self, room: Room, rank: Rank) -> None:
        if (task := task_due(room.table)) is None:
            return
        if task.settled or (rank is Rank.TURN and task.difficulty in _QUICK):
            move = think(task)
        else:
            move = await _ask(self._workers, rank, task)
        if found := await self._journals.find(Room, room.code, is_exact=False):
            await self._journals.change(
                found, lambda: Change(_paced(found, finish(found.table, task, move)), None)
            )


def _is_attended(table: Table) -> bool:
    return not all(seat.bot for seat in table.seats)


def _paced(room: Room, proposal: Proposal | None) -> Proposal | None:
    """Bots play no further than anybody is looking."""
    if proposal is None:
        return None
    is_alone = not _is_attended(room.table)
    is_to_wait = (
        proposal.state.seat != room.table.state.seat if room.is_paced else is_alone and not room.is_watched
    )
    return replace(proposal, is_held=is_to_wait)


def task_due(table: Table) -> BotTask | None:
    difficulty = table.seats[table.state.seat].bot
    if difficulty is None or not table.is_bot_due:
        return None
    view = table.state.view(table.state.seat)
    moves = [table.guided_step.move] if table.guided_step else view.legal_moves()
    if table.state.is_chance:
        moves = [THROW]
    return BotTask(
        table.rev,
        difficulty,
        table.seats[table.state.seat].skill,
        table.seed_for_bot(),
        view,
        moves[0] if len(moves) == 1 else None,
    )


def think(task: BotTask) -> str | None:
    """The bot's move, or `None` if it failed."""
    try:
        return task.settled or str(Bot(task.difficulty, task.seed, skill=task.skill).choose(task.view))
    except Exception:
        log.exception("The %s bot failed; a random legal move is made for it.", task.difficulty)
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
                "The %s bot named an illegal move (%s); a random legal one is made.",
                task.difficulty,
                error.code,
            )
    return table.propose_bot_move(Random(task.seed).choice(table.state.legal_moves()))


async def _ask(workers: Workers, rank: Rank, task: BotTask) -> str | None:
    try:
        return await workers.run(rank, think, task)
    except Exception as error:
        cause = error.__cause__ or error
        log.error("The %s bot's worker failed (%r); a random legal move is made.", task.difficulty, cause)
        return None
