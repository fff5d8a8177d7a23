"""What a class has found: for the projector, and for the teacher to take away."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from ulov.classroom.casts import Played, PooledCasts, tries_of
from ulov.classroom.meetings import Deal, Meeting
from ulov.classroom.register import Register
from ulov.classroom.results import (
    PupilsLesson,
    Results,
    TablesResult,
    course_of,
    results_of,
    series_of,
    tables_result,
)
from ulov.core.shapes import Between
from ulov.service.classes.calls import ClassCall
from ulov.service.refusals import NotFound
from ulov.service.work import Rank
from ulov.table.table import Table

_DAY_MINUTES = 24 * 60


@dataclass(frozen=True)
class Clock:
    utc_offset: Annotated[int, Between(-_DAY_MINUTES, _DAY_MINUTES)] = 0
    """How many minutes the teacher's clock is ahead of UTC, which tells the day of each result."""


@dataclass(frozen=True, kw_only=True)
class WhoseCourse(Clock):
    pupil: int


async def pool_casts(call: ClassCall) -> PooledCasts:
    """The pupils' own tries at the latest tables, by their chance. It names nobody."""
    register = await call.look()
    found = await _tables(
        call, series_of(register.deals)[-1] if register.deals else [], register.meeting, register
    )
    return PooledCasts(found.game, found.whole, found.bands, found.missing)


async def class_results(call: ClassCall) -> Results:
    """Every result, under its own meeting and lesson."""
    register = await call.look()
    meetings = {
        meeting: [
            (deals[0], await _tables(call, deals, meeting, register)) for deals in series_of(meeting.deals)
        ]
        for meeting in register.meetings
    }
    return results_of(register, meetings, call.call.params.utc_offset)


async def pupils_course(call: ClassCall) -> list[PupilsLesson]:
    """One pupil's answers, lesson by lesson."""
    register, wanted = await call.look(), call.call.params
    if wanted.pupil not in register.pupils:
        raise NotFound("no-such-pupil")
    return course_of(register, wanted.pupil, wanted.utc_offset)


async def _tables(
    call: ClassCall, deals: Sequence[Deal], meeting: Meeting, register: Register
) -> TablesResult:
    """What another child did in a pupil's place counts for nobody, unless that pupil came too."""
    games, lost = [], []
    for party in (party for deal in deals for party in (*deal.former, *deal.parties)):
        rooms = await call.live.rooms_from(party.room)
        games += [_played(call.live.register, room.table) for room in rooms]
        if not rooms or rooms[-1].table.seating.next_room:
            lost.append([place.pupil for place in party.places])
    tries = await call.call.work(Rank.BULK, tries_of, games) if games else []
    tries = [each for each in tries if each.pupil in meeting.work]
    return tables_result(register, deals[0].game if deals else None, tries, lost)


def _played(register: Register, table: Table) -> Played:
    pupils = {
        made: [None if seat.bot else register.id_with(seat.keys) for seat in seating.seats]
        for made, seating in table.seatings.items()
    }
    return Played(table.record(), pupils)
