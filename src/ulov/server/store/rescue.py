"""Copies what can be read of a damaged database into a new one, and counts what could not."""

import json
import sqlite3
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

import sqlalchemy as sa

from ulov.classroom.events import apply_entry
from ulov.classroom.register import Register
from ulov.core.errors import UlovError
from ulov.core.plain import to_text
from ulov.server.store import schema
from ulov.server.store.database import Database, read_text
from ulov.server.store.files import commits_dropped, pages_of
from ulov.service.access import tidy_code
from ulov.service.families import family
from ulov.service.rooms.room import room_write
from ulov.service.store import Write
from ulov.table.log import Entry, RoomSetup
from ulov.table.table import Table

_TABLES = (("journals", "entries"), ("rooms", "entries"), ("classes", "class_entries"))
"""Those of every version, since a damaged file cannot be migrated."""

_MOST_ROWIDS = 10_000_000

Row = tuple[Any, ...]


@dataclass
class Rescued:
    saved: Counter[str] = field(default_factory=Counter)
    """By kind."""
    shortened: int = 0
    """Of those, how many lack their last entries."""
    lost: int = 0
    """Games, classes and families of which only the code is left."""
    has_gaps: bool = False
    """Parts of the file could not be read at all, so more may be lost."""

    @property
    def counts(self) -> dict[str, int]:
        """As the text `serve-rescued` takes them."""
        saved = {
            "games": self.saved["room"],
            "classes": self.saved["class"],
            "families": self.saved["family"],
        }
        return saved | {"shortened": self.shortened, "lost": self.lost, "gaps": int(self.has_gaps)}


def rescue(damaged: Path, fresh: Path) -> Rescued:
    """The damaged files stay as they are."""
    if fresh.exists():
        raise UlovError("file-exists", path=str(fresh))
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "copy.db"
        try:
            copy.write_bytes(pages_of(damaged))
            has_gaps = commits_dropped(damaged) > 0
        except OSError as error:
            raise UlovError("file-unreadable", path=str(error.filename), cause=error.strerror or "") from None
        database = Database(str(fresh))
        try:
            with closing(sqlite3.connect(copy)) as source, database.writing() as target:
                return _Rescue(source, has_gaps).copy_to(target)
        except sa.exc.DBAPIError as error:
            raise UlovError("file-unwritable", path=str(fresh), cause=str(error.orig)) from None
        finally:
            database.engine.dispose()


class _Rescue:
    def __init__(self, source: sqlite3.Connection, has_gaps: bool) -> None:
        self._source = source
        self._found = Rescued(has_gaps=has_gaps)
        source.text_factory = read_text
        self._rows("PRAGMA writable_schema=ON")  # So that a file cut short is opened at all.

    def copy_to(self, target: sa.Connection) -> Rescued:
        names = {name for (name,) in self._rows("SELECT name FROM sqlite_master")}
        journals = [each for tables in _TABLES if {*tables} <= names for each in self._journals(*tables)]
        self._found.has_gaps |= not names
        classes = {writes[0].code for writes, _ in journals if writes[0].kind == "class"}
        for writes, updated in sorted(journals, key=lambda each: each[0][0].parent is not None):
            first, last = writes[0], writes[-1]
            if first.parent and first.parent not in classes:  # It goes on as an ordinary room.
                first = replace(first, parent=None, setup=to_text({**json.loads(first.setup), "class": None}))
            row = {"code": first.code, "kind": first.kind, "setup": first.setup, "parent": first.parent}
            now = {"rev": last.rev, "standing": last.standing, "bot_due": last.bot_due, "updated": updated}
            target.execute(schema.journals.insert(), row | now)
            target.execute(
                schema.entries.insert(), [{"code": w.code, "rev": w.rev, "entry": w.entry} for w in writes]
            )
            self._found.saved[first.kind] += 1
        return self._found

    def _journals(self, table: str, log: str) -> Iterator[tuple[list[Write], int]]:
        """A code may be left in the table, in its index or in the log, and each is read from both ends."""
        setup = "'{}'" if table == "classes" else "setup"
        heads = {
            head[0]: head[1:]
            for rowid in range(1, self._most_rowid(table) + 1)
            for head in self._rows(f"SELECT code, {setup}, rev, updated FROM {table} WHERE rowid = ?", rowid)
        }
        queries = (
            f"SELECT DISTINCT code FROM {name} ORDER BY code {way}"
            for name in (table, log)
            for way in ("ASC", "DESC")
        )
        codes = {*heads, *(code for query in queries for (code,) in self._rows(query))}
        for code in codes:
            setup, rev, updated = heads.get(code, ("{}", None, 0))
            entries = self._rows(f"SELECT rev, entry FROM {log} WHERE code = ? ORDER BY rev", code)
            if writes := _playable(code, setup, entries):
                self._found.shortened += writes[-1].rev != (rev or entries[-1][0])
                yield writes, updated if isinstance(updated, int) and updated else time.time_ns() // 1000
            else:
                self._found.lost += 1

    def _most_rowid(self, table: str) -> int:
        """A garbled one may be astronomical."""
        pages = (self._rows("PRAGMA page_count") or [(0,)])[0][0]
        stated = self._rows(f"SELECT max(rowid) FROM {table}")
        return min(stated[0][0] or 0, _MOST_ROWIDS) if stated else 16 * pages

    def _rows(self, query: str, *values: object) -> list[Row]:
        rows = []
        try:
            for row in self._source.execute(query, values):
                rows.append(row)
        except (sqlite3.Error, UnicodeError, MemoryError):
            self._found.has_gaps = True
        return rows


def _playable(code: str, setup: str, entries: list[Row]) -> list[Write]:
    """The log up to its first gap, or the first entry that makes no sense. A class needs no set-up."""
    writes: list[Write] = []
    with suppress(Exception):
        readers = {"{}": _class_reader, family.SETUP: _family_reader}
        accept = readers[setup](code) if setup in readers else _room_reader(code, setup)
        for rev, entry in entries:
            if rev != len(writes) + 1 or tidy_code(code) != code:
                break
            writes.append(accept(rev, entry))
    return writes


def _class_reader(code: str) -> Callable[[int, str], Write]:
    register = Register()

    def accept(rev: int, entry: str) -> Write:
        apply_entry(register, entry)
        return Write("class", code, rev, entry, to_text({"name": register.name}))

    return accept


def _family_reader(code: str) -> Callable[[int, str], Write]:
    def accept(rev: int, entry: str) -> Write:
        family.News.from_text(entry)
        return Write(family.Family.kind, code, rev, entry, setup=family.SETUP)

    return accept


def _room_reader(code: str, setup: str) -> Callable[[int, str], Write]:
    table = Table(code, RoomSetup.from_json(json.loads(setup)), Random())

    def accept(rev: int, entry: str) -> Write:
        write = room_write(table, proposal := table.work_out(Entry.from_json(json.loads(entry))))
        table.accept(proposal)
        return write

    return accept
