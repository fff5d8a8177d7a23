"""The two dice, and a figure and a tub for each player."""

from functools import partial

from ulov.games.ice import KIND
from ulov.games.ice.rules.edition import Face, IceEdition
from ulov.palette import SEATS
from ulov.printing import dice
from ulov.printing.sheet import CREAM, SHALLOWS, WHITE, WIDTH, Sheet

PLAYERS = KIND.most_players

_SYMBOLS = {
    "walk": "boot",
    "hack": "pick",
    "fish": "rod",
    "any": "question",
    "drop": "drop",
    "crystal": "crystal",
}
_FIGURE_WIDTH, _FIGURE_HEIGHT, _FOOT = 27, 33, 10
_TUB_HEIGHT = 56


def dice_of(edition: IceEdition) -> list[tuple[str, tuple[Face, ...], str]]:
    """Each die's name, faces and colour. A blue die that is blank all over is not worth folding.

    Weather of which the edition has no piece changes nothing, so its sign is left off.
    """
    supply = {"drop": edition.drops, "crystal": edition.crystals}
    blue = tuple(each if supply.get(each.symbol or "") else Face(None, each.dots) for each in edition.blue)
    both = [("white", edition.white, WHITE), ("blue", blue, SHALLOWS)]
    return [die for die in both if any(each.symbol or each.dots for each in die[1])]


def draw(sheet: Sheet, edition: IceEdition) -> None:
    for column, (name, faces, fill) in enumerate(dice_of(edition)):
        x = sheet.left + (column + 0.5) * WIDTH / 2 - dice.NET_WIDTH / 2
        dice.fold_up_die(sheet, x, sheet.top, [partial(draw_face, sheet, face) for face in faces], fill)
        sheet.text(sheet.say(f"print-ice-die-{name}"), x + 50, sheet.top + 73, 32, 10, align="left")
    share = WIDTH / PLAYERS
    for seat, colour in enumerate(SEATS[:PLAYERS]):
        x = sheet.left + seat * share
        _figure(sheet, colour, x + (share - _FIGURE_WIDTH) / 2, sheet.top + 97)
        _tub(sheet, colour, x, sheet.top + 192, share, edition.goal)


def draw_face(sheet: Sheet, face: Face, x: float, y: float) -> None:
    if face.symbol is None:
        dice.pips(sheet, face.dots, x, y)
        return
    size = 16 if face.dots == 0 else 12.5 if face.dots <= 5 else 10.5
    sheet.sprite(f"ice/{_SYMBOLS[face.symbol]}", x, y + (1.5 if face.dots else 2.5), dice.SIDE, size)
    dice.dots_in_fives(sheet, face.dots, x + dice.SIDE / 2, y + (17.2 if face.dots <= 5 else 16.2), 3.6)


def _figure(sheet: Sheet, colour: str, x: float, y: float) -> None:
    """A tent: the child stands on both slopes, and the two feet are glued together underneath."""
    ridge = y + _FOOT + _FIGURE_HEIGHT
    for degrees in (0, 180):
        with sheet.pdf.rotation(degrees, x + _FIGURE_WIDTH / 2, ridge):
            sheet.sprite(f"ice/angler-{colour}", x - 2, ridge + 1, _FIGURE_WIDTH + 4)
    sheet.box(x, y, _FIGURE_WIDTH, 2 * (_FOOT + _FIGURE_HEIGHT), edge=0.2)
    for fold in (ridge - _FIGURE_HEIGHT, ridge, ridge + _FIGURE_HEIGHT):
        sheet.line((x, fold), (x + _FIGURE_WIDTH, fold), dashed=True)


def _tub(sheet: Sheet, colour: str, x: float, y: float, width: float, goal: int) -> None:
    sheet.box(x, y, width, _TUB_HEIGHT, CREAM, edge=0.2)
    sheet.sprite("ice/tub", x + 2, y + 2, width - 4)
    sheet.sprite(f"common/badge-{colour}", x, y + 21, width, 14)
    sheet.sprite("ice/fish-small", x + 12, y + 45, 10)
    sheet.text(str(goal), x + 24, y + 50, 16, 15, align="left")
