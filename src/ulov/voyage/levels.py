"""The map, and the levels that it names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Annotated, Any

from ulov import registry
from ulov.core.files import read_shipped
from ulov.core.levels import GuidedLevel
from ulov.voyage.parts import GamePuzzles, Puzzle, Spec
from ulov.voyage.turns import Turn

STARS = 3
"""Of a level: one for each of its puzzles."""


@dataclass(frozen=True)
class Stop:
    name: str
    picture: str
    stars: int
    game: str | None = None
    teaches: str | None = None
    """For a guided game, the edition that it leads to."""
    experiment: str | None = None
    adapts: bool = False
    """Whether its puzzles are made for her each time, so that they are asked for as fresh ones."""


def _stop(name: str) -> Stop:
    source, _, own = name.partition("-")
    if source == "lab":
        return Stop(name, f"lab/story-{own}", 1, experiment=own)
    if own in _puzzles_of(source).turns:
        return Stop(name, f"voyage/{name}", STARS, source, adapts=True)
    file = _file(name)
    if isinstance(file, GuidedLevel):
        return Stop(name, f"{source}/edition-{file.teaches}", STARS, source, file.teaches)
    return Stop(name, f"voyage/{name}", STARS, source)


@dataclass(frozen=True)
class Island:
    idea: str
    ground: str
    stops: tuple[Annotated[Stop, _stop], ...]


@dataclass(frozen=True)
class PuzzleLevel:
    """The file of a level that is no guided game."""

    edition: str
    goal: str
    puzzles: tuple[dict[str, Any], ...]
    changes: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Level:
    name: str
    game: str
    edition: Mapping[str, Any]
    goal: str
    specs: tuple[Spec, ...]

    @property
    def part(self) -> GamePuzzles:
        return _puzzles_of(self.game)

    def pose(self, spec: Spec, chance: Random) -> Puzzle:
        return self.part.pose(self.edition, self.goal, spec, chance)

    def puzzles(self) -> list[Puzzle]:
        return [self.pose(spec, Random(0)) for spec in self.specs]


@cache
def islands() -> tuple[Island, ...]:
    found: tuple[Island, ...] = read_shipped(dict[str, tuple[Island, ...]], __package__, "map.toml")[
        "islands"
    ]
    return found


@cache
def levels() -> dict[str, Level]:
    """Those whose puzzles are in a file, in the map's order."""
    stops = [stop for island in islands() for stop in island.stops if not stop.adapts]
    return {stop.name: _level(stop.name, stop.game) for stop in stops if stop.game and not stop.teaches}


@cache
def turn_levels() -> dict[str, type[Turn]]:
    """Those that are played on the whole table."""
    names = [stop.name.partition("-") for island in islands() for stop in island.stops if stop.adapts]
    return {f"{game}-{own}": _puzzles_of(game).turns[own] for game, _, own in names}


def idea_of(stop: str) -> str:
    return next(island.idea for island in islands() if any(each.name == stop for each in island.stops))


def _puzzles_of(game: str) -> GamePuzzles:
    part: GamePuzzles = registry.KINDS[game].part("puzzles")
    return part


def _level(name: str, game: str) -> Level:
    file = _file(name)
    edition = registry.shipped_edition(game, file.edition).to_table() | file.changes
    return Level(name, game, edition, file.goal, file.puzzles)


@cache
def _file(name: str) -> Any:
    game, _, own = name.partition("-")
    return read_shipped(PuzzleLevel | GuidedLevel, registry.KINDS[game].package, f"levels/{own}.toml")
