"""An edition's `[rulings]`: where a family reads the leaflet another way than we do.

A game lists its rulings as a `TypedDict` of `Literal`s, in which our own reading comes first.
"""

from collections.abc import Mapping
from typing import Any, get_args, get_type_hints

Rulings = tuple[tuple[str, str], ...]
"""Only those that differ from ours, in the game's own order, so that equal rules make equal editions."""


def readings_of(shape: type) -> dict[str, tuple[str, ...]]:
    return {key: get_args(readings) for key, readings in get_type_hints(shape).items()}


def unlike_ours(chosen: Mapping[str, Any], readings: Mapping[str, tuple[str, ...]]) -> Rulings:
    return tuple((key, chosen[key]) for key, (ours, *_) in readings.items() if chosen.get(key, ours) != ours)
