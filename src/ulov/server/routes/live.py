"""A room's socket. Each has a reader and a writer of its own, so none can delay another."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from ulov.core.errors import UlovError
from ulov.core.plain import dumps
from ulov.server.answers import refuse
from ulov.server.calls import MOST_TOKENS, Caller
from ulov.server.messages import CheerWish, ClientMessage, Hello, Ping, Pong, SocketProblem
from ulov.server.rates import Allowance
from ulov.server.room import Follower, Room
from ulov.service.refusals import Refusal, TooMany, problem_of, status_of

router = APIRouter()

HELLO_SECONDS = 10
MOST_ONLOOKERS = 200
MESSAGES_A_SECOND = 20

_FAREWELL_SECONDS = 2
_REFUSED, _TRY_LATER = 1008, 1013
_READERS: dict[str, TypeAdapter[Any]] = {
    "hello": TypeAdapter(Hello),
    "ping": TypeAdapter(Ping),
    "cheer": TypeAdapter(CheerWish),
}


@router.websocket("/rooms/{code}/live")
async def live(socket: WebSocket, code: str) -> None:
    call = Caller(socket)
    try:
        with call.house.rates.socket(call.address), suppress(WebSocketDisconnect):
            await socket.accept()
            try:
                await _follow(socket, call, code)
            except UlovError as error:
                await _part(socket, error)
    except TooMany as error:
        await socket.send_denial_response(refuse(error))


async def _follow(socket: WebSocket, call: Caller, code: str) -> None:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = await _receive(socket)
    except TimeoutError:
        raise WebSocketDisconnect from None
    if not isinstance(hello, Hello):
        raise Refusal("message-unreadable")
    room = await call.room(code, tokens=[hello.token or "", *hello.also])
    if hello.token is None and sum(each.token is None for each in room.followers) >= MOST_ONLOOKERS:
        raise TooMany("too-many-sockets", seconds=10)
    follower = Follower(hello.extras)
    _greet(room, follower, hello)
    call.house.company.add(room, follower)
    reading = asyncio.create_task(_read(socket, call, room, follower))
    writing = asyncio.create_task(_write(socket, room, follower))
    try:
        await asyncio.wait((reading, writing), return_when=asyncio.FIRST_COMPLETED)
    finally:
        call.house.company.remove(room, follower)
        reading.cancel()
        writing.cancel()
        endings = await asyncio.gather(reading, writing, return_exceptions=True)
    raise next(ending for ending in endings if isinstance(ending, Exception))


async def _read(socket: WebSocket, call: Caller, room: Room, follower: Follower) -> None:
    messages = Allowance("too-many-requests", most=10 * MESSAGES_A_SECOND, per_second=MESSAGES_A_SECOND)
    while True:
        message = await _receive(socket)
        messages.spend("")
        match message:
            case Ping():
                follower.post(Pong("pong"))
            case CheerWish() if follower.seat is not None:
                with suppress(TooMany):  # A child who drums on the button is not sent away for it.
                    call.house.cheers.spend(f"{room.code} {follower.seat}")
                    call.house.company.cheer(room, follower.seat, message.cheer)
            case Hello():
                await call.house.host.find(room.code)  # The token may be one that another process just made.
                _greet(room, follower, message)
                call.house.company.recount(room)


async def _write(socket: WebSocket, room: Room, follower: Follower) -> None:
    while True:
        if follower.farewell:
            raise follower.farewell
        if follower.is_behind:
            follower.is_behind = False
            await socket.send_text(room.snapshot(follower.seat))
        elif follower.presence:
            presence, follower.presence = follower.presence, None
            await socket.send_text(dumps(presence))
        elif follower.unsent:
            await socket.send_text(dumps(follower.unsent.popleft()))
        else:
            follower.woken.clear()
            await follower.woken.wait()


def _greet(room: Room, follower: Follower, hello: Hello) -> None:
    follower.token, follower.also = hello.token, hello.also[:MOST_TOKENS]
    follower.find_seats(room.table)
    follower.nudge()


async def _receive(socket: WebSocket) -> ClientMessage:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        data = json.loads(frame.get("text") or frame.get("bytes") or "")
        message: ClientMessage = _READERS[data.get("type", "hello")].validate_python({"token": None, **data})
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Refusal("message-unreadable") from None
    return message


async def _part(socket: WebSocket, error: UlovError) -> None:
    """A database that is away is no problem of the page's: it is only asked to connect again."""
    status = status_of(error)
    with suppress(TimeoutError, RuntimeError):  # It does not read, or has closed meanwhile.
        async with asyncio.timeout(_FAREWELL_SECONDS):
            if status < 500:
                await socket.send_text(dumps(SocketProblem("problem", **vars(problem_of(error)))))
            await socket.close(_TRY_LATER if status == 429 or status >= 500 else _REFUSED)
