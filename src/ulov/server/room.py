"""A room in this process's memory: its table, and the sockets that follow it."""

import asyncio
import time
from collections import deque

from ulov.core.errors import UlovError
from ulov.server.messages import Presence
from ulov.service import access
from ulov.table.log import Entry
from ulov.table.snapshot import SnapshotTexts
from ulov.table.table import Table

_MOST_UNSENT = 32


class Follower:
    """One socket's place in a room. No snapshot is queued for it, so a slow one just gets the newest."""

    def __init__(self, wants_extras: bool) -> None:
        self.wants_extras = wants_extras
        self.token: str | None = None
        self.also: list[str] = []
        self.seat: int | None = None
        self.held: set[int] = set()
        self.is_behind = False
        self.presence: Presence | None = None
        """Not sent yet."""
        self.unsent: deque[object] = deque(maxlen=_MOST_UNSENT)
        self.farewell: UlovError | None = None
        self.woken = asyncio.Event()

    def find_seats(self, table: Table) -> None:
        try:
            self.seat = access.viewer(table, self.token)
        except UlovError as error:
            self.seat, self.held = None, set()
            self.dismiss(error)
            return
        seats = (self.seat, *(access.find_seat(table, token) for token in self.also))
        self.held = {seat for seat in seats if seat is not None}

    def nudge(self) -> None:
        self.is_behind = True
        self.woken.set()

    def post(self, message: object) -> None:
        self.unsent.append(message)
        self.woken.set()

    def dismiss(self, why: UlovError) -> None:
        self.farewell = self.farewell or why
        self.woken.set()


class Room:
    def __init__(self, table: Table) -> None:
        self.code = table.code
        self.table = table
        self.lock = asyncio.Lock()
        """Held from a proposal until its entry is applied, and while catching up."""
        self.followers: set[Follower] = set()
        self.used = time.monotonic()
        self._snapshots = SnapshotTexts(table)

    @property
    def weight(self) -> int:
        """Roughly its memory, in moves."""
        return 500 + self.table.rev + len(self.table.moves)

    def snapshot(self, seat: int | None) -> str:
        """As JSON, made once for all who look from this seat."""
        return self._snapshots.to(seat)

    def apply(self, entry: Entry) -> None:
        """Only an entry that the database has."""
        self.table.apply(entry)
        for follower in self.followers:
            if entry.seating:
                follower.find_seats(self.table)
            follower.nudge()
