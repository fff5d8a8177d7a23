"""The small kit's cards. They have no backs, so their shapes tell the sea from the deck."""

from functools import partial

from ulov.games.jelly.print import actions
from ulov.games.jelly.print.cards import TINTS
from ulov.games.jelly.rules.cards import COLOURS, JELLYFISH, Card, Jellyfish, sprite_of
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.printing.cutting import CuttingGrid, Piece
from ulov.printing.dice import dots_in_fives
from ulov.printing.sheet import PagePainter, Sheet

_SEA_WIDTH, _SEA_HEIGHT = 38, 33
_WIDTH, _HEIGHT = 27, 44


def pages(sheet: Sheet, edition: JellyEdition) -> list[PagePainter]:
    largest = max(JELLYFISH[each][1] for each in edition.sea)
    sea: list[Piece] = []
    deck: list[Piece] = []
    for jellyfish, count in edition.sea.items():
        sea += [(partial(_jellyfish, sheet, jellyfish, largest),)] * count
    for card, count in edition.deck.items():
        if card in COLOURS:
            deck += [(partial(_net, sheet, card),)] * count
        else:
            deck += [(actions.painter(sheet, edition, card, _WIDTH, _HEIGHT, rim=1.2),)] * count
    return [
        *CuttingGrid(sheet, _SEA_WIDTH, _SEA_HEIGHT).pages(sea),
        *CuttingGrid(sheet, _WIDTH, _HEIGHT).pages(deck),
    ]


def _jellyfish(sheet: Sheet, jellyfish: Jellyfish, largest: int, x: float, y: float) -> None:
    colour, size = JELLYFISH[jellyfish]
    sheet.box(x + 1.4, y + 1.4, _SEA_WIDTH - 2.8, _SEA_HEIGHT - 2.8, TINTS[colour], edge=0.7, radius=3.5)
    height = 15 + 8.5 * size / largest
    sheet.sprite(f"jelly/jelly-{colour}", x + 2.4, y + 14.5 - height / 2, 19.6, height)
    sheet.text(sheet.say(f"cli-jelly-colour-{colour}"), x + 3.5, y + 28.4, 17.4, 7)
    sheet.text(str(size), x + 22, y + 10, 13, 28)
    dots_in_fives(
        sheet, size, x + 28.6, y + 22.5, 2.6 if size <= 25 else 1.25, per_row=5 if size <= 25 else 10
    )


def _net(sheet: Sheet, card: Card, x: float, y: float) -> None:
    sheet.sprite(sprite_of(card), x + 1, y + 1.2, _WIDTH - 2, 35.5)
    sheet.text(sheet.say(f"cli-jelly-card-{card}"), x + 2, y + 39.8, _WIDTH - 4, 8)
