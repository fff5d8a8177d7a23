"""What a class has found: for the projector, for the printed summary and for a spreadsheet."""

from dataclasses import dataclass
from typing import Literal

from ulov.classroom.casts import PooledCasts, Try, pooled, tries_of
from ulov.classroom.results import Results, results_of
from ulov.server.classes.calls import ClassCall
from ulov.server.classes.sheet import write_sheet
from ulov.service.calls import Download
from ulov.service.work import Rank
from ulov.wording import Language


@dataclass(frozen=True)
class SheetOptions:
    lang: Language = "en"
    decimal: Literal["point", "comma"] | None = None
    """With a decimal comma, a spreadsheet expects semicolons between cells. The default is the language's."""


async def pool_casts(call: ClassCall) -> PooledCasts:
    """Every try at a catch from the pupils' seats, by its chance. It names nobody."""
    await call.look()
    return pooled(await _tries(call))


async def class_results(call: ClassCall) -> Results:
    await call.look()
    tries = await _tries(call)
    return results_of(call.live.register, tries)


async def results_sheet(call: ClassCall) -> Download:
    """A row for each pupil, in UTF-8 with a byte-order mark."""
    options: SheetOptions = call.call.params
    has_comma = options.decimal == "comma" if options.decimal else options.lang != "en"
    data = await call.call.work(Rank.BRIEF, write_sheet, await class_results(call), options.lang, has_comma)
    return Download(f"ulov-class-{call.live.code}.csv", "text/csv", data)


async def _tries(call: ClassCall) -> list[Try]:
    sittings = [
        (party.places, [room.table.record() for room in await call.live.rooms_from(party.room)])
        for deal in call.live.register.deals
        for party in deal.parties
    ]
    tries = await call.call.work(Rank.BULK, tries_of, sittings) if sittings else []
    return [each for each in tries if each.pupil in call.live.register.pupils]
