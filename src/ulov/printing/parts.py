"""What a game's folder hands over to be printed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import Any

from ulov.printing.cutting import CuttingGrid, Piece
from ulov.printing.sheet import PagePainter, Sheet

Label = tuple[str, str]
"""A sprite, and a few words to stand under it."""


@dataclass(frozen=True)
class Note:
    """A picture with a few sentences beside it."""

    sprite: str
    heading: str
    text: str


@dataclass(frozen=True)
class Block:
    """Something as wide as the page, which shares a page with others."""

    height: float
    draw: Callable[[float], object]
    """Takes the height of its top."""


@dataclass(frozen=True)
class Part:
    """Something of the full kit that can be printed alone: whole pages, or pieces to lay on a grid."""

    name: str
    sprite: str
    pages: Sequence[PagePainter] = ()
    grid: CuttingGrid | None = None
    pieces: Sequence[Piece] = ()

    @property
    def sides(self) -> int:
        return len(self.pieces[0]) if self.pieces else 1


@dataclass(frozen=True)
class Kit:
    contents: list[Label]
    making: list[str]
    rules: list[Note]
    parts: list[Part]
    """The two-sided ones come first. Any that this edition lacks is empty."""
    on_help: Sequence[str] = ()
    """What must be added about the helping hand in this edition."""


@dataclass(frozen=True)
class SmallKit:
    needs: list[Label]
    """What the family must find at home."""
    making: str
    rules: list[Note]
    aids: list[Block]
    """What lies on the table uncut, from page 2 on."""
    pages: list[PagePainter]
    on_help: Sequence[str] = ()


@dataclass(frozen=True)
class Experiment:
    """Something to guess and then to try ten times."""

    sprite: str
    question: str
    chance: Fraction


@dataclass(frozen=True)
class GamePrint:
    """Each of these takes an edition."""

    kit: Callable[[Sheet, Any], Kit]
    small_kit: Callable[[Sheet, Any], SmallKit]
    experiments: Callable[[Sheet, Any], list[Experiment]]
    own_names: Callable[[Any], list[str]] = lambda edition: []
    """What the family has named, apart from the edition itself."""


def lay_out(parts: Sequence[Part]) -> tuple[list[PagePainter], dict[str, range]]:
    """The pages, and the numbers of each part's. Neighbours on one grid share their sheets."""
    pages: list[PagePainter] = []
    numbers = {}
    for grid, neighbours in groupby(parts, key=lambda part: part.grid):
        start = len(pages)
        pieces: list[Piece] = []
        for part in neighbours:
            if grid is None:
                before = len(pages)
                pages += part.pages
            else:
                before = start + len(pieces) // grid.capacity * part.sides
                pieces += part.pieces
                pages[start:] = grid.pages(pieces)
            numbers[part.name] = range(before + 1, len(pages) + 1)
    return pages, numbers


def stack(sheet: Sheet, blocks: Sequence[Block]) -> list[PagePainter]:
    """One below another, on as many pages as they need."""
    pages: list[list[tuple[Block, float]]] = []
    y = sheet.bottom
    for block in blocks:
        if y + block.height > sheet.bottom:
            pages.append([])
            y = sheet.top
        pages[-1].append((block, y))
        y += block.height
    return [partial(_draw_all, placed) for placed in pages]


def _draw_all(placed: list[tuple[Block, float]]) -> None:
    for block, y in placed:
        block.draw(y)
