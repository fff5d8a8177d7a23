"""Which kind of fish or jellyfish each catch turns out to be. A kind is looks only: no rule reads it."""

from bisect import bisect
from hashlib import sha256
from itertools import accumulate
from typing import Literal

from ulov.core.game import Family

Kind = Literal[
    "perch",
    "clownfish",
    "goldfish",
    "angelfish",
    "pufferfish",
    "boxfish",
    "flyingfish",
    "seahorse",
    "lionfish",
    "seadragon",
    "pike",
    "catfish",
    "ray",
    "eel",
    "sailfish",
    "sunfish",
    "anglerfish",
    "whaleshark",
    "moon",
    "nettle",
    "egg",
    "cauliflower",
    "lantern",
    "mane",
    "comb",
    "crown",
]

WEIGHTS: dict[Family, dict[Kind, int]] = {
    "small-fish": {
        "perch": 40,
        "clownfish": 40,
        "goldfish": 25,
        "angelfish": 25,
        "pufferfish": 20,
        "boxfish": 20,
        "flyingfish": 10,
        "seahorse": 8,
        "lionfish": 8,
        "seadragon": 4,
    },
    "big-fish": {
        "pike": 50,
        "catfish": 40,
        "ray": 40,
        "eel": 25,
        "sailfish": 20,
        "sunfish": 10,
        "anglerfish": 10,
        "whaleshark": 5,
    },
    "jellyfish": {
        "moon": 50,
        "nettle": 40,
        "egg": 40,
        "cauliflower": 25,
        "lantern": 20,
        "mane": 10,
        "comb": 10,
        "crown": 5,
    },
}
"""Each divides its family's sum, so that the album's "1 in 20" is exact."""


def draw_kind(family: Family, salt: str, seat: int, number: int) -> Kind:
    """The same catch always gives the same. No move goes into it, so it tells nothing of a hand."""
    bounds = list(accumulate(WEIGHTS[family].values()))
    lot = int.from_bytes(sha256(f"catch {salt} {seat} {number}".encode()).digest()) % bounds[-1]
    return list(WEIGHTS[family])[bisect(bounds, lot)]
