"""A class's results as a CSV file that a spreadsheet opens with a double click."""

import csv
import io
import re
from collections.abc import Iterator

from ulov.classroom.lessons import Throws
from ulov.classroom.results import PupilResult, Results
from ulov.classroom.throws import totals_of
from ulov.wording import Language, Wording, wording

Cell = str | int | float | None

_MONTH = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
    "|січ|лют|бер|кві|тра|чер|лип|сер|вер|жов|лис|гру"
    "|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек"
)
_NO_TEXT = re.compile(
    rf"true|false|істина|хибність|истина|ложь|({_MONTH})[^\W\d]*[\s./,-]*\d[\d\s./,:-]*", re.IGNORECASE
)
"""What begins with a letter, and would still be taken for a truth or a date."""


def write_sheet(results: Results, language: Language, has_decimal_comma: bool) -> bytes:
    say, text = wording(language), io.StringIO()
    # Every cell is quoted, so that no name can end its cell, whichever separator the reader expects.
    writer = csv.writer(text, delimiter=";" if has_decimal_comma else ",", quoting=csv.QUOTE_ALL)

    def written(cell: Cell) -> str:
        if isinstance(cell, float) and has_decimal_comma:
            return str(cell).replace(".", ",")
        return "" if cell is None else str(cell)

    writer.writerow(_headings(results, say))
    writer.writerows(map(written, _cells(results, pupil, say)) for pupil in results.pupils)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date.

    >>> as_text("Оля"), as_text("=1+1"), as_text("007"), as_text("May 2")
    ('Оля', "'=1+1", "'007", "'May 2")
    """
    return name if name[:1].isalpha() and not _NO_TEXT.fullmatch(name) else f"'{name}"


def _headings(results: Results, say: Wording) -> Iterator[str]:
    yield from (say("class-column-name"), say("class-column-animal"))
    for step in (each.step for each in results.steps):
        title = say(f"class-step-{step.name}")
        if not isinstance(step, Throws):
            yield title
            continue
        yield f"{title}: {say('class-column-throws')}"
        if step.chart == "catches":
            yield f"{title}: {say('class-column-caught')}"
        yield from (f"{title}: {total}" for total in totals_of(step.cast))
    if results.casts:
        columns = (say("class-column-tries"), say("class-column-expected"), say("class-column-caught"))
        yield from (f"{say('class-step-tables')}: {column}" for column in columns)


def _cells(results: Results, pupil: PupilResult, say: Wording) -> Iterator[Cell]:
    yield from (as_text(pupil.name or ""), say(f"class-animal-{pupil.animal}"))
    for step in (each.step for each in results.steps):
        if not isinstance(step, Throws):
            yield _answer(pupil.votes.get(step.name), say)
            continue
        tally = pupil.tallies[step.name]
        yield tally.throws
        if step.chart == "catches":
            yield tally.hits
        yield from tally.counts
    if results.casts:
        yield from (pupil.casts.tries, float(pupil.casts.expected), pupil.casts.caught)


def _answer(answer: str | None, say: Wording) -> Cell:
    if answer is None:
        return None
    number = answer.rpartition("-")[2]
    return int(number) if number.isdecimal() else say(f"class-answer-{answer}")
