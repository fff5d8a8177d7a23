"""The board, over as many pages as its holes need at a size that takes a token."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from ulov.games.ice.print import floes
from ulov.games.ice.rules.board import Board
from ulov.printing.sheet import FAINT, SEA, SHALLOWS, WHITE, WIDTH, PagePainter, Sheet

_SCALE = 0.39
"""Millimetres for each unit of the drawing: holes stand 34 mm apart."""
_LEAST_SCALE = 0.25
"""Holes stand 22 mm apart, which takes a button."""
_WATER = complex(69, 64)
"""From the outermost holes to the edge of the board, in the drawing's units, as is a hole's size."""
_HOLE = 79.5
_BANK = 26
_SHORE_SHAPE = 160 / 1200


@dataclass(frozen=True)
class _Layout:
    across: int
    down: int
    scale: float
    bank: float = 0
    is_for_pencil: bool = False
    is_sideways: bool = False


def pages(sheet: Sheet, board: Board) -> list[PagePainter]:
    size, room = _frame(board)[1] * _SCALE, sheet.bottom - sheet.top
    across, down = ceil(size.real / WIDTH), ceil(size.imag / room)
    return _tiles(sheet, board, _Layout(across, down, _SCALE, _BANK * (size.imag + _BANK <= down * room)))


def small_pages(sheet: Sheet, board: Board) -> list[PagePainter]:
    """On the fewest pages that leave room for a button, and as large as those pages allow."""
    size, tall = _frame(board)[1], sheet.bottom - sheet.top
    layouts = []
    for width, height in ((WIDTH, tall), (tall, WIDTH)):
        across, down = ceil(size.real * _LEAST_SCALE / width), ceil(size.imag * _LEAST_SCALE / height)
        scale = min(_SCALE, across * width / size.real, down * height / size.imag)
        layouts.append(_Layout(across, down, scale, is_for_pencil=True, is_sideways=width > height))
    return _tiles(sheet, board, min(layouts, key=lambda layout: layout.across * layout.down))


def _frame(board: Board) -> tuple[complex, complex]:
    """The board's top left corner and its size, in the drawing's units."""
    centres = [floes.centre(place) for place in board.places.values()]
    least = complex(min(each.real for each in centres), min(each.imag for each in centres))
    most = complex(max(each.real for each in centres), max(each.imag for each in centres))
    return least - _WATER, most - least + 2 * _WATER


def _tiles(sheet: Sheet, board: Board, layout: _Layout) -> list[PagePainter]:
    def draw(column: int, row: int) -> None:
        with sheet.pdf.rotation(90 * layout.is_sideways, sheet.width / 2, sheet.height / 2):
            _tile(sheet, board, layout, column, row)

    return [partial(draw, column, row) for row in range(layout.down) for column in range(layout.across)]


def _tile(sheet: Sheet, board: Board, layout: _Layout, column: int, row: int) -> None:
    scale, (start, size) = layout.scale, _frame(board)
    width, height = size.real * scale / layout.across, (size.imag * scale + layout.bank) / layout.down
    left, top = (sheet.width - width) / 2, (sheet.height - height) / 2
    corner = complex(left - column * width, top - row * height)
    origin, hole_size = corner + layout.bank * 1j - start * scale, _HOLE * scale
    centres = {hole: origin + floes.centre(place) * scale for hole, place in board.places.items()}
    # A board that is drawn on is printed again and again, so it takes less ink.
    water, shade = (SHALLOWS, SEA) if layout.is_for_pencil else (SEA, SHALLOWS)

    def is_near(at: complex, margin: float) -> bool:
        return (
            left - margin < at.real < left + width + margin and top - margin < at.imag < top + height + margin
        )

    with sheet.pdf.rect_clip(left, top, width, height):
        sheet.box(left, top, width, height, water)
        if layout.bank and row == 0:
            _bank(sheet, corner, size.real * scale)
        shapes = [
            [[origin + point * scale for point in loop] for loop in floes.shores(board, floe)]
            for floe, holes in board.floes.items()
            if any(is_near(centres[hole], 2 * hole_size) for hole in holes)
        ]
        # In line art, a floe's side would be one more line to mistake for a crack.
        for loops in () if sheet.outline and layout.is_for_pencil else shapes:
            underside = [[point + floes.THICKNESS * scale * 1j for point in loop] for loop in loops]
            sheet.blob(underside, shade, edge=0.7)
        for loops in shapes:
            sheet.blob(loops, WHITE, edge=0.7)
        for at in centres.values():
            if is_near(at, hole_size / 2):
                sheet.sprite("ice/hole-closed", at.real - hole_size / 2, at.imag - hole_size / 2, hole_size)
    sheet.box(left, top, width, height, edge=0.2)
    if layout.across * layout.down > 1:
        label = sheet.say("print-ice-tile", row=row + 1, column=column + 1)
        sheet.text(label, left, top - 2, width, 9, colour=FAINT)


def _bank(sheet: Sheet, corner: complex, length: float) -> None:
    width = _BANK / _SHORE_SHAPE
    for repeat in range(ceil(length / width)):
        sheet.sprite("ice/shore", corner.real + repeat * width, corner.imag, width, _BANK)
    sheet.sprite("common/seal-joy", corner.real + 12, corner.imag + 7, 22)
