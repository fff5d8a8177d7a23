"""Catch tokens, which stand in for the shaken box, and the markers that lie on holes and floes."""

from collections import Counter
from functools import partial
from random import Random

from ulov.core.dice import binomial
from ulov.games.ice.rules.edition import IceEdition
from ulov.printing.cutting import CuttingGrid, Piece, SidePainter
from ulov.printing.sheet import Sheet

Catch = tuple[int, int]
"""Small fish and big fish."""

_WIDTH, _HEIGHT = 27, 22
_SHAKES = 200
_GIRTH = {"ice/fish-small": 0.8, "ice/fish-big": 1.05}
"""Without colour, only their size tells them apart."""
_SPOTS: dict[int, tuple[float, list[tuple[float, float]]]] = {
    1: (19, [(0, 0)]),
    2: (13.5, [(-5.5, -3.6), (5.5, 3.6)]),
    3: (11.5, [(-6.2, -4.6), (6.2, -4.6), (0, 4.6)]),
    4: (11, [(-6.2, -4.8), (6.2, -4.8), (-6.2, 4.8), (6.2, 4.8)]),
}
"""For a few fish, the size of each and their places round the token's middle."""


def shake(edition: IceEdition) -> list[Catch]:
    """A catch for each hole (I3). Paper is shaken once for good, so this is the most typical of many."""
    rng, holes = Random(0), len(edition.board.places)
    small_shares, big_shares, all_shares = (
        {count: float(chance) for count, chance in binomial(fish, holes).items()}
        for fish in (edition.small, edition.big, edition.small + edition.big)
    )

    def once() -> list[Catch]:
        small, big = (Counter(rng.choices(range(holes), k=fish)) for fish in (edition.small, edition.big))
        return [(small[hole], big[hole]) for hole in range(holes)]

    def oddness(catches: list[Catch]) -> float:
        smalls, bigs = zip(*catches, strict=True)
        tallies = (Counter(smalls), Counter(bigs), Counter(map(sum, catches)))
        return sum(
            abs(tally[count] - share * holes)
            for tally, shares in zip(tallies, (small_shares, big_shares, all_shares), strict=True)
            for count, share in shares.items()
        )

    return sorted(min((once() for _ in range(_SHAKES)), key=oddness), reverse=True)


def grid(sheet: Sheet) -> CuttingGrid:
    return CuttingGrid(sheet, _WIDTH, _HEIGHT)


def catch_tokens(sheet: Sheet, edition: IceEdition) -> list[Piece]:
    back = _marker(sheet, "ice/hole-open", 31)
    return [(partial(_catch, sheet, each), back) for each in shake(edition)]


def fished_markers(sheet: Sheet, edition: IceEdition) -> int:
    """One for each hole, but no further sheet for the last few: games end long before all are fished."""
    holes = len(edition.board.places)
    overflow = (edition.drops + edition.crystals + holes) % grid(sheet).capacity
    return holes - overflow if overflow <= holes // 8 else holes


def weather(sheet: Sheet, edition: IceEdition) -> list[Piece]:
    drop, crystal = (_marker(sheet, sprite, 19) for sprite in ("ice/drop", "ice/crystal"))
    return [(face,) for face in [drop] * edition.drops + [crystal] * edition.crystals]


def empty_holes(sheet: Sheet, edition: IceEdition) -> list[Piece]:
    return [(_marker(sheet, "ice/hole-fished", 25),)] * fished_markers(sheet, edition)


def _marker(sheet: Sheet, sprite: str, size: float) -> SidePainter:
    return lambda x, y: sheet.sprite(sprite, x + (_WIDTH - size) / 2, y + (_HEIGHT - size) / 2, size)


def _catch(sheet: Sheet, catch: Catch, x: float, y: float) -> None:
    kinds = [(sprite, count) for sprite, count in zip(_GIRTH, catch, strict=True) if count]
    if not kinds:
        _marker(sheet, "ice/splash", 15)(x, y)
    elif sum(catch) in _SPOTS:
        room, spots = _SPOTS[sum(catch)]
        fish = [sprite for sprite, count in kinds for _ in range(count)]
        for sprite, (across, down) in zip(fish, spots, strict=True):
            size = room * _GIRTH[sprite]
            sheet.sprite(sprite, x + (_WIDTH - size) / 2 + across, y + (_HEIGHT - size) / 2 + down, size)
    else:
        for row, (sprite, count) in enumerate(kinds):
            middle = y + _HEIGHT / 2 + (row - (len(kinds) - 1) / 2) * 9.5
            sheet.sprite(sprite, x + 2, middle - 5.5 * _GIRTH[sprite], 11, 11 * _GIRTH[sprite])
            sheet.text(f"×{count}", x + 13.5, middle, 12, 16)
