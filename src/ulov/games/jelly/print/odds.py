"""The table of odds, for the sizes and the numbers of nets that this edition has."""

from ulov.coach.forecast import forecast, percent
from ulov.core.dice import catch_chance
from ulov.games.jelly.print.tracks import most_dice
from ulov.games.jelly.rules.cards import JELLYFISH
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.printing.sheet import FAINT, ICE, INK, SEA, WHITE, WIDTH, Sheet

_SIZE_COLUMN = 22
_HEADER = 22


def draw(sheet: Sheet, edition: JellyEdition) -> None:
    say, left = sheet.say, sheet.left
    y = sheet.heading(say("print-jelly-odds-title"), "common/turtle-joy")
    kinds = {effect.kind for effect in edition.effects.values()}
    how = [say(f"cli-catch-{edition.catch}"), say("print-jelly-odds-how")]
    how += [say(f"print-jelly-odds-{kind}") for kind in ("dice", "shrink") if kind in kinds]
    y += sheet.paragraph(" ".join(how), left, y, WIDTH, 11) + 3
    sizes = sorted({JELLYFISH[jellyfish][1] for jellyfish in edition.sea})
    if "shrink" in kinds:
        sizes = list(range(1, sizes[-1] + 1))
    counts = range(1, most_dice(edition) + 1)
    width = min(36, (WIDTH - _SIZE_COLUMN) / len(counts))
    height = min(19, (sheet.bottom - y - _HEADER) / len(sizes))

    sheet.sprite(f"jelly/head-{JELLYFISH[next(iter(edition.sea))][0]}", left, y + 2, _SIZE_COLUMN, 11)
    sheet.text(say("cli-odds-size"), left, y + 17, _SIZE_COLUMN, 10)
    for count in counts:
        x = left + _SIZE_COLUMN + (count - 1) * width
        sheet.sprite("jelly/net", x, y + 1, width, 12)
        sheet.text(say("cli-jelly-nets", count=count, rainbows=0), x + 1, y + 17, width - 2, 10)
    y += _HEADER
    for row, size in enumerate(sizes):
        if row % 2 == 0:
            sheet.box(
                left, y, _SIZE_COLUMN + width * len(counts), height, ICE, edge=0.1 * sheet.outline, radius=1.5
            )
        sheet.text(str(size), left, y + height / 2, _SIZE_COLUMN, min(20, height * 2.2))
        for count in counts:
            chance, x = catch_chance(edition.catch, count, size), left + _SIZE_COLUMN + (count - 1) * width
            has_beads = height >= 11
            middle, type_size = y + height * (0.36 if has_beads else 0.5), min(13, height * 2.1)
            sheet.text(percent(chance), x, middle, width, type_size, colour=INK if chance else FAINT)
            if has_beads:
                pitch = min(2.4, (width - 3) / 10)
                _beads(sheet, forecast(chance).pictured, x + width / 2, y + height * 0.73, pitch)
        y += height


def _beads(sheet: Sheet, filled: float, x: float, y: float, pitch: float) -> None:
    for bead in range(10):
        middle, radius, part = x + (bead - 4.5) * pitch, pitch * 0.42, filled - bead
        fill = INK if sheet.outline else SEA
        sheet.disc(middle, y, radius, fill if part >= 1 else WHITE, edge=0.15)
        if 0 < part < 1:
            sheet.disc(middle, y, radius * part, fill)
