"""The rooms kept on this device. Each tab has its own table, and the shared log orders their moves."""

import json
from collections.abc import Callable
from random import Random
from typing import Any, Protocol, TypeVar

from ulov.core.plain import dumps
from ulov.service import access, bot_turns
from ulov.service.refusals import NoSpace, no_such_room
from ulov.service.rooms import NewRoom, OwnedRoom, summary
from ulov.table.log import Entry, Setup, Standing
from ulov.table.table import Table

T = TypeVar("T")

Proposal = tuple[Entry | None, T]
"""What to save, if anything, and what to answer once it is saved."""


class Store(Protocol):
    """The browser's database. Everything passes as JSON text."""

    async def read(self, code: str, after: int) -> str:
        """`{"setup", "entries"}` with the entries after that `rev`, or `null`."""

    async def append(self, rows: str) -> str:
        """Save all the rows or none: `saved`, or why not: `taken`, `full` or `forbidden`."""

    async def rooms(self) -> str:
        """`{"code", "setup", "standing", "updated"}` of every room, the last played first."""

    async def remove(self, code: str) -> None: ...


class Rooms:
    def __init__(self, store: Store, chance: Random) -> None:
        self.chance = chance
        self._store = store
        self._table: Table | None = None
        """A tab shows one room at a time, so one table is cache enough."""

    async def find(self, typed: str) -> Table:
        """The table, with whatever other tabs have saved."""
        code = access.tidy_code(typed) or ""
        table = self._table if self._table and self._table.code == code else None
        saved = json.loads(await self._store.read(code, table.rev if table else 0))
        if saved is None:
            raise no_such_room()
        table = self._table = table or Table(code, Setup.from_json(saved["setup"]), self.chance)
        for entry in saved["entries"]:
            table.apply(Entry.from_json(entry))
        return table

    async def has(self, code: str) -> bool:
        return json.loads(await self._store.read(code, 0)) is not None

    async def open(self, room: NewRoom) -> bool:
        """False if its code is taken."""
        return await self._save([self._first_row(room)])

    async def change(self, code: str, propose: Callable[[Table], Proposal[T]]) -> T:
        """Save what `propose` gives. If another tab was quicker, catch up and ask it again."""
        while True:
            table = await self.find(code)
            entry, answer = propose(table)
            if entry is None or await self.append(table, entry):
                return answer

    async def enter(self, code: str, propose: Callable[[Table], Entry | None]) -> None:
        """`change`, where there is nothing to answer."""
        await self.change(code, lambda table: (propose(table), None))

    async def append(self, table: Table, entry: Entry, opening: NewRoom | None = None) -> bool:
        """False if another tab has saved that `rev`."""
        rows = [_row(table, entry), *([self._first_row(opening)] if opening else [])]
        is_saved = await self._save(rows)
        if is_saved:
            table.apply(entry)
        return is_saved

    async def move_bot(self, code: str) -> bool:
        """Make one bot's move. False if none is due."""
        table = await self.find(code)
        task = bot_turns.task_due(table)
        if task and (entry := bot_turns.finish(table, task, bot_turns.think(task))):
            await self.append(table, entry)
        return task is not None

    async def listed(self) -> list[OwnedRoom]:
        return [
            OwnedRoom(
                summary(room["code"], Setup.from_json(room["setup"]), Standing.from_json(room["standing"])),
                room["updated"],
            )
            for room in json.loads(await self._store.rooms())
        ]

    async def remove(self, code: str) -> None:
        await self._store.remove(code)

    def _first_row(self, room: NewRoom) -> dict[str, Any]:
        return {**_row(Table(room.code, room.setup, self.chance), room.first), "setup": room.setup.to_json()}

    async def _save(self, rows: list[dict[str, Any]]) -> bool:
        outcome = await self._store.append(dumps(rows))
        if outcome == "full":
            raise NoSpace("device-full")
        if outcome == "forbidden":
            raise NoSpace("device-forbidden")
        return outcome == "saved"


def _row(table: Table, entry: Entry) -> dict[str, Any]:
    return {
        "code": table.code,
        "rev": table.rev + 1,
        "entry": entry.to_json(),
        "standing": table.standing_after(entry),
    }
