"""The games and shipped editions that the page offers."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol, runtime_checkable

from ulov.bots import arena
from ulov.core.game import FEWEST_PLAYERS, Edition
from ulov.registry import KINDS, new_game, shipped_edition

SECONDS_PER_DECISION = 5
SECONDS_PER_TURN = 10
"""Guesses at a child's pace, with the throws and animations in between. Nobody was timed."""

_GAMES_TIMED = 6


@runtime_checkable
class SuitsAParty(Protocol):
    def for_party(self, players: int) -> Edition:
        """The same game, of a size that gives so many players enough turns each."""


@dataclass(frozen=True)
class ShippedEdition:
    name: str
    minutes: int
    table: dict[str, Any]


@dataclass(frozen=True)
class Party:
    players: int
    minutes: int
    table: dict[str, Any]


@dataclass(frozen=True)
class GameOffer:
    game: str
    fewest_players: int
    most_players: int
    editions: list[ShippedEdition]
    """The one for the youngest comes first."""
    perks: list[dict[str, int]]
    """What each level of help gives."""
    parties: list[Party]
    """An edition sized for each number of players, if the game suits a party."""


@dataclass(frozen=True)
class Catalog:
    games: list[GameOffer]


@cache
def catalog() -> Catalog:
    """The games and their shipped editions."""
    return Catalog(
        [
            GameOffer(game, FEWEST_PLAYERS, kind.most_players, _editions(game), _perks(game), _parties(game))
            for game, kind in KINDS.items()
        ]
    )


def _perks(game: str) -> list[dict[str, int]]:
    house = KINDS[game].house_rules
    return list(map(dict, house.perks)) if house else []


def _editions(game: str) -> list[ShippedEdition]:
    editions = {name: shipped_edition(game, name) for name in KINDS[game].shipped}
    return [ShippedEdition(name, _minutes(edition), edition.to_table()) for name, edition in editions.items()]


def _parties(game: str) -> list[Party]:
    kind = KINDS[game]
    short = shipped_edition(game, kind.shipped[0])
    if not isinstance(short, SuitsAParty):
        return []
    sized = {players: short.for_party(players) for players in range(FEWEST_PLAYERS, kind.most_players + 1)}
    # The sea fixes a party's turns, so that one game tells its length.
    return [Party(count, _minutes(each, count, games=1), each.to_table()) for count, each in sized.items()]


def _minutes(edition: Edition, players: int = FEWEST_PLAYERS, games: int = _GAMES_TIMED) -> int:
    report = arena.run(new_game(edition, players), ["easy"] * players, games, seed=0)
    return minutes_of(report)


def minutes_of(report: arena.Report) -> int:
    """How long children would take over such games; from ten minutes on, to the nearest five."""
    minutes = (report.decisions.mean * SECONDS_PER_DECISION + report.turns.mean * SECONDS_PER_TURN) / 60
    return max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)
