"""A class in memory: its register, its tables, and those who follow it."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from ulov.classroom import views
from ulov.classroom.lessons import TABLES
from ulov.classroom.register import Party, Register
from ulov.classroom.views import ClassView, WallTable
from ulov.core.errors import UlovError
from ulov.service import access
from ulov.service.cache import RoomCache
from ulov.service.messages import Cheer, Pong, Presence
from ulov.service.refusals import Damaged, Forbidden
from ulov.service.room import Gathering, Listener, Room

REST_SECONDS = {"projector": 0.025, "teacher": 0.25}
"""Between two views for these, which every pupil's throw changes."""
QUIET_SECONDS = 1.0
"""A pupil has her own throw in its answer. Her socket is sent it once she has stopped, for any other tab."""


def projector_token(teacher_token: str) -> str:
    """The teacher's page can always hand it on, though the database holds neither."""
    return access.token_for_claim(teacher_token, "projector")


class LiveClass(Gathering["ClassFollower"]):
    def __init__(self, code: str, rooms: RoomCache) -> None:
        super().__init__(code)
        self.rev = 0
        self.register = Register()
        self.presence: list[int] = []
        """The pupils and knocks that are connected to any process, as last told to a follower."""
        self._rooms = rooms
        self._latest: dict[str, str] = {}
        """By a table's first room, the last that it is known to have gone on to."""
        self._watched: list[Room] = []
        self._resumed = 0.0

    @property
    def here(self) -> set[int]:
        return set(self.presence) if self.followers else set()

    def accept(self, rev: int, register: Register) -> None:
        """Only one that the store has."""
        before, self.register, self.rev = self.register, register, rev
        if (before.stage.paused, before.stage.step) != (register.stage.paused, register.stage.step):
            self._resumed = time.monotonic()
        is_for_all = any(
            getattr(before, part) is not getattr(register, part) for part in ("stage", "shown", "deals")
        )
        now = time.monotonic()
        for follower in self.followers:
            if follower.pupil is None or is_for_all:
                follower.nudge()
            elif (was := before.pupils.get(follower.pupil)) is not (
                pupil := register.pupils.get(follower.pupil)
            ):
                if was and pupil and (was.key, was.label) == (pupil.key, pupil.label):
                    follower.acted_at = now
                else:
                    follower.nudge()

    def keep_up(self) -> None:
        """The walls see who has become stuck."""
        self.nudge_boards()
        for follower in self.followers:
            if follower.acted_at and time.monotonic() - follower.acted_at > QUIET_SECONDS:
                follower.nudge()

    def nudge_boards(self) -> None:
        for follower in self.followers:
            if follower.pupil is None:
                follower.nudge()

    async def view_for(self, token: str | None, is_exact: bool = False) -> ClassView:
        key = "" if token is None else access.key_of(token)
        is_board = key in (*self.register.teacher_keys, *self.register.projector_keys)
        wall = await self._wall(is_exact) if is_board else []
        code, rev, register = self.code, self.rev, self.register
        if token and key in register.teacher_keys:
            return views.teacher_view(code, rev, register, self.here, wall, projector_token(token))
        if is_board:
            return views.projector_view(code, rev, register, self.here, wall)
        if pupil := register.pupil_with(key):
            return views.pupil_view(code, rev, register, pupil)
        if token is not None and not register.knock_with(key):
            raise Forbidden("class-wrong-token")
        return views.stranger_view(code, rev, register, key)

    async def room_of(self, party: Party, is_exact: bool = True) -> Room | None:
        """Where it plays now. Nowhere, if the owner has deleted that room."""
        rooms = await self.rooms_from(self._latest.get(party.room, party.room), is_exact)
        if rooms:
            self._latest[party.room] = rooms[-1].code
        return rooms[-1] if rooms and not rooms[-1].table.seating.next_room else None

    async def rooms_from(self, first: str, is_exact: bool = True) -> list[Room]:
        """A room, and those that its players went on to."""
        rooms: list[Room] = []
        code: str | None = first
        with suppress(Damaged):
            while code and (room := await self._rooms.find(code, is_exact)):
                rooms.append(room)
                code = room.table.seating.next_room
        return rooms

    def watch(self, rooms: Iterable[Room]) -> None:
        for room in self._watched:
            room.watchers.discard(self.nudge_boards)
        self._watched = list(rooms)
        for room in self._watched:
            room.watchers.add(self.nudge_boards)

    async def _wall(self, is_exact: bool) -> list[WallTable]:
        parties = self.register.parties if self.register.step is TABLES else ()
        found = [(party, room) for party in parties if (room := await self.room_of(party, is_exact))]
        self.watch(room for _, room in found)
        now = time.monotonic()
        return [
            views.wall_table(self.register, party, room.table, now - max(room.changed_at, self._resumed))
            for party, room in found
        ]


class ClassFollower(Listener[ClassView]):
    """One page's place in a class. A board is sent a view only when that differs from the last."""

    def __init__(self, live: LiveClass, token: str | None, is_attending: bool) -> None:
        """A pupil who is not attending only listens, from another screen, and counts as away."""
        super().__init__(wants_extras=True)
        self._live = live
        self.token = token
        self._sent: ClassView | None = None
        self._rested_at = 0.0
        self.acted_at: float | None = None
        """When its pupil last voted or threw, if it has not been sent that."""
        key = access.key_of(token or "")
        pupil, knock = live.register.pupil_with(key), live.register.knock_with(key)
        self.pupil = pupil.id if pupil else None
        arrival = knock.number if knock else self.pupil
        self.held = {arrival} if arrival and is_attending else set()
        self.nudge()

    def post(self, message: Presence | Cheer | Pong) -> None:
        if not isinstance(message, Presence):
            super().post(message)
            return
        self._live.presence = message.seats
        if self.pupil is None:
            self.nudge()

    async def news(self) -> ClassView | None:
        self.acted_at = None
        if (rest := self._rested_at - time.monotonic()) > 0:
            await asyncio.sleep(rest)
        try:
            view = await self._live.view_for(self.token)
        except UlovError as error:
            self.dismiss(error)
            return None
        if self.pupil is None and self._sent and view == replace(self._sent, rev=view.rev):
            return None
        self._sent, self._rested_at = view, time.monotonic() + REST_SECONDS.get(view.type, 0)
        return view
