"""A room in memory: its table, and those who follow it."""

import asyncio
import json
import time
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Self

from ulov.core.errors import UlovError
from ulov.core.plain import to_text
from ulov.core.record import MOST_MOVES
from ulov.service import access
from ulov.service.journal import Journal, Journals
from ulov.service.listener import Listener
from ulov.service.refusals import Conflict, Forbidden, Unauthorized
from ulov.service.store import Log, Write
from ulov.table.log import Entry, RoomSetup
from ulov.table.snapshot import Snapshot, snapshot_of
from ulov.table.table import Proposal, Table

WATCHED_SECONDS = 10.0
"""A room counts as watched for this long after a request about it."""
PAGE_GONE_SECONDS = 20.0
"""For so long a bot waits for a page that is not there, while somebody else looks on."""


class Room(Journal["Follower"]):
    kind, missing, damaged, too_long = "room", "no-such-room", "room-damaged", "game-too-long"

    def __init__(self, journals: Journals, table: Table) -> None:
        super().__init__(journals, table.code, table.setup.of_class)
        self.table = table
        self.watchers: set[Callable[[], None]] = set()
        """Told of each change, like a follower, though nobody is there: a class's wall."""
        self.changed_at = time.monotonic()
        self.lingers_at: int | None = None
        """The `rev` at which a bot gives the last player a moment to take her move back."""
        self.changed = asyncio.Event()
        self.is_held = False
        """Whether the bot that is due waits to be asked."""
        self.is_paced = False
        """Whether a page asks for each bot's turn, when it is ready to show it."""
        self.is_paused = False
        """Whether its class is."""
        self.watched: tuple[str, float] | None = None
        """Which address last asked about it, and when."""
        self.looked_at = self.awaited_since = time.monotonic()
        """When anybody last looked, and since when others have looked on with no player's page among them."""

    @classmethod
    def load(cls, journals: Journals, code: str, saved: Log) -> Self:
        return cls(journals, read_table(code, saved, journals.chance))

    def replay(self, entry: str) -> None:
        self.accept(self.table.work_out(Entry.from_json(json.loads(entry))))

    def write_of(self, proposal: Proposal) -> Write:
        if len(self.table.moves) + len(proposal.entry.moves) > MOST_MOVES:
            raise Conflict(self.too_long)
        return room_write(self.table, proposal)

    def knows(self, key: str) -> bool:
        return self.table.seating.knows(key)

    def dismiss(self, why: UlovError) -> None:
        super().dismiss(why)
        self.tell_watchers()

    @property
    def is_followed(self) -> bool:
        return bool(self.followers or self.watchers)

    @property
    def is_watched(self) -> bool:
        return self.is_followed or bool(self.watched and time.monotonic() - self.watched[1] < WATCHED_SECONDS)

    @property
    def weight(self) -> int:
        return super().weight + len(self.table.moves)

    def note_look(self) -> bool:
        """Whether others have waited too long for a page to ask for the bot's turn."""
        now = time.monotonic()
        has_page = any(follower.held and follower.is_page for follower in self.followers)
        if has_page or now - self.looked_at > WATCHED_SECONDS:  # The first to look may be she, coming back.
            self.awaited_since = now
        self.looked_at = now
        return now - max(self.awaited_since, self.changed_at) > PAGE_GONE_SECONDS

    def snapshot(self, seat: int | None, known: int | None = None) -> Snapshot:
        """It is brief if the one before it is `known`."""
        table, is_brief = self.table, known == self.table.rev - 1
        if seat is None or seat == table.state.seat:
            return _shared_snapshot(table, table.rev, seat, is_brief)
        return snapshot_of(table, seat, is_brief=is_brief)

    def accept(self, proposal: Proposal) -> None:
        self.table.accept(proposal)
        self.is_held = proposal.is_held
        self.is_paced = self.is_paced and not proposal.entry.seating
        self.changed.set()
        for follower in self.followers:
            if proposal.entry.seating:
                follower.check_seats()
            follower.nudge()
        if proposal.entry.seating:
            self.on_regrouping()
        self.changed_at = time.monotonic()
        self.tell_watchers()

    def tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()


def read_table(code: str, saved: Log, chance: Random) -> Table:
    entries = (Entry.from_json(json.loads(entry)) for entry in saved.entries)
    table = Table(code, RoomSetup.from_json(json.loads(saved.setup)), chance, entries)
    if len(table.seats) != table.setup.game.players:
        raise LookupError("its seats are missing")
    return table


def room_write(table: Table, proposal: Proposal) -> Write:
    entry, standing = to_text(proposal.entry.to_json()), to_text(proposal.standing.to_json())
    is_bot_due = proposal.standing.is_bot_due and not proposal.is_held
    setup = "" if table.rev else to_text(table.setup.to_json())
    place = (Room.kind, table.code, table.rev + 1)
    return Write(*place, entry, standing, is_bot_due, setup, table.setup.of_class, proposal.is_quiet)


@lru_cache(maxsize=32)
def _shared_snapshot(table: Table, rev: int, seat: int | None, is_brief: bool) -> Snapshot:
    """All onlookers ask at once, and the mover twice. To keep more would crowd the CPU's cache."""
    return snapshot_of(table, seat, is_brief=is_brief)


class Follower(Listener[Snapshot]):
    """One page's place in a room."""

    def __init__(self, room: Room, wants_extras: bool = False, is_brief: bool = False) -> None:
        super().__init__(wants_extras)
        self.room = room
        self.is_page = wants_extras
        """Whether it asks for each bot's turn. A program wants no presence or cheers, as a rule."""
        self.token: str | None = None
        self.seat: int | None = None
        self._also: list[str] = []
        self._is_brief = is_brief
        self._known: int | None = None
        """The `rev` that it was last sent from its present seat."""

    def greet(self, token: str | None, also: list[str]) -> None:
        self.token, self._also = token, also[: access.MOST_TOKENS]
        self.find_seats()
        self.nudge()

    def find_seats(self) -> None:
        table, self._known = self.room.table, None
        try:
            self.seat = access.admit("viewer", table, self.token)
        except UlovError as error:
            self.seat, self.held = None, set()
            self.dismiss(error)
            return
        seats = (self.seat, *(access.find_seat(table, token) for token in self._also))
        self.held = {seat for seat in seats if seat is not None}

    def check_seats(self) -> None:
        """A page is sent to ask afresh when it has lost any seat, and not only the one that it looks from."""
        before = self.held
        self.find_seats()
        if before - self.held and self.wants_extras:
            self.dismiss(Forbidden("wrong-token"))

    async def news(self) -> Snapshot:
        if self.token is None:
            await self.room.journals.consult_parent(self.room)
            if self.room.is_private:
                raise Unauthorized("token-needed")
        known, self._known = self._known, self.room.table.rev
        return self.room.snapshot(self.seat, known if self._is_brief else None)
