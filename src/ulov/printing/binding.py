"""Putting a booklet's pages in order."""

import tempfile
from pathlib import Path

from ulov.core.game import Edition
from ulov.games import KINDS
from ulov.printing.choices import Booklet, Paper
from ulov.printing.guide import kit_pages
from ulov.printing.parts import GamePrint
from ulov.printing.sheet import FAINT, Sheet
from ulov.printing.worksheet import worksheet_pages
from ulov.wording import Language, wording
from ulov.wording.editions import edition_name


def bind(edition: Edition, language: Language, paper: Paper, outline: bool, booklet: Booklet) -> bytes:
    words = wording(language)
    game: GamePrint = KINDS[edition.game].part("print")
    title, name = words(f"game-name-{edition.game}"), edition_name(words, edition)
    with tempfile.TemporaryDirectory(prefix="ulov-fonts-", ignore_cleanup_errors=True) as folder:
        sheet = Sheet(words, paper, outline, Path(folder))
        sheet.pdf.set_title(f"{title}: {name}")
        if booklet == "kit":
            pages = kit_pages(sheet, edition.game, title, name, game.kit(sheet, edition))
        else:
            pages = worksheet_pages(sheet, game.experiments(sheet, edition))
        for number, draw in enumerate(pages, 1):
            sheet.pdf.add_page()
            draw()
            # Narrow enough to stand between two cut marks of a sheet of tokens.
            footer = f"{title} · {number}/{len(pages)}"
            sheet.text(footer, sheet.width / 2 - 12.5, sheet.height - 5.8, 25, 6.5, colour=FAINT)
        return sheet.finish()
