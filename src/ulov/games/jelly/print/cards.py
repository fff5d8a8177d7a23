"""Every card at 63 × 88 mm, with its back."""

from functools import partial

from ulov.games.jelly import KIND
from ulov.games.jelly.print import actions
from ulov.games.jelly.print.tracks import OUTCOMES
from ulov.games.jelly.rules.cards import COLOURS, JELLYFISH, Card, Jellyfish, sprite_of
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.palette import PALETTE
from ulov.printing.cutting import CuttingGrid, Piece
from ulov.printing.dice import dots_in_fives
from ulov.printing.parts import Part
from ulov.printing.sheet import CREAM, DEEP, ICE, WHITE, Sheet

WIDTH, HEIGHT = 63, 88

_RIM = 2.5
"""White all round, which hides a printer's error between front and back."""
TINTS = {colour: PALETTE[f"jelly-{colour}-pale"] for colour in COLOURS}
_TURN = {
    "reveal": "jelly/sea-back",
    "draw": "jelly/track-draw",
    "hunt": "jelly/track-play",
    "pass": "common/icon-pass",
    "markers": "jelly/marker-red",
}


def parts(sheet: Sheet, edition: JellyEdition) -> list[Part]:
    grid, largest = CuttingGrid(sheet, WIDTH, HEIGHT), max(JELLYFISH[each][1] for each in edition.sea)
    sea_back, deck_back = (partial(_picture, sheet, back) for back in ("jelly/sea-back", "jelly/card-back"))
    sea: list[Piece] = []
    nets: list[Piece] = []
    others: list[Piece] = []
    for jellyfish, count in edition.sea.items():
        sea += [(partial(_jellyfish, sheet, jellyfish, largest), sea_back)] * count
    for card, count in edition.deck.items():
        if card in COLOURS:
            nets += [(partial(_net, sheet, card), deck_back)] * count
        else:
            others += [(actions.painter(sheet, edition, card, WIDTH, HEIGHT, rim=3.7), deck_back)] * count
    # Reminders fill the last sheet, up to one for each player.
    spare = min(KIND.most_players, -len(sea + nets + others) % grid.capacity or grid.capacity)
    reminders = [(partial(_turn_reminder, sheet), partial(_marker_reminder, sheet))] * spare
    return [
        Part("jellyfish", "jelly/jelly-pink", grid=grid, pieces=sea),
        Part("nets", "jelly/net-blue", grid=grid, pieces=nets),
        Part("actions", "jelly/card-retry", grid=grid, pieces=others),
        Part("reminders", "common/icon-hint", grid=grid, pieces=reminders),
    ]


def _picture(sheet: Sheet, sprite: str, x: float, y: float) -> None:
    sheet.sprite(sprite, x + _RIM, y + _RIM, WIDTH - 2 * _RIM, HEIGHT - 2 * _RIM)


def _frame(sheet: Sheet, x: float, y: float, fill: str) -> None:
    """The same outline as the sprites of cards have."""
    sheet.box(x + 3.7, y + 4.6, WIDTH - 7.4, HEIGHT - 9.2, fill, edge=1.7, radius=8)


def _net(sheet: Sheet, card: Card, x: float, y: float) -> None:
    _picture(sheet, sprite_of(card), x, y)
    if sheet.outline:
        sheet.box(x + 12, y + 77.5, WIDTH - 24, 7.5, WHITE, edge=0.7, radius=3.7)
        sheet.text(sheet.say(f"cli-jelly-card-{card}"), x + 14, y + 81.2, WIDTH - 28, 10.5)


def _jellyfish(sheet: Sheet, jellyfish: Jellyfish, largest: int, x: float, y: float) -> None:
    colour, size = JELLYFISH[jellyfish]
    _frame(sheet, x, y, ICE)
    height = 30 + 22 * size / largest
    sheet.sprite(f"jelly/jelly-{colour}", x, y + 34.5 - height / 2, WIDTH, height)
    if sheet.outline:
        sheet.text(sheet.say(f"cli-jelly-colour-{colour}"), x + 9, y + 10.5, 18, 7.5, align="left")
    sheet.box(x + 8, y + 62, WIDTH - 16, 17, TINTS[colour], edge=0.8, radius=6)
    sheet.text(str(size), x + 10, y + 70.5, 15, 34)
    if size <= 15:
        dots_in_fives(sheet, size, x + 39, y + 70.5, 4.6)
    else:
        dots_in_fives(sheet, size, x + 39.3, y + 70.5, 2.5, per_row=10)


def _turn_reminder(sheet: Sheet, x: float, y: float) -> None:
    _frame(sheet, x, y, CREAM)
    sheet.text(sheet.say("print-jelly-your-turn"), x + 8, y + 11.5, WIDTH - 16, 14, colour=DEEP)
    for row, (step, sprite) in enumerate(_TURN.items()):
        top = y + 17 + row * 12.7
        sheet.sprite(sprite, x + 7, top, 11)
        sheet.text(sheet.say(f"print-jelly-step-{step}"), x + 20, top + 5.5, 36.5, 9.5, align="left")


def _marker_reminder(sheet: Sheet, x: float, y: float) -> None:
    _frame(sheet, x, y, CREAM)
    sheet.text(sheet.say("print-jelly-your-markers"), x + 8, y + 11.5, WIDTH - 16, 14, colour=DEEP)
    for row, outcome in enumerate(OUTCOMES):
        top = y + 20.5 + row * 12.5
        sheet.text(
            sheet.say(f"print-jelly-after-{outcome}"), x + 8, top, WIDTH - 16, 10, align="left", colour=DEEP
        )
        moves = sheet.say(f"print-jelly-then-{outcome}")
        sheet.text(moves, x + 8, top + 4.6, WIDTH - 16, 9, align="left", bold=False)
