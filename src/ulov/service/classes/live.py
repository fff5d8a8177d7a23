"""A class in memory: its register, its tables, and those who follow it."""

import asyncio
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, Self

from ulov.classroom import views
from ulov.classroom.events import ClassEvent, apply_entry, without_names, write_entry
from ulov.classroom.meetings import Party
from ulov.classroom.register import Register
from ulov.classroom.views import Applicant, ClassView, WallTable
from ulov.core.errors import UlovError
from ulov.core.plain import to_text
from ulov.service import access
from ulov.service.applicants import Applicants
from ulov.service.classes import seating
from ulov.service.journal import Change, Journal, Journals
from ulov.service.listener import Listener
from ulov.service.messages import Cheer, Pong, Presence
from ulov.service.refusals import Damaged, Forbidden, NotFound
from ulov.service.rooms.room import Room
from ulov.service.store import Log, Write
from ulov.service.tasks import settle
from ulov.service.work import Result

REST_SECONDS = {"projector": 0.025, "teacher": 0.25}
"""Between two views for these, which every pupil's throw changes."""
QUIET_SECONDS = 1.0
"""A pupil has her own throw in its answer. Her socket is sent it once she has stopped, for any other tab."""

_LONGEST_REST_SECONDS = 0.08


def projector_token(teacher_token: str) -> str:
    """The teacher's page can always hand it on, though the database holds neither."""
    return access.token_for_claim(teacher_token, "projector")


def class_write(
    code: str, rev: int, events: Iterable[ClassEvent], name: str | None, last_met: int | None = None
) -> Write:
    return Write(
        LiveClass.kind, code, rev, write_entry(events), to_text({"name": name, "last_met": last_met})
    )


@dataclass(frozen=True)
class Effect(Generic[Result]):
    result: Result
    events: Sequence[ClassEvent] = ()
    """None, if all is already as asked."""
    opens: Sequence[Write] = ()
    """Rooms that come to be together with these events."""


Propose = Callable[[Register], Effect[Result]]
Batch = tuple[Sequence[ClassEvent], Register]


class LiveClass(Journal["ClassFollower"]):
    kind, missing, damaged, too_long = "class", "no-such-class", "class-damaged", "class-too-long"
    length = 4
    """That is room for 160 lessons of 40 pupils."""

    def __init__(self, journals: Journals, code: str) -> None:
        super().__init__(journals, code)
        self.applicants = Applicants[Applicant]()
        self.register = Register()
        self.presence: list[int] = []
        """The pupils that are connected to any process, as last told to a follower."""
        self._waiting: list[tuple[Propose[Any], asyncio.Future[Any]]] = []
        self._saving: asyncio.Task[None] | None = None
        self._latest: dict[str, str] = {}
        """By a table's first room, the last that it is known to have gone on to."""
        self._watched: list[Room] = []
        self._resumed = 0.0
        self._was_over = False

    @property
    def here(self) -> set[int]:
        return {*self.presence} & {pupil.id for pupil in self.register.present} if self.followers else set()

    @property
    def weight(self) -> int:
        """Of a past meeting it keeps the tallies, and not the throws."""
        return super().weight // (1 + min(len(self.register.past), 9))

    @classmethod
    def load(cls, journals: Journals, code: str, saved: Log) -> Self:
        live = cls(journals, code)
        for entry in saved.entries:
            apply_entry(live.register, entry)
        return live

    def knows(self, key: str) -> bool:
        return self.register.knows(key)

    def replay(self, entry: str) -> None:
        apply_entry(register := self.register.copy(), entry)
        self.accept(((), register))

    def write_of(self, proposal: Batch) -> Write:
        events, register = proposal
        return class_write(self.code, self.rev + 1, events, register.name, register.last_met)

    def accept(self, proposal: Batch) -> None:
        before, register = self.register, proposal[1]
        self.register = register
        if (before.stage.paused, before.stage.step) != (register.stage.paused, register.stage.step):
            self._resumed = time.monotonic()
        is_for_all = any(
            getattr(before, part) is not getattr(register, part)
            for part in ("stage", "shown", "deals", "name")
        )
        now = time.monotonic()
        for follower in self.followers:
            if is_for_all or follower.pupil is None or follower.is_onlooker:
                follower.nudge()
            elif (was := before.pupils.get(follower.pupil)) is not (
                pupil := register.pupils.get(follower.pupil)
            ):
                if was and pupil and pupil.has_come and (was.key, was.label) == (pupil.key, pupil.label):
                    follower.acted_at = now
                else:
                    follower.nudge()

    def keep_up(self) -> None:
        """The walls see who has become stuck, and the teacher who has stopped asking for access."""
        if not self.followers:
            self.watch([])
        self.nudge_boards()
        was_over, self._was_over = self._was_over, self.register.is_over(time.time())
        for follower in self.followers:
            if was_over != self._was_over or (
                follower.acted_at and time.monotonic() - follower.acted_at > QUIET_SECONDS
            ):
                follower.nudge()

    def dismiss(self, why: UlovError) -> None:
        self.watch([])
        super().dismiss(why)

    async def latest(self) -> Register:
        if await self.journals.find(LiveClass, self.code) is not self:
            raise NotFound(self.missing)
        return self.register

    async def change(self, propose: Propose[Result]) -> Result:
        """Thirty children throw at once, and one commit after another would keep the last waiting.
        So all that is asked during one commit is saved together, as the next entry.
        """
        answer: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((propose, answer))
        if self._saving is None or self._saving.done():
            self._saving = asyncio.create_task(self._save_waiting())
        return await answer

    async def oversee(self, child: Room) -> None:
        """It comes before each request to one of its rooms, so an ended token is ended there too."""
        await seating.match(child, self.register, self.latest, {})
        child.is_paused, child.is_private = self.register.stage.paused, self.register.stage.names_hidden

    async def match_rooms(self, is_all: bool = False) -> None:
        """So that those who follow its rooms hear of a change at once. A year's rooms are many, so those of
        past meetings that nobody has opened wait for their next request.
        """
        if is_all:
            codes = await self.journals.store.children(self.code)
        else:
            codes = [
                each.code
                for each in self.journals.in_memory.values()
                if each.parent == self.code and each.is_followed
            ]
            for party in (party for deal in self.register.deals for party in (*deal.former, *deal.parties)):
                codes += [room.code for room in await self.rooms_from(party.room)]
        for code in dict.fromkeys(codes):
            with suppress(Damaged, NotFound):
                if room := await self.journals.find(Room, code):
                    await self.oversee(room)

    async def forget_removed(self) -> None:
        """Takes the names of removed pupils out of every log."""
        keys = self.register.removed_keys
        await self.journals.rewrite(
            self.code, partial(without_names, keys, {self.register.ids[key] for key in keys})
        )
        for code in await self.journals.store.children(self.code):
            await seating.forget_removed(self.journals, code, self.register)

    def hear_applicant(self, applicant: Applicant, address: str) -> Applicant:
        """A page that is reloaded has forgotten the name that was typed, so the one heard before stays."""
        names = {each.key: each.name for each in self.applicants.waiting()}
        heard = self.applicants.hear(
            replace(applicant, name=applicant.name or names.get(applicant.key)), address
        )
        self.nudge_boards()
        return heard

    def nudge_boards(self) -> None:
        for follower in self.followers:
            if follower.is_onlooker:
                follower.nudge()

    async def view_for(self, token: str | None, is_exact: bool = False) -> ClassView:
        key = "" if token is None else access.key_of(token)
        is_board = key in (*self.register.teacher_keys, *self.register.projector_keys)
        wall = await self._wall(is_exact) if is_board else []
        code, rev, register, now = self.code, self.rev, self.register, time.time()
        if token and key in register.teacher_keys:
            applicants = self.applicants.waiting()
            return views.teacher_view(
                code, rev, register, self.here, wall, applicants, projector_token(token), now
            )
        if is_board:
            return views.projector_view(code, rev, register, self.here, wall, now)
        pupil = register.pupil_with(key)
        if pupil and pupil.has_come and not register.is_over(now):
            return views.pupil_view(code, rev, register, pupil)
        if token is not None and pupil is None:
            raise Forbidden("class-wrong-token")
        return views.stranger_view(code, rev, register, pupil, now)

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
            while code and (room := await self.journals.find(Room, code, is_exact)):
                rooms.append(room)
                code = room.table.seating.next_room
        return rooms

    def watch(self, rooms: Iterable[Room]) -> None:
        for room in self._watched:
            room.watchers.discard(self.nudge_boards)
        self._watched = list(rooms)
        for room in self._watched:
            room.watchers.add(self.nudge_boards)

    async def _save_waiting(self) -> None:
        while batch := self._waiting:
            self._waiting, began = [], time.monotonic()
            effects: Sequence[Effect[Any] | Exception]
            try:
                effects = await self.journals.change(self, partial(self._draft, [each for each, _ in batch]))
            except Exception as error:
                effects = [error] * len(batch)
            for (_, answer), effect in zip(batch, effects, strict=True):
                settle(answer, effect if isinstance(effect, Exception) else effect.result)
            if self.journals.store.is_shared:
                # A process that lost the race must read before it writes again. It needs the winner to rest.
                await asyncio.sleep(min(2 * (time.monotonic() - began), _LONGEST_REST_SECONDS))

    def _draft(self, proposals: list[Propose[Any]]) -> Change[list[Effect[Any] | Exception]]:
        register, events, opens = self.register.copy(), list[ClassEvent](), list[Write]()
        effects: list[Effect[Any] | Exception] = []
        for propose in proposals:
            try:
                effects.append(effect := propose(register))
            except Exception as error:
                effects.append(error)
                continue
            for event in effect.events:
                event.apply(register)
            events += effect.events
            opens += effect.opens
        return Change((events, register) if events else None, effects, opens)

    async def _wall(self, is_exact: bool) -> list[WallTable]:
        register = self.register
        parties = register.parties if register.step.kind == "tables" and register.is_dealt else ()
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
        pupil = live.register.pupil_with(access.key_of(token or ""))
        self.pupil = pupil.id if pupil else None
        self.held = {pupil.id} if pupil and is_attending else set()
        self.nudge()

    @property
    def is_onlooker(self) -> bool:
        """A board, or a device that is shown the roll. Any pupil's doings may change its view."""
        return self.pupil is None or (self._sent is not None and self._sent.type == "stranger")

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
        if self.is_onlooker and self._sent and view == replace(self._sent, rev=view.rev):
            return None
        self._sent, self._rested_at = view, time.monotonic() + REST_SECONDS.get(view.type, 0)
        return view
