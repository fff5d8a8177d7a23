"""What the teacher asks: the beginning and the end of a class, leading it, and keeping its register."""

import json
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from ulov.classroom.events import (
    Admitted,
    ClassEvent,
    Edited,
    Entrusted,
    Joined,
    Left,
    Met,
    Named,
    Opened,
    Removed,
)
from ulov.classroom.names import plain
from ulov.classroom.register import Pupil, Register, Wish
from ulov.classroom.views import TeacherView
from ulov.core.options import HelpLevel
from ulov.core.shapes import Between
from ulov.service import access
from ulov.service.classes.calls import ClassCall
from ulov.service.classes.leading import chosen_lesson, planned
from ulov.service.classes.live import Effect, LiveClass, class_write, projector_token
from ulov.service.classes.meetings import going_on
from ulov.service.classes.pupils import MOST_PUPILS
from ulov.service.refusals import Conflict, NotFound
from ulov.service.rooms.opening import checked_name
from ulov.service.rooms.play import checked_id

MOST_LISTED = 200


@dataclass(frozen=True)
class ClassRequest:
    name: str | None = None
    lesson: str | dict[str, Any] | None = None


@dataclass(frozen=True)
class NewName:
    name: str


@dataclass(frozen=True)
class Enrolment:
    names: Annotated[list[str], Between(1, MOST_PUPILS)]


@dataclass(frozen=True)
class OpenedClass:
    code: str
    teacher: str


@dataclass(frozen=True)
class WhichPupil:
    pupil: int


@dataclass(frozen=True)
class PupilChanges:
    name: str | None = None
    help: HelpLevel | None = None
    """Her helping hand, from the next deal on."""


@dataclass(frozen=True)
class WhichApplicant:
    knock: str
    """Its key."""


@dataclass(frozen=True)
class Welcome:
    wish: Wish
    pupil: int | None = None
    """Whose place the device takes. A projector needs none."""


@dataclass(frozen=True)
class OwnedClass:
    code: str
    name: str | None
    last_met: int | None
    """When the latest meeting began in which anything was done."""
    updated: int
    """Both are in seconds since 1970."""


async def open_class(call: ClassCall, request: ClassRequest) -> OpenedClass:
    """Open a class. The teacher's token is told once, here, and stored only as a hash."""
    name = None if request.name is None else checked_name(request.name)
    wishes: list[ClassEvent] = [Named(name)] if name else []
    wishes += [] if request.lesson is None else [planned(chosen_lesson(request.lesson))]
    services = call.call.services
    services.rates.admit_room(call.call.request.address)
    while True:
        opened = OpenedClass(access.new_code(), access.new_token())
        events = [Opened(access.new_token()), _entrusted(opened.teacher), Met(int(time.time())), *wishes]
        if await services.journals.save(class_write(opened.code, 1, events, name)):
            return opened


async def look_at_class(call: ClassCall) -> TeacherView:
    await call.look()
    view = await call.live.view_for(call.token, is_exact=True)
    assert isinstance(view, TeacherView)
    return view


async def delete_class(call: ClassCall) -> None:
    """Its names, results and rooms go for good."""
    await call.look()
    await call.call.services.journals.delete(LiveClass, call.live.code)


async def rename_class(call: ClassCall, naming: NewName) -> None:
    name = checked_name(naming.name)
    await call.change(lambda register: Effect(None, [] if register.name == name else [Named(name)]))


async def enrol(call: ClassCall, enrolment: Enrolment) -> None:
    """Enter the pupils whom the class lacks, so the same list can be given again. Each gets an animal."""
    names = [checked_name(name) for name in enrolment.names]

    def change(register: Register) -> Effect[None]:
        then, events = register.copy(), []
        for name in newcomers(register, names):
            key = access.key_of(access.new_token())
            events.append(Joined(key, name, *then.free_sign(None), has_come=False))
            events[-1].apply(then)
        return Effect(None, events)

    await call.change(change)


def newcomers(register: Register, names: list[str]) -> list[str]:
    """Those whom the class lacks. A name that stands twice is two pupils."""
    known, new = Counter(plain(pupil.name) for pupil in register.pupils.values()), []
    for name in names:
        known[plain(name)] -= 1
        if known[plain(name)] < 0:
            new.append(name)
    if len(register.pupils) + len(new) > MOST_PUPILS:
        raise Conflict("roster-too-long", most=MOST_PUPILS)
    return new


async def edit_pupil(call: ClassCall, changes: PupilChanges) -> None:
    name = None if changes.name is None else checked_name(changes.name)

    def change(register: Register) -> Effect[None]:
        pupil = _pupil(register, call.call.params.pupil)
        event = Edited(pupil.id, name or pupil.name, pupil.help if changes.help is None else changes.help)
        return Effect(None, [] if (event.name, event.help) == (pupil.name, pupil.help) else [event])

    await call.change(change)
    await call.live.match_rooms()


async def remove_pupil(call: ClassCall) -> None:
    """Her votes and throws leave the results, a robot takes her seats, and her name leaves every log.

    A repeat is no error, and finishes whatever a crash cut short.
    """
    id = call.call.params.pupil
    await call.change(lambda register: Effect(None, [Removed(id)] if id in register.pupils else []))
    await call.live.match_rooms(is_all=True)
    await call.live.forget_removed()


async def send_back(call: ClassCall) -> None:
    """Another child came in as this pupil. Her answers at this meeting go, and she is on the roll again."""

    def change(register: Register) -> Effect[None]:
        pupil = _pupil(register, call.call.params.pupil)
        if not pupil.has_come:
            return Effect(None)
        nobodys = access.key_of(access.new_token())
        return Effect(None, [*going_on(register), Admitted(nobodys, True, pupil.id), Left(pupil.id)])

    await call.change(change)
    await call.live.match_rooms()


async def let_in(call: ClassCall, welcome: Welcome) -> None:
    """A pupil's earlier device loses her place and her seats, so only the teacher can hand over a hand."""

    def event(register: Register, key: str) -> Admitted:
        return Admitted(key, True, _pupil(register, welcome.pupil).id if welcome.wish == "pupil" else None)

    await _answer_applicant(call, event)
    await call.live.match_rooms()


async def turn_away(call: ClassCall) -> None:
    await _answer_applicant(call, lambda register, key: Admitted(key, is_let_in=False))


async def owned_classes(call: ClassCall) -> list[OwnedClass]:
    """The latest classes. The bearer is the owner's secret."""
    found = await call.call.services.store.newest(LiveClass.kind, None, MOST_LISTED)
    return [_owned(each.code, json.loads(each.standing), each.updated // 1_000_000) for each in found]


async def recover_class(call: ClassCall) -> OpenedClass:
    """A new token for the teacher. Those already out keep working."""
    token = access.new_token()
    await call.change(lambda register: Effect(None, [_entrusted(token)]))
    await call.live.match_rooms()
    return OpenedClass(call.live.code, token)


async def delete_owned_class(call: ClassCall) -> None:
    """The owner deletes a class for good, a damaged one too."""
    await call.call.services.journals.delete(LiveClass, access.tidy_code(call.call.path["code"]) or "")


async def _answer_applicant(call: ClassCall, event: Callable[[Register, str], Admitted]) -> None:
    """Any process can take the answer, whether or not it has heard the request. A repeat changes nothing."""
    key = checked_id(call.call.params.knock)

    def change(register: Register) -> Effect[None]:
        return Effect(
            None, [] if register.knows(key) or key in register.ended_keys else [event(register, key)]
        )

    await call.change(change)


def _owned(code: str, standing: dict[str, Any], updated: int) -> OwnedClass:
    """A class that an earlier version saved last met when it was last changed."""
    return OwnedClass(code, standing.get("name"), standing.get("last_met", updated), updated)


def _entrusted(token: str) -> Entrusted:
    return Entrusted(access.key_of(token), access.key_of(projector_token(token)))


def _pupil(register: Register, id: int | None) -> Pupil:
    if id is None or id not in register.pupils:
        raise NotFound("no-such-pupil")
    return register.pupils[id]
