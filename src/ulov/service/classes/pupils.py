"""What a pupil's device asks: coming in, voting and throwing."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from ulov.classroom.events import Began, ClassEvent, Finished, Joined, Threw, Voted
from ulov.classroom.lessons.model import Throws, Vote, Watch
from ulov.classroom.register import MOST_CHANGES, Animal, Pupil, Register, Wish
from ulov.classroom.views import Applicant, ClassView, PupilView, pupil_view
from ulov.core.dice import FACES, roll
from ulov.service import access
from ulov.service.classes.calls import Admission, ClassCall
from ulov.service.classes.live import Effect
from ulov.service.classes.meetings import going_on
from ulov.service.refusals import Conflict, Forbidden, Refusal
from ulov.service.rooms.opening import checked_name
from ulov.service.rooms.play import checked_id

MOST_PUPILS = 40

StepKind = TypeVar("StepKind", Vote, Throws, Watch)


@dataclass(frozen=True)
class Newcomer:
    name: str
    id: str | None = None
    """A secret of the device's own. A retry with the same one is the same pupil."""
    animal: Animal | None = None
    unless_away: bool = False
    """Refuse if a pupil of this name is away, since it may be she, with another tablet."""


@dataclass(frozen=True)
class AccessRequest:
    wish: Wish
    id: str
    name: str | None = None


@dataclass(frozen=True)
class Waiting(Admission):
    number: int | None
    """What the device shows the teacher. It is `None` once she has let it in, and its token is good."""


@dataclass(frozen=True)
class VoteRequest:
    id: str
    step: str
    answer: str


@dataclass(frozen=True)
class ThrowRequest:
    id: str
    step: str
    dice: list[int] | None = None
    """What real dice showed. Without them, the server throws."""


@dataclass(frozen=True)
class StepRequest:
    id: str
    step: str


async def class_view(call: ClassCall) -> ClassView:
    """What the caller's token may see. With none, that is only whether the door is open."""
    await call.look()
    return await call.live.view_for(call.token, is_exact=True)


async def join_class(call: ClassCall, newcomer: Newcomer) -> Admission:
    """Join as a pupil, or a pair. The token also holds her seat at the class's tables."""
    name = checked_name(newcomer.name)

    def change(register: Register) -> Effect[Admission]:
        admission, key = call.admission(register, newcomer.id)
        if register.knows(key):
            return Effect(admission)
        if not register.stage.door_open:
            raise Forbidden("class-door-shut")
        if newcomer.unless_away and any(each.id not in call.live.here for each in register.namesakes(name)):
            raise Conflict("pupil-is-away")
        if len(register.pupils) >= MOST_PUPILS:
            raise Conflict("class-full", most=MOST_PUPILS)
        joined = Joined(key, name, *register.free_sign(newcomer.animal))
        if register.is_over(time.time()):  # She is on the next meeting's roll.
            return Effect(admission, [replace(joined, has_come=False)])
        return Effect(admission, [*going_on(register), joined])

    return await call.change(change)


async def ask_for_access(call: ClassCall, request: AccessRequest) -> Waiting:
    """Ask to carry on as a pupil, or to be the projector. The device asks again until the teacher answers."""
    name = checked_name(request.name) if request.name else None
    admission, key = call.admission(await call.look(), request.id)
    if call.live.knows(key):
        return Waiting(**vars(admission), number=None)
    address = access.key_of(call.live.register.salt + call.call.request.address)
    heard = call.live.hear_applicant(Applicant(key, 0, request.wish, name), address)
    call.live.journals.broadcast({"code": call.live.code, "knock": vars(heard), "address": address})
    return Waiting(**vars(admission), number=heard.number)


async def vote(call: ClassCall, request: VoteRequest) -> PupilView:
    """She may change her mind until the votes are shown."""

    def event(register: Register, pupil: Pupil) -> ClassEvent:
        step = _open_step(register, request.step, Vote)
        if request.answer not in step.answers:
            raise Refusal("request-value-wrong", key="answer")
        if register.shown_of(step.name) != "nothing":
            raise Conflict("votes-are-shown")
        return Voted(pupil.id, request.id, step.name, request.answer)

    return await _once(call, request.id, event)


async def throw(call: ClassCall, request: ThrowRequest) -> PupilView:
    """One throw: the server's, or that of real dice."""

    def event(register: Register, pupil: Pupil) -> ClassEvent:
        step, real = _open_step(register, request.step, Throws), request.dice
        if real is not None and (len(real) != step.cast.dice or not {*real} <= {*FACES}):
            raise Refusal("request-value-wrong", key="dice")
        if real is not None and not register.stage.real_dice:
            raise Conflict("no-real-dice")
        if pupil.run_in(step).tally.throws >= step.times:
            raise Conflict("no-throws-left")
        dice = real or roll(step.cast.dice, call.call.services.chance)
        return Threw(pupil.id, request.id, step.name, dice, is_real=real is not None)

    return await _once(call, request.id, event)


async def take_back(call: ClassCall, request: StepRequest) -> PupilView:
    """The last throw, if it was tapped in. The server's throws stand, or nobody would keep a miss."""

    def event(register: Register, pupil: Pupil) -> ClassEvent:
        throws = pupil.run_in(_open_step(register, request.step, Throws)).throws
        if not throws or not throws[-1].real:
            raise Conflict("nothing-to-undo")
        return Threw(pupil.id, request.id, request.step, None)

    return await _once(call, request.id, event)


async def finish(call: ClassCall, request: StepRequest) -> PupilView:
    """She has done the experiment to its end, on her own device. A pause that began meanwhile is no bar."""

    def event(register: Register, pupil: Pupil) -> ClassEvent:
        return Finished(pupil.id, request.id, _current_step(register, request.step, Watch).name)

    return await _once(call, request.id, event)


def _current_step(register: Register, name: str, kind: type[StepKind]) -> StepKind:
    step = register.step
    if step.name != name or not isinstance(step, kind):
        raise Conflict("class-moved-on")
    return step


def _open_step(register: Register, name: str, kind: type[StepKind]) -> StepKind:
    step = _current_step(register, name, kind)
    if register.stage.paused:
        raise Conflict("class-paused")
    return step


async def _once(call: ClassCall, mark: str, event: Callable[[Register, Pupil], ClassEvent]) -> PupilView:
    """An `id` that this pupil has had accepted before changes nothing."""

    def change(register: Register) -> Effect[None]:
        pupil = call.pupil_in(register)
        if checked_id(mark) in pupil.marks:
            return Effect(None)
        ticks, made, step = going_on(register), event(register, pupil), register.stage.step
        if pupil.changes.get(step, 0) >= MOST_CHANGES:
            raise Conflict("too-many-changes")
        return Effect(
            None, [*ticks, made] if step in register.begun else [Began(step, int(time.time())), made]
        )

    await call.change(change)
    live = call.live
    return pupil_view(live.code, live.rev, live.register, call.pupil_in(live.register))
