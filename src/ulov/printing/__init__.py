"""Print and play: any edition as a vector PDF, drawn with the page's own art."""

from ulov.core.errors import UlovError
from ulov.core.game import Edition
from ulov.printing.choices import PAPERS, Booklet, KitPart, Paper
from ulov.registry import KINDS
from ulov.wording import Language

__all__ = ["PAPERS", "Booklet", "KitPart", "Paper", "kit_parts", "make_pdf", "print_warning"]


def make_pdf(
    edition: Edition,
    language: Language = "en",
    paper: Paper = "a4",
    outline: bool = False,
    booklet: Booklet = "kit",
    part: str | None = None,
    second_language: Language | None = None,
) -> bytes:
    """A game to cut out, or a worksheet on its chances. `outline` leaves the colouring to a child.

    `part` names one of `kit_parts`, which is then printed alone. A worksheet may have a `second_language`
    beside the first.
    """
    from ulov.printing.binding import bind  # fpdf2 is slow to import, and only these calls need it.

    if part is not None and booklet != "kit":
        raise UlovError("one-printout-at-a-time", key="part")
    if second_language is not None and booklet != "worksheet":
        raise UlovError("second-language-needs-worksheet", key="second_language")
    return bind(edition, language, paper, outline, booklet, part, second_language)


def kit_parts(edition: Edition, paper: Paper = "a4") -> list[KitPart]:
    from ulov.printing.binding import list_parts

    return list_parts(edition, paper)


def print_warning(edition: Edition) -> UlovError | None:
    from ulov.printing.fonts import unprintable

    letters = unprintable("".join([edition.name, *KINDS[edition.game].part("print").own_names(edition)]))
    return UlovError("letters-unprintable", letters=letters) if letters else None
