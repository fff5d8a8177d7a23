"""Reading and writing journals in SQLite or PostgreSQL. The database alone decides the order of entries."""

import asyncio
import json
import secrets
import time
from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from ulov.server.store.connections import Connections
from ulov.server.store.database import Database
from ulov.server.store.schema import entries, journals
from ulov.server.store.upkeep import Upkeep
from ulov.service.store import Amendment, Listing, Log, Write
from ulov.service.tasks import settle

CHANNEL = "ulov"

_CODES_AT_ONCE = 900
_GATHER_SECONDS = 0.01

_IS_IT = journals.c.code == sa.bindparam("which")
_ADVANCE = journals.update().where(_IS_IT, journals.c.rev == sa.bindparam("last"))
_HEAD = sa.select(journals.c.kind, journals.c.setup, journals.c.rev).where(_IS_IT)
_ENTRIES = (
    sa.select(entries.c.entry)
    .where(entries.c.code == sa.bindparam("which"), entries.c.rev > sa.bindparam("after"))
    .where(entries.c.rev <= sa.bindparam("last"))
    .order_by(entries.c.rev)
)
_AMEND = entries.update().where(
    entries.c.code == sa.bindparam("which"),
    entries.c.rev == sa.bindparam("at"),
    entries.c.entry == sa.bindparam("old"),
)
_CODES = sa.select(journals.c.code)
_LISTING = sa.select(*journals.c["kind", "code", "setup", "standing", "updated", "parent"])
_NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', notice) FROM unnest(CAST(:notices AS text[])) AS notice")


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.is_shared = database.is_shared
        self.name = secrets.token_hex(8)
        """This process's, among those that share the database."""
        self.connections = Connections(database)
        self.upkeep = Upkeep(database, self.connections)
        self._queue: list[tuple[Sequence[Write], asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._last_stamp = 0

    async def save(self, *writes: Write) -> bool:
        saved: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._queue.append((writes, saved))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await saved

    async def log_after(self, code: str, rev: int) -> Log | None:
        def read(connection: sa.Connection) -> Log | None:
            head = connection.execute(_HEAD, {"which": code}).first()
            if head is None or head.rev <= rev:
                return None if head is None else Log(head.kind, head.setup, head.rev, [])
            found = list(connection.scalars(_ENTRIES, {"which": code, "after": rev, "last": head.rev}))
            is_deleted = not found and not connection.execute(_HEAD, {"which": code}).first()
            return None if is_deleted else Log(head.kind, head.setup, head.rev, found)

        return await self.connections.read(read)

    async def listings(self, codes: Collection[str]) -> list[Listing]:
        return [Listing(*row) for row in await self._rows(_LISTING.where(journals.c.code.in_(codes)))]

    async def newest(self, kind: str, before: int | None, count: int) -> list[Listing]:
        query = _LISTING.where(_is_root(kind)).order_by(journals.c.updated.desc()).limit(count)
        rows = await self._rows(query if before is None else query.where(journals.c.updated < before))
        return [Listing(*row) for row in rows]

    async def mentioning(self, kind: str, text: str, after: str, count: int) -> list[Listing]:
        has_it = journals.c.standing.contains(text, autoescape=True)
        query = _LISTING.where(journals.c.kind == kind, journals.c.code > after, has_it)
        return [Listing(*row) for row in await self._rows(query.order_by(journals.c.code).limit(count))]

    async def children(self, code: str) -> list[str]:
        return await self._codes(_CODES.where(journals.c.parent == code))

    async def amend(self, code: str, amendments: Sequence[Amendment]) -> None:
        def amend(connection: sa.Connection) -> None:
            rows = [
                {"which": code, "at": each.rev, "old": each.old, "entry": each.new} for each in amendments
            ]
            connection.execute(_AMEND, rows)

        await self.upkeep.erase(amend)

    async def delete(self, kind: str, code: str) -> list[str]:
        return await self._delete(_CODES.where(journals.c.code == code, journals.c.kind == kind))

    async def expire(self, kind: str, seconds: float, count: int) -> list[str]:
        """Delete some of those in which nothing has changed for so long, nor in any child."""
        child, limit = journals.alias(), _stamp(seconds)
        is_played = sa.exists().where(child.c.parent == journals.c.code, child.c.updated >= limit)
        old = _CODES.where(_is_root(kind), journals.c.updated < limit, ~is_played).limit(count)
        return await self._delete(old) if await self._codes(old) else []

    async def revs(self, codes: Sequence[str]) -> dict[str, int]:
        revs: dict[str, int] = {}
        for start in range(0, len(codes), _CODES_AT_ONCE):
            wanted = journals.c.code.in_(codes[start : start + _CODES_AT_ONCE])
            revs.update(await self._rows(sa.select(journals.c.code, journals.c.rev).where(wanted)))
        return revs

    async def waiting_for_bots(self, seconds: float, count: int) -> list[str]:
        """Rooms in which a bot has been due for so long, the longest first."""
        is_late = journals.c.updated <= _stamp(seconds) if seconds else sa.true()
        query = _CODES.where(journals.c.bot_due == sa.true(), is_late)
        return await self._codes(query.order_by(journals.c.updated).limit(count))

    async def check(self) -> None:
        """Raises unless the database answers, and takes writes."""
        await self._codes(_CODES.limit(1))
        self.connections.check_writing()

    async def notify(self, notices: list[dict[str, Any]]) -> None:
        await self.connections.write(lambda connection: self._notify(connection, notices))

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        await self.upkeep.close()
        self.connections.close()

    async def _flush(self) -> None:
        """Whatever queued up during one commit shares the next, so a slow disk limits no number of rooms."""
        while self._queue:
            batch, self._queue = sorted(self._queue, key=lambda item: _lock_order(item[0][0])), []
            outcomes: list[bool | Exception]
            try:
                outcomes = [*await self._save_together([writes for writes, _ in batch])]
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, saved), outcome in zip(batch, outcomes, strict=True):
                settle(saved, outcome)
            if self._queue:  # Many rooms are busy, and a commit costs more than all else in a move.
                await asyncio.sleep(_GATHER_SECONDS)

    async def _save_together(self, batch: list[Sequence[Write]]) -> list[bool]:
        def save(connection: sa.Connection) -> list[bool]:
            outcomes = [self._claim(connection, writes) for writes in batch]
            made = [
                write for writes, is_made in zip(batch, outcomes, strict=True) if is_made for write in writes
            ]
            if made:
                rows = [{"code": write.code, "rev": write.rev, "entry": write.entry} for write in made]
                connection.execute(entries.insert(), rows)
                self._notify(connection, [{"code": write.code, "rev": write.rev} for write in made])
            return outcomes

        return await self.connections.write(save)

    def _claim(self, connection: sa.Connection, writes: Sequence[Write]) -> bool:
        """Only the first write may be to what exists, so a lost race leaves nothing half done."""
        new = [write.code for write in writes if write.rev == 1]
        if len({*new}) < len(new) or any(connection.execute(_HEAD, {"which": code}).first() for code in new):
            return False
        for write in writes:
            self._last_stamp = max(self._last_stamp + 1, _stamp(0))  # Never equal, so it can page a list.
            row: dict[str, Any] = {"rev": write.rev, "standing": write.standing, "bot_due": write.bot_due}
            if not write.is_quiet:
                row["updated"] = self._last_stamp
            if write.rev == 1:
                first = {"code": write.code, "kind": write.kind, "setup": write.setup, "parent": write.parent}
                connection.execute(journals.insert(), row | first)
            elif not connection.execute(
                _ADVANCE, row | {"which": write.code, "last": write.rev - 1}
            ).rowcount:
                return False
        return True

    async def _delete(self, which: sa.Select[Any]) -> list[str]:
        def locked(connection: sa.Connection, query: sa.Select[Any]) -> list[str]:
            # This lock keeps a new deal out, and lets an "Again!" that is under way finish.
            return list(connection.scalars(query.order_by(journals.c.code).with_for_update(key_share=True)))

        def delete(connection: sa.Connection) -> list[str]:
            roots, gone = locked(connection, which), list[str]()
            while children := locked(connection, _CODES.where(journals.c.parent.in_(roots))):
                connection.execute(journals.delete().where(journals.c.code.in_(children)))
                gone += children
            connection.execute(journals.delete().where(journals.c.code.in_(roots)))
            self._notify(connection, [{"code": code, "rev": None} for code in gone + roots])
            return gone + roots

        return await self.upkeep.erase(delete)

    def _notify(self, connection: sa.Connection, notices: list[dict[str, Any]]) -> None:
        if self.is_shared:
            texts = [json.dumps({**each, "from": self.name}) for each in notices]
            connection.execute(_NOTIFY, {"notices": texts})

    async def _rows(self, query: sa.Executable) -> list[Any]:
        return await self.connections.read(lambda connection: list(connection.execute(query)))

    async def _codes(self, query: sa.Executable) -> list[str]:
        return [code for (code,) in await self._rows(query)]


def _is_root(kind: str) -> sa.ColumnElement[bool]:
    # Left to itself, SQLite would go by the index of parents, in which nearly every row is null.
    return (journals.c.kind == kind) & (sa.func.coalesce(journals.c.parent, "") == "")


def _lock_order(write: Write) -> tuple[bool, str]:
    """Every process locks parents before children, and each by code, so that none waits in a ring."""
    return write.parent is not None, write.code


def _stamp(seconds_ago: float) -> int:
    return time.time_ns() // 1000 - int(seconds_ago * 1_000_000)
