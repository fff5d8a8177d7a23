"""The log is the class: each entry is a list of events, which have been checked already.

These are saved, so a change to their names or fields needs a new `FORMAT` and a way to read the old one.
"""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from ulov.classroom.homework import Assignment, Handed
from ulov.classroom.lessons import LESSONS
from ulov.classroom.lessons.model import GATHER, Lesson, Step, Throws
from ulov.classroom.meetings import Deal, Party, PartySeat
from ulov.classroom.register import Animal, Pupil, Register, Shown, Wish
from ulov.core.errors import UlovError
from ulov.core.plain import to_text
from ulov.core.setup import Colour
from ulov.core.shapes import read_sent
from ulov.links.homework import HomeworkLink

FORMAT = 3
"""Format 2 added the time of a step and of a deal, and stopped saving requests for access. Format 3 added the
class's name, its meetings, own lessons and homework."""

T = TypeVar("T")


class ClassEvent:
    def apply(self, register: Register) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Opened(ClassEvent):
    salt: str
    format: int = FORMAT

    def apply(self, register: Register) -> None:
        register.salt = self.salt


@dataclass(frozen=True)
class Named(ClassEvent):
    title: str

    def apply(self, register: Register) -> None:
        register.name = self.title


@dataclass(frozen=True)
class Met(ClassEvent):
    """A new meeting. It takes the place of one in which nothing was done. An unfinished lesson stays."""

    at: int

    def apply(self, register: Register) -> None:
        register.unshare()
        if not (last := register.meeting).is_blank:
            register.past.append(last)
            register.resume = register.unfinished_step
            if register.is_under_way and register.resume is None:
                register.stage, register.lesson = replace(register.stage, lesson=None), None
        register.reached = None
        register.own_steps = {step.name: step for step in register.lesson.steps()} if register.lesson else {}
        register.stage = replace(register.stage, step=GATHER.name, paused=False, door_open=True)
        register.met_at = register.active_at = self.at
        register.shown, register.begun, register.deals, register.asked = {}, {}, (), frozenset()
        register.pupils = {id: pupil.at_home() for id, pupil in register.pupils.items()}


@dataclass(frozen=True)
class Ticked(ClassEvent):
    """The meeting is still going on."""

    at: int

    def apply(self, register: Register) -> None:
        register.active_at = self.at


@dataclass(frozen=True)
class PutOff(ClassEvent):
    """Nobody has come yet, and the meeting is to begin later."""

    def apply(self, register: Register) -> None:
        register.active_at = 0


@dataclass(frozen=True)
class Entrusted(ClassEvent):
    """Another token for the teacher, and the projector's that goes with it."""

    teacher: str
    projector: str

    def apply(self, register: Register) -> None:
        register.teacher_keys += (self.teacher,)
        register.projector_keys += (self.projector,)


@dataclass(frozen=True)
class Joined(ClassEvent):
    key: str
    name: str
    animal: Animal
    badge: Colour
    has_come: bool = True
    """One whom the teacher has entered has not, and her key is that of a token that nobody was given."""

    def apply(self, register: Register) -> None:
        register.arrivals += 1
        id, name = register.arrivals, self.name
        register.put(Pupil(id, self.key, name, name, self.animal, self.badge, has_come=self.has_come))
        register.relabel()


@dataclass(frozen=True)
class Edited(ClassEvent):
    pupil: int
    name: str
    help: int

    def apply(self, register: Register) -> None:
        register.put(replace(register.pupils[self.pupil], name=self.name, help=self.help))
        register.relabel()


@dataclass(frozen=True)
class Removed(ClassEvent):
    pupil: int

    def apply(self, register: Register) -> None:
        register.end_key(register.pupils[self.pupil].key)
        register.pupils = {id: pupil for id, pupil in register.pupils.items() if id != self.pupil}
        register.relabel()


@dataclass(frozen=True)
class Admitted(ClassEvent):
    """The teacher's answer to a device that asked for access, or a pupil's tap on herself in the roll."""

    key: str
    is_let_in: bool
    pupil: int | None = None
    """Whose place it takes, unless it is a projector. Her other device loses it."""

    def apply(self, register: Register) -> None:
        if not self.is_let_in:
            register.end_key(self.key)
        elif self.pupil is None:
            register.projector_keys += (self.key,)
        else:
            register.end_key(register.pupils[self.pupil].key)
            register.put(replace(register.pupils[self.pupil], key=self.key, has_come=True))


@dataclass(frozen=True)
class Left(ClassEvent):
    """Somebody came in as this pupil by mistake, so she is on the roll again."""

    pupil: int

    def apply(self, register: Register) -> None:
        register.put(register.pupils[self.pupil].at_home())


@dataclass(frozen=True)
class Knocked(ClassEvent):
    """Only in format 1."""

    key: str
    wish: Wish
    name: str | None

    def apply(self, register: Register) -> None:
        register.arrivals += 1
        register.unshare()
        register.stored_applicants[register.arrivals] = self.key


@dataclass(frozen=True)
class Answered(ClassEvent):
    """Only in format 1."""

    knock: int
    is_let_in: bool
    pupil: int | None = None

    def apply(self, register: Register) -> None:
        Admitted(register.stored_applicants[self.knock], self.is_let_in, self.pupil).apply(register)


@dataclass(frozen=True)
class Staged(ClassEvent):
    changes: dict[str, Any]

    def apply(self, register: Register) -> None:
        register.stage = replace(register.stage, **self.changes)
        if "lesson" in self.changes:
            register.lesson = LESSONS.get(self.changes["lesson"])
            register.reached = register.resume = None
        if "step" in self.changes and register.lesson and register.step in register.lesson.steps():
            register.reached = register.stage.step


@dataclass(frozen=True)
class Planned(ClassEvent):
    """A lesson that is not just as we ship it. It is saved whole, with its answers worked out."""

    lesson: dict[str, Any]
    id: str | None = None

    def apply(self, register: Register) -> None:
        lesson: Lesson = read_sent(Lesson, self.lesson, UlovError)
        earlier = register.lesson
        register.stage, register.lesson = replace(register.stage, lesson=lesson.name), lesson
        register.unshare()
        register.own_steps.update((step.name, step) for step in lesson.steps())
        if self.id:
            register.asked |= {self.id}
        elif earlier and lesson.is_version_of(earlier):
            register.stage = replace(register.stage, step=lesson.in_place_of(register.stage.step, earlier))
            register.reached = register.reached and lesson.in_place_of(register.reached, earlier)
            register.resume = register.resume and lesson.in_place_of(register.resume, earlier)
        else:
            register.reached = register.resume = None


@dataclass(frozen=True)
class Showed(ClassEvent):
    step: str
    shown: Shown

    def apply(self, register: Register) -> None:
        register.shown = {**register.shown, self.step: self.shown}


@dataclass(frozen=True)
class Cleared(ClassEvent):
    step: str

    def apply(self, register: Register) -> None:
        register.shown = self._without(register.shown)
        register.begun = self._without(register.begun)
        for pupil in register.pupils.values():
            votes, throws = self._without(pupil.votes), self._without(pupil.throws)
            finished, changes = pupil.finished - {self.step}, self._without(pupil.changes)
            register.put(replace(pupil, votes=votes, throws=throws, finished=finished, changes=changes))

    def _without(self, by_step: Mapping[str, T]) -> dict[str, T]:
        return {step: value for step, value in by_step.items() if step != self.step}


@dataclass(frozen=True)
class Began(ClassEvent):
    step: str
    at: int

    def apply(self, register: Register) -> None:
        register.begin(self.step, self.at)
        register.active_at = self.at


@dataclass(frozen=True)
class Voted(ClassEvent):
    pupil: int
    mark: str
    step: str
    answer: str

    def apply(self, register: Register) -> None:
        pupil = register.pupils[self.pupil]
        _begun(register, self.step)
        votes = {**pupil.votes, self.step: self.answer}
        register.put(replace(pupil.marked(self.mark, self.step), votes=votes))


@dataclass(frozen=True)
class Threw(ClassEvent):
    pupil: int
    mark: str
    step: str
    dice: Sequence[int] | None
    """`None` takes her last throw back."""
    is_real: bool = False

    def apply(self, register: Register) -> None:
        pupil, step = register.pupils[self.pupil], _begun(register, self.step)
        assert isinstance(step, Throws)
        before = pupil.run_in(step)
        after = before.less_the_last() if self.dice is None else before.plus(self.dice, self.is_real)
        throws = {**pupil.throws, self.step: after}
        register.put(replace(pupil.marked(self.mark, self.step), throws=throws))


@dataclass(frozen=True)
class Finished(ClassEvent):
    """She has done an experiment to its end."""

    pupil: int
    mark: str
    step: str

    def apply(self, register: Register) -> None:
        pupil = register.pupils[self.pupil]
        register.put(replace(pupil.marked(self.mark, self.step), finished=pupil.finished | {self.step}))


@dataclass(frozen=True)
class Dealt(ClassEvent):
    id: str
    edition: dict[str, Any]
    together: int | None
    help: int
    at: int | None = None

    def apply(self, register: Register) -> None:
        lesson, step = register.lesson.heading if register.lesson else None, register.stage.step
        register.deals += (Deal(self.id, self.edition, self.together, self.help, lesson, step, self.at),)
        register.enrolled = register.arrivals


@dataclass(frozen=True)
class Laid(ClassEvent):
    """One more table of the latest deal."""

    room: str
    pupils: dict[Colour, int | None]

    def apply(self, register: Register) -> None:
        party = Party(self.room, tuple(PartySeat(colour, pupil) for colour, pupil in self.pupils.items()))
        elsewhere = [each for each in register.parties if not _shares_a_pupil(each, party)]
        _set_parties(register, (*elsewhere, party))


@dataclass(frozen=True)
class Sat(ClassEvent):
    """A latecomer takes over from a robot."""

    pupil: int
    room: str
    colour: Colour
    since: int | None = None
    """Only in format 1. The room's own log says who made each move."""

    def apply(self, register: Register) -> None:
        taken = PartySeat(self.colour, self.pupil)

        def seated(party: Party) -> Party:
            places = (taken if place.colour == self.colour else place for place in party.places)
            return replace(party, places=tuple(places))

        [party] = [seated(each) for each in register.parties if each.room == self.room]
        kept = [
            each for each in register.parties if each.room == self.room or not _shares_a_pupil(each, party)
        ]
        _set_parties(register, (party if each.room == self.room else each for each in kept))


@dataclass(frozen=True)
class Assigned(ClassEvent):
    id: str
    at: int
    stops: Sequence[str]
    desk: str

    def apply(self, register: Register) -> None:
        link = HomeworkLink(self.id, self.at, tuple(self.stops), self.desk)
        register.homework = register.homework.with_assignment(Assignment(link))


@dataclass(frozen=True)
class Withdrawn(ClassEvent):
    homework: str

    def apply(self, register: Register) -> None:
        register.homework = register.homework.without(self.homework)


@dataclass(frozen=True)
class HandedIn(ClassEvent):
    homework: str
    sender: str
    pupil: int
    stars: dict[str, int]

    def apply(self, register: Register) -> None:
        result = Handed(self.pupil, self.stars)
        register.homework = register.homework.with_result(self.homework, self.sender, result)


@dataclass(frozen=True)
class TakenBack(ClassEvent):
    homework: str
    sender: str

    def apply(self, register: Register) -> None:
        register.homework = register.homework.with_result(self.homework, self.sender, None)


def _begun(register: Register, name: str) -> Step:
    """Format 1 did not say when a step began."""
    if name not in register.begun:
        register.begin(name, None)
    return register.begun[name].step


def _shares_a_pupil(one: Party, other: Party) -> bool:
    """A pupil is given another table only when the room of her own has been deleted."""
    return bool({place.pupil for place in one.places} & {place.pupil for place in other.places} - {None})


def _set_parties(register: Register, parties: Iterable[Party]) -> None:
    *earlier, deal = register.deals
    kept = {party.room: party for party in parties}
    former = (*deal.former, *(party for party in deal.parties if party.room not in kept))
    register.deals = (*earlier, replace(deal, parties=tuple(kept.values()), former=former))


_KINDS = {kind.__name__.lower(): kind for kind in ClassEvent.__subclasses__()}


def write_entry(events: Iterable[ClassEvent]) -> str:
    rows = [{"deed": type(event).__name__.lower(), **vars(event)} for event in events]
    return to_text(rows)


def apply_entry(register: Register, entry: str) -> None:
    for row in json.loads(entry):
        if row.get("format", FORMAT) > FORMAT:
            raise UlovError("class-from-newer-version")
        _KINDS[row.pop("deed")](**row).apply(register)


def without_names(keys: Collection[str], pupils: Collection[int], entry: str) -> str:
    """The entry with no name of these removed pupils, nor any that was given with a request for access."""
    if '"name"' not in entry:
        return entry
    rows = json.loads(entry)
    for row in rows:
        if "name" in row and (
            row["deed"] == "knocked" or row.get("key") in keys or row.get("pupil") in pupils
        ):
            row["name"] = ""
    return to_text(rows)
