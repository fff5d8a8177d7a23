"""The log is the game: a room is its `RoomSetup` and its entries, the first of which has `rev` 1.

These are saved, so a change to their JSON needs a new `FORMAT` and a way to read the old one.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Literal, Self

from ulov.bots.buddy import next_skill
from ulov.core.errors import UlovError
from ulov.core.game import Game, State
from ulov.core.record import Record, StandIn
from ulov.core.setup import FIRST_SKILL, UNDERSTUDY, ByLink, Colour, Difficulty, SeatSetup, Setup, fields_of
from ulov.registry import new_game, parse_edition
from ulov.table.kinds import Kind

FORMAT = 2
"""As for a record, a room with no house rules is still written in format 1."""
ENTRY_FORMAT = 3
"""The second release wrapped an entry that changes the helps, under this number."""

Origin = Literal["new", "record", "lesson"]

_LATER_KEYS = {"nicknamed": False, "skill": FIRST_SKILL, "child": None, "device": 0, "program": False}
"""Those that a saved seat leaves out while they have these values."""


@dataclass(frozen=True)
class Seat(SeatSetup):
    """A person's, a program's, a bot's, or open. A person's seat with a `bot` is being played for her."""

    keys: tuple[str, ...] = ()
    """The hashes of the tokens that may act for this seat."""
    wins: int = 0
    """In these players' earlier games."""
    is_person: bool = False

    @property
    def is_open(self) -> bool:
        return self.name is None

    @property
    def is_robot(self) -> bool:
        """Whether a bot or a program makes its moves now."""
        return self.bot is not None or self.program

    @property
    def setup(self) -> SeatSetup:
        """Whose seat it is, whoever stands in."""
        bot = None if self.is_person else self.bot or (UNDERSTUDY if self.program else None)
        return SeatSetup(**{**fields_of(SeatSetup, self), "bot": bot})

    def has_person_of(self, other: Self) -> bool:
        """Whether both are one person's. Her name or her token may change, but not both at once."""
        is_same = self.name == other.name or not {*self.keys}.isdisjoint(other.keys)
        return (
            self.is_person and other.is_person and (is_same or bool(self.child and self.child == other.child))
        )

    def is_played_by(self, later: Self) -> bool:
        """Whether the one who moves here is she whose seat this is later."""
        return self.bot is None and self.has_person_of(later) if later.is_person else not self.is_person

    def to_json(self) -> dict[str, Any]:
        """In a saved room only people and programs have tokens, so `is_person` needs no key of its own."""
        usual = {"is_person": self.is_person, **_LATER_KEYS}
        return {name: value for name, value in vars(self).items() if (name, value) not in usual.items()}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        keys, later = tuple(data["keys"]), {key: data[key] for key in _LATER_KEYS if key in data}
        is_person = bool(keys) and not later.get("program")
        return cls(data["colour"], data["name"], data["bot"], keys, data["wins"], is_person, **later)


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...]
    host_keys: tuple[str, ...] = ()
    next_room: str | None = None
    """Where the players went to play again."""

    @classmethod
    def at_one_screen(cls, record: Record) -> Self:
        """A record's players, in a room that nobody joins and that is never saved."""
        return cls(tuple(Seat(**vars(seat), is_person=not seat.bot) for seat in record.seats))

    @cached_property
    def is_full(self) -> bool:
        return not any(seat.is_open for seat in self.seats)

    @cached_property
    def players(self) -> "list[Player]":
        """While nobody has won."""
        return _players(self.seats, ())

    @cached_property
    def people_at_play(self) -> tuple[int, ...]:
        """The seats of those for whom no bot is standing in."""
        return tuple(number for number, seat in enumerate(self.seats) if seat.is_person and not seat.bot)

    @cached_property
    def has_far_seats(self) -> bool:
        return any(seat.device for seat in self.seats)

    def is_bot_due(self, state: State) -> bool:
        return self.is_full and not state.is_over and self.seats[state.seat].bot is not None

    def knows(self, key: str) -> bool:
        return key in self.host_keys or any(key in seat.keys for seat in self.seats)

    @cached_property
    def json(self) -> dict[str, Any]:
        """Every move saves it again."""
        seats = [seat.to_json() for seat in self.seats]
        return {"seats": seats, "host_keys": self.host_keys, "next_room": self.next_room}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(tuple(map(Seat.from_json, data["seats"])), tuple(data["host_keys"]), data["next_room"])


@dataclass(frozen=True)
class RoomSetup(Setup):
    origin: Origin
    salt: str
    of_class: str | None = None
    """The code of the class that it was dealt for, and is deleted with."""
    stand_ins: tuple[StandIn, ...] = ()
    """In the moves that came with a record."""

    @classmethod
    def of_record(cls, record: Record, origin: Origin, salt: str = "") -> Self:
        return cls(**fields_of(Setup, record.setup), origin=origin, salt=salt, stand_ins=record.stand_ins)

    def with_helps(self, helps: tuple[int, ...] | None) -> Self:
        if helps is None:
            return self
        game = self.game
        return replace(self, game=new_game(game.edition, game.players, helps, game.together))

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT if self.game.options else 1,
            **self.choices_json(),
            "players": self.game.players,
            "origin": self.origin,
            "salt": self.salt,
            **({"class": self.of_class} if self.of_class else {}),
            **({"stand_ins": self.stand_ins} if self.stand_ins else {}),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        if data["format"] not in (1, FORMAT):
            raise UlovError("room-from-newer-version")
        helps = tuple(data["helps"]) if "helps" in data else None
        game = _game(json.dumps(data["edition"]), data["players"], helps, data.get("together"))
        stand_ins = tuple(StandIn(*row) for row in data.get("stand_ins", ()))
        flags = {key: data.get(key, False) for key in ("open_hands", "real_dice")}
        by_link = ByLink(**data["by_link"]) if "by_link" in data else None
        return cls(game, data["origin"], data["salt"], data.get("class"), stand_ins, **flags, by_link=by_link)


@lru_cache(maxsize=64)
def _game(edition: str, players: int, helps: tuple[int, ...] | None, together: int | None) -> Game:
    """Rooms of one edition share it, with all that is worked out from it."""
    return new_game(parse_edition(json.loads(edition)), players, helps, together)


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
    helps: tuple[int, ...] | None = None
    """Each seat's help from here on, in place of the setup's. Only before the first move."""

    def to_json(self) -> dict[str, Any]:
        data = {**vars(self), "seating": self.seating and self.seating.json}
        return {name: value for name, value in data.items() if value is not None and value is not False}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        if "format" in data:
            if data["format"] != ENTRY_FORMAT:
                raise UlovError("room-from-newer-version")
            data = data["entry"]
        seating = Seating.from_json(data["seating"]) if "seating" in data else None
        helps = tuple(data["helps"]) if "helps" in data else None
        marks = (data.get("seat"), data.get("id"), data.get("undo", False))
        return cls(tuple(data["moves"]), *marks, seating, helps)


@dataclass(frozen=True)
class Player:
    name: str | None
    colour: Colour
    bot: Difficulty | None
    person: bool
    """With `bot` too, a bot is standing in for her."""
    wins: int
    """In these players' games, this one included."""
    nicknamed: bool
    """Her name is only that of her colour."""
    twin: int
    """Her number, from 1, among those who would be called the same. 0 if there is no other."""
    skill: int | None
    """A `buddy`'s rung; at the end, that for its next game."""
    child: str | None
    far: bool
    """She plays by link, at another device."""
    program: bool
    """It is somebody's own robot. With `bot` too, one of ours is standing in for it."""


@dataclass(frozen=True)
class Haul:
    """What one person has caught in one seat, by her own moves."""

    seat: int
    child: str | None
    kinds: tuple[Kind, ...]
    has_left: bool


@dataclass(frozen=True)
class Standing:
    """How a room stands after its last entry: enough to list it without replaying its log."""

    seating: Seating
    scores: list[int]
    winners: list[int]
    is_bot_due: bool
    is_lost: bool = False
    """It is over, though it has no winner: a team has lost."""
    hauls: tuple[Haul, ...] = ()
    """Every child who has sat here has one, so that her games can be found by her tag."""
    turn: int | None = None
    """Whose it is, in a game by link."""

    @classmethod
    def of(cls, seating: Seating, state: State, hauls: tuple[Haul, ...], awaits_real_dice: bool) -> Self:
        return cls(
            seating,
            state.scores,
            state.winners,
            seating.is_bot_due(state) and not awaits_real_dice,
            state.is_over and not state.winners,
            hauls,
            state.seat if seating.has_far_seats else None,
        )

    def to_json(self) -> dict[str, Any]:
        results = {"scores": self.scores, "winners": self.winners, "is_bot_due": self.is_bot_due}
        rarer = {"is_lost": self.is_lost, "hauls": [list(vars(haul).values()) for haul in self.hauls]}
        results |= {} if self.turn is None else {"turn": self.turn}
        return {"seating": self.seating.json, **results, **{key: each for key, each in rarer.items() if each}}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        results = (data["scores"], data["winners"], data["is_bot_due"], data.get("is_lost", False))
        hauls = tuple(
            Haul(seat, child, tuple(kinds), left) for seat, child, kinds, left in data.get("hauls", ())
        )
        return cls(Seating.from_json(data["seating"]), *results, hauls, data.get("turn"))

    @property
    def players(self) -> list[Player]:
        return _players(self.seating.seats, self.winners) if self.winners else self.seating.players


def _players(seats: Sequence[Seat], winners: Sequence[int]) -> list[Player]:
    called = [seat.name if seat.is_person or seat.program else seat.bot and (seat.bot,) for seat in seats]
    has_person_won = any(seats[number].is_person for number in winners)
    has_bot_won = any(not seats[number].is_person for number in winners)
    return [
        Player(
            seat.name,
            seat.colour,
            seat.bot,
            seat.is_person,
            wins=seat.wins + (number in winners),
            nicknamed=seat.nicknamed,
            twin=called[: number + 1].count(name) if name and called.count(name) > 1 else 0,
            skill=next_skill(seat.skill, has_bot_won, has_person_won) if seat.bot == "buddy" else None,
            child=seat.child,
            far=bool(seat.device),
            program=seat.program,
        )
        for number, (seat, name) in enumerate(zip(seats, called, strict=True))
    ]
