"""Rooms in the form in which they are saved. Worker processes make these too, so no SQL is imported."""

import json
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Self

from ulov.service.rooms import NewRoom
from ulov.table.log import Entry, Setup, Standing
from ulov.table.table import Table


@dataclass(frozen=True)
class Write:
    """One entry, to be saved only if the room's log still ends just before it."""

    code: str
    rev: int
    entry: str
    standing: str
    bot_due: bool
    setup: str | None
    """Given with a room's first entry."""

    @classmethod
    def of(cls, table: Table, entry: Entry) -> Self:
        standing = table.standing_after(entry)
        setup = None if table.rev else _text(table.setup.to_json())
        return cls(
            table.code, table.rev + 1, _text(entry.to_json()), _text(standing), standing.is_bot_due, setup
        )

    @classmethod
    def opening(cls, room: NewRoom) -> Self:
        return cls.of(Table(room.code, room.setup, Random()), room.first)


@dataclass(frozen=True)
class Log:
    """A room's entries after some `rev`."""

    setup: str
    rev: int
    """The room's last, when it was read."""
    entries: list[str]

    def parsed(self) -> list[Entry]:
        return [Entry.from_json(json.loads(entry)) for entry in self.entries]

    def replay(self, code: str, chance: Random) -> Table:
        return Table(code, Setup.from_json(json.loads(self.setup)), chance, self.parsed())


@dataclass(frozen=True)
class Listing:
    code: str
    setup_text: str
    standing_text: str
    updated: int

    @property
    def setup(self) -> Setup:
        return Setup.from_json(json.loads(self.setup_text))

    @cached_property
    def standing(self) -> Standing:
        return Standing.from_json(json.loads(self.standing_text))


def _text(value: object) -> str:
    """ASCII, so that no database's encoding matters."""
    return json.dumps(value, default=vars, separators=(",", ":"))
