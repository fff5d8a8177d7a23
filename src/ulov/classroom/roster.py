"""The names in a class's list, as a teacher pastes it from a spreadsheet, a document or a message."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ulov.classroom.names import plain
from ulov.core.errors import UlovError, shown
from ulov.core.record import LONGEST_NAME
from ulov.core.tidy import tidy_name

LONGEST_ROSTER = 50_000
"""In characters."""

_SEPARATORS = "\t;,"
_MOST_ABOVE_HEADING = 5
_MOST_NAMES_OF_ONE = 3
_MOST_COLUMNS = 8

_NUMBERING = re.compile(r"(?:[(#№] ?)?\d{1,3}(?: ?[.):]|(?= )) ?(?:[-–—] )?|[-–—•*·] ?")
_NUMBER = re.compile(r"\d{1,3}(?:[.,]0+|[.)])?")
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_NAME = re.compile(r"(?!#|.*(?:@|=|\d{3}))[\W_]*[^\W\d_].*")
"""Its first letter or digit is a letter, and it holds no address, date or telephone number."""


@dataclass(frozen=True)
class Words:
    """What headings and titles are made of."""

    first: frozenset[str]
    name: frozenset[str]
    surname: frozenset[str]
    other: frozenset[str]
    """A column with one of these holds no pupils, and a row with one may be a title."""
    joining: frozenset[str]

    def are_most_of(self, cell: str) -> bool:
        known, words = self.first | self.name | self.surname | self.other | self.joining, words_in(cell)
        return 2 * len(words & known) > len(words)

    def head_names(self, cell: str) -> bool:
        is_of_names = not words_in(cell).isdisjoint(self.first | self.name | self.surname)
        return is_of_names and self.are_most_of(cell) and not any(map(str.isdigit, cell))

    def make_title(self, cell: str) -> bool:
        is_marked = self.are_most_of(cell) or ":" in cell or any(map(str.isdigit, cell))
        return cell.endswith(":") or (is_marked and not words_in(cell).isdisjoint(self.other))

    def rank(self, heading: str) -> int:
        """The lower, the likelier it is that the children are called by what stands under it."""
        words = words_in(heading)
        if words & self.other:
            return 5
        if words & self.surname:
            return 2 if words & (self.first | self.name) else 3
        return 0 if words & self.first else 1 if words & self.name else 4


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_numbered(self) -> bool:
        first = self.filled[0]
        return bool(_NUMBER.fullmatch(first)) or _unnumbered(first) != first

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def name_in(self, columns: Sequence[int]) -> str:
        """A name that was typed under a table belongs to whichever column is read."""
        cells = self.cells if len(self.cells) == 1 else map(self.at, columns)
        return " ".join(filter(None, map(_name_in, cells)))


@dataclass(frozen=True)
class Roster:
    rows: list[Row]
    """All that are not empty."""
    body: list[Row]
    """Those that are neither a title nor a heading."""
    readings: list[tuple[int, ...]]
    """The columns that may hold the names, the likeliest first, and then the best two together."""

    def names(self, columns: Sequence[int]) -> list[str]:
        names = [(row.line, name) for row in self.body if (name := row.name_in(columns))]
        for line, name in names:
            if len(name) > LONGEST_NAME:
                raise UlovError("roster-name-too-long", row=line, name=shown(name), most=LONGEST_NAME)
        return [name for _, name in names]

    def left_out(self, columns: Sequence[int]) -> list[str]:
        taken = {row for row in self.body if row.name_in(columns)}
        return [shown(" ".join(row.filled)) for row in self.rows if row not in taken]


def words_in(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("'s") for word in _WORD.findall(plain(text)))


def read_roster(text: str, words: Words) -> Roster:
    if len(text) > LONGEST_ROSTER:
        raise UlovError("roster-text-too-long", most=LONGEST_ROSTER)
    rows = _table(text)
    headings = [row for row in rows[:-1][: _MOST_ABOVE_HEADING + 1] if any(map(words.head_names, row.cells))]
    heading = max(headings, key=lambda row: len(row.filled), default=Row(0, ()))
    body = [row for row in rows if row.line > heading.line and row.cells != heading.cells]
    while body and _is_title(body[0], body[1:], words, may_guess=not headings):
        del body[0]
    while body and words.make_title(_unnumbered(body[-1].filled[0])):
        del body[-1]
    return Roster(rows, body, _readings(heading, body, words))


def _table(text: str) -> list[Row]:
    """Its separator is the first that parts most rows, or else the first that stands in it at all."""
    tables = [[*_rows(text, separator)] for separator in _SEPARATORS if separator in text]
    parted = (rows for rows in tables if 2 * sum(len(row.filled) > 1 for row in rows) >= len(rows))
    rows = next(parted, tables[0] if tables else [*_rows(text, "\t")])
    if len(rows) == 1:  # A spreadsheet's row is one pupil, unless it has too many names for that.
        names = [cell for cell in rows[0].filled if _name_in(cell)]
        if "\t" not in text or len(names) > _MOST_NAMES_OF_ONE:
            return [Row(rows[0].line, (cell,)) for cell in rows[0].filled]
    return rows


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text.removeprefix("\ufeff").rstrip(), newline=None)
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    for cells in reader:
        if reader.line_num > line and text.count('"') % 2:  # It would take in every row below it.
            raise UlovError("roster-quote-open", row=line)
        if (row := Row(line, tuple(map(tidy_name, cells)))).filled:
            yield row
        line = reader.line_num + 1


def _unnumbered(cell: str) -> str:
    """A number with one letter is a class, such as "2 B"."""
    numbering = _NUMBERING.match(cell)
    return cell[numbering.end() :] if numbering and len(cell) > numbering.end() + 1 else cell


def _name_in(cell: str) -> str:
    name = _unnumbered(cell).strip(" ,;")
    return name if _NAME.match(name) else ""


def _is_title(row: Row, below: list[Row], words: Words, may_guess: bool) -> bool:
    """By its words, or because it is not made like the rows below it."""
    if words.make_title(_unnumbered(row.filled[0])) or any(map(words.head_names, row.cells)):
        return True
    if not may_guess or len(below) < 2:
        return False
    if not row.is_numbered and all(each.is_numbered for each in below[:3]):
        return True
    if len(row.filled) == 1:
        return below[0].line > row.line + 1 and all(len(each.filled) > 1 for each in below)
    return any(
        _name_in(cell) and all(each.at(column) and not _name_in(each.at(column)) for each in below)
        for column, cell in enumerate(row.cells)
    )


def _readings(heading: Row, body: list[Row], words: Words) -> list[tuple[int, ...]]:
    ranks: dict[int, tuple[int, bool]] = {}
    columns: dict[int, list[str]] = {}
    for row in body:
        for column, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(column, []).append(_name_in(cell))
    for column, cells in sorted(columns.items()):
        names = [name for name in cells if name]
        if 2 * len(names) >= len(cells):
            is_poor = 2 * len({name for name in names if len(name) > 1}) <= len(body)
            ranks[column] = words.rank(heading.at(column)), is_poor
    best = sorted(ranks, key=ranks.__getitem__)[:_MOST_COLUMNS]
    both = [tuple(best[:2])] if len(best) > 1 else []
    return [*((column,) for column in best or [0]), *both]
