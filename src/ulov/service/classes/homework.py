"""Setting homework, and taking its results in. None of this begins a meeting, or keeps one going."""

import time
from dataclasses import dataclass
from typing import Annotated

from ulov.classroom import handing_in
from ulov.classroom.events import Assigned, TakenBack, Withdrawn
from ulov.classroom.handing_in import Receipt
from ulov.classroom.homework import MOST_HOMEWORK, MOST_STOPS, HomeworkReport, most_stars
from ulov.classroom.register import Register
from ulov.core.errors import shown
from ulov.core.shapes import Between
from ulov.links.homework import ID, results_in
from ulov.service.classes.calls import ClassCall
from ulov.service.classes.live import Effect
from ulov.service.refusals import Conflict, NotFound, Refusal, TooLarge

LONGEST_DESK = 200
LONGEST_PASTE = 500_000
MOST_RESULTS = 300
"""In one paste."""


@dataclass(frozen=True)
class WhichHomework:
    homework: str
    """Twelve hex digits of the teacher's choosing, by which a repeat is known."""


@dataclass(frozen=True)
class WhichResult(WhichHomework):
    sender: str


@dataclass(frozen=True)
class HomeworkRequest:
    stops: Annotated[list[str], Between(1, MOST_STOPS)]
    desk: str = ""
    """The address of the teacher's page."""


@dataclass(frozen=True)
class PastedResults:
    text: str
    """One link, or a whole chat."""
    pupil: int | None = None
    """Whose it is. The text must then hold one result."""


async def list_homework(call: ClassCall) -> list[HomeworkReport]:
    """All that has been set, with each pupil's stars."""
    register = await call.look()
    return register.homework.reports(register.pupils)


async def set_homework(call: ClassCall, request: HomeworkRequest) -> None:
    """Its link is then among those that `GET` lists."""
    id, stops = call.call.params.homework, tuple(dict.fromkeys(request.stops))
    if not ID.fullmatch(id) or len(request.desk) > LONGEST_DESK:
        raise Refusal("request-value-wrong", key="desk" if ID.fullmatch(id) else "homework")
    if unknown := [stop for stop in stops if stop not in most_stars()]:
        raise Refusal("homework-stop-unknown", stop=shown(unknown[0]))

    def change(register: Register) -> Effect[None]:
        homework = register.homework
        if id in homework.withdrawn:
            raise Conflict("homework-withdrawn")
        if known := homework.assignments.get(id):
            if known.link.stops != stops:
                raise Conflict("homework-already-set")
            return Effect(None)
        if len(homework.assignments) >= MOST_HOMEWORK:
            raise Conflict("homework-too-many", most=MOST_HOMEWORK)
        return Effect(None, [Assigned(id, int(time.time()), stops, request.desk)])

    await call.change(change)


async def withdraw_homework(call: ClassCall) -> None:
    """Its results go with it, and no more are taken."""
    id = call.call.params.homework
    await call.change(
        lambda register: Effect(None, [Withdrawn(id)] if id in register.homework.assignments else [])
    )


async def hand_in_results(call: ClassCall, pasted: PastedResults) -> list[Receipt]:
    """Save each result whose pupil is certain, and tell what became of each. A repeat changes nothing."""
    await call.look()
    if len(pasted.text) > LONGEST_PASTE or len(envelopes := results_in(pasted.text)) > MOST_RESULTS:
        raise TooLarge("homework-paste-too-long", results=MOST_RESULTS, letters=LONGEST_PASTE)
    if pasted.pupil is not None and len(envelopes) > 1:
        raise Refusal("request-value-wrong", key="pupil")

    def change(register: Register) -> Effect[list[Receipt]]:
        if pasted.pupil is not None and pasted.pupil not in register.pupils:
            raise NotFound("no-such-pupil")
        return Effect(*handing_in.hand_in(register, envelopes, pasted.pupil))

    return await call.change(change)


async def take_result_back(call: ClassCall) -> None:
    """It went to the wrong pupil. When it is handed in again, the teacher is asked whose it is."""
    id, sender = call.call.params.homework, call.call.params.sender

    def change(register: Register) -> Effect[None]:
        assignment = register.homework.assignments.get(id)
        return Effect(None, [TakenBack(id, sender)] if assignment and sender in assignment.handed else [])

    await call.change(change)
