"""The browser's database, as the application's store."""

import json
from collections.abc import Collection
from typing import Protocol

from ulov.core.plain import dumps
from ulov.service.refusals import NoSpace
from ulov.service.store import Listing, Log, Write


class Database(Protocol):
    """`web/src/offline/store.ts`. Everything passes as JSON text."""

    async def read(self, code: str, after: int) -> str:
        """A `Log`, or `null`."""

    async def append(self, writes: str) -> str:
        """Save every `Write` or none: `saved`, or why not: `taken`, `full` or `forbidden`."""

    async def rooms(self) -> str:
        """The `Listing` of every room."""

    async def remove(self, code: str) -> None: ...


class BrowserStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, *writes: Write) -> bool:
        outcome = await self._database.append(dumps(writes))
        if outcome == "full":
            raise NoSpace("device-full")
        if outcome == "forbidden":
            raise NoSpace("device-forbidden")
        return outcome == "saved"

    async def log_after(self, code: str, rev: int) -> Log | None:
        saved = json.loads(await self._database.read(code, rev))
        return None if saved is None else Log(**saved)

    async def listings(self, codes: Collection[str]) -> list[Listing]:
        return [room for room in await self._rooms() if room.code in codes]

    async def newest(self, before: int | None, count: int) -> list[Listing]:
        rooms = [room for room in await self._rooms() if before is None or room.updated < before]
        return sorted(rooms, key=lambda room: -room.updated)[:count]

    async def delete(self, code: str) -> None:
        await self._database.remove(code)

    async def _rooms(self) -> list[Listing]:
        return [Listing(**room) for room in json.loads(await self._database.rooms())]
