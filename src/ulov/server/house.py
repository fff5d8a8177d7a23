"""All the parts of one running server, and the rounds that mend whatever a crash or a lost notice left."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random, SystemRandom
from typing import Any

from ulov.server.company import Company
from ulov.server.errands import Errands
from ulov.server.host import Host
from ulov.server.owner import owner_secret
from ulov.server.rates import Allowance, Rates
from ulov.server.robots import Robots
from ulov.server.settings import Settings
from ulov.server.store.database import Database
from ulov.server.store.news import News, Notice
from ulov.server.store.store import Store
from ulov.server.workers import Chores
from ulov.service.refusals import Refusal

log = logging.getLogger("ulov.server")

ROUND_SECONDS = 1.0
BOT_LATE_SECONDS = 3.0
"""After this long, any process takes over a bot's turn. Only one of the answers can be saved."""

_ROOMS_A_ROUND = 200
_DAY = 24 * 60 * 60


class SystemChance(SystemRandom):
    """The system's generator, which has no state, and so can be handed to a worker."""

    def __reduce__(self) -> tuple[Any, ...]:
        return SystemRandom, ()


class House:
    def __init__(self, settings: Settings, chance: Random | None = None) -> None:
        database = Database(settings.database)
        self.settings = settings
        self.owner_secret = owner_secret(settings.owner_secret, database.folder)
        self.rates = Rates(settings.limits)
        self.cheers = Allowance("too-many-requests", most=5, per_second=0.5)
        self.store = Store(database)
        self.host = Host(self.store, chance or SystemChance())
        self.robots = Robots(self.host)
        self.chores = Chores()
        self._news = News(self.store)
        self.company = Company(self._news)
        self._catching_up = Errands(self.host.find)
        self.host.on_seating = self.company.recount
        self.host.on_bot_due = self.robots.turns.start

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        self._news.listen(self._hear)
        rounds = asyncio.create_task(self._make_rounds())
        try:
            yield
        finally:
            rounds.cancel()
            with suppress(asyncio.CancelledError):
                await rounds
            await self._catching_up.close()
            await self.robots.close()
            await self.chores.pool.close()
            await self._news.close()
            await self.store.close()

    def _hear(self, notice: Notice) -> None:
        if "rev" in notice:
            self._note_rev(notice["room"], notice["rev"])
        else:
            self.company.hear(notice)

    def _note_rev(self, code: str, rev: int | None) -> None:
        room = self.host.rooms.get(code)
        if room and room.followers and rev != room.table.rev:
            self._catching_up.start(code)

    async def _make_rounds(self) -> None:
        bot_late = 0.0  # At the start nobody here is thinking, so there is nothing to wait for.
        while True:
            try:
                self.host.trim()
                self.company.keep_up()
                await self._wake_bots(bot_late)
                await self._check_followed_rooms()
                await self._expire()
                bot_late = BOT_LATE_SECONDS
            except Refusal:
                pass  # The store has logged it.
            except Exception:
                log.exception("A round of the rooms failed.")
            await asyncio.sleep(ROUND_SECONDS)

    async def _wake_bots(self, late: float) -> None:
        turns = self.robots.turns
        known = len(turns.running) + len(turns.broken)
        for code in await self.store.waiting_for_bots(late, _ROOMS_A_ROUND + known):
            if code not in turns.running and code not in turns.broken:
                turns.start(code)

    async def _check_followed_rooms(self) -> None:
        codes = [code for code, room in self.host.rooms.items() if room.followers]
        revs = await self.store.revs(codes)
        for code in codes:
            self._note_rev(code, revs.get(code))

    async def _expire(self) -> None:
        if self.settings.keep_days is not None:
            for code in await self.store.expire(self.settings.keep_days * _DAY, _ROOMS_A_ROUND):
                self.host.forget(code)
