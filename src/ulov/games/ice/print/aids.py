"""What the small kit has in place of pieces: a table for ordinary dice, and a key to the board's marks."""

from functools import partial

from ulov.games.ice.print import pieces
from ulov.games.ice.print.rules import weather_of
from ulov.games.ice.rules.edition import Face, IceEdition
from ulov.printing.dice import SIDE
from ulov.printing.parts import Block
from ulov.printing.sheet import CREAM, DEEP, WIDTH, Sheet

_DIE, _MARK = 13, 19
_BAND, _KEY = 43, 30


def blocks(sheet: Sheet, edition: IceEdition) -> list[Block]:
    dice = pieces.dice_of(edition)
    how = sheet.say("print-ice-table-how", dice=len(dice))

    def introduce(y: float) -> None:
        sheet.text(
            sheet.say("print-ice-table-title"), sheet.left, y + 3, WIDTH, 15, align="left", colour=DEEP
        )
        sheet.paragraph(how, sheet.left, y + 7.5, WIDTH, 10)

    return [
        Block(9.5 + sheet.paragraph_height(how, WIDTH, 10), introduce),
        *(Block(_BAND + 2, partial(_table, sheet, *die)) for die in dice),
        Block(_KEY + 2, partial(_key, sheet, weather_of(edition))),
    ]


def _table(sheet: Sheet, name: str, faces: tuple[Face, ...], fill: str, y: float) -> None:
    """The pips are the faces' numbers in I5, so each face keeps its chance."""
    left, share = sheet.left + 25, (WIDTH - 27) / len(faces)
    sheet.box(sheet.left, y, WIDTH, _BAND, fill, edge=0.5, radius=4)
    sheet.caption(sheet.say(f"print-ice-die-{name}"), sheet.left + 2, y, 22, _BAND, 13, bold=True)
    for place, face in enumerate(faces):
        middle, top = left + (place + 0.5) * share, y + _BAND - SIDE - 2
        sheet.sprite(f"common/die-{place + 1}", middle - _DIE / 2, y + 2, _DIE)
        sheet.line((middle, y + _DIE + 2.5), (middle, top - 1), width=0.5)
        sheet.line((middle - 1.5, top - 2.5), (middle, top - 1), (middle + 1.5, top - 2.5), width=0.5)
        sheet.box(middle - SIDE / 2, top, SIDE, SIDE, CREAM, edge=0.4, radius=3)
        pieces.draw_face(sheet, face, middle - SIDE / 2, top)


def _key(sheet: Sheet, weather: list[str], y: float) -> None:
    marks = ["closed", "open", "fished", *weather]
    share = WIDTH / len(marks)
    for place, mark in enumerate(marks):
        x, middle = sheet.left + (place + 0.5) * share, y + 1 + _MARK / 2
        if mark == "drop":
            sheet.sprite("ice/floe", x - _MARK / 2, y + 1, _MARK)
            sheet.sprite("paper/coin", x - 5, middle - 7, 10)
        else:
            sheet.sprite("ice/hole-closed", x - _MARK * 0.7, middle - _MARK * 0.7, _MARK * 1.4)
        if mark in ("open", "fished", "crystal"):
            sheet.disc(x, middle, 4.6, None, edge=0.6)
        if mark == "fished":
            for way in (-5.5, 5.5):
                sheet.line((x - way, middle - 5.5), (x + way, middle + 5.5), width=0.6)
        if mark == "crystal":
            sheet.sprite("paper/bean", x - 5, middle - 5, 10)
        words = sheet.say(f"print-ice-mark-{mark}")
        sheet.caption(words, x - share / 2 + 1, y + _MARK, share - 2, _KEY - _MARK - 2, 9.5, bold=True)
