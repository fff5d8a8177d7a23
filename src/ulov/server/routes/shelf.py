"""Lists of games: those whose tokens a page holds, and all of them for the owner of the data folder."""

import asyncio
import hmac
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Response

from ulov.core.errors import UlovError
from ulov.server.answers import answer
from ulov.server.calls import Call, Caller
from ulov.server.host import Change
from ulov.server.store.rows import Listing
from ulov.service import access, rooms
from ulov.service.refusals import Forbidden, Refusal, Unnamed, no_such_room
from ulov.service.rooms import OwnedRoom, OwnedRooms, Summary, Tokens

router = APIRouter()

MOST_ROOMS = 100

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


@dataclass(frozen=True)
class HeldRoom:
    code: str
    token: str


@dataclass(frozen=True)
class ShelfWish:
    rooms: list[HeldRoom]


@dataclass(frozen=True)
class Shelf:
    rooms: list[Summary]


@router.post("/shelf", response_model=Shelf)
async def shelf(wish: ShelfWish, call: Call) -> Response:
    """These rooms, in the order asked. A lost room and a wrong token look alike, so neither is a guess."""
    if len(wish.rooms) > MOST_ROOMS:
        raise Refusal(
            "list-length-out-of-range", key="rooms", least=0, most=MOST_ROOMS, count=len(wish.rooms)
        )
    call.house.rates.requests.spend(call.address, len(wish.rooms) // 10)
    asked = [(code, held.token) for held in wish.rooms if (code := access.tidy_code(held.code))]
    found = {each.code: each for each in await call.house.store.listings({code for code, _ in asked})}
    held = {
        code: found[code]
        for code, token in asked
        if code in found and found[code].standing.seating.knows(access.key_of(token))
    }
    described = await asyncio.to_thread(_describe, list(held.values()))
    return answer(Shelf([room.summary for room in described]))


@router.get("/owner/rooms", response_model=OwnedRooms)
async def owned_rooms(
    call: Call, before: datetime | None = None, limit: Annotated[int, Query(ge=1, le=MOST_ROOMS)] = 50
) -> Response:
    """Every room, the last played first. The bearer is the owner's secret."""
    _require_owner(call)
    stamp = None if before is None else (before.replace(tzinfo=before.tzinfo or UTC) - _EPOCH) // _MICROSECOND
    listings = await call.house.store.newest(stamp, limit + 1)
    return answer(OwnedRooms(await asyncio.to_thread(_describe, listings[:limit]), len(listings) > limit))


@router.post("/owner/rooms/{code}", response_model=Tokens)
async def recover(code: str, call: Call) -> Response:
    """New tokens for the host and every person. Those already out keep working."""
    _require_owner(call)
    room = await call.house.host.find(access.tidy_code(code) or "")
    if room is None:
        raise no_such_room()
    return answer(await call.house.host.change(room, lambda table: Change(*rooms.recover(table))))


def _require_owner(call: Caller) -> None:
    if call.token is None:
        raise Unnamed("token-needed")
    if not hmac.compare_digest(access.key_of(call.token), access.key_of(call.house.owner_secret)):
        raise Forbidden("owner-only")


def _describe(listings: list[Listing]) -> list[OwnedRoom]:
    described = []
    for listing in listings:
        with suppress(UlovError):  # One room from a newer version must not hide the others.
            summary = rooms.summary(listing.code, listing.setup, listing.standing)
            updated = _EPOCH + listing.updated * _MICROSECOND
            described.append(OwnedRoom(summary, f"{updated:%Y-%m-%dT%H:%M:%S.%fZ}"))
    return described
