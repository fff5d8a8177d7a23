"""Putting a booklet's pages in order."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ulov.core.errors import UlovError, shown
from ulov.core.game import Edition
from ulov.printing.choices import Booklet, KitPart, Paper
from ulov.printing.guide import full_kit, small_kit
from ulov.printing.parts import GamePrint, Part, lay_out
from ulov.printing.sheet import FAINT, UNPRINTED, Sheet
from ulov.printing.worksheet import worksheet_pages
from ulov.registry import KINDS
from ulov.wording import Language, wording
from ulov.wording.editions import edition_name


def bind(
    edition: Edition,
    language: Language,
    paper: Paper,
    outline: bool,
    booklet: Booklet,
    part: str | None,
    second: Language | None,
) -> bytes:
    game: GamePrint = KINDS[edition.game].part("print")
    with _blank(language, paper, outline) as sheet:
        title = sheet.say(f"game-name-{edition.game}")
        sheet.pdf.set_title(f"{title}: {edition_name(sheet.say, edition)}")
        if booklet == "worksheet":
            sheets = [sheet, sheet.worded_by(wording(second))] if second else [sheet]
            pages = worksheet_pages(sheet, {each.say: game.experiments(each, edition) for each in sheets})
        elif booklet == "small":
            pages = small_kit(sheet, edition, game.small_kit(sheet, edition))
        else:
            parts = full_kit(sheet, edition, game.kit(sheet, edition))
            pages, _ = lay_out(parts if part is None else [_named(parts, part)])
        for number, draw in enumerate(pages, 1):
            if number > 1:
                sheet.pdf.add_page()
            draw()
            _number(sheet, f"{title} · {number}/{len(pages)}", is_beside=paper == "letter")
        return sheet.finish()


def list_parts(edition: Edition, paper: Paper) -> list[KitPart]:
    game: GamePrint = KINDS[edition.game].part("print")
    with _blank("en", paper, outline=False) as sheet:
        return [
            KitPart(part.name, part.sprite, len(lay_out([part])[0]), two_sided=part.sides == 2)
            for part in full_kit(sheet, edition, game.kit(sheet, edition))
        ]


@contextmanager
def _blank(language: Language, paper: Paper, outline: bool) -> Iterator[Sheet]:
    with tempfile.TemporaryDirectory(prefix="ulov-fonts-", ignore_cleanup_errors=True) as folder:
        yield Sheet(wording(language), paper, outline, Path(folder))


def _named(parts: list[Part], name: str) -> Part:
    by_name = {part.name: part for part in parts}
    if name not in by_name:
        raise UlovError("kit-lacks-part", key="part", value=shown(name), allowed=", ".join(by_name))
    return by_name[name]


def _number(sheet: Sheet, text: str, is_beside: bool) -> None:
    """Narrow enough to stand between two cut marks. Letter paper has room for it only at the side."""
    x, y = (
        (UNPRINTED + 1.3, sheet.height / 2)
        if is_beside
        else (sheet.width / 2, sheet.height - UNPRINTED - 1.3)
    )
    with sheet.pdf.rotation(90 * is_beside, x, y):
        sheet.text(text, x - 12.5, y, 25, 6.5, colour=FAINT)
