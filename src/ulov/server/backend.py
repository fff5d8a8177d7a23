"""All the parts of one running server, and the rounds that mend whatever a crash or a lost notice left."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random, SystemRandom

from ulov.classroom.views import Applicant
from ulov.server.door import Door
from ulov.server.owner import owner_secret
from ulov.server.presence import PresenceTracker
from ulov.server.routes import server_routes
from ulov.server.settings import Settings
from ulov.server.store.database import Database
from ulov.server.store.notifier import Notice, Notifier
from ulov.server.store.store import SqlStore
from ulov.server.workers import RankedPools
from ulov.service.app import App
from ulov.service.classes.live import LiveClass
from ulov.service.families.family import Family
from ulov.service.refusals import Refusal
from ulov.service.rooms.room import Room

log = logging.getLogger("ulov.server")

ROUND_SECONDS = 1.0
BOT_LATE_SECONDS = 3.0
"""After this long, any process takes over a bot's turn. Only one of the answers can be saved."""

_ROOMS_A_ROUND = 200
_OLD_A_ROUND = 30
_DAY = 24 * 60 * 60


class Backend:
    def __init__(self, settings: Settings, chance: Random | None = None) -> None:
        database = Database(settings.database)
        self.settings = settings
        self.owner_secret = owner_secret(settings.owner_secret, database.folder)
        self.door = Door(settings, database.folder)
        self.store = SqlStore(database)
        self.workers = RankedPools()
        chance, routes = chance or SystemRandom(), server_routes(self.door, self.store.check)
        self.app = App(
            self.store, self.workers, chance, settings.limits, self.owner_secret, routes, [LiveClass, Family]
        )
        self.journals = self.app.journals
        self._notifier = Notifier(self.store)
        self.presence = PresenceTracker(self._notifier)
        self.journals.broadcast = self._notifier.send

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        self._notifier.listen(self._hear)
        rounds = asyncio.create_task(self._make_rounds())
        try:
            yield
        finally:
            rounds.cancel()
            with suppress(asyncio.CancelledError):
                await rounds
            for part in (self.app, self.workers, self._notifier, self.store):
                await part.close()

    def _hear(self, notice: Notice) -> None:
        if "rev" in notice:
            self.journals.note_rev(notice["code"], notice["rev"])
        elif "knock" in notice:
            if isinstance(live := self.journals.in_memory.get(notice["code"]), LiveClass):
                live.hear_applicant(Applicant(**notice["knock"]), notice["address"])
        else:
            self.presence.hear(notice)

    async def _make_rounds(self) -> None:
        bot_late = 0.0  # At the start nobody here is thinking, so there is nothing to wait for.
        while True:
            try:
                self.journals.keep_up()
                self.presence.keep_up()
                await self._wake_bots(bot_late)
                await self._check_followed()
                await self._expire()
                await self.store.upkeep.keep_up()
                bot_late = BOT_LATE_SECONDS
            except Refusal:
                pass  # The store has logged it.
            except Exception:
                log.exception("A round of the rooms failed.")
            await asyncio.sleep(ROUND_SECONDS)

    async def _wake_bots(self, late: float) -> None:
        turns = self.app.bots
        known = len(turns.running) + len(turns.broken)
        for code in await self.store.waiting_for_bots(late, _ROOMS_A_ROUND + known):
            if code not in turns.running and code not in turns.broken:
                turns.start(code)
        for room in self.journals.in_memory.values():
            if isinstance(room, Room) and room.is_followed:
                turns.watch(room)

    async def _check_followed(self) -> None:
        known = {code: each.rev for code, each in self.journals.in_memory.items() if each.is_followed}
        revs = await self.store.revs(list(known))
        for code, rev in known.items():
            if revs.get(code) != rev:
                self.journals.note_rev(code, revs.get(code))

    async def _expire(self) -> None:
        if self.settings.keep_days is not None:
            spared = {Family.kind} if self.settings.has_door else set()
            for kind in self.journals.kinds.keys() - spared:
                self.journals.forget(
                    *await self.store.expire(kind, self.settings.keep_days * _DAY, _OLD_A_ROUND)
                )
