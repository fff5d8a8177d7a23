"""Each player's two tracks and two markers, and dice for a family that has too few."""

from collections.abc import Sequence
from functools import partial

from ulov.core.dice import MOST_DICE
from ulov.games.jelly import KIND
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.games.jelly.rules.house import HELP
from ulov.palette import PALETTE, SEATS
from ulov.printing import dice
from ulov.printing.cutting import CuttingGrid, Piece
from ulov.printing.parts import Block, Part
from ulov.printing.sheet import CREAM, DEEP, FAINT, ICE, WHITE, WIDTH, Sheet

PLAYERS = KIND.most_players
OUTCOMES = {
    "rest": ["common/icon-moon"],
    "miss": ["jelly/miss"],
    "hit": ["jelly/catch"],
    "mixed": ["jelly/catch", "jelly/miss"],
    "hits": ["jelly/catch", "jelly/catch"],
}
"""How a turn may have gone (J14), in pictures."""

_MAT_HEIGHT, _SMALL_MAT_HEIGHT = 66, 32
_MARKER = 18
_DICE_PER_PAGE = 6
_WOOD = PALETTE["wood-light"]


def most_dice(edition: JellyEdition) -> int:
    """In one throw, with the greatest helping hand (J17) and every card that adds dice (J24)."""
    extra = sum(card.count * card.effect.amount for card in edition.cards if card.effect.kind == "dice")
    return min(MOST_DICE, max(edition.play) + HELP[-1].plays + extra)


def parts(sheet: Sheet, edition: JellyEdition) -> list[Part]:
    strips: list[Piece] = [(partial(_mat, sheet, edition, colour),) for colour in SEATS[:PLAYERS]]
    strips.append((partial(_markers, sheet),))
    wanted = most_dice(edition)
    counts = [min(_DICE_PER_PAGE, wanted - made) for made in range(0, wanted, _DICE_PER_PAGE)]
    return [
        Part("tracks", "jelly/marker-red", grid=CuttingGrid(sheet, WIDTH, _MAT_HEIGHT), pieces=strips),
        Part("dice", "common/dice", [partial(_dice, sheet, count) for count in counts]),
    ]


def small_blocks(sheet: Sheet, edition: JellyEdition) -> list[Block]:
    """Everybody's tracks, side by side where they are short enough."""
    across = 2 if max(len(edition.draw), len(edition.play)) <= 5 else 1
    width = (WIDTH + 2) / across

    def title(y: float) -> None:
        sheet.text(
            sheet.say("print-jelly-small-tracks"), sheet.left, y + 3, WIDTH, 15, align="left", colour=DEEP
        )

    def row(colours: Sequence[str], y: float) -> None:
        for column, colour in enumerate(colours):
            _small_mat(sheet, edition, colour, sheet.left + column * width, y, width - 2)

    rows = (SEATS[seat : seat + across] for seat in range(0, PLAYERS, across))
    mats = [Block(_SMALL_MAT_HEIGHT + 2, partial(row, colours)) for colours in rows]
    return [Block(8, title), *mats, Block(21, partial(_outcomes, sheet))]


def _outcomes(sheet: Sheet, y: float) -> None:
    share = WIDTH / len(OUTCOMES)
    sheet.box(sheet.left, y, WIDTH, 21, CREAM, edge=0.3 * sheet.outline, radius=4)
    for place, (outcome, sprites) in enumerate(OUTCOMES.items()):
        x = sheet.left + place * share
        for at, sprite in enumerate(sprites):
            sheet.sprite(sprite, x + share / 2 + (at - len(sprites) / 2) * 8.5, y + 1.2, 8)
        sheet.text(sheet.say(f"print-jelly-after-{outcome}"), x + 1, y + 11.3, share - 2, 9, colour=DEEP)
        sheet.caption(sheet.say(f"print-jelly-then-{outcome}"), x + 1, y + 13.3, share - 2, 7, 8.5)


def _small_mat(sheet: Sheet, edition: JellyEdition, colour: str, x: float, y: float, width: float) -> None:
    sheet.box(x, y, width, _SMALL_MAT_HEIGHT, ICE, edge=0.5, radius=4)
    sheet.sprite(f"jelly/diver-{colour}", x + 1, y, 18, _SMALL_MAT_HEIGHT)
    for row, (name, values) in enumerate((("draw", edition.draw), ("play", edition.play))):
        _track(sheet, name, values, x + 20, y + 1.5 + row * 15, width - 22, 14)


def _mat(sheet: Sheet, edition: JellyEdition, colour: str, x: float, y: float) -> None:
    sheet.box(x + 2, y + 2, WIDTH - 4, _MAT_HEIGHT - 4, ICE, edge=0.8, radius=6)
    is_roomy = max(len(edition.draw), len(edition.play)) <= 6
    if is_roomy:
        sheet.sprite(f"jelly/diver-{colour}", x + 6, y + 6, 34, _MAT_HEIGHT - 12)
    else:
        sheet.sprite(f"common/badge-{colour}", x + 4, y + 29, 8)
    left = x + (44 if is_roomy else 12)
    for row, (name, values) in enumerate((("draw", edition.draw), ("play", edition.play))):
        _track(sheet, name, values, left, y + 6 + row * 28, x + WIDTH - 6 - left, 26)


def _track(
    sheet: Sheet, name: str, values: Sequence[int], x: float, y: float, room: float, height: float
) -> None:
    sign, level, edge = height * 0.81, y + height / 2, height * 0.025
    pitch = min(height - 1, (room - sign - 2) / len(values))
    radius = min(height * 0.41, pitch / 2 - 0.5)
    sheet.box(x, y, sign + 2 + pitch * len(values), height, _WOOD, edge=edge, radius=height * 0.15)
    sheet.sprite(f"jelly/track-{name}", x + 1.5, y + height * 0.07, sign - 2, height * 0.62)
    sheet.text(
        sheet.say(f"print-jelly-track-{name}"), x + 1.5, y + height * 0.83, sign - 2, 5.6 + height * 0.15
    )
    for space, value in enumerate(values):
        middle = x + sign + (space + 0.5) * pitch
        if space:
            sheet.line((middle - pitch + radius, level), (middle - radius, level), width=edge * 1.4)
        sheet.disc(middle, level, radius, CREAM if space else WHITE, edge=edge)
        if space == 0:  # The start has a double ring.
            sheet.disc(middle, level, radius - edge * 1.6, None, edge=edge / 2)
        sheet.text(str(value), middle - radius, level - radius * 0.25, 2 * radius, radius * 2.3)
        dice.dots_in_fives(sheet, value, middle, level + radius * 0.42, radius * 0.22)


def _markers(sheet: Sheet, x: float, y: float) -> None:
    left, top = x + (WIDTH - PLAYERS * _MARKER) / 2, y + (_MAT_HEIGHT - 2 * _MARKER) / 2
    sheet.text(sheet.say("print-jelly-has-markers", count=2 * PLAYERS), x, top - 5, WIDTH, 10, colour=FAINT)
    for seat, colour in enumerate(SEATS[:PLAYERS]):
        for row in range(2):
            corner = (left + seat * _MARKER, top + row * _MARKER)
            sheet.box(*corner, _MARKER, _MARKER, edge=0.2)
            sheet.sprite(f"jelly/marker-{colour}", corner[0] + 1, corner[1] + 1, _MARKER - 2)


def _dice(sheet: Sheet, count: int) -> None:
    faces = [partial(dice.pips, sheet, number) for number in range(1, 7)]
    for place in range(count):
        # Every other cross is upside down and lower, so that its arms pass its neighbours' stems.
        row, column = divmod(place, 3)
        x = sheet.left + column * (WIDTH - dice.NET_WIDTH) / 2
        y = sheet.top + row * (dice.NET_HEIGHT + 35) + column % 2 * 14
        with sheet.pdf.rotation(column % 2 * 180, x + dice.NET_WIDTH / 2, y + dice.NET_HEIGHT / 2):
            dice.fold_up_die(sheet, x, y, faces, WHITE)
