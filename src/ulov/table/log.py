"""The log is the game: a room is its `Setup` and its entries, the first of which has `rev` 1.

These are saved, so a change to their JSON needs a new `FORMAT` and a way to read the old one.
"""

import json
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any, Literal, Self, get_args

from ulov.core.errors import UlovError
from ulov.core.game import Game, State
from ulov.core.record import Level
from ulov.games import new_game, parse_edition

FORMAT = 1

Colour = Literal["red", "teal", "violet", "orange", "lime", "rose"]
Origin = Literal["new", "record", "lesson"]

COLOURS: tuple[Colour, ...] = get_args(Colour)


@dataclass(frozen=True)
class Seat:
    """A person's, a bot's, or open. A person's seat with a `bot` is being played for her."""

    colour: Colour
    name: str | None = None
    bot: Level | None = None
    keys: tuple[str, ...] = ()
    """The hashes of the tokens that may act for this seat."""
    wins: int = 0
    """In this company's earlier games."""

    @property
    def is_open(self) -> bool:
        return self.name is None

    @property
    def is_person(self) -> bool:
        return bool(self.keys)


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...]
    host_keys: tuple[str, ...]
    next_room: str | None = None
    """Where the company went to play again."""

    @property
    def is_full(self) -> bool:
        return not any(seat.is_open for seat in self.seats)

    def is_bot_due(self, state: State) -> bool:
        return self.is_full and not state.is_over and self.seats[state.seat].bot is not None

    def knows(self, key: str) -> bool:
        return key in self.host_keys or any(key in seat.keys for seat in self.seats)


@dataclass(frozen=True)
class Setup:
    game: Game
    origin: Origin
    salt: str

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "edition": self.game.edition.to_table(),
            "players": self.game.players,
            "origin": self.origin,
            "salt": self.salt,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        if data["format"] != FORMAT:
            raise UlovError("room-from-newer-version")
        return cls(_game(json.dumps(data["edition"]), data["players"]), data["origin"], data["salt"])


@lru_cache(maxsize=64)
def _game(edition: str, players: int) -> Game:
    """Rooms of one edition share it, with all that is worked out from it."""
    return new_game(parse_edition(json.loads(edition)), players)


@dataclass(frozen=True)
class Entry:
    """One change, saved as a whole: a new seating or an undo, then moves."""

    moves: tuple[str, ...] = ()
    """Decisions, and the chance outcomes that followed them."""
    seat: int | None = None
    id: str | None = None
    """Who asked for this, and the sender's own mark, by which a repeat is known."""
    undo: bool = False
    seating: Seating | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            name: value for name, value in asdict(self).items() if value is not None and value is not False
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        seating = _read_seating(data["seating"]) if "seating" in data else None
        return cls(tuple(data["moves"]), data.get("seat"), data.get("id"), data.get("undo", False), seating)


@dataclass(frozen=True)
class Standing:
    """How a room stands after its last entry: enough to list it without replaying its log."""

    seating: Seating
    scores: list[int]
    winners: list[int]
    is_bot_due: bool

    @classmethod
    def of(cls, seating: Seating, state: State) -> Self:
        return cls(seating, state.scores, state.winners, seating.is_bot_due(state))

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(_read_seating(data["seating"]), data["scores"], data["winners"], data["is_bot_due"])

    @property
    def wins(self) -> list[int]:
        """In this company's games, this one included."""
        return [seat.wins + (number in self.winners) for number, seat in enumerate(self.seating.seats)]


def _read_seating(data: dict[str, Any]) -> Seating:
    seats = tuple(Seat(**{**seat, "keys": tuple(seat["keys"])}) for seat in data["seats"])
    return Seating(seats, tuple(data["host_keys"]), data["next_room"])
