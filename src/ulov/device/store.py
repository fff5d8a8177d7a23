"""The browser's database, as the application's store."""

import json
from collections.abc import Collection, Sequence
from typing import Protocol

from ulov.core.plain import dumps
from ulov.service.refusals import NoSpace
from ulov.service.store import Amendment, Listing, Log, Write


class Database(Protocol):
    """`web/src/offline/store.ts`. Everything passes as JSON text."""

    async def read(self, code: str, after: int) -> str:
        """A `Log`, or `null`."""

    async def append(self, writes: str) -> str:
        """Save every `Write` or none: `saved`, or why not: `taken`, `full` or `forbidden`."""

    async def listings(self) -> str:
        """The `Listing` of every journal."""

    async def amend(self, code: str, amendments: str) -> None: ...

    async def remove(self, kind: str, code: str) -> str:
        """The codes of all that went."""


class BrowserStore:
    is_shared = False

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
        return [each for each in await self._all() if each.code in codes]

    async def newest(self, kind: str, before: int | None, count: int) -> list[Listing]:
        roots = [each for each in await self._all() if each.kind == kind and each.parent is None]
        earlier = [each for each in roots if before is None or each.updated < before]
        return sorted(earlier, key=lambda each: -each.updated)[:count]

    async def mentioning(self, kind: str, text: str, after: str, count: int) -> list[Listing]:
        found = [each for each in await self._all() if each.kind == kind and text in each.standing]
        return sorted((each for each in found if each.code > after), key=lambda each: each.code)[:count]

    async def children(self, code: str) -> list[str]:
        return [each.code for each in await self._all() if each.parent == code]

    async def amend(self, code: str, amendments: Sequence[Amendment]) -> None:
        await self._database.amend(code, dumps(amendments))

    async def delete(self, kind: str, code: str) -> list[str]:
        return list(json.loads(await self._database.remove(kind, code)))

    async def _all(self) -> list[Listing]:
        return [Listing(**each) for each in json.loads(await self._database.listings())]
