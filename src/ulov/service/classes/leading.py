"""How the teacher leads a meeting: its lesson, its steps, and what is shown of them."""

import re
from dataclasses import dataclass
from typing import Any

from ulov.classroom.events import ClassEvent, Cleared, Planned, Showed, Staged
from ulov.classroom.lessons import LESSONS, STEPS
from ulov.classroom.lessons.model import GATHER, Lesson
from ulov.classroom.lessons.own import BLANK, read_added_step, read_lesson
from ulov.classroom.register import Register, Shown
from ulov.core.plain import plain
from ulov.core.shapes import one_of
from ulov.service.classes.calls import ClassCall
from ulov.service.classes.live import Effect
from ulov.service.classes.meetings import led_on
from ulov.service.refusals import Conflict, Refusal
from ulov.service.rooms.play import checked_id

MOST_OWN_STEPS = 400
"""In one meeting, since each makes its later entries slower to read. That is ten of the longest lessons."""

_LANGUAGE = re.compile(r"|[a-z]{2,3}(-[A-Za-z]{2,4})?")


@dataclass(frozen=True)
class StageRequest:
    """Whatever is left out stays as it is."""

    lesson: str | dict[str, Any] | None = None
    """The name of one of ours, or a whole lesson of her own."""
    step: str | None = None
    paused: bool | None = None
    door_open: bool | None = None
    names_hidden: bool | None = None
    real_dice: bool | None = None
    own_pace: bool | None = None
    second_language: str | None = None
    """An empty one takes it away."""


@dataclass(frozen=True)
class AddedStep:
    id: str
    """A retry with the same one adds no more."""
    step: dict[str, Any]
    """As in a lesson's file."""


@dataclass(frozen=True)
class WhichStep:
    step: str


@dataclass(frozen=True)
class Showing:
    shown: Shown


def chosen_lesson(given: str | dict[str, Any]) -> Lesson:
    if isinstance(given, str):
        return LESSONS[one_of("lesson", given, [*LESSONS], Refusal)]
    return read_lesson(given)


def planned(lesson: Lesson) -> ClassEvent:
    return Staged({"lesson": lesson.name}) if lesson == LESSONS.get(lesson.name) else Planned(plain(lesson))


async def lead(call: ClassCall, request: StageRequest) -> None:
    """Choose a lesson, move every device to a step, pause them, or change one of the class's switches."""
    await call.look()
    wanted = {name: value for name, value in vars(request).items() if value is not None}
    lesson = chosen_lesson(wanted.pop("lesson")) if "lesson" in wanted else None
    if request.second_language is not None:
        if not _LANGUAGE.fullmatch(request.second_language):
            raise Refusal("request-value-wrong", key="second_language")
        wanted["second_language"] = request.second_language or None

    def change(register: Register) -> Effect[None]:
        events = led_on(register, request.step == GATHER.name) if lesson or request.step else []
        if lesson and lesson != _after(register, events).lesson:
            events.append(planned(lesson))
        then = _after(register, events)
        _check_room(then)
        step = {"step": _step(then, request.step)} if request.step is not None else {}
        changes = {
            name: value for name, value in (wanted | step).items() if getattr(then.stage, name) != value
        }
        return Effect(None, [*events, Staged(changes)] if changes else events)

    await call.change(change)


async def add_step(call: ClassCall, request: AddedStep) -> None:
    """Her own question or throws, asked at once. The lesson goes on from where it was."""

    def change(register: Register) -> Effect[None]:
        if checked_id(request.id) in register.asked:
            return Effect(None)
        then = _after(register, events := led_on(register))
        lesson = then.lesson or BLANK
        step = read_added_step(request.step, lesson, [*then.begun, *then.shown])
        longer = Planned(plain(lesson.with_step(step, after=then.stage.step)), request.id)
        _check_room(_after(then, [longer]))
        return Effect(None, [*events, longer, Staged({"step": step.name, "paused": False})])

    await call.change(change)


async def show(call: ClassCall, request: Showing) -> None:
    """Show a step's votes on the projector, which ends the voting, and then its answer."""

    def change(register: Register) -> Effect[None]:
        step = _step(register, call.call.params.step)
        return Effect(None, [Showed(step, request.shown)] if register.shown_of(step) != request.shown else [])

    await call.change(change)


async def clear_step(call: ClassCall) -> None:
    """Forget a step's votes or throws in this meeting, so that it can be done again."""
    await call.change(lambda register: Effect(None, [Cleared(_step(register, call.call.params.step))]))


def _check_room(register: Register) -> None:
    if max(len(register.own_steps), len(register.asked)) > MOST_OWN_STEPS:
        raise Conflict("meeting-too-long", most=MOST_OWN_STEPS)


def _after(register: Register, events: list[ClassEvent]) -> Register:
    then = register.copy()
    for event in events:
        event.apply(then)
    return then


def _step(register: Register, name: str) -> str:
    return name if register.step_named(name) else one_of("step", name, [*STEPS, *register.own_steps], Refusal)
