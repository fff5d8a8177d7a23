"""Print and play: any edition as a vector PDF, drawn with the page's own art."""

from ulov.core.errors import UlovError
from ulov.core.game import Edition
from ulov.printing.choices import PAPERS, Booklet, Paper
from ulov.wording import Language

__all__ = ["PAPERS", "Booklet", "Paper", "make_pdf", "print_warning"]


def make_pdf(
    edition: Edition,
    language: Language = "en",
    paper: Paper = "a4",
    outline: bool = False,
    booklet: Booklet = "kit",
) -> bytes:
    """The whole game to cut out, or a worksheet on its chances. `outline` leaves the colouring to a child."""
    from ulov.printing.binding import bind  # fpdf2 is slow to import, and only this call needs it.

    return bind(edition, language, paper, outline, booklet)


def print_warning(edition: Edition) -> UlovError | None:
    from ulov.printing.fonts import unprintable

    letters = unprintable(edition.name)
    return UlovError("letters-unprintable", letters=letters) if letters else None
