"""What each one is shown. A view is built from what she may know, and never by deleting from a larger one."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from ulov.classroom.lessons.model import Heading, Lesson, Step, Throws, Vote
from ulov.classroom.meetings import Party
from ulov.classroom.register import Animal, Pupil, Register, Shown, Stage, Wish
from ulov.classroom.thinking import Belief, Mark, beliefs, marked
from ulov.classroom.throws import PupilsThrow, Tally
from ulov.core.options import Race
from ulov.core.setup import Colour, Difficulty
from ulov.table.table import Table

STUCK_SECONDS = 45


@dataclass(frozen=True)
class Sign:
    id: int
    animal: Animal
    badge: Colour
    name: str | None
    """A namesake's has her number. It is `None` where names are hidden."""


@dataclass(frozen=True)
class PupilRow(Sign):
    here: bool
    tally: Tally | None


@dataclass(frozen=True)
class TeachersRow(PupilRow):
    typed_name: str
    help: int
    has_come: bool
    """To the meeting that is going on."""
    done: bool
    """She has voted, made all her throws, or finished the experiment."""
    vote: str | None
    mark: Mark | None
    myth: str | None


@dataclass(frozen=True)
class WallSeat:
    pupil: int | None
    bot: Difficulty | None
    colour: Colour
    score: int
    on_turn: bool
    stuck: bool
    has_won: bool


@dataclass(frozen=True)
class WallTable:
    """Made of the scores and the turn alone."""

    room: str
    rev: int
    game: str
    seats: list[WallSeat]
    over: bool
    race: Race | None


@dataclass(frozen=True)
class Applicant:
    """A device that waits for the teacher: to carry on as one of the pupils, or to be the projector."""

    key: str
    number: int
    """It shows this, so that she can tell which device it is."""
    wish: Wish
    name: str | None


@dataclass(frozen=True)
class ListedApplicant(Applicant):
    likely: int | None
    """A pupil of that name, and one who is away if there is a choice."""


@dataclass(frozen=True)
class StrangerView:
    type: Literal["stranger"]
    code: str
    rev: int
    door_open: bool
    is_meeting: bool
    met_at: int | None
    """When the meeting that is going on began. A tablet that knows several classes goes to the latest."""
    phase: Literal["gather", "lesson", "end"]
    name: str | None
    """The class's, while it has a roll."""
    roll: list[Sign]
    """The pupils who have yet to come in. A tap on one is enough."""
    was: int | None
    """Who had this device at an earlier meeting."""


@dataclass(frozen=True)
class PupilView:
    type: Literal["pupil"]
    code: str
    rev: int
    name: str | None
    you: Sign
    step: Step
    """A vote's `right` is empty until the answer is shown."""
    paused: bool
    real_dice: bool
    own_pace: bool
    is_little: bool
    shown: Shown
    vote: str | None
    throws: tuple[PupilsThrow, ...]
    has_finished: bool
    may_leave: bool
    """She has done nothing yet, so a child who tapped the wrong name can still give it back."""
    deal: int
    """How many there have been in this meeting, or 0 while the step waits for its own."""


@dataclass(frozen=True)
class ProjectorView:
    type: Literal["projector"]
    code: str
    rev: int
    name: str | None
    is_meeting: bool
    met_at: int | None
    stage: Stage
    lesson: Heading | None
    step: Step
    shown: Shown
    pupils: list[PupilRow]
    """Those who have come."""
    awaited: list[PupilRow]
    """The rest, while the class is coming in."""
    done: int
    """How many have voted, made all their throws, or finished the experiment."""
    votes: list[int] | None
    """For each answer, once they are shown."""
    tables: list[WallTable]


@dataclass(frozen=True)
class ListedMeeting:
    at: int | None
    lessons: list[Heading]
    came: int


@dataclass(frozen=True)
class TeacherView:
    type: Literal["teacher"]
    code: str
    rev: int
    name: str | None
    is_meeting: bool
    met_at: int | None
    """When the latest meeting began, in seconds since 1970."""
    meetings: list[ListedMeeting]
    """Those in which anything was done."""
    stage: Stage
    lesson: Lesson | None
    resume: str | None
    """The step at which the lesson goes on, if it was broken off."""
    step: Step
    shown: Shown
    pupils: list[TeachersRow]
    """The whole roster."""
    done: int
    beliefs: list[Belief]
    votes: list[int] | None
    tables: list[WallTable]
    deal: int
    knocks: list[ListedApplicant]
    projector: str
    """The token for the projector, which opens nothing else."""


ClassView = StrangerView | PupilView | ProjectorView | TeacherView


def stranger_view(code: str, rev: int, register: Register, was: Pupil | None, now: float) -> StrangerView:
    stage = register.stage
    roll = [sign_of(pupil, not stage.names_hidden) for pupil in register.roll(now)]
    is_meeting, kind = not register.is_over(now), register.step.kind
    return StrangerView(
        type="stranger",
        code=code,
        rev=rev,
        door_open=stage.door_open,
        is_meeting=is_meeting,
        met_at=register.met_at if is_meeting else None,
        phase="end" if kind == "end" or not is_meeting else "gather" if kind == "gather" else "lesson",
        name=register.name if roll else None,
        roll=roll,
        was=was.id if was else None,
    )


def pupil_view(code: str, rev: int, register: Register, pupil: Pupil) -> PupilView:
    stage, step = register.stage, _public_step(register)
    return PupilView(
        type="pupil",
        code=code,
        rev=rev,
        name=register.name,
        you=sign_of(pupil),
        step=step,
        paused=stage.paused,
        real_dice=stage.real_dice,
        own_pace=stage.own_pace,
        is_little=bool(register.lesson and register.lesson.is_for_little),
        shown=register.shown_of(step.name),
        vote=pupil.votes.get(step.name),
        throws=pupil.run_in(step).throws if isinstance(step, Throws) else (),
        has_finished=step.name in pupil.finished,
        may_leave=register.may_leave(pupil),
        deal=_deal(register),
    )


def projector_view(
    code: str, rev: int, register: Register, here: Collection[int], tables: list[WallTable], now: float
) -> ProjectorView:
    step, is_named = _public_step(register), not register.stage.names_hidden
    shown = register.shown_of(step.name)
    thrown = step if isinstance(step, Throws) else None
    return ProjectorView(
        type="projector",
        code=code,
        rev=rev,
        name=register.name,
        is_meeting=register.is_led(now),
        met_at=register.met_at,
        stage=register.stage,
        lesson=register.lesson.heading if register.lesson else None,
        step=step,
        shown=shown,
        pupils=[_row(pupil, thrown, pupil.id in here, is_named) for pupil in register.present],
        awaited=[_row(pupil, None, False, is_named) for pupil in register.roll(now) if step.kind == "gather"],
        done=sum(_is_done(pupil, step) for pupil in register.present),
        votes=_votes(register, step) if isinstance(step, Vote) and shown != "nothing" else None,
        tables=tables,
    )


def teacher_view(
    code: str,
    rev: int,
    register: Register,
    here: Collection[int],
    tables: list[WallTable],
    applicants: Iterable[Applicant],
    projector: str,
    now: float,
) -> TeacherView:
    step, meetings, is_meeting = register.step, register.meetings, register.is_led(now)

    def row(pupil: Pupil) -> TeachersRow:
        public = _row(pupil, step if isinstance(step, Throws) else None, pupil.id in here, is_named=True)
        vote = pupil.votes.get(step.name)
        found = marked(step, vote) if isinstance(step, Vote) and vote else None
        return TeachersRow(
            **vars(public),
            done=_is_done(pupil, step),
            typed_name=pupil.name,
            help=pupil.help,
            has_come=pupil.has_come,
            vote=vote,
            mark=found.mark if found else None,
            myth=found.myth if found else None,
        )

    def likely(name: str | None) -> int | None:
        return min((each.id for each in register.namesakes(name or "")), key=here.__contains__, default=None)

    return TeacherView(
        type="teacher",
        code=code,
        rev=rev,
        name=register.name,
        is_meeting=is_meeting,
        met_at=register.met_at,
        meetings=[
            ListedMeeting(
                each.began, [*filter(None, each.lessons)], len(each.work.keys() & register.pupils.keys())
            )
            for each in meetings
        ],
        stage=register.stage,
        lesson=register.lesson,
        resume=register.unfinished_step,
        step=step,
        shown=register.shown_of(step.name),
        pupils=[row(pupil if is_meeting else pupil.at_home()) for pupil in register.pupils.values()],
        done=sum(_is_done(pupil, step) for pupil in register.present),
        beliefs=beliefs(meetings, register.pupils),
        votes=_votes(register, step) if isinstance(step, Vote) else None,
        tables=tables,
        deal=_deal(register),
        knocks=[
            ListedApplicant(**vars(each), likely=likely(each.name))
            for each in applicants
            if not register.knows(each.key) and each.key not in register.ended_keys
        ],
        projector=projector,
    )


def wall_table(register: Register, party: Party, table: Table, idle_seconds: float) -> WallTable:
    state = table.state
    pupils = {place.colour: register.pupil_at(place) for place in party.places}
    is_slow = idle_seconds >= STUCK_SECONDS and not register.stage.paused
    seats = [
        WallSeat(
            pupil=pupil.id if (pupil := pupils.get(seat.colour)) else None,
            bot=seat.bot,
            colour=seat.colour,
            score=table.standing.scores[number],
            on_turn=not state.is_over and state.seat == number,
            stuck=is_slow and table.is_waiting_for(number),
            has_won=number in table.standing.winners,
        )
        for number, seat in enumerate(table.seats)
    ]
    return WallTable(
        table.code, table.rev, table.kind.name, seats, state.is_over, table.setup.game.race(state)
    )


def sign_of(pupil: Pupil, is_named: bool = True) -> Sign:
    return Sign(pupil.id, pupil.animal, pupil.badge, pupil.label if is_named else None)


def counted(step: Vote, answers: Iterable[str | None]) -> list[int]:
    given = Counter(answers)
    return [given[answer] for answer in step.answers]


def _votes(register: Register, step: Vote) -> list[int]:
    return counted(step, (pupil.votes.get(step.name) for pupil in register.pupils.values()))


def _deal(register: Register) -> int:
    return len(register.deals) if register.is_dealt else 0


def _public_step(register: Register) -> Step:
    """The misconceptions would give the answer away, and are for the teacher in any case."""
    step = register.step
    if not isinstance(step, Vote):
        return step
    return replace(step, wrong=(), right=step.right if register.shown_of(step.name) == "answer" else "")


def _is_done(pupil: Pupil, step: Step) -> bool:
    if isinstance(step, Throws):
        return pupil.run_in(step).tally.throws >= step.times
    return step.name in pupil.votes or step.name in pupil.finished


@lru_cache(maxsize=2048)
def _row(pupil: Pupil, step: Throws | None, is_here: bool, is_named: bool) -> PupilRow:
    """Kept, since a board is drawn again for each throw, which changes one row of forty."""
    tally = pupil.run_in(step).tally if step else None
    return PupilRow(**vars(sign_of(pupil, is_named)), here=is_here, tally=tally)
