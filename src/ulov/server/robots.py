"""Making the bots' moves."""

import logging

from ulov.server.errands import Errands
from ulov.server.host import Host
from ulov.server.room import Room
from ulov.server.workers import Pool, spare_cores
from ulov.service import bot_turns
from ulov.service.bot_turns import BotTask

log = logging.getLogger("ulov.bots")


class Robots:
    """Quick bots never queue behind one that searches, and nor does a bot that a person is waiting for
    queue behind those that play among themselves."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.quick = Pool(1, niceness=0, patience=20)
        self.deep = Pool(max(2, spare_cores()), niceness=5, patience=30)
        self.unattended = Pool(1, niceness=10, patience=30)
        self.turns = Errands(self._move)

    async def close(self) -> None:
        await self.turns.close()
        for pool in (self.quick, self.deep, self.unattended):
            await pool.close()

    async def _move(self, code: str) -> None:
        room = await self._host.find(code, is_exact=False)
        if room and not room.table.is_bot_due:
            room = await self._host.find(code)
        task = bot_turns.task_due(room.table) if room else None
        if room is None or task is None:
            return
        move = task.settled or await self._think(task, self._pool_for(room, task))
        if room := await self._host.find(code, is_exact=False):
            await self._host.append(room, lambda table: bot_turns.finish(table, task, move))

    def _pool_for(self, room: Room, task: BotTask) -> Pool:
        if task.level in ("random", "easy"):
            return self.quick
        return self.unattended if all(seat.bot for seat in room.table.seats) else self.deep

    async def _think(self, task: BotTask, pool: Pool) -> str | None:
        try:
            return await pool.run(bot_turns.think, task)
        except Exception as error:
            cause = error.__cause__ or error
            log.error("The %s bot's worker failed (%r); a random legal move is made.", task.level, cause)
            return None
