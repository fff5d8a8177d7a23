"""Lists of games: those whose tokens a page holds, and all of them for the owner."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Annotated

from ulov.core.errors import UlovError
from ulov.core.shapes import Between
from ulov.service import access
from ulov.service.calls import Call
from ulov.service.refusals import Damaged, Refusal
from ulov.service.rooms.room import Room
from ulov.service.store import Listing
from ulov.service.work import Rank
from ulov.table.log import Haul, Origin, Player, RoomSetup, Standing
from ulov.table.snapshot import EditionLabel, edition_label

MOST_ROOMS = 100

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


@dataclass(frozen=True)
class HeldRoom:
    code: str
    token: str


@dataclass(frozen=True)
class ShelfRequest:
    rooms: Annotated[list[HeldRoom], Between(0, MOST_ROOMS)]


@dataclass(frozen=True)
class Paging:
    before: str | None = None
    limit: int = 50


@dataclass(frozen=True)
class Summary:
    code: str
    game: str
    edition: EditionLabel
    origin: Origin
    link: str | None
    seat: int | None
    """A game by link has these: what it is called on every device, and the seat on turn."""
    players: list[Player]
    scores: list[int]
    over: bool
    winners: list[int]
    next_room: str | None
    together: int | None
    in_class: bool
    hauls: list[Haul]


@dataclass(frozen=True)
class Shelf:
    rooms: list[Summary]
    damaged: list[str]
    """The codes of those that cannot be read."""


@dataclass(frozen=True)
class OwnedRoom:
    summary: Summary
    updated: str
    """An ISO time."""


@dataclass(frozen=True)
class OwnedRooms:
    rooms: list[OwnedRoom]
    more: bool
    damaged: list[str]
    before: str | None
    """For the next page."""


async def shelf(call: Call, request: ShelfRequest) -> Shelf:
    """These rooms, in the order asked. A lost room and a wrong token look alike, so neither is a guess."""
    call.count_as(len(request.rooms) // 10)
    asked = [(code, held.token) for held in request.rooms if (code := access.tidy_code(held.code))]
    found = {each.code: each for each in await call.services.store.listings({code for code, _ in asked})}
    held = {code: found[code] for code, token in asked if code in found and _may_see(found[code], token)}
    rooms, damaged = await call.work(Rank.BRIEF, _describe, list(held.values()))
    return Shelf([room.summary for room in rooms], damaged)


async def owned_rooms(call: Call) -> OwnedRooms:
    """Every room, the last played first. The bearer is the owner's secret."""
    paging: Paging = call.params
    if not 1 <= paging.limit <= MOST_ROOMS:
        raise Refusal("request-value-wrong", key="limit")
    before = _stamp(paging.before) if paging.before else None
    listings = await call.services.store.newest(Room.kind, before, paging.limit + 1)
    shown = listings[: paging.limit]
    rooms, damaged = await call.work(Rank.BRIEF, _describe, shown)
    return OwnedRooms(rooms, len(listings) > paging.limit, damaged, _time(shown[-1]) if shown else None)


def _may_see(listing: Listing, token: str) -> bool:
    """Of a room whose keys are lost, nothing is told but that."""
    try:
        return listing.kind == Room.kind and _standing(listing).seating.knows(access.key_of(token))
    except (ValueError, LookupError, TypeError):
        return True


def _standing(listing: Listing) -> Standing:
    return Standing.from_json(json.loads(listing.standing))


def _stamp(time: str) -> int:
    try:
        moment = datetime.fromisoformat(time)
    except (ValueError, OverflowError):
        raise Refusal("request-value-wrong", key="before") from None
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - _EPOCH) // _MICROSECOND


def _time(listing: Listing) -> str:
    return f"{_EPOCH + listing.updated * _MICROSECOND:%Y-%m-%dT%H:%M:%S.%fZ}"


def _describe(listings: list[Listing]) -> tuple[list[OwnedRoom], list[str]]:
    """One room that is damaged, or from a newer version, must not hide the others."""
    described, damaged = [], []
    for listing in listings:
        try:
            with Room.reading(listing.code):
                described.append(OwnedRoom(_summary(listing), _time(listing)))
        except Damaged:
            damaged.append(listing.code)
        except UlovError:
            continue
    return described, damaged


def _summary(listing: Listing) -> Summary:
    setup, standing = RoomSetup.from_json(json.loads(listing.setup)), _standing(listing)
    if not len(standing.players) == len(standing.scores) == setup.game.players:
        raise LookupError("its seats are missing")
    return Summary(
        code=listing.code,
        game=setup.game.kind.name,
        edition=edition_label(setup.game.edition),
        origin=setup.origin,
        link=setup.by_link.id if setup.by_link else None,
        seat=standing.turn,
        players=standing.players,
        scores=standing.scores,
        over=bool(standing.winners) or standing.is_lost,
        winners=standing.winners,
        next_room=None if setup.by_link else standing.seating.next_room,
        together=setup.game.together,
        in_class=listing.parent is not None,
        hauls=list(standing.hauls),
    )
