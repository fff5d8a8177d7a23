"""The games and shipped editions that the start page offers."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from ulov.bots import bot
from ulov.core.game import FEWEST_PLAYERS, Edition
from ulov.games import KINDS, new_game, shipped_edition

SECONDS_PER_DECISION = 6
"""A guess at a child's pace, with the throws and animations in between."""

_GAMES_TIMED = 6


@dataclass(frozen=True)
class ShippedEdition:
    name: str
    minutes: int
    table: dict[str, Any]


@dataclass(frozen=True)
class GameOffer:
    game: str
    fewest_players: int
    most_players: int
    editions: list[ShippedEdition]
    """The one for the youngest comes first."""


@dataclass(frozen=True)
class Catalog:
    games: list[GameOffer]


@cache
def catalog() -> Catalog:
    return Catalog(
        [GameOffer(game, FEWEST_PLAYERS, kind.most_players, _editions(game)) for game, kind in KINDS.items()]
    )


def _editions(game: str) -> list[ShippedEdition]:
    editions = {name: shipped_edition(game, name) for name in KINDS[game].shipped}
    return [ShippedEdition(name, _minutes(edition), edition.to_table()) for name, edition in editions.items()]


def _minutes(edition: Edition) -> int:
    """How long two `easy` players take, to the nearest five minutes."""
    game, rng, player, decisions = new_game(edition, FEWEST_PLAYERS), Random(0), bot("easy", seed=0), 0
    for _ in range(_GAMES_TIMED):
        state = game.start()
        while not state.is_over:
            decisions += not state.is_chance
            state.apply(
                state.sample_chance(rng) if state.is_chance else player.choose(state.view(state.seat))
            )
    return max(5, 5 * round(decisions / _GAMES_TIMED * SECONDS_PER_DECISION / 60 / 5))
