"""The classes in memory. As with rooms, each change is saved before anybody hears of it.

Thirty children throw in the same instant, and one commit after another would keep the last waiting. So all
that is asked of a class during one commit is saved together, as the next entry.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from ulov.classroom.deeds import Deed, apply_entry, write_entry
from ulov.classroom.register import Register
from ulov.core.errors import UlovError
from ulov.server.classes.live import LiveClass
from ulov.server.store.store import ClassWrite, SqlStore
from ulov.service.cache import RoomCache
from ulov.service.refusals import Conflict, Damaged, NotFound, Unavailable
from ulov.service.store import Write
from ulov.service.tasks import Tasks
from ulov.service.work import Result

log = logging.getLogger("ulov.store")

MOST_ENTRIES = 100_000

_IDLE_SECONDS = 60
_LONGEST_REST_SECONDS = 0.08


@dataclass(frozen=True)
class Outcome(Generic[Result]):
    result: Result
    deeds: Sequence[Deed] = ()
    """None, if all is already as asked."""
    opens: Sequence[Write] = ()
    """Rooms that come to be together with these deeds."""


Propose = Callable[[Register], Outcome[Result]]


def no_such_class() -> NotFound:
    return NotFound("no-such-class")


class ClassCache:
    def __init__(self, store: SqlStore, rooms: RoomCache) -> None:
        self.classes: dict[str, LiveClass] = {}
        self.store = store
        self._rooms = rooms
        self._refreshes = Tasks(self.find)
        self._saves = Tasks(self._save_waiting)
        self._waiting: dict[str, list[tuple[Propose[Any], asyncio.Future[Any]]]] = {}

    async def find(self, code: str, is_exact: bool = True) -> LiveClass | None:
        """Unless `is_exact`, it may be behind the store, which is good enough for `change`."""
        while True:
            live = self.classes.get(code) or self.classes.setdefault(code, LiveClass(code, self._rooms))
            live.used = time.monotonic()
            if live.rev and not is_exact:
                return live
            try:
                async with live.lock:
                    await self._catch_up(live)
            except NotFound:
                return None
            if live is self.classes.get(code):
                return live

    async def open(self, code: str, deeds: Sequence[Deed]) -> bool:
        """`False` if a class or a room has the code."""
        return await self.store.save(ClassWrite(code, 1, write_entry(deeds)))

    async def change(self, live: LiveClass, propose: Propose[Result]) -> Result:
        """Save and accept what `propose` makes of the register. It is asked again if that was behind."""
        answer: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(live.code, []).append((propose, answer))
        self._saves.start(live.code)
        return await answer

    async def delete(self, *codes: str) -> None:
        for code in codes:
            for room in await self.store.delete_class(code):
                self._rooms.forget(room)
            self.forget(code)
        await self.store.wipe()

    def forget(self, code: str, why: UlovError | None = None) -> None:
        if live := self.classes.pop(code, None):
            live.watch([])
            for follower in live.followers:
                follower.dismiss(why or no_such_class())

    def note_rev(self, code: str, rev: int | None) -> None:
        """Another process has saved this class, or deleted it."""
        live = self.classes.get(code)
        if live and (rev is None or (live.followers and rev != live.rev)):
            self._refreshes.start(code)

    async def keep_up(self) -> None:
        """Mends a lost notice, and lets idle classes go."""
        for code, live in list(self.classes.items()):
            if live.followers:
                live.keep_up()
            elif time.monotonic() - live.used > _IDLE_SECONDS and not live.lock.locked():
                self.forget(code)
        known = {code: live.rev for code, live in self.classes.items() if live.followers}
        revs = await self.store.class_revs(list(known))
        for code, rev in known.items():
            if revs.get(code) != rev:
                self.note_rev(code, revs.get(code))

    async def close(self) -> None:
        await self._refreshes.close()
        await self._saves.close()

    async def _save_waiting(self, code: str) -> None:
        if not (batch := self._waiting.pop(code, [])):
            return
        outcomes: Sequence[Outcome[Any] | Exception]
        began = time.monotonic()
        try:
            if (live := await self.find(code, is_exact=False)) is None:
                raise no_such_class()
            async with live.lock:
                outcomes = await self._settle(live, [propose for propose, _ in batch])
        except Exception as error:
            outcomes = [error] * len(batch)
        for (_, answer), outcome in zip(batch, outcomes, strict=True):
            if answer.cancelled():
                continue
            if isinstance(outcome, Exception):
                answer.set_exception(outcome)
            else:
                answer.set_result(outcome.result)
        if self.store.database.is_shared:
            # A process that lost the race must read before it writes again. It needs the winner to rest.
            await asyncio.sleep(min(2 * (time.monotonic() - began), _LONGEST_REST_SECONDS))

    async def _settle(self, live: LiveClass, proposals: list[Propose[Any]]) -> list[Outcome[Any] | Exception]:
        """No refusal is given before the register is known to be the latest."""
        while True:
            draft = live.register.copy()
            outcomes = [_try(propose, draft) for propose in proposals]
            made = [outcome for outcome in outcomes if isinstance(outcome, Outcome)]
            deeds = [deed for outcome in made for deed in outcome.deeds]
            opens = [write for outcome in made for write in outcome.opens]
            if deeds and live.rev >= MOST_ENTRIES:
                raise Conflict("class-too-long")
            if deeds and await self.store.save(
                ClassWrite(live.code, live.rev + 1, write_entry(deeds)), *opens
            ):
                live.accept(live.rev + 1, draft)
                for write in opens:
                    if write.bot_due:
                        self._rooms.on_bot_due(write.code)
                return outcomes
            if not await self._catch_up(live) and not deeds:
                return outcomes

    async def _catch_up(self, live: LiveClass) -> bool:
        """Whether there was anything new. The caller holds the class's lock."""
        found = await self.store.class_log_after(live.code, live.rev)
        if found is None:
            self.forget(live.code)
            raise no_such_class()
        rev, entries = found
        if rev < live.rev:  # A backup was restored, so all who know this class must ask afresh.
            self.forget(live.code, Unavailable("database-away"))
            raise Unavailable("database-away")
        if rev == live.rev:
            return False
        if live.rev:
            live.accept(rev, _replayed(live, rev, entries))
        else:
            live.accept(rev, await asyncio.to_thread(_replayed, live, rev, entries))
        return True


def _try(propose: Propose[Result], draft: Register) -> Outcome[Result] | Exception:
    try:
        outcome = propose(draft)
    except Exception as error:
        return error
    for deed in outcome.deeds:
        deed.apply(draft)
    return outcome


def _replayed(live: LiveClass, rev: int, entries: list[str]) -> Register:
    register = live.register.copy()
    try:
        if live.rev + len(entries) != rev:
            raise LookupError("entries are missing")
        for entry in entries:
            apply_entry(register, entry)
    except UlovError:
        raise
    except Exception as error:  # Not the error's own text, which may quote a name.
        log.error("Class %s is damaged (%s). Its owner can delete it.", live.code, type(error).__name__)
        raise Damaged("class-damaged") from None
    return register
