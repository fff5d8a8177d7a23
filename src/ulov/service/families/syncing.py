"""Keeping a device in step with its family. Each request stands alone, so any may be lost or repeated."""

import re
from dataclasses import dataclass
from typing import Annotated

from ulov.core.errors import shown
from ulov.core.shapes import BadValue
from ulov.service.calls import Call
from ulov.service.families.family import Sheets
from ulov.service.families.keeper import Keeper
from ulov.service.journal import Change

LONGEST_KEY = 100
LONGEST_FACT = 64_000

_SHEET_NAME = re.compile(r"(child/[\w-]{1,40}/)?[a-z-]{1,30}(/[0-9]{1,2})?", re.ASCII)


def _within_limits(sheets: Sheets) -> Sheets:
    for name, facts in sheets.items():
        is_sound = all(
            1 <= len(key) <= LONGEST_KEY
            and _is_whole(key)
            and len(fact.text) <= LONGEST_FACT
            and fact.rank >= 0
            for key, fact in facts.items()
        )
        if not (is_sound and _SHEET_NAME.fullmatch(name)):
            raise BadValue("request-value-wrong", key=shown(name))
    return sheets


def _named_as_sheets(marks: dict[str, str]) -> dict[str, str]:
    _within_limits({name: {} for name in marks})
    return marks


def _is_whole(key: str) -> bool:
    """JSON can spell half a letter, which no answer could carry."""
    return not any("\ud800" <= letter <= "\udfff" for letter in key)


@dataclass(frozen=True)
class Offered:
    sheets: Annotated[Sheets, _within_limits]
    """Those that the table may lack something of."""
    marks: Annotated[dict[str, str], _named_as_sheets]
    """Of those that are just as the table last gave them."""


@dataclass(frozen=True)
class Differences:
    """Each sheet that the table has otherwise than it was marked. One that it lacks is empty."""

    sheets: Sheets
    marks: dict[str, str]


async def sync(keeper: Keeper, call: Call, offered: Offered) -> Differences:
    """Join these facts to the family's, and give back whatever the device may lack."""
    family = await keeper.family_of(call)

    def change() -> Change[None]:
        if news := family.news_in(offered.sheets):
            call.services.rates.space.check(call.request.address)
        return Change(news, None)

    if offered.sheets:
        await call.services.journals.change(family, change)
    await family.tidy()
    marks = dict(family.differing_from(offered.marks))
    sheets = {name: dict(family.sheets.get(name, {})) for name in marks}
    call.count_as(sum(map(len, sheets.values())) // 100)
    return Differences(sheets, marks)
