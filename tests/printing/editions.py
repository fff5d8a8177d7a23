"""Editions that try the layout, and their PDFs, each drawn once."""

from functools import cache
from string import ascii_uppercase

from tests.engine.builders import changed_edition
from tests.printing.reading import read
from ulov.printing import make_pdf
from ulov.registry import KINDS, parse_edition, shipped_edition

ODD_NAME = "<b>Ґава</b> **Łódź** {nb} 🐟"
ICE, JELLY = (shipped_edition(game, "classic").to_table() for game in ("ice", "jelly"))
ICE_EDITIONS = {name: shipped_edition("ice", name) for name in KINDS["ice"].shipped} | {
    "large": parse_edition(
        ICE
        | {"board": "\n".join(" ".join(letter * 26) for letter in ascii_uppercase[:9])}
        | {"fish": {"small": 200, "big": 50, "big_points": 10, "goal": 1000}}
        | {"supply": {"drops": 100, "crystals": 100}}
    ),
    "smallest": parse_edition(
        ICE | {"name": ODD_NAME, "board": ". . A B", "supply": {"drops": 0, "crystals": 0}}
    ),
}
JELLY_EDITIONS = {
    "classic": shipped_edition("jelly", "classic"),
    "large": parse_edition(
        JELLY
        | {"catch": "torn", "jellyfish": {"purple": list(range(1, 49)), "orange": [48] * 8}}
        | {"nets": {"purple": 20, "orange": 10}, "tracks": {"draw": [0] * 10, "play": [8] * 10}}
    ),
    "smallest": parse_edition(
        JELLY | {"hand": 1, "jellyfish": {"pink": [1]}, "nets": {"pink": 2}, "actions": {}}
    ),
}
OWN_ICE, OWN_JELLY = (parse_edition(changed_edition(game)) for game in ("ice", "jelly"))


@cache
def _drawn(*wish):
    return read(make_pdf(*wish))


def kit(edition, language="en", paper="a4", outline=False, *, booklet="kit", part=None):
    return _drawn(edition, language, paper, outline, booklet, part)


def small(edition, language="en", paper="a4"):
    return kit(edition, language, paper, booklet="small")
