"""Opening a room, playing again, and finding one's games."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from ulov import games
from ulov.core.errors import EditionError
from ulov.core.fields import Fields
from ulov.core.game import FEWEST_PLAYERS, Game
from ulov.core.record import LONGEST_NAME, Level, Record
from ulov.games.records import parse_record
from ulov.service import access
from ulov.service.refusals import Conflict, Refusal
from ulov.table.log import COLOURS, Colour, Entry, Origin, Seat, Seating, Setup, Standing
from ulov.table.snapshot import EditionLabel, Player, edition_label, players_of
from ulov.table.table import Table

MOST_KEYS = 8
"""How many tokens one seat keeps. Past that, recovering a game forgets the oldest but the player's own."""


@dataclass(frozen=True)
class SeatWish:
    """A person's `name`, a `bot` (which may have a name too), or `open`."""

    name: str | None = None
    bot: Level | None = None
    open: bool = False
    colour: Colour | None = None


@dataclass(frozen=True)
class RoomWish:
    """A `game` with its `edition` or as a `lesson`, or else a `record` to go on from."""

    game: str | None = None
    edition: str | dict[str, Any] | None = None
    seats: list[SeatWish] | None = None
    record: dict[str, Any] | None = None
    lesson: bool = False


@dataclass(frozen=True)
class Tokens:
    code: str
    host: str
    tokens: list[str | None]


@dataclass(frozen=True)
class NewRoom:
    """What to save for a room to exist."""

    code: str
    setup: Setup
    first: Entry


@dataclass(frozen=True)
class NextRoom:
    code: str


@dataclass(frozen=True)
class Summary:
    code: str
    game: str
    edition: EditionLabel
    origin: Origin
    players: list[Player]
    scores: list[int]
    over: bool
    winners: list[int]


@dataclass(frozen=True)
class OwnedRoom:
    summary: Summary
    updated: str
    """An ISO time. The last room's is the `before` of the next page."""


@dataclass(frozen=True)
class OwnedRooms:
    rooms: list[OwnedRoom]
    more: bool


def open_room(wish: RoomWish, chance: Random) -> tuple[NewRoom, Tokens]:
    wishes = wish.seats or []
    moves: tuple[str, ...] = ()
    origin: Origin
    if wish.record is not None:
        record = _read_record(wish)
        origin, game, wishes = "record", record.game, wishes or _seats_of(record)
        moves = record.moves
    else:
        origin, game = "lesson" if wish.lesson else "new", _new_game(wish, len(wishes))
    if len(wishes) != game.players:
        raise Refusal("seat-count-differs", count=len(wishes), players=game.players)

    host = access.new_token()
    tokens = [None if seat.open or seat.bot else access.new_token() for seat in wishes]
    seats = tuple(map(_seat, wishes, _colours(wishes), tokens))
    room = _new_room(game, origin, Seating(seats, (access.key_of(host),)), moves, chance)
    return room, Tokens(room.code, host, tokens)


def play_again(
    table: Table, token: str | None, chance: Random, deleted: str | None = None
) -> tuple[NewRoom, Entry] | None:
    """A new room for the same company and tokens, where the last winner starts (J4), and the entry that
    points the old room to it. `None` if somebody else asked first, unless that room is the `deleted` one."""
    access.require_member(table, token)
    if not table.state.is_over:
        raise Conflict("game-not-over")
    if table.seating.next_room not in (None, deleted):
        return None
    seats = [replace(seat, wins=wins) for seat, wins in zip(table.seats, table.standing.wins, strict=True)]
    first = table.state.winners[0]
    seating = replace(table.seating, seats=(*seats[first:], *seats[:first]), next_room=None)
    room = _new_room(table.setup.game, "new", seating, (), chance)
    return room, table.propose_seating(replace(table.seating, next_room=room.code))


def recover(table: Table) -> tuple[Entry, Tokens]:
    """New tokens for the owner of the data folder. Those already out keep working."""

    def with_key(keys: tuple[str, ...], token: str | None) -> tuple[str, ...]:
        return (keys[0], *keys[1:][2 - MOST_KEYS :], access.key_of(token)) if token else keys

    host = access.new_token()
    tokens = [access.new_token() if seat.is_person else None for seat in table.seats]
    seats = (
        replace(seat, keys=with_key(seat.keys, new)) for seat, new in zip(table.seats, tokens, strict=True)
    )
    seating = replace(table.seating, seats=tuple(seats), host_keys=with_key(table.seating.host_keys, host))
    return table.propose_seating(seating), Tokens(table.code, host, tokens)


def summary(code: str, setup: Setup, standing: Standing) -> Summary:
    return Summary(
        code=code,
        game=setup.game.kind.name,
        edition=edition_label(setup.game.edition),
        origin=setup.origin,
        players=players_of(standing),
        scores=standing.scores,
        over=bool(standing.winners),
        winners=standing.winners,
    )


def checked_name(name: str | None) -> str:
    if name and len(name) > 100 * LONGEST_NAME:  # Too long even to be worth tidying.
        raise Refusal("name-length-out-of-range", key="name", most=LONGEST_NAME, count=len(name))
    return Fields({"name": name or ""}, Refusal).name("name", LONGEST_NAME)


def _new_room(
    game: Game, origin: Origin, seating: Seating, moves: tuple[str, ...], chance: Random
) -> NewRoom:
    code, setup = access.new_code(), Setup(game, origin, salt=access.new_token())
    return NewRoom(code, setup, Table(code, setup, chance).propose_seating(seating, moves))


def _new_game(wish: RoomWish, players: int) -> Game:
    if wish.game is None:
        raise EditionError("missing-key", key="game")
    if wish.lesson:
        return games.new_game(games.parse_edition(games.find_kind(wish.game).lesson.edition), FEWEST_PLAYERS)
    if isinstance(wish.edition, dict):
        return games.new_game(games.check_game(games.parse_edition(wish.edition), wish.game), players)
    # Only a shipped name: a caller must never make the server open a path.
    name = "classic" if wish.edition is None else wish.edition
    return games.new_game(games.shipped_edition(wish.game, name), players)


def _read_record(wish: RoomWish) -> Record:
    if wish.edition is not None or wish.lesson:
        raise Refusal("record-or-edition")
    record = parse_record(wish.record)
    if wish.game is not None:
        games.check_game(record.game.edition, wish.game)
    record.replay()
    return record


def _seats_of(record: Record) -> list[SeatWish]:
    return [SeatWish(name, bot) for name, bot in zip(record.players, record.bots, strict=True)]


def _colours(wishes: list[SeatWish]) -> list[Colour]:
    chosen = [wish.colour for wish in wishes if wish.colour]
    if len(set(chosen)) < len(chosen):
        raise Refusal("colour-taken")
    spare = (colour for colour in COLOURS if colour not in chosen)
    return [wish.colour or next(spare) for wish in wishes]


def _seat(wish: SeatWish, colour: Colour, token: str | None) -> Seat:
    if wish.open == (wish.name is not None or wish.bot is not None):
        raise Refusal("seat-unclear")
    if wish.open:
        return Seat(colour)
    name = checked_name(wish.bot if wish.name is None else wish.name)
    return Seat(colour, name, wish.bot, (access.key_of(token),) if token else ())
