"""A room's socket. Each has a reader and a writer of its own, so none can delay another."""

import asyncio
import json
import re
from contextlib import suppress

from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from ulov.core.errors import UlovError
from ulov.server.addresses import address_of
from ulov.server.http import encode
from ulov.server.presence import PresenceTracker
from ulov.service.calls import Services
from ulov.service.messages import CheerRequest, ClientMessage, Hello, Ping, Pong, SocketProblem
from ulov.service.rates import Allowance
from ulov.service.reading import read_as
from ulov.service.refusals import Refusal, TooMany, no_such_route, status_of
from ulov.service.room import Follower
from ulov.service.routes import PREFIX

HELLO_SECONDS = 10
MOST_ONLOOKERS = 200
MESSAGES_A_SECOND = 20

_PATH = re.compile(f"{PREFIX}/rooms/([^/]+)/live")
_FAREWELL_SECONDS = 2
_REFUSED, _TRY_LATER = 1008, 1013
_SHAPES: dict[str, type[ClientMessage]] = {"hello": Hello, "ping": Ping, "cheer": CheerRequest}


class Sockets:
    def __init__(self, services: Services, presence: PresenceTracker) -> None:
        self._services = services
        self._presence = presence

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (path := _PATH.fullmatch(scope["path"])):
            raise no_such_route()
        socket, address = WebSocket(scope, receive, send), address_of(scope)
        with self._services.rates.sockets.take(address), suppress(WebSocketDisconnect):
            await socket.accept()
            try:
                await self._follow(socket, path[1], address)
            except UlovError as error:
                await _part(socket, error)

    async def _follow(self, socket: WebSocket, code: str, address: str) -> None:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = await _receive(socket)
        except TimeoutError:
            raise WebSocketDisconnect from None
        if not isinstance(hello, Hello):
            raise Refusal("message-unreadable")
        room = await self._services.find_room(code, address, [hello.token or "", *hello.also])
        if hello.token is None and sum(each.token is None for each in room.followers) >= MOST_ONLOOKERS:
            raise TooMany("too-many-sockets", seconds=10)
        follower = Follower(room, hello.extras, hello.brief)
        follower.greet(hello.token, hello.also)
        self._presence.add(follower)
        tasks = [
            asyncio.create_task(self._read(socket, follower)),
            asyncio.create_task(_write(socket, follower)),
        ]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._presence.remove(follower)
            for task in tasks:
                task.cancel()
            endings = await asyncio.gather(*tasks, return_exceptions=True)
        raise next(ending for ending in endings if isinstance(ending, Exception))

    async def _read(self, socket: WebSocket, follower: Follower) -> None:
        messages = Allowance("too-many-requests", most=10 * MESSAGES_A_SECOND, per_second=MESSAGES_A_SECOND)
        room = follower.room
        while True:
            message = await _receive(socket)
            messages.spend("")
            match message:
                case Ping():
                    follower.post(Pong("pong"))
                case CheerRequest() if follower.seat is not None:
                    with suppress(TooMany):  # A child who drums on the button is not sent away for it.
                        self._services.rates.cheers.spend(f"{room.code} {follower.seat}")
                        self._presence.cheer(room, follower.seat, message.cheer)
                case Hello():
                    await self._services.rooms.find(
                        room.code
                    )  # Another process may just have made the token.
                    follower.greet(message.token, message.also)
                    self._presence.recount(room)


async def _write(socket: WebSocket, follower: Follower) -> None:
    while True:
        await socket.send_text(encode(await follower.next_message()).decode())


async def _receive(socket: WebSocket) -> ClientMessage:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        data = json.loads(frame.get("text") or frame.get("bytes") or "")
        message: ClientMessage = read_as(_SHAPES[data.get("type", "hello")], {"token": None, **data})
    except (Refusal, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Refusal("message-unreadable") from None
    return message


async def _part(socket: WebSocket, error: UlovError) -> None:
    """A database that is away is no problem of the page's: it is only asked to connect again."""
    status = status_of(error)
    with suppress(TimeoutError, RuntimeError):  # It does not read, or has closed meanwhile.
        async with asyncio.timeout(_FAREWELL_SECONDS):
            if status < 500:
                await socket.send_text(encode(SocketProblem.of(error)).decode())
            await socket.close(_TRY_LATER if status == 429 or status >= 500 else _REFUSED)
