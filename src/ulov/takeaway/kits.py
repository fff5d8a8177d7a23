"""The PDFs that come with the offline app, which cannot draw any itself. The page knows their names."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations, product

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


def _languages(booklet: Booklet) -> Iterator[tuple[Language, Language | None]]:
    yield from product(LANGUAGES, [None])
    if booklet == "worksheet":
        yield from permutations(LANGUAGES, 2)


@cache
def ready_kits() -> dict[str, tuple[Edition, Language, Paper, bool, Booklet, None, Language | None]]:
    """The arguments of `make_pdf`, by the file's name."""
    return {
        "-".join(filter(None, [game, edition, booklet, language, second, paper])) + ".pdf": (
            shipped_edition(game, edition), language, paper, False, booklet, None, second,
        )
        for game, edition, booklet in _choices()
        for language, second in _languages(booklet)
        for paper in PAPERS
    }  # fmt: skip


def draw_kit(name: str) -> bytes:
    return make_pdf(*ready_kits()[name])
