"""The face of an action card, at any size: its name, its picture, and what it does, drawn and in words."""

from dataclasses import dataclass

from ulov.games.jelly.rules.cards import COLOURS, Card, sprite_of
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.printing.cutting import SidePainter
from ulov.printing.dice import dots_in_fives
from ulov.printing.sheet import CREAM, WHITE, Sheet


@dataclass(frozen=True)
class _Face:
    name: str
    picture: str
    words: str
    rebus: list[str | int]
    """Sprites, and amounts."""


def painter(
    sheet: Sheet, edition: JellyEdition, card: Card, width: float, height: float, rim: float
) -> SidePainter:
    face = _face(sheet, edition, card)
    wide, high = width - 2 * rim, height - 2.4 * rim
    room, size = wide * 0.9, 4.2 + wide * 0.12
    side = min(high * 0.145, room * 0.94 / len(face.rebus))

    def draw(x: float, y: float) -> None:
        left, y = x + (width - room) / 2, y + 1.2 * rim
        sheet.box(x + rim, y, wide, high, CREAM, edge=wide * 0.028, radius=wide * 0.13)
        sheet.caption(face.name, left, y + high * 0.025, room, high * 0.125, size * 1.25, bold=True)
        sheet.sprite(face.picture, left, y + high * 0.15, room, high * 0.42)
        sheet.box(left, y + high * 0.585, room, high * 0.17, WHITE, edge=wide * 0.008, radius=wide * 0.07)
        _rebus(sheet, face.rebus, x + width / 2, y + high * 0.67, side)
        sheet.caption(face.words, left, y + high * 0.76, room, high * 0.215, size)

    return draw


def _face(sheet: Sheet, edition: JellyEdition, card: Card) -> _Face:
    own = next((each for each in edition.cards if each.key == card), None)
    name = own.name if own else sheet.say(f"print-card-{card}")
    picture = f"aquarium/{own.picture}" if own else sprite_of(card)
    if effect := edition.effects.get(card):
        words = sheet.say(f"print-effect-{effect.kind}", count=effect.amount)
        amount = -effect.amount if effect.kind == "shrink" else effect.amount
        return _Face(name, picture, words, [amount, f"jelly/effect-{effect.kind}"])
    rebus: list[str | int] = ["jelly/miss", "signs/then", "common/dice"]
    if card == "rainbow":
        rebus = [f"jelly/head-{colour}" for colour in COLOURS if colour in dict(edition.jellyfish)]
    return _Face(name, picture, sheet.say(f"print-effect-{card}"), rebus)


def _rebus(sheet: Sheet, rebus: list[str | int], x: float, y: float, side: float) -> None:
    for place, item in enumerate(rebus):
        left = x + (place - len(rebus) / 2) * side
        if isinstance(item, str):
            sheet.sprite(item, left, y - side / 2, side)
        else:
            number = f"{item:+}".replace("-", "\N{MINUS SIGN}")
            sheet.text(number, left - side * 0.2, y - side * 0.18, side, side * 1.9)
            dots_in_fives(sheet, abs(item), left + side * 0.3, y + side * 0.33, side * 0.2)
