"""The rooms in memory. Each change is saved before anybody hears of it.

Memory may be behind the store, because other processes or tabs write too. So a change is saved only on top
of the `rev` that it was made for, and no refusal or reading is given before catching up.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Generic

from ulov.core.errors import UlovError
from ulov.core.record import MOST_MOVES
from ulov.service.refusals import Conflict, NotFound, Unavailable, no_such_room
from ulov.service.room import Room
from ulov.service.store import Store, Write, reading_room
from ulov.service.work import Rank, Result, Workers
from ulov.table.table import Proposal, Table

MOST_WEIGHT = 750_000
"""Of the rooms that nobody follows: about a thousand usual games."""
MOST_ENTRIES = MOST_MOVES

_IN_USE_SECONDS = 2


@dataclass(frozen=True)
class Change(Generic[Result]):
    proposal: Proposal | None
    """`None` if all is already as asked."""
    result: Result
    opens: Write | None = None
    """Another room, which comes to be together with this entry."""


class RoomCache:
    def __init__(self, store: Store, workers: Workers, chance: Random) -> None:
        self.rooms: dict[str, Room] = {}
        self.on_seating: Callable[[Room], None] = lambda room: None
        self.on_bot_due: Callable[[str], None] = lambda code: None
        """Called only where the entry was saved, so that one bot thinks and not several."""
        self._store = store
        self._workers = workers
        self._chance = chance
        self._loading: dict[str, asyncio.Task[Room | None]] = {}

    async def find(self, code: str, is_exact: bool = True) -> Room | None:
        """Unless `is_exact`, it may be behind the store, which is good enough for `change`."""
        while True:
            room = self.rooms.get(code)
            if room:
                room.used = time.monotonic()
                if is_exact and not await self._refresh(room):
                    return None
            elif code in self._loading:
                # That reading began before this request, so it may miss what the caller knows to be saved.
                await asyncio.shield(self._loading[code])
                continue
            else:
                self._loading[code] = asyncio.create_task(self._load(code))
                room = await asyncio.shield(self._loading[code])
            if room is None or room is self.rooms.get(code):
                return room

    async def open(self, first: Write) -> bool:
        """`False` if the code is taken."""
        is_saved = await self._store.save(first)
        if is_saved and first.bot_due:
            self.on_bot_due(first.code)
        return is_saved

    async def change(self, room: Room, propose: Callable[[Table], Change[Result]]) -> Result:
        """Save and accept what `propose` makes of the table. It is asked again if the table was behind."""
        async with room.lock:
            while True:
                try:
                    change = propose(room.table)
                except UlovError:
                    if await self._catch_up(room):
                        continue
                    raise
                if change.proposal and await self._commit(room, change.proposal, change.opens):
                    return change.result
                if not await self._catch_up(room) and change.proposal is None:
                    return change.result

    async def delete(self, code: str) -> None:
        await self._store.delete(code)
        self.forget(code)

    def forget(self, code: str, why: UlovError | None = None) -> None:
        if room := self.rooms.pop(code, None):
            for follower in room.followers:
                follower.dismiss(why or no_such_room())
            room.tell_watchers()

    def trim(self) -> None:
        """Let go of the rooms unused for longest, until the rest are light enough."""
        idle = [room for room in self.rooms.values() if not room.is_followed and not room.lock.locked()]
        excess = sum(room.weight for room in idle) - MOST_WEIGHT
        for room in sorted(idle, key=lambda room: room.used):
            if excess <= 0 or time.monotonic() - room.used < _IN_USE_SECONDS:
                break
            excess -= room.weight
            del self.rooms[room.code]

    async def _load(self, code: str) -> Room | None:
        try:
            log = await self._store.log_after(code, 0)
            if log is None:
                return None
            self.rooms[code] = Room(await self._workers.run(Rank.BRIEF, log.replay, code, self._chance))
            return self.rooms[code]
        finally:
            del self._loading[code]

    async def _commit(self, room: Room, proposal: Proposal, opens: Write | None) -> bool:
        table = room.table
        if table.rev >= MOST_ENTRIES or len(table.moves) + len(proposal.entry.moves) > MOST_MOVES:
            raise Conflict("game-too-long")
        writes = [Write.of(table, proposal), *([opens] if opens else [])]
        if not await self._store.save(*writes):
            return False
        self._accept(room, proposal)
        for write in writes:
            if write.bot_due:
                self.on_bot_due(write.code)
        return True

    async def _refresh(self, room: Room) -> bool:
        """Whether the room still exists."""
        async with room.lock:
            try:
                await self._catch_up(room)
            except NotFound:
                return False
        return True

    async def _catch_up(self, room: Room) -> bool:
        """Whether there was anything new. The caller holds the room's lock."""
        log = await self._store.log_after(room.code, room.table.rev)
        if log is None:
            self.forget(room.code)
            raise no_such_room()
        if log.rev < room.table.rev:  # A backup was restored, so all who know this table must ask afresh.
            self.forget(room.code, Unavailable("database-away"))
            raise Unavailable("database-away")
        with reading_room(room.code):
            for entry in log.parsed(after=room.table.rev):
                self._accept(room, room.table.work_out(entry))
        return bool(log.entries)

    def _accept(self, room: Room, proposal: Proposal) -> None:
        room.accept(proposal)
        if proposal.entry.seating:
            self.on_seating(room)
