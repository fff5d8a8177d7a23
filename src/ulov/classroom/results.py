"""All that the teacher takes away. The summary and the spreadsheets are made of this."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby

from ulov.classroom.casts import Pool, PooledCasts, Try, pooled, pools
from ulov.classroom.checks import ComparedChecks, compared_checks
from ulov.classroom.lessons.model import Heading, Throws, Vote, Watch
from ulov.classroom.meetings import Deal, Meeting, Work
from ulov.classroom.register import Register
from ulov.classroom.thinking import Belief, Marked, beliefs, marked, standings
from ulov.classroom.throws import Tally, no_throws, pooled_tally
from ulov.classroom.views import Sign, counted, sign_of

_NO_WORK = Work({}, {}, frozenset())


@dataclass(frozen=True)
class VoteResult:
    step: Vote
    votes: list[int]


@dataclass(frozen=True)
class ThrowsResult:
    step: Throws
    tally: Tally


@dataclass(frozen=True)
class OwnCasts(Pool):
    is_incomplete: bool
    """A game at her table was deleted or damaged."""


@dataclass(frozen=True)
class TablesResult(PooledCasts):
    pupils: list[OwnCasts]
    """In the order of the results' pupils."""


@dataclass(frozen=True)
class PupilsWork:
    pupil: int
    came: bool
    was_absent: bool
    """One who joined the class later neither came nor was absent."""
    votes: dict[str, Marked]
    tallies: dict[str, Tally]
    """Both by step."""
    finished: list[str]
    """The steps of the experiments that she did to their end."""
    right: int
    marked: int
    """How many of her answers were right or wrong, which a guess never is."""


@dataclass(frozen=True)
class Held:
    asked: list[int]
    holders: list[int]


@dataclass(frozen=True)
class Section:
    """What was done in one lesson of one meeting."""

    meeting: int
    """It counts from 1."""
    day: str | None
    """An ISO date. Earlier versions did not keep it."""
    lesson: Heading | None
    steps: list[VoteResult | ThrowsResult]
    """Those in which anybody took part, in the order in which they were begun."""
    experiments: list[Watch]
    tables: list[TablesResult]
    pupils: list[PupilsWork]
    """In the order of the results' pupils."""
    myths: dict[str, Held]
    """Those that its questions offered, with the ids of the pupils."""


@dataclass(frozen=True)
class PupilsTerm:
    """The sums of her work in all sections."""

    meetings: int
    missed: int
    right: int
    marked: int
    finished: int


@dataclass(frozen=True)
class HomeworkResult:
    day: str | None
    """On which it was set."""
    stops: tuple[str, ...]
    most: list[int]
    stars: list[list[int | None] | None]
    """In the order of the pupils, and then of the stops. A pupil who has handed nothing in has `None`."""


@dataclass(frozen=True)
class Results:
    name: str | None
    sections: list[Section]
    """In the order in which they were begun."""
    pupils: list[Sign]
    term: list[PupilsTerm]
    """In the order of the pupils."""
    beliefs: list[Belief]
    checks: list[ComparedChecks]
    homework: list[HomeworkResult]


@dataclass(frozen=True)
class PupilsLesson:
    """One pupil's part in a section."""

    day: str | None
    lesson: Heading | None
    votes: list[Vote]
    experiments: list[Watch]
    work: PupilsWork


Tables = Sequence[tuple[Deal, TablesResult]]
"""Each comes with the first deal of its series."""


def series_of(deals: Iterable[Deal]) -> list[list[Deal]]:
    """A meeting's deals whose tries are pooled: those of one game that followed each other in one lesson."""
    return [[*series] for _, series in groupby(deals, lambda deal: (deal.lesson, deal.game))]


def tables_result(
    register: Register, game: str | None, tries: Sequence[Try], lost: Sequence[Collection[int | None]]
) -> TablesResult:
    """`lost` has the pupils of each table that lacks a game. A removed pupil's tries are left out."""
    own = {id: [each for each in tries if each.pupil == id] for id in register.pupils}
    rows = [
        OwnCasts(**vars(pool), is_incomplete=any(id in table for table in lost))
        for id, pool in zip(own, pools([*own.values()]), strict=True)
    ]
    return TablesResult(
        **vars(pooled(game, [each for each in tries if each.pupil in own], len(lost))), pupils=rows
    )


def results_of(register: Register, meetings: Mapping[Meeting, Tables], utc_offset: int) -> Results:
    """The offset is in minutes."""
    sections = _sections(register, meetings, utc_offset)
    return Results(
        name=register.name,
        sections=sections,
        pupils=[sign_of(pupil) for pupil in register.pupils.values()],
        term=[_pupils_term(sections, place) for place in range(len(register.pupils))],
        beliefs=beliefs(meetings, register.pupils),
        checks=compared_checks(meetings, register.pupils),
        homework=[*_homework(register, utc_offset)],
    )


def course_of(register: Register, pupil: int, utc_offset: int) -> list[PupilsLesson]:
    """It leaves the tables out, so no game is read for it."""
    place = [*register.pupils].index(pupil)
    return [
        PupilsLesson(
            section.day,
            section.lesson,
            [each.step for each in section.steps if isinstance(each, VoteResult)],
            section.experiments,
            section.pupils[place],
        )
        for section in _sections(register, dict.fromkeys(register.meetings, ()), utc_offset)
        if section.pupils[place].came or section.pupils[place].was_absent
    ]


def day_of(at: int | None, utc_offset: int) -> str | None:
    return datetime.fromtimestamp(at + 60 * utc_offset, UTC).date().isoformat() if at else None


def _sections(register: Register, meetings: Mapping[Meeting, Tables], utc_offset: int) -> list[Section]:
    sections = (
        _section(register.pupils, number, meeting, lesson, tables, utc_offset)
        for number, (meeting, tables) in enumerate(meetings.items(), 1)
        for lesson in meeting.lessons
    )
    return [each for each in sections if each.steps or each.experiments or each.tables]


def _pupils_term(sections: Sequence[Section], place: int) -> PupilsTerm:
    works = [section.pupils[place] for section in sections]
    return PupilsTerm(
        meetings=len({section.meeting for section in sections if section.pupils[place].came}),
        missed=len({section.meeting for section in sections if section.pupils[place].was_absent}),
        right=sum(work.right for work in works),
        marked=sum(work.marked for work in works),
        finished=sum(len(work.finished) for work in works),
    )


def _section(
    pupils: Collection[int],
    number: int,
    meeting: Meeting,
    lesson: Heading | None,
    tables: Tables,
    utc_offset: int,
) -> Section:
    begun = [each for each in meeting.begun.values() if each.lesson == lesson]
    dealt = [(deal, result) for deal, result in tables if deal.lesson == lesson]
    works = [meeting.work.get(id, _NO_WORK) for id in pupils]
    steps: list[VoteResult | ThrowsResult] = []
    experiments = []
    for step in (each.step for each in begun):
        if isinstance(step, Vote) and any(step.name in work.votes for work in works):
            steps.append(VoteResult(step, counted(step, (work.votes.get(step.name) for work in works))))
        elif isinstance(step, Throws) and (whole := pooled_tally(_tally(w, step) for w in works)).throws:
            steps.append(ThrowsResult(step, whole))
        elif isinstance(step, Watch) and any(step.name in work.finished for work in works):
            experiments.append(step)
    myths = {
        myth: Held(asked, [id for id in asked if stances[id].held])
        for myth, stances in standings(meeting).get(lesson, {}).items()
        if (asked := [id for id in pupils if id in stances])
    }
    times = [*(each.at for each in begun), *(deal.at for deal, _ in dealt)]
    return Section(
        meeting=number,
        day=day_of(meeting.at or next(iter(times), None), utc_offset),
        lesson=lesson,
        steps=steps,
        experiments=experiments,
        tables=[result for _, result in dealt],
        pupils=[_pupils_work(id, meeting, [each.step for each in steps], experiments) for id in pupils],
        myths=myths,
    )


def _pupils_work(
    pupil: int, meeting: Meeting, steps: Sequence[Vote | Throws], experiments: Sequence[Watch]
) -> PupilsWork:
    work = meeting.work.get(pupil, _NO_WORK)
    votes = {
        step.name: marked(step, work.votes[step.name])
        for step in steps
        if isinstance(step, Vote) and step.name in work.votes
    }
    marks = [each.mark for each in votes.values()]
    return PupilsWork(
        pupil=pupil,
        came=pupil in meeting.work,
        was_absent=meeting.was_missed_by(pupil),
        votes=votes,
        tallies={step.name: _tally(work, step) for step in steps if isinstance(step, Throws)},
        finished=[step.name for step in experiments if step.name in work.finished],
        right=marks.count("right"),
        marked=marks.count("right") + marks.count("wrong"),
    )


def _tally(work: Work, step: Throws) -> Tally:
    return work.tallies.get(step.name) or no_throws(step.cast).tally


def _homework(register: Register, utc_offset: int) -> Iterator[HomeworkResult]:
    for report in register.homework.reports(register.pupils):
        stars = {row.pupil: row.stars for row in report.rows}
        yield HomeworkResult(
            day_of(report.at, utc_offset), report.stops, report.most, [*map(stars.get, register.pupils)]
        )
