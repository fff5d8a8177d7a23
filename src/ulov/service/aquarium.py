"""What the aquarium's album says of each kind."""

from dataclasses import dataclass

from ulov.core.game import Family
from ulov.table.kinds import WEIGHTS, Kind


@dataclass(frozen=True)
class Rarity:
    kind: Kind
    one_in: int
    """Of so many catches of its family, one is of this kind in the long run."""


@dataclass(frozen=True)
class AlbumPage:
    family: Family
    kinds: list[Rarity]


@dataclass(frozen=True)
class Album:
    pages: list[AlbumPage]


def album() -> Album:
    """How rare each kind is, by the very table from which catches are drawn."""
    return Album(
        [
            AlbumPage(family, [Rarity(kind, sum(kinds.values()) // weight) for kind, weight in kinds.items()])
            for family, kinds in WEIGHTS.items()
        ]
    )
