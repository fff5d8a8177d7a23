"""The PDFs that come with the offline app, which cannot draw any itself. The page knows their names."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from ulov.core.game import Edition
from ulov.printing import PAPERS, Booklet, Paper, make_pdf
from ulov.registry import KINDS, shipped_edition
from ulov.wording import LANGUAGES, Language

_KITS: tuple[Booklet, ...] = ("small", "kit")


def _choices() -> Iterator[tuple[str, str, Booklet]]:
    for kind in KINDS.values():
        if "print" in kind.parts:
            yield from product([kind.name], kind.shipped, _KITS)
            yield kind.name, "classic", "worksheet"


@cache
def ready_kits() -> dict[str, tuple[Edition, Language, Paper, bool, Booklet]]:
    """The arguments of `make_pdf`, by the file's name."""
    return {
        f"{game}-{edition}-{booklet}-{language}-{paper}.pdf": (
            shipped_edition(game, edition), language, paper, False, booklet,
        )
        for game, edition, booklet in _choices()
        for language in LANGUAGES
        for paper in PAPERS
    }  # fmt: skip


def draw_kit(name: str) -> bytes:
    return make_pdf(*ready_kits()[name])
