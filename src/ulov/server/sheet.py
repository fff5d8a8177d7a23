"""A class's results with a row for each pupil: a workbook for people, and a CSV file for programs."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ulov.classroom.results import Results, Section, TablesResult, ThrowsResult, VoteResult
from ulov.classroom.throws import totals_of
from ulov.service.calls import Download
from ulov.service.classes.calls import ClassCall
from ulov.service.classes.results import Clock, class_results
from ulov.service.classes.routes import route
from ulov.service.work import Rank
from ulov.wording import Language, Wording, wording
from ulov.wording.languages import has_decimal_comma
from ulov.wording.lessons import answer_words, lesson_title, step_title

Cell = str | int | float | None
Column = list[Cell]
"""Its heading, and then a cell for each pupil."""

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@dataclass(frozen=True)
class SheetOptions(Clock):
    lang: Language = "en"


@dataclass(frozen=True)
class CsvOptions(SheetOptions):
    decimal: Literal["point", "comma"] | None = None
    """With a decimal comma, a spreadsheet expects semicolons between cells. The default is the language's."""


async def results_workbook(call: ClassCall) -> Download:
    """A sheet for each lesson and day. It opens alike on every system, and its names are always text."""
    data = await call.call.work(Rank.BRIEF, write_workbook, await class_results(call), call.call.params.lang)
    return Download(f"ulov-class-{call.live.code}.xlsx", _WORKBOOK, data)


async def results_csv(call: ClassCall) -> Download:
    """A row for each pupil, in UTF-8 with a byte-order mark."""
    options: CsvOptions = call.call.params
    has_comma = options.decimal == "comma" if options.decimal else has_decimal_comma(options.lang)
    data = await call.call.work(Rank.BRIEF, write_csv, await class_results(call), options.lang, has_comma)
    return Download(f"ulov-class-{call.live.code}.csv", "text/csv", data)


SHEET_ROUTES = (
    route("GET", "/classes/{code}/results.xlsx", "teacher", None, results_workbook, 200, SheetOptions),
    route("GET", "/classes/{code}/results.csv", "teacher", None, results_csv, 200, CsvOptions),
)


def write_workbook(results: Results, language: Language) -> bytes:
    import xlsxwriter  # Most starts never need it.

    say, file = wording(language), io.BytesIO()
    as_typed = {"strings_to_formulas": False, "strings_to_urls": False, "in_memory": True}
    with xlsxwriter.Workbook(file, as_typed) as book:
        heading = book.add_format({"bold": True, "text_wrap": True, "valign": "top"})
        for number, section in enumerate(results.sections or [Section(1, None, None, [], [], [], [], {})], 1):
            sheet = book.add_worksheet(f"{number} {section.day or ''}".strip())
            sheet.write_string(0, 0, _title(section, say), book.add_format({"bold": True}))
            for place, (name, *cells) in enumerate([*_pupils(results, say), *_columns(section, say)]):
                sheet.set_column(place, place, 16 if place else 32)
                sheet.write_string(1, place, name, heading)
                for row, cell in enumerate(cells, 2):
                    (sheet.write_string if isinstance(cell, str) else sheet.write)(row, place, cell)
            sheet.freeze_panes(2, 1)
    return file.getvalue()


def write_csv(results: Results, language: Language, has_comma: bool) -> bytes:
    say, text = wording(language), io.StringIO()
    columns = _pupils(results, say)
    # An apostrophe keeps a spreadsheet from reading a name as a formula or a number.
    columns[0][1:] = [name if str(name)[:1].isalpha() else f"'{name}" for name in columns[0][1:]]
    for section in results.sections:
        prefix = f"{_title(section, say)}: " if len(results.sections) > 1 else ""
        columns += [[f"{prefix}{name}", *cells] for name, *cells in _columns(section, say)]

    def written(cell: Cell) -> Cell:
        return str(cell).replace(".", ",") if isinstance(cell, float) and has_comma else cell

    # Every cell is quoted, so that no name can end its cell, whichever separator the reader expects.
    writer = csv.writer(text, delimiter=";" if has_comma else ",", quoting=csv.QUOTE_ALL)
    writer.writerows(map(written, row) for row in zip(*columns, strict=True))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _title(section: Section, say: Wording) -> str:
    lesson = lesson_title(section.lesson, say) if section.lesson else say("sheet-no-lesson")
    return f"{lesson}, {section.day}" if section.day else lesson


def _pupils(results: Results, say: Wording) -> list[Column]:
    return [
        [say("class-column-name"), *(pupil.name for pupil in results.pupils)],
        [say("class-column-animal"), *(say(f"class-animal-{pupil.animal}") for pupil in results.pupils)],
    ]


def _columns(section: Section, say: Wording) -> Iterator[Column]:
    for found in section.steps:
        title = step_title(found.step, say)
        if isinstance(found, VoteResult):
            votes = (pupil.votes.get(found.step.name) for pupil in section.pupils)
            yield [title, *(answer_words(found.step, vote.answer, say) if vote else None for vote in votes)]
        else:
            yield from _throw_columns(section, found, title, say)
    for number, tables in enumerate(section.tables, 1):
        which = f" {number}, {say(f'game-name-{tables.game}')}" if len(section.tables) > 1 else ""
        yield from _table_columns(tables, say("class-step-tables") + which, say)


def _throw_columns(section: Section, found: ThrowsResult, title: str, say: Wording) -> Iterator[Column]:
    tallies = [pupil.tallies[found.step.name] for pupil in section.pupils]
    yield [f"{title}: {say('class-column-throws')}", *(tally.throws for tally in tallies)]
    if found.step.chart == "catches":
        yield [f"{title}: {say('class-column-caught')}", *(tally.hits for tally in tallies)]
    for place, total in enumerate(totals_of(found.step.cast)):
        yield [f"{title}: {total}", *(tally.counts[place] for tally in tallies)]


def _table_columns(tables: TablesResult, title: str, say: Wording) -> Iterator[Column]:
    yield [f"{title}: {say('class-column-tries')}", *(own.tries for own in tables.pupils)]
    yield [f"{title}: {say('class-column-expected')}", *(own.expected for own in tables.pupils)]
    yield [f"{title}: {say(f'sheet-hits-{tables.game}')}", *(own.caught for own in tables.pupils)]
    if tables.missing:
        lost = (say("sheet-incomplete") if own.is_incomplete else None for own in tables.pupils)
        yield [f"{title}: {say('sheet-note')}", *lost]
