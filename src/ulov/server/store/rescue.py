"""Copies what can be played of a damaged database into a new one."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

from ulov.core.errors import UlovError
from ulov.server.store import schema
from ulov.server.store.database import Database
from ulov.server.store.files import Row, readable_rooms
from ulov.service.store import Write
from ulov.table.log import Entry, Setup
from ulov.table.table import Table


def rescue(damaged: Path, fresh: Path) -> tuple[int, int]:
    """How many games were saved, and how many of them lack their last moves."""
    if fresh.exists():
        raise UlovError("file-exists", path=str(fresh))
    database, saved, shortened = Database(str(fresh)), 0, 0
    with database.writing() as connection:
        for (code, setup, updated, rev), entries in readable_rooms(damaged):
            if writes := _playable(code, setup, entries):
                last = writes[-1]
                room = {
                    "rev": last.rev,
                    "standing": last.standing,
                    "bot_due": last.bot_due,
                    "updated": updated,
                }
                connection.execute(schema.rooms.insert(), {"code": code, "setup": setup, **room})
                rows = [{"code": code, "rev": write.rev, "entry": write.entry} for write in writes]
                connection.execute(schema.entries.insert(), rows)
                saved, shortened = saved + 1, shortened + (last.rev != rev)
    database.engine.dispose()
    return saved, shortened


def _playable(code: str, setup: str, entries: list[Row]) -> list[Write]:
    """The log up to its first gap, or the first entry that makes no sense."""
    writes = []
    with suppress(Exception):
        table = Table(code, Setup.from_json(json.loads(setup)), Random())
        for rev, entry in entries:
            if rev != table.rev + 1:
                break
            proposal = table.work_out(Entry.from_json(json.loads(entry)))
            writes.append(Write.of(table, proposal))
            table.accept(proposal)
    return writes
