"""Sitting down, and changes to the seating."""

from fastapi import APIRouter, Response

from ulov.server.answers import answer, done
from ulov.server.calls import Call
from ulov.server.host import Change
from ulov.service import seats
from ulov.service.seats import Guest, Holdings, Seated, StandIn

router = APIRouter()


@router.post("/rooms/{code}/seats", response_model=Seated, status_code=201)
async def join(code: str, guest: Guest, call: Call) -> Response:
    """Take the first open seat."""
    room = await call.room(code, to_change=True)
    return answer(await call.house.host.change(room, lambda table: Change(*seats.join(table, guest))), 201)


@router.get("/rooms/{code}/holdings", response_model=Holdings)
async def holdings(code: str, call: Call) -> Response:
    """What each of several tokens, joined by commas, is good for now. A wrong one is no error."""
    return answer(seats.holdings((await call.room(code)).table, call.tokens))


@router.put("/rooms/{code}/seats/{seat}/bot", status_code=204)
async def stand_in(code: str, seat: int, wish: StandIn, call: Call) -> Response:
    """The host, or the seat's own person, hands a seat to a bot or takes it back."""
    room = await call.room(code, to_change=True)
    await call.house.host.append(room, lambda table: seats.stand_in(table, call.token, seat, wish))
    return done()


@router.post("/rooms/{code}/seats/{seat}/token", response_model=Seated)
async def move_to_device(code: str, seat: int, call: Call) -> Response:
    """A new token for a seat. The old ones stop working."""
    room = await call.room(code, to_change=True)
    return answer(
        await call.house.host.change(
            room, lambda table: Change(*seats.move_to_device(table, call.token, seat))
        )
    )


@router.delete("/rooms/{code}/seats/{seat}", status_code=204)
async def vacate(code: str, seat: int, call: Call) -> Response:
    """Open a seat again. Play waits until somebody takes it."""
    room = await call.room(code, to_change=True)
    await call.house.host.append(room, lambda table: seats.vacate(table, call.token, seat))
    return done()
