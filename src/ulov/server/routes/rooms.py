"""What can be played, and the beginning and end of a room."""

import asyncio
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

import ulov
from ulov.server.answers import answer, done
from ulov.server.calls import Call
from ulov.server.host import Change
from ulov.server.opening import prepare_room
from ulov.service import access, rooms
from ulov.service.catalog import Catalog, catalog
from ulov.service.rooms import NextRoom, RoomWish, Tokens
from ulov.table.table import Table

router = APIRouter()

_BYTES_READ_AT_ONCE = 12 * 1024
"""Any usual game's record. A longer wish goes to a worker."""
_BYTES_AS_ONE_ROOM = 32 * 1024


@dataclass(frozen=True)
class Health:
    version: str


@router.get("/health", response_model=Health)
async def health(call: Call) -> Response:
    """200 when the server is ready and its database answers."""
    await call.house.store.check()
    return answer(Health(ulov.__version__))


@router.get("/catalog", response_model=Catalog)
async def get_catalog() -> Response:
    """The games and their shipped editions."""
    return answer(await asyncio.to_thread(catalog))


@router.post("/rooms", response_model=Tokens, status_code=201)
async def open_room(wish: RoomWish, request: Request, call: Call) -> Response:
    """Open a room. Its tokens are told once, here, and stored only as hashes."""
    call.house.rates.rooms.spend(call.address)
    host = call.house.host
    while True:
        if len(await request.body()) <= _BYTES_READ_AT_ONCE:
            first, tokens = prepare_room(wish, host.chance)
        else:
            first, tokens = await call.work(prepare_room, wish, host.chance)
            call.house.rates.rooms.charge(call.address, len(first.entry) // _BYTES_AS_ONE_ROOM)
        if await host.open(first):
            return answer(tokens, 201)


@router.post("/rooms/{code}/again", response_model=NextRoom)
async def play_again(code: str, call: Call) -> Response:
    """The room of this company's next game, in which the same tokens work. All who ask get the same one."""

    host, room = call.house.host, await call.room(code)
    earlier = room.table.seating.next_room
    deleted = earlier if earlier and not await host.find(earlier) else None

    def propose(table: Table) -> Change[NextRoom]:
        again = rooms.play_again(table, call.token, host.chance, deleted)
        if again is None:
            return Change(None, NextRoom(table.seating.next_room or ""))
        call.house.rates.rooms.spend(call.address)
        next_room, entry = again
        return Change(entry, NextRoom(next_room.code), opens=next_room)

    return answer(await host.change(room, propose))


@router.delete("/rooms/{code}", status_code=204)
async def delete_room(code: str, call: Call) -> Response:
    """The host deletes a room for good."""
    room = await call.room(code)
    access.require_host(room.table, call.token)
    await call.house.host.delete(room.code)
    return done()
