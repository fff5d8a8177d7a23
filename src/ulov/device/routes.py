"""The server's routes that make sense on one device, answered by the same service functions."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from ulov.device.reading import read_as
from ulov.device.rooms import Rooms
from ulov.service import access, coach, lab, play, review, rooms, seats, tryout, workshop
from ulov.service.catalog import catalog
from ulov.table.table import Table

T = TypeVar("T")


@dataclass(frozen=True)
class Call:
    rooms: Rooms
    params: dict[str, str]
    """From the path and the query."""
    token: str | None
    body: bytes

    @property
    def code(self) -> str:
        return self.params["code"]

    @property
    def tokens(self) -> list[str]:
        return self.token.split(",") if self.token else []

    def read(self, shape: type[T]) -> T:
        return read_as(shape, json.loads(self.body))

    async def table(self) -> Table:
        return await self.rooms.find(self.code)


Route = Callable[[Call], Awaitable[object]]


def _plain(function: Callable[[Call], object]) -> Route:
    """A route that needs no room."""

    async def route(call: Call) -> object:
        return function(call)

    return route


def _asking(function: Callable[[Table, Call], object]) -> Route:
    """A route that only looks at its room."""

    async def route(call: Call) -> object:
        return function(await call.table(), call)

    return route


async def _open_room(call: Call) -> rooms.Tokens:
    while True:
        room, tokens = rooms.open_room(call.read(rooms.RoomWish), call.rooms.chance)
        if await call.rooms.open(room):
            return tokens


async def _move(call: Call) -> object:
    await call.rooms.enter(call.code, lambda table: play.move(table, call.token, call.read(play.Move)))
    return play.look(await call.table(), call.token)


async def _undo(call: Call) -> object:
    await call.rooms.enter(call.code, lambda table: play.undo(table, call.token, call.read(play.Undo)))
    return play.look(await call.table(), call.token)


async def _stand_in(call: Call) -> None:
    seat, wish = int(call.params["seat"]), call.read(seats.StandIn)
    await call.rooms.enter(call.code, lambda table: seats.stand_in(table, call.token, seat, wish))


async def _play_again(call: Call) -> rooms.NextRoom:
    while True:
        table = await call.table()
        earlier = table.seating.next_room
        deleted = earlier if earlier and not await call.rooms.has(earlier) else None
        again = rooms.play_again(table, call.token, call.rooms.chance, deleted)
        if again is None or await call.rooms.append(table, again[1], opening=again[0]):
            return rooms.NextRoom(table.seating.next_room or "")


async def _delete_room(call: Call) -> None:
    table = await call.table()
    access.require_host(table, call.token)
    await call.rooms.remove(table.code)


async def _owned_rooms(call: Call) -> rooms.OwnedRooms:
    """Whoever holds the device owns its games, so no secret is asked for."""
    before, limit = call.params.get("before"), int(call.params.get("limit", 50))
    listed = [room for room in await call.rooms.listed() if before is None or room.updated < before]
    return rooms.OwnedRooms(listed[:limit], more=len(listed) > limit)


ROUTES: dict[str, Route] = {
    "GET /api/catalog": _plain(lambda call: catalog()),
    "POST /api/rooms": _open_room,
    "GET /api/rooms/{code}": _asking(lambda table, call: play.look(table, call.token)),
    "DELETE /api/rooms/{code}": _delete_room,
    "POST /api/rooms/{code}/moves": _move,
    "POST /api/rooms/{code}/undo": _undo,
    "POST /api/rooms/{code}/why": _asking(
        lambda table, call: play.why_not(table, call.token, call.read(play.Trial))
    ),
    "GET /api/rooms/{code}/record": _asking(lambda table, call: play.record(table, call.tokens)),
    "GET /api/rooms/{code}/holdings": _asking(lambda table, call: seats.holdings(table, call.tokens)),
    "GET /api/rooms/{code}/coach": _asking(
        lambda table, call: coach.advise(coach.question(table, call.token))
    ),
    "PUT /api/rooms/{code}/seats/{seat}/bot": _stand_in,
    "POST /api/rooms/{code}/again": _play_again,
    "GET /api/owner/rooms": _owned_rooms,
    "POST /api/owner/rooms/{code}": lambda call: call.rooms.change(call.code, rooms.recover),
    "POST /api/lab/odds": _plain(lambda call: lab.odds(call.read(lab.LabCast))),
    "POST /api/lab/throws": _plain(lambda call: lab.throw(call.read(lab.LabBatch), call.rooms.chance)),
    "POST /api/lab/waits": _plain(lambda call: lab.waits(call.read(lab.LabRepeats), call.rooms.chance)),
    "POST /api/lab/puzzle": _plain(lambda call: lab.puzzle(call.rooms.chance)),
    "GET /api/workshop/limits": _plain(lambda call: workshop.limits()),
    "POST /api/workshop/check": _plain(lambda call: workshop.check(call.read(workshop.Draft))),
    "POST /api/workshop/read": _plain(lambda call: workshop.read_file(call.body)),
    "POST /api/workshop/write": _plain(lambda call: workshop.write_file(call.read(workshop.Draft))),
    "POST /api/workshop/try": _plain(lambda call: tryout.play_on(call.read(tryout.Tryout))),
    "POST /api/review": _plain(lambda call: review.review(call.body)),
    "POST /api/review/choices": _plain(lambda call: review.choices(call.body)),
    "POST /api/review/window": _plain(
        lambda call: review.window(call.body, int(call.params.get("first", 0)))
    ),
}
