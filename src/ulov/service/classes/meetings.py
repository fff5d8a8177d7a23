"""When a meeting begins and ends, and how a pupil comes to one."""

import time
from dataclasses import dataclass

from ulov.classroom.events import Admitted, ClassEvent, Left, Met, PutOff, Ticked
from ulov.classroom.register import Register
from ulov.service.classes.calls import Admission, ClassCall
from ulov.service.classes.live import Effect
from ulov.service.refusals import Conflict, NotFound

_TICK_SECONDS = 5 * 60


@dataclass(frozen=True)
class MeetingRequest:
    after: int | None
    """The `met_at` that the teacher sees. A retry, or a second window, then begins no further meeting."""


@dataclass(frozen=True)
class Arrival:
    id: str
    """A secret of the device's own, by which a retry is known."""
    pupil: int | None = None
    """Without her, it only asks for the place that this secret was given, whose answer was lost."""


def going_on(register: Register) -> list[ClassEvent]:
    """What is saved with anything that is done in a meeting, to keep it from ending."""
    now = int(time.time())
    if register.is_over(now):
        raise Conflict("meeting-is-over")
    return [] if now - (register.active_at or 0) < _TICK_SECONDS else [Ticked(now)]


def led_on(register: Register, is_gathering: bool = False) -> list[ClassEvent]:
    """A teacher who leads on after a meeting is over begins the next, so no results land in the old one."""
    now = time.time()
    is_new = not register.is_led(now) if is_gathering else register.is_over(now)
    return [_met(register)] if is_new else going_on(register)


async def begin_meeting(call: ClassCall, request: MeetingRequest) -> None:
    """The results so far stay under their own date, and every pupil comes in anew."""
    await call.change(
        lambda register: Effect(None, [_met(register)] if register.met_at == request.after else [])
    )


async def put_off(call: ClassCall) -> None:
    """A meeting to which nobody has come stops calling the tablets. Any other goes on."""

    def change(register: Register) -> Effect[None]:
        is_waiting = not register.is_over(time.time()) and not register.present and register.meeting.is_blank
        return Effect(None, [PutOff()] if is_waiting else [])

    await call.change(change)


async def arrive(call: ClassCall, arrival: Arrival) -> Admission:
    """Come in as a pupil who is on the roll. Her token of an earlier meeting ends."""

    def change(register: Register) -> Effect[Admission]:
        admission, key = call.admission(register, arrival.id)
        if (known := register.pupil_with(key)) and known.has_come and arrival.pupil in (known.id, None):
            return Effect(admission)
        if arrival.pupil is None:
            raise NotFound("no-such-pupil")
        events = going_on(register)
        if register.knows(key):
            raise Conflict("class-moved-on")
        if all(pupil.id != arrival.pupil for pupil in register.roll(time.time())):
            raise Conflict("pupil-has-come" if register.stage.door_open else "class-door-shut")
        return Effect(admission, [*events, Admitted(key, True, arrival.pupil)])

    admission = await call.change(change)
    await call.live.match_rooms()
    return admission


async def leave(call: ClassCall) -> None:
    """A child who tapped the wrong name puts it back on the roll."""

    def change(register: Register) -> Effect[None]:
        pupil = call.pupil_in(register)
        if not register.may_leave(pupil):
            raise Conflict("pupil-has-begun")
        return Effect(None, [Left(pupil.id)] if pupil.has_come else [])

    await call.change(change)


def _met(register: Register) -> Met:
    """No two have the same time, which tells them apart."""
    now = int(time.time())
    return Met(now + 1 if now == register.met_at else now)
