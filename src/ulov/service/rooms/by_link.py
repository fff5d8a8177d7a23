"""Playing by link. Each link that brings news opens a room of its own, and the page drops the earlier one."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal, cast, get_args

from ulov.core.record import Record
from ulov.core.setup import ChildTag
from ulov.links.game import GameLink, unseen_steps
from ulov.service import access
from ulov.service.calls import Call
from ulov.service.messages import Cheer, CheerName
from ulov.service.refusals import Conflict, Damaged, Forbidden, NotFound
from ulov.service.rooms.opening import Tokens, room_for
from ulov.service.rooms.room import Room
from ulov.service.rooms.shelf import HeldRoom
from ulov.service.store import Write
from ulov.service.work import Rank
from ulov.table.replay import tables_at
from ulov.table.snapshot import Snapshot, snapshot_of

Age = Literal["new", "known", "old", "forked"]
"""Beside the earlier room, a link brings news, or is where that room stands, or is behind it, or differs."""


@dataclass(frozen=True)
class Greeting:
    cheer: CheerName | None = None


@dataclass(frozen=True)
class Sealed:
    envelope: str


@dataclass(frozen=True)
class LinkRequest:
    link: str
    earlier: HeldRoom | None = None
    """The room in which this device has the game."""
    seat: int | None = None
    """Who plays at this device, if not the earlier room's player, or else the link's addressee."""
    played: list[int] = field(default_factory=list)
    """The seats that have been played at this device. News for one of them is opened for her."""
    anyway: bool = False
    """Whether to open a room even for a link that brings no news."""
    child: ChildTag | None = None
    """For that seat, if it names none."""


@dataclass(frozen=True)
class Arrived:
    age: Age
    room: Tokens | None = None
    story: tuple[Snapshot, ...] = ()
    """What has happened since the game left this device. The room's own snapshots follow."""
    cheer: Cheer | None = None


@dataclass(frozen=True)
class _Earlier:
    record: Record
    brought: int
    """How many of its moves came by link."""
    is_answered: bool


async def link_of(call: Call) -> Sealed:
    """The game as it stands, for whoever is far away. A link shows every hand to a program."""
    table = await call.look()
    if table.far_on_turn is None and not (table.state.is_over and table.seating.has_far_seats):
        raise Conflict("link-not-due")
    return await call.work(Rank.BULK, _sealed, table.record(), call.params.cheer)


async def open_link(call: Call, request: LinkRequest) -> Arrived:
    """Read a game's link, and open a room for it if it brings news."""
    call.services.rates.admit_room(call.request.address)
    earlier = await _find(call, request.earlier) if request.earlier else None
    while True:
        first, arrived = await call.work(Rank.BULK, _arrive, request, earlier, call.own_chance())
        if first is None or await call.services.journals.save(first):
            return arrived


def _sealed(record: Record, cheer: str | None) -> Sealed:
    return Sealed(GameLink.of(record, cheer).seal())


async def _find(call: Call, held: HeldRoom) -> _Earlier | None:
    """A room that is lost is no reason to refuse the link, which has the whole game."""
    try:
        table = (await call.services.find(Room, held.code, call.request.address, [held.token])).table
    except (NotFound, Damaged, Forbidden):
        return None
    if not table.seating.knows(access.key_of(held.token)):
        return None
    return _Earlier(table.record(), table.brought, table.far_on_turn is not None or table.state.is_over)


def _arrive(request: LinkRequest, earlier: _Earlier | None, chance: Random) -> tuple[Write | None, Arrived]:
    link = GameLink.unseal(request.link)
    if earlier and not _is_same_game(earlier.record, link.record):
        earlier = None
    age = _age_of(link.record, earlier) if earlier else "new"
    own = _people_here(earlier.record) if earlier else []
    usual = own[0] if own and (age == "known" or link.to not in request.played) else link.to
    seat = usual if request.seat is None else request.seat
    if seat not in range(len(link.record.seats)):
        raise NotFound("no-such-seat")
    if not (age == "new" or (age == "known" and own and seat not in own) or request.anyway):
        return None, Arrived(age)
    record = _with_child(link.record_at(seat), seat, request.child)
    first, tokens = room_for(record, chance)
    known = len(earlier.record.moves) if earlier and age == "new" else 0
    return first, Arrived(age, tokens, _story(record, tokens.code, seat, known), _cheer_of(link))


def _people_here(record: Record) -> list[int]:
    return [at for at, seat in enumerate(record.seats) if not (seat.bot or seat.device)]


def _is_same_game(one: Record, other: Record) -> bool:
    return one.setup.by_link == other.setup.by_link and len(one.seats) == len(other.seats)


def _age_of(record: Record, earlier: _Earlier) -> Age:
    theirs, mine = record.moves, earlier.record.moves
    if record.game != earlier.record.game or theirs[: len(mine)] != mine[: len(theirs)]:
        return "forked"
    if len(theirs) > len(mine):
        return "new"
    is_being_answered = len(theirs) == earlier.brought and not earlier.is_answered
    return "known" if theirs == mine or is_being_answered else "old"


def _with_child(record: Record, seat: int, child: str | None) -> Record:
    seats = list(record.seats)
    seats[seat] = replace(seats[seat], child=seats[seat].child or child)
    return replace(record, seats=tuple(seats))


def _story(record: Record, code: str, seat: int, known: int) -> tuple[Snapshot, ...]:
    """Its `rev`s count up to 0. The room's own snapshot comes next, and tells the last step."""
    starts, you = unseen_steps(record, known)[:-1], None if record.setup.is_secret else seat
    return tuple(
        replace(snapshot_of(table, you, is_playing=False, is_brief=True), code=code, rev=rev)
        for rev, table in enumerate(tables_at(record, starts), 1 - len(starts))
    )


def _cheer_of(link: GameLink) -> Cheer | None:
    senders = _people_here(link.record)
    is_known = senders and link.cheer in get_args(CheerName)
    return Cheer("cheer", senders[0], cast(CheerName, link.cheer)) if is_known else None
