"""A class's results with a row for each pupil: a workbook for people, and a CSV file for programs."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from ulov.classroom.results import Results
from ulov.server.columns import (
    Cell,
    Column,
    Typed,
    distinct,
    followed,
    homework_columns,
    mark_columns,
    pupil_columns,
    section_titles,
    term_columns,
    work_columns,
)
from ulov.service.calls import Download
from ulov.service.classes.calls import ClassCall
from ulov.service.classes.results import Clock, class_results
from ulov.service.classes.routes import route
from ulov.service.work import Rank
from ulov.wording import Language, Wording, wording
from ulov.wording.languages import has_decimal_comma, month_names

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@dataclass(frozen=True)
class SheetOptions(Clock):
    lang: Language = "en"


@dataclass(frozen=True)
class CsvOptions(SheetOptions):
    decimal: Literal["point", "comma"] | None = None
    """With a decimal comma, a spreadsheet expects semicolons between cells. The default is the language's."""


async def results_workbook(call: ClassCall) -> Download:
    """A sheet for each lesson of each meeting, for the term, and for homework. It opens alike anywhere."""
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
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True, "quote_prefix": True})
        heading = book.add_format({"bold": True, "text_wrap": True, "valign": "top", "quote_prefix": True})
        typed = book.add_format({"quote_prefix": True})
        for name, title, columns in _sheets(results, say):
            sheet = book.add_worksheet(name)
            _write_text(sheet, 0, 0, title, bold)
            for place, (words, *cells) in enumerate(distinct([*pupil_columns(results, say), *columns])):
                sheet.set_column(place, place, 18 if place else 32)
                _write_text(sheet, 1, place, str(words), heading)
                for row, cell in enumerate(cells, 2):
                    if isinstance(cell, str):
                        _write_text(sheet, row, place, cell, typed)
                    elif cell is not None:
                        sheet.write_number(row, place, cell)
            sheet.freeze_panes(2, 1)
    return file.getvalue()


def write_csv(results: Results, language: Language, has_comma: bool) -> bytes:
    say, text, sections = wording(language), io.StringIO(), results.sections
    names, animals = pupil_columns(results, say)
    # An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date.
    names[1:] = [name if _is_only_a_name(str(name)) else f"'{name}" for name in names[1:]]
    titles = section_titles(sections, say) if len(sections) > 1 else [""] * len(sections)
    columns = [names, animals]
    # What was done comes before any mark, so each of its columns is where programs have always found it.
    for part in (work_columns, mark_columns):
        for title, section in zip(titles, sections, strict=True):
            columns += _under(title, part(section, say))
    columns += _under(say("sheet-term"), term_columns(results, say))
    columns += homework_columns(results, say)
    if results.name:
        columns.append([say("sheet-class"), *[Typed(results.name)] * len(results.pupils)])

    def written(cell: Cell) -> Cell:
        if isinstance(cell, Typed) and not _stays_text(cell):
            return f"'{cell}"
        return str(cell).replace(".", ",") if isinstance(cell, float) and has_comma else cell

    # Every cell is quoted, so that no name can end its cell, whichever separator the reader expects.
    writer = csv.writer(text, delimiter=";" if has_comma else ",", quoting=csv.QUOTE_ALL)
    writer.writerows(map(written, row) for row in zip(*distinct(columns), strict=True))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _sheets(results: Results, say: Wording) -> Iterator[tuple[str, str, list[Column]]]:
    """Each one's name, title and columns. No name has a word of the teacher's, and so each is valid."""
    titles = section_titles(results.sections, say)
    for number, (title, section) in enumerate(zip(titles, results.sections, strict=True), 1):
        columns = [*work_columns(section, say), *mark_columns(section, say)]
        yield f"{number} {section.day or ''}".strip(), title, columns
    term = say("sheet-term")
    yield term, f"{results.name}: {term}" if results.name else term, [*term_columns(results, say)]
    if results.homework:
        yield say("homework-title"), say("homework-title"), [*homework_columns(results, say)]


def _write_text(sheet: Any, row: int, column: int, text: str, style: object) -> None:
    if text.startswith("<r>"):  # XlsxWriter would copy it into the file as markup.
        sheet.write_rich_string(row, column, text[:1], text[1:2], text[2:], style)
    else:
        sheet.write_string(row, column, text, style)


def _under(title: str, columns: Iterable[Column]) -> list[Column]:
    return [[followed(title, f": {words}") if title else words, *cells] for words, *cells in columns]


def _is_only_a_name(name: str) -> bool:
    """
    >>> [_is_only_a_name(name) for name in ("May", "Max 2", "May (2)", "May 2", "jan-2", "Март 1", "007")]
    [True, True, True, False, False, False, False]
    """
    numbered = re.fullmatch(r"([^\W\d]+)[\s./-]*\d[\d\s.,/-]*", name)
    return name[:1].isalpha() and not (numbered and numbered[1].casefold() in month_names())


def _stays_text(text: str) -> bool:
    """A formula begins with a sign. A date or number has a digit, and is no question or label.

    >>> [_stays_text(text) for text in ("Yes", "Is 7 likelier?", "May 2: mark", "May 2", "1/2", "=A1")]
    [True, True, True, False, False, False]
    """
    return text[:1].isalpha() and (not re.search(r"\d", text) or bool(re.search(r"\?|: \D", text)))
