"""The beginning and the end of a room, and playing again."""

import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Any

from ulov import registry
from ulov.core.errors import EditionError
from ulov.core.game import FEWEST_PLAYERS, Edition, Game
from ulov.core.record import LONGEST_NAME, PlayerName, Record
from ulov.core.setup import COLOURS, FIRST_SKILL, SKILLS, ByLink, ChildTag, Colour, Device, Difficulty
from ulov.core.shapes import Between, read_typed
from ulov.core.tidy import tidy_name
from ulov.records import parse_record
from ulov.service import access
from ulov.service.calls import Call
from ulov.service.journal import Change
from ulov.service.refusals import Conflict, Damaged, Forbidden, Refusal
from ulov.service.rooms.room import Room, room_write
from ulov.service.store import Store, Write
from ulov.service.work import Rank
from ulov.table.log import RoomSetup, Seat, Seating
from ulov.table.table import Table

_BYTES_READ_AT_ONCE = 12 * 1024
"""Any usual game's record. A longer one may take seconds, and goes to a worker."""
BYTES_AS_ONE_ROOM = 32 * 1024


@dataclass(frozen=True)
class SeatRequest:
    """A person's `name`, a `bot` (which may have a name too), or `open`."""

    name: str | None = None
    bot: Difficulty | None = None
    open: bool = False
    colour: Colour | None = None
    nicknamed: bool = False
    """The name is only that of her colour, so a page may word it in its own language."""
    help: int = 0
    skill: Annotated[int, Between(SKILLS[0], SKILLS[-1])] = FIRST_SKILL
    """Where a `buddy` was left after its last game."""
    child: ChildTag | None = None
    device: Device = 0
    """Any other number is a device far away, whose people play by link and get no token."""
    program: bool = False


@dataclass(frozen=True)
class RoomRequest:
    """A `game` with its `edition` or as a `lesson`, or else a `record` to go on from."""

    game: str | None = None
    edition: str | dict[str, Any] | None = None
    seats: list[SeatRequest] | None = None
    record: dict[str, Any] | None = None
    lesson: bool = False
    together: int | None = None
    open_hands: bool | None = None
    real_dice: bool | None = None
    """With a record, its own choice of these two holds unless one is given."""


@dataclass(frozen=True)
class Changes:
    """For the next game: another level of `help` for the seat that is `helped`, or another strength."""

    helped: int | None = None
    help: int = 0
    together: int | None = None


@dataclass(frozen=True)
class Tokens:
    code: str
    host: str
    tokens: list[str | None]


@dataclass(frozen=True)
class NextRoom:
    code: str


async def open_room(call: Call, request: RoomRequest) -> Tokens:
    """Open a room. Its tokens are told once, here, and stored only as hashes."""
    services, address = call.services, call.request.address
    services.rates.admit_room(address)
    while True:
        if len(call.request.body) <= _BYTES_READ_AT_ONCE:
            first, tokens = prepare_room(request, services.chance)
        else:
            first, tokens = await call.work(Rank.BULK, prepare_room, request, call.own_chance())
            services.rates.rooms.charge(address, len(first.entry) // BYTES_AS_ONE_ROOM)
        if await services.journals.save(first):
            return tokens


async def play_again(call: Call) -> NextRoom:
    """A room for the same players and tokens, where the last winner starts (J4), or in a team the next.

    All who ask get the same.
    """
    services, earlier = call.services, (await call.look()).seating.next_room
    deleted = earlier if earlier and not await services.journals.find(Room, earlier) else None

    def change(table: Table) -> Change[NextRoom]:
        if not table.state.is_over:
            raise Conflict("game-not-over")
        if table.seating.next_room not in (None, deleted):
            return Change(None, NextRoom(table.seating.next_room or ""))
        services.rates.rooms.spend(call.request.address)
        pairs = zip(table.seats, table.standing.players, strict=True)
        seats = [
            replace(seat, wins=player.wins, skill=seat.skill if player.skill is None else player.skill)
            for seat, player in pairs
        ]
        # A program plays one game and leaves, so the next must not wait for it with no way to come in.
        seats = [Seat(seat.colour) if seat.program and not seat.bot else seat for seat in seats]
        game = _changed(table.setup.game, call.params)
        first = 1 % game.players if game.together else table.state.winners[0]
        seating = replace(table.seating, seats=(*seats[first:], *seats[:first]), next_room=None)
        setup = replace(
            table.setup, game=game.turned(first), origin="new", salt=access.new_token(), stand_ins=()
        )
        setup = replace(setup, by_link=setup.by_link and setup.by_link.next_game())
        opens = first_write(setup, seating, (), services.chance)
        pointing = table.propose_seating(replace(table.seating, next_room=opens.code))
        return Change(pointing, NextRoom(opens.code), [opens])

    return await call.change(change)


async def delete_room(call: Call) -> None:
    """The host deletes a room for good, a damaged one too."""
    try:
        code = (await call.look()).code
    except Damaged:
        code = access.tidy_code(call.path["code"]) or ""
        if access.key_of(call.request.token or "") not in await _host_keys_left(call.services.store, code):
            raise Forbidden("host-only") from None
    await call.services.journals.delete(Room, code)


async def delete_owned_room(call: Call) -> None:
    """The owner deletes a room for good, whatever is left of it."""
    await call.services.journals.delete(Room, access.tidy_code(call.path["code"]) or "")


def prepare_room(request: RoomRequest, chance: Random) -> tuple[Write, Tokens]:
    asked, salt = request.seats or [], access.new_token()
    moves: tuple[str, ...] = ()
    if request.record is not None:
        record = _read_record(request)
        setup, moves = RoomSetup.of_record(record, "record", salt), record.moves
        setup = replace(setup, by_link=None) if asked else setup
        asked = asked or _seats_of(record)
    else:
        game = _new_game(request, [seat.help for seat in asked])
        setup = RoomSetup(game, "lesson" if request.lesson else "new", salt)
    if request.open_hands is not None:
        setup = replace(setup, open_hands=request.open_hands)
    if request.real_dice is not None:
        setup = replace(setup, real_dice=request.real_dice)
    if setup.real_dice and request.lesson:
        raise Refusal("lesson-has-own-dice")
    if any(seat.device for seat in asked):
        if request.lesson or any(seat.open or (seat.device and seat.bot) for seat in asked):
            raise Refusal("seats-go-by-link")
        if all(seat.device or seat.bot for seat in asked):
            raise Refusal("nobody-here")
        setup = replace(setup, by_link=setup.by_link or ByLink(secrets.token_urlsafe(9), len(moves)))
    return _seated(setup, asked, moves, chance)


def room_for(record: Record, chance: Random) -> tuple[Write, Tokens]:
    """The record must replay."""
    return _seated(
        RoomSetup.of_record(record, "record", access.new_token()), _seats_of(record), record.moves, chance
    )


def _seats_of(record: Record) -> list[SeatRequest]:
    return [SeatRequest(**vars(seat)) for seat in record.seats]


def _seated(
    setup: RoomSetup, asked: list[SeatRequest], moves: tuple[str, ...], chance: Random
) -> tuple[Write, Tokens]:
    if len(asked) != setup.game.players:
        raise Refusal("seat-count-differs", count=len(asked), players=setup.game.players)
    host = access.new_token()
    tokens = [None if seat.open or seat.bot else access.new_token() for seat in asked]
    seats = tuple(map(_seat, asked, _colours(asked), tokens))
    first = first_write(setup, Seating(seats, (access.key_of(host),)), moves, chance)
    # Nobody is told the token of a seat that is far away, so nobody here can move for her or see her hand.
    told = [None if seat.device else token for seat, token in zip(seats, tokens, strict=True)]
    return first, Tokens(first.code, host, told)


def named_edition(game: str, edition: str | dict[str, Any]) -> Edition:
    """A shipped name or a whole table. A caller must never make the server open a path."""
    if isinstance(edition, dict):
        return registry.check_game(registry.parse_edition(edition), game)
    return registry.shipped_edition(game, edition)


def checked_name(name: str | None) -> str:
    if name and len(name) > 100 * LONGEST_NAME:  # Too long even to be worth tidying.
        raise Refusal("name-length-out-of-range", key="name", most=LONGEST_NAME, count=len(name))
    if name and name.strip() and not tidy_name(name):
        raise Refusal("name-shows-nothing")
    return str(read_typed(PlayerName, name or "", Refusal, "name"))


def first_write(setup: RoomSetup, seating: Seating, moves: tuple[str, ...], chance: Random) -> Write:
    table = Table(access.new_code(), setup, chance)
    return room_write(table, table.propose_seating(seating, moves))


async def _host_keys_left(store: Store, code: str) -> set[str]:
    """Of a damaged room, from any part that can still be read."""
    saved, keys = await store.log_after(code, 0), set[str]()
    for text in (
        *(saved.entries if saved else ()),
        *(each.standing for each in await store.listings([code])),
    ):
        with suppress(ValueError, LookupError, TypeError):
            keys.update(json.loads(text)["seating"]["host_keys"])
    return keys


def _changed(game: Game, changes: Changes) -> Game:
    if changes.helped is not None and changes.helped not in range(game.players):
        raise Refusal("no-such-seat")
    helps = [changes.help if seat == changes.helped else level for seat, level in enumerate(game.helps)]
    return registry.new_game(
        game.edition, game.players, helps, game.together and (changes.together or game.together)
    )


def _new_game(request: RoomRequest, helps: list[int]) -> Game:
    if request.game is None:
        raise EditionError("missing-key", key="game")
    if request.lesson:
        guided = registry.find_kind(request.game).guided_games
        chosen = next((each for each in guided if each.teaches == request.edition), guided[0])
        return registry.new_game(registry.parse_edition(chosen.edition), FEWEST_PLAYERS)
    return registry.new_game(
        named_edition(request.game, "classic" if request.edition is None else request.edition),
        len(helps),
        helps,
        request.together,
    )


def _read_record(request: RoomRequest) -> Record:
    if request.edition is not None or request.lesson:
        raise Refusal("record-or-edition")
    record = parse_record(request.record)
    if request.game is not None:
        registry.check_game(record.game.edition, request.game)
    asked = [seat.help for seat in request.seats or ()]
    if request.together not in (None, record.game.together) or (
        any(asked) and tuple(asked) != record.game.helps
    ):
        raise Refusal("record-or-edition")
    record.replay()
    return record


def _colours(asked: list[SeatRequest]) -> list[Colour]:
    chosen = [request.colour for request in asked if request.colour]
    if len(set(chosen)) < len(chosen):
        raise Refusal("colour-taken")
    spare = (colour for colour in COLOURS if colour not in chosen)
    return [request.colour or next(spare) for request in asked]


def _seat(request: SeatRequest, colour: Colour, token: str | None) -> Seat:
    if request.open == (request.name is not None or request.bot is not None) or (
        request.program and (request.open or request.device)
    ):
        raise Refusal("seat-unclear")
    if request.open:
        return Seat(colour)
    name = checked_name(request.bot if request.name is None else request.name)
    keys = (access.key_of(token),) if token else ()
    is_person = bool(token) and not request.program
    return Seat(
        colour,
        name,
        request.bot,
        keys,
        is_person=is_person,
        nicknamed=request.nicknamed,
        skill=request.skill,
        child=request.child if is_person else None,
        device=request.device,
        program=request.program,
    )
