"""The editions workshop: the engine's limits, its verdict on a draft, and an edition's file."""

from dataclasses import dataclass, replace
from typing import Any

from ulov import registry
from ulov.core.errors import EditionError
from ulov.core.files import write_toml
from ulov.core.game import FEWEST_PLAYERS, EditionLimits, GameKind
from ulov.service.refusals import Problem, problem_of


@dataclass(frozen=True)
class Draft:
    edition: dict[str, Any]
    """In the shape of an edition's file. It may be faulty."""


@dataclass(frozen=True)
class DraftVerdict:
    faults: list[Problem]
    """Each has the `key` that it concerns among its params."""
    most_players: int
    """0 while there is a fault."""
    warnings: list[Problem]
    """What would spoil the game, though it can be played."""


@dataclass(frozen=True)
class EditionFile:
    text: str


def limits() -> dict[str, EditionLimits]:
    return {game: _limits_of(kind) for game, kind in registry.KINDS.items()}


def _limits_of(kind: GameKind[Any, Any, Any]) -> EditionLimits:
    numbers = {name: (least, most) for name, (least, most) in kind.limits.numbers.items()}
    return replace(kind.limits, numbers={**numbers, "players": (FEWEST_PLAYERS, kind.most_players)})


def check(draft: Draft) -> DraftVerdict:
    """Every fault of a draft, or else what is known of its game."""
    try:
        edition = registry.parse_edition(draft.edition)
    except EditionError as error:
        faults = [*map(problem_of, (error, *error.others))]
        # Keys are checked against each other only when all are sound, but a name has no part in that.
        if [(fault.code, fault.params.get("key")) for fault in faults] == [
            ("name-length-out-of-range", "name")
        ]:
            faults += check(Draft({**draft.edition, "name": "?"})).faults
        return DraftVerdict(faults, 0, [])
    return DraftVerdict([], registry.most_players(edition), [*map(problem_of, registry.warnings(edition))])


def read_file(data: bytes) -> Draft:
    return Draft(registry.decode_edition(data).to_table())


def write_file(draft: Draft) -> EditionFile:
    """The TOML of a sound edition, for a parent to edit."""
    return EditionFile(write_toml(registry.parse_edition(draft.edition).to_table()))
