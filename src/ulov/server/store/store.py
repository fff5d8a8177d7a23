"""Reading and writing rooms and classes, in threads. The database alone decides the order of moves."""

import asyncio
import json
import logging
import secrets
import sqlite3
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from ulov.server.store.database import READERS, Database, cause_of, sqlite_code
from ulov.server.store.schema import class_entries, class_rooms, classes, entries, rooms
from ulov.service.rates import Allowance
from ulov.service.refusals import Fault, NoSpace, Refusal, Unavailable
from ulov.service.store import Listing, Log, Write

log = logging.getLogger("ulov.store")

CHANNEL = "ulov"

Result = TypeVar("Result")

_POSTGRES_DISK_FULL = "53100"
_CODES_AT_ONCE = 900
_GATHER_SECONDS = 0.01

_ADVANCE = rooms.update().where(rooms.c.code == sa.bindparam("room"), rooms.c.rev == sa.bindparam("last"))
_NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', notice) FROM unnest(CAST(:notices AS text[])) AS notice")
_SETUP = sa.select(rooms.c.setup, rooms.c.rev).where(rooms.c.code == sa.bindparam("room"))
_ENTRIES = (
    sa.select(entries.c.entry)
    .where(entries.c.code == sa.bindparam("room"), entries.c.rev > sa.bindparam("after"))
    .where(entries.c.rev <= sa.bindparam("last"))
    .order_by(entries.c.rev)
)
_LISTING = sa.select(rooms.c.code, rooms.c.setup, rooms.c.standing, rooms.c.updated)
_IS_IN_NO_CLASS = ~sa.exists().where(class_rooms.c.room == rooms.c.code)
_ADVANCE_CLASS = classes.update().where(
    classes.c.code == sa.bindparam("room"), classes.c.rev == sa.bindparam("last")
)
_CLASS_REV = sa.select(classes.c.rev).where(classes.c.code == sa.bindparam("room"))
_CLASS_ENTRIES = (
    sa.select(class_entries.c.entry)
    .where(class_entries.c.code == sa.bindparam("room"), class_entries.c.rev > sa.bindparam("after"))
    .where(class_entries.c.rev <= sa.bindparam("last"))
    .order_by(class_entries.c.rev)
)


@dataclass(frozen=True)
class ClassWrite:
    """One entry, to be saved only if the class's log still ends just before it."""

    code: str
    rev: int
    entry: str


Writes = Sequence[Write | ClassWrite]


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.name = secrets.token_hex(8)
        """This process's, among those that share the database."""
        self._readers = ThreadPoolExecutor(READERS, "ulov-read")
        self._writer = ThreadPoolExecutor(1, "ulov-write")
        self._queue: list[tuple[Writes, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._is_damaged = False
        self._owes_wipe = True
        """Until the file has said that it does not."""
        self._wiping = Allowance("too-busy", most=10, per_second=0.02)
        self._last_stamp = 0
        self._last_complaint = float("-inf")

    async def save(self, *writes: Write | ClassWrite) -> bool:
        """Commit all of these, or none: `False` if a room has moved on or gone, or a new code is taken."""
        saved: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._queue.append((writes, saved))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await saved

    async def log_after(self, code: str, rev: int) -> Log | None:
        def read(connection: sa.Connection) -> Log | None:
            row = connection.execute(_SETUP, {"room": code}).first()
            if row is None or row.rev <= rev:
                return None if row is None else Log(row.setup, row.rev, [])
            found = list(connection.scalars(_ENTRIES, {"room": code, "after": rev, "last": row.rev}))
            is_deleted = not found and not connection.execute(_SETUP, {"room": code}).first()
            return None if is_deleted else Log(row.setup, row.rev, found)

        return await self._read(read)

    async def revs(self, codes: Sequence[str]) -> dict[str, int]:
        return await self._revs(rooms, codes)

    async def listings(self, codes: Collection[str]) -> list[Listing]:
        return [Listing(*row) for row in await self._rows(_LISTING.where(rooms.c.code.in_(codes)))]

    async def newest(self, before: int | None, count: int) -> list[Listing]:
        if self._is_damaged:  # The health check asks this.
            raise Fault("table-damaged")
        query = _LISTING.where(_IS_IN_NO_CLASS)  # A class's tables are found through their class.
        query = query if before is None else query.where(rooms.c.updated < before)
        return [
            Listing(*row) for row in await self._rows(query.order_by(rooms.c.updated.desc()).limit(count))
        ]

    async def waiting_for_bots(self, seconds: float, count: int) -> list[str]:
        """Rooms in which a bot has been due for so long, the longest first."""
        is_late = rooms.c.updated <= _stamp(seconds) if seconds else sa.true()
        query = sa.select(rooms.c.code).where(rooms.c.bot_due == sa.true(), is_late)
        return [code for (code,) in await self._rows(query.order_by(rooms.c.updated).limit(count))]

    async def delete(self, code: str) -> None:
        await self._write(lambda connection: self._delete(connection, rooms.c.code == code))

    async def expire(self, seconds: float, count: int) -> list[str]:
        """Delete some of the rooms that have not changed for so long, and name them. A class's go with it."""
        is_old = (rooms.c.updated < _stamp(seconds)) & _IS_IN_NO_CLASS
        some = rooms.c.code.in_(sa.select(rooms.c.code).where(is_old).limit(count))
        return await self._write(lambda connection: self._delete(connection, is_old & some))

    async def class_log_after(self, code: str, rev: int) -> tuple[int, list[str]] | None:
        """The class's last `rev`, and its entries up to that."""

        def read(connection: sa.Connection) -> tuple[int, list[str]] | None:
            last = connection.scalar(_CLASS_REV, {"room": code})
            if last is None or last <= rev:
                return None if last is None else (last, [])
            found = list(connection.scalars(_CLASS_ENTRIES, {"room": code, "after": rev, "last": last}))
            return (last, found) if found or connection.scalar(_CLASS_REV, {"room": code}) else None

        return await self._read(read)

    async def class_revs(self, codes: Sequence[str]) -> dict[str, int]:
        return await self._revs(classes, codes)

    async def newest_classes(self, count: int) -> list[tuple[str, int]]:
        query = sa.select(classes.c.code, classes.c.updated).order_by(classes.c.updated.desc())
        return await self._rows(query.limit(count))

    async def old_classes(self, seconds: float, count: int) -> list[str]:
        """Some in which nothing has changed for so long, at their tables either."""
        is_played = sa.exists().where(
            class_rooms.c.of_class == classes.c.code,
            class_rooms.c.room == rooms.c.code,
            rooms.c.updated >= _stamp(seconds),
        )
        query = sa.select(classes.c.code).where(classes.c.updated < _stamp(seconds), ~is_played)
        return [code for (code,) in await self._rows(query.limit(count))]

    async def delete_class(self, code: str) -> list[str]:
        """With all its rooms, which it names."""
        its_rooms = rooms.c.code.in_(sa.select(class_rooms.c.room).where(class_rooms.c.of_class == code))

        def delete(connection: sa.Connection) -> list[str]:
            # The lock keeps a new deal out, and lets an "Again!" that is under way finish.
            connection.execute(_CLASS_REV.with_for_update(key_share=True), {"room": code})
            gone: list[str] = []
            while some := self._delete(connection, its_rooms):
                gone += some
            if connection.execute(classes.delete().where(classes.c.code == code)).rowcount:
                self.database.owe_wipe(connection)
            self._notify(connection, [{"room": code, "class": None}])
            return gone

        gone = await self._write(delete)
        self._owes_wipe = True
        return gone

    async def wipe(self) -> None:
        """Leave no copy of a deleted class in the files. Every move waits meanwhile, so this has an allowance
        of time. Past it, or if it fails, a later call does it.
        """
        if not self._owes_wipe or self._is_damaged:
            return
        self._owes_wipe, is_wiped, began = False, False, time.monotonic()
        with suppress(Refusal):
            self._wiping.check("")
            try:
                is_wiped = await self._run(self._writer, self.database.engine.connect, self.database.wipe)
            finally:
                self._wiping.charge("", time.monotonic() - began + (not is_wiped))
        self._owes_wipe = self._owes_wipe or not is_wiped

    async def notify(self, notices: list[dict[str, Any]]) -> None:
        await self._write(lambda connection: self._notify(connection, notices))

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._readers.shutdown()
        self._writer.shutdown()
        self.database.engine.dispose()

    async def _flush(self) -> None:
        """Whatever queued up during one commit shares the next, so a slow disk limits no number of rooms."""
        while self._queue:
            # Every process locks rooms in the same order, so none waits for another in a ring.
            batch, self._queue = sorted(self._queue, key=lambda item: item[0][0].code), []
            outcomes: list[bool | Exception]
            try:
                outcomes = [*await self._save_together([writes for writes, _ in batch])]
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, saved), outcome in zip(batch, outcomes, strict=True):
                if saved.cancelled():
                    continue
                if isinstance(outcome, bool):
                    saved.set_result(outcome)
                else:
                    saved.set_exception(outcome)
            if self._queue:  # Many rooms are busy, and a commit costs more than all else in a move.
                await asyncio.sleep(_GATHER_SECONDS)

    async def _save_together(self, batch: list[Writes]) -> list[bool]:
        def save(connection: sa.Connection) -> list[bool]:
            outcomes = [self._claim(connection, writes) for writes in batch]
            made = [
                write for writes, is_made in zip(batch, outcomes, strict=True) if is_made for write in writes
            ]
            for kind, table, key in ((Write, entries, "rev"), (ClassWrite, class_entries, "class")):
                if own := [write for write in made if isinstance(write, kind)]:
                    rows = [{"code": write.code, "rev": write.rev, "entry": write.entry} for write in own]
                    connection.execute(table.insert(), rows)
                    self._notify(connection, [{"room": write.code, key: write.rev} for write in own])
            return outcomes

        return await self._write(save)

    def _claim(self, connection: sa.Connection, writes: Writes) -> bool:
        """Only the first write may be to what exists, so a lost race leaves nothing half done."""
        new = [write.code for write in writes if write.rev == 1]
        if len({*new}) < len(new) or any(_is_taken(connection, code) for code in new):
            return False
        for write in writes:
            self._last_stamp = max(self._last_stamp + 1, _stamp(0))  # Never equal, so it can page a list.
            row: dict[str, Any] = {"rev": write.rev, "updated": self._last_stamp}
            if isinstance(write, Write):
                row |= {"standing": write.standing, "bot_due": write.bot_due}
            if write.rev > 1:
                advance = _ADVANCE if isinstance(write, Write) else _ADVANCE_CLASS
                if not connection.execute(
                    advance, {**row, "room": write.code, "last": write.rev - 1}
                ).rowcount:
                    return False
            elif isinstance(write, ClassWrite):
                connection.execute(classes.insert(), {**row, "code": write.code})
            else:
                connection.execute(rooms.insert(), {**row, "code": write.code, "setup": write.setup})
                if write.of_class:
                    connection.execute(class_rooms.insert(), {"room": write.code, "of_class": write.of_class})
        return True

    async def _revs(self, table: sa.Table, codes: Sequence[str]) -> dict[str, int]:
        revs: dict[str, int] = {}
        for start in range(0, len(codes), _CODES_AT_ONCE):
            wanted = table.c.code.in_(codes[start : start + _CODES_AT_ONCE])
            revs.update(await self._rows(sa.select(table.c.code, table.c.rev).where(wanted)))
        return revs

    def _delete(self, connection: sa.Connection, which: sa.ColumnElement[bool]) -> list[str]:
        codes = list(connection.scalars(sa.select(rooms.c.code).where(which).with_for_update()))
        if codes:
            connection.execute(rooms.delete().where(rooms.c.code.in_(codes)))
            self._notify(connection, [{"room": code, "rev": None} for code in codes])
        return codes

    def _notify(self, connection: sa.Connection, notices: list[dict[str, Any]]) -> None:
        if self.database.is_shared:
            connection.execute(
                _NOTIFY, {"notices": [json.dumps({**each, "from": self.name}) for each in notices]}
            )

    async def _rows(self, query: sa.Executable) -> list[Any]:
        return await self._read(lambda connection: list(connection.execute(query)))

    async def _read(self, work: Callable[[sa.Connection], Result]) -> Result:
        return await self._run(self._readers, self.database.engine.connect, work)

    async def _write(self, work: Callable[[sa.Connection], Result]) -> Result:
        if self._is_damaged:  # Writing on would spoil what can still be rescued.
            raise Fault("table-damaged")
        return await self._run(self._writer, self.database.writing, work)

    async def _run(
        self, threads: ThreadPoolExecutor, connect: Callable[[], Any], work: Callable[[sa.Connection], Result]
    ) -> Result:
        def attempt() -> Result:
            is_worked = False
            try:
                with connect() as connection:
                    result = work(connection)
                    is_worked = True
                return result
            except DBAPIError as error:
                # A connection from before the database's restart. A lost commit may have happened, though.
                if not error.connection_invalidated or is_worked:
                    raise
            with connect() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, attempt)
        except DBAPIError as error:
            raise self._refusal(error) from None

    def _refusal(self, error: DBAPIError) -> Refusal:
        if sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            if not self._is_damaged:
                log.error("The database %s is damaged. Stop Ulov, and run: ulov rescue", self.database.name)
            self._is_damaged = True
            return Fault("table-damaged")
        if time.monotonic() - self._last_complaint > 10:
            self._last_complaint = time.monotonic()
            log.error("The database %s failed: %s", self.database.name, cause_of(error))
        if (
            sqlite_code(error) == sqlite3.SQLITE_FULL
            or getattr(error.orig, "sqlstate", None) == _POSTGRES_DISK_FULL
        ):
            return NoSpace("disk-full")
        if sqlite_code(error) in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY):
            return NoSpace("disk-refused")  # A quota or a limit on file size looks like this.
        return Unavailable("database-away")


def _is_taken(connection: sa.Connection, code: str) -> bool:
    """One field takes the codes of rooms and of classes, so neither may have the other's."""
    return any(connection.execute(query, {"room": code}).first() for query in (_SETUP, _CLASS_REV))


def _stamp(seconds_ago: float) -> int:
    return time.time_ns() // 1000 - int(seconds_ago * 1_000_000)
