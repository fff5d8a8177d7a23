"""Simulated pages for the load benchmark. They send what a `Recording` holds, with random legal moves.

They speak HTTP and WebSocket by hand, since a full client would cost more than the server that it measures.
"""

import asyncio
import re
import time
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

import orjson

import ulov
from benchmarks.recording import Recording, Sent
from ulov.core.record import Record
from ulov.registry import new_game

PLAYERS = 4
PATIENCE = 60

_STANDING = re.compile(rb'"rev":(\d+),.*?"seat":(\d+),"over":(\w+)')
_TEXT, _PING, _PONG = 1, 9, 10


def record_so_far(game_name: str, moves: int, rng: Random, is_idle: bool = False) -> dict[str, Any]:
    """An unfinished game of about so many moves. Idle anglers catch nothing, so theirs can be very long."""
    game = ulov.load(game_name, players=PLAYERS)
    if is_idle:
        game = new_game(replace(game.edition, turn_limit=10_000), PLAYERS)
    state, made = game.start(), []
    while len(made) < moves:
        legal = state.legal_moves()
        if state.is_chance:
            made.append(state.sample_chance(rng))
        else:
            made.append("done" if is_idle and "done" in legal else rng.choice(legal))
        state.apply(made[-1])
        assert not state.is_over, "the game ended before it was long enough"
    names = tuple(f"Player {seat}" for seat in range(PLAYERS))
    return Record.among(game, names, made).to_json()


class Http:
    """One kept connection, as a browser has."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._turn = asyncio.Lock()

    async def ask(self, sent: Sent, body: object = None, **names: str) -> tuple[int, bytes]:
        data = b"" if body is None else orjson.dumps(body)
        headers = dict(sent.headers) | ({"content-length": str(len(data))} if data else {})
        head = "".join(
            [f"{sent.line} HTTP/1.1\r\n", *(f"{name}: {text}\r\n" for name, text in headers.items())]
        )
        for name, value in names.items():
            head = head.replace(f"{{{name}}}", value)
        async with self._turn:
            while True:
                is_fresh = self._streams is None
                reader, writer = self._streams = self._streams or await asyncio.open_connection(
                    "127.0.0.1", self._port
                )
                try:
                    writer.write(head.encode() + b"\r\n" + data)
                    answer = (await reader.readuntil(b"\r\n\r\n")).lower()
                    length = int((answer.partition(b"content-length:")[2] or b"0").split()[0])
                    return int(answer.split()[1]), await reader.readexactly(length)
                except (asyncio.IncompleteReadError, ConnectionError, RuntimeError):
                    self.close()  # The server closes a connection that stays idle, and a browser asks again.
                    if is_fresh:
                        raise

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


class Socket(asyncio.Protocol):
    def __init__(self, path: str, hello: str, on_text: Callable[[bytes], None]) -> None:
        self._path, self._hello, self._on_text = path, hello, on_text
        self._unread = b""
        self._is_open = False

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        transport.write(
            f"GET {self._path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )

    def send(self, payload: bytes, kind: int = _TEXT) -> None:
        size = len(payload)
        length = bytes([128 + size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.transport.write(bytes([128 + kind]) + length + bytes(4) + payload)  # A mask of zeros.

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._is_open and b"\r\n\r\n" in data:
            self._is_open, data = True, data.partition(b"\r\n\r\n")[2]
            self.send(self._hello.encode())
        while self._is_open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] & 15 == _PING:
                self.send(data[start:end], _PONG)
            elif data[0] & 15 == _TEXT:
                self._on_text(data[start:end])
            data = data[end:]
        self._unread = data


class Page:
    """One device in a room: a seat's, or with no token the television's."""

    def __init__(self, room: "Room", seat: int, token: str | None) -> None:
        self._room, self._seat, self._token = room, seat, token
        self._http = Http(room.port)
        self._asking: set[asyncio.Task[bytes]] = set()
        self.rev = 0
        self.snapshot = b""

    async def join(self) -> None:
        room = self._room
        for sent in room.recording.on_joining:
            await self.ask(sent)
        token = self._token or ""
        hello = orjson.loads(room.recording.hello.replace("{token}", token))
        hello |= {} if token else {"token": None, "also": []}
        self.socket = Socket(f"/api/rooms/{room.code}/live", orjson.dumps(hello).decode(), self._hear)
        await asyncio.get_running_loop().create_connection(lambda: self.socket, "127.0.0.1", room.port)

    async def ask(self, sent: Sent, body: object = None) -> bytes:
        status, answer = await self._http.ask(
            sent, body or sent.body, code=self._room.code, token=self._token or ""
        )
        self._room.refusals += status >= 400
        return answer

    def leave(self) -> None:
        for task in self._asking:
            task.cancel()
        self._http.close()
        self.socket.transport.close()

    def _hear(self, text: bytes) -> None:
        if not text.startswith(b'{"type":"snapshot"'):
            return
        standing = _STANDING.search(text)
        assert standing
        self.rev, self.snapshot, seat = int(standing[1]), text, int(standing[2])
        recording = self._room.recording
        for sent in recording.on_turn if self._token and seat == self._seat else recording.off_turn:
            self._asking.add(task := asyncio.create_task(self.ask(sent)))
            task.add_done_callback(self._asking.discard)
        self._room.note(self.rev, seat, standing[3] == b"true")


class Room:
    """Four pages. Where a bot has a seat, the fourth is a television."""

    def __init__(self, port: int, recording: Recording, seed: int, is_idle: bool = False) -> None:
        self.port, self.recording = port, recording
        self.rev = self.refusals = 0
        self.is_over = False
        self._rng = Random(seed)
        self._is_idle = is_idle
        self._changed = asyncio.Event()
        self._heard: dict[int, float] = {}

    async def open(self, record: dict[str, Any], bot_seat: int | None = None) -> None:
        seats = [{"bot": "medium"} if seat == bot_seat else {"name": str(seat)} for seat in range(PLAYERS)]
        http = Http(self.port)
        opening = Sent("POST /api/rooms", (("host", "127.0.0.1"), ("content-type", "application/json")))
        status, answer = await http.ask(opening, {"record": record, "seats": seats})
        http.close()
        assert status == 201, answer
        opened = orjson.loads(answer)
        self.code, self._bot_seat = opened["code"], bot_seat
        self.pages = [Page(self, seat, token) for seat, token in enumerate(opened["tokens"])]
        for page in self.pages:
            await page.join()
        await self._until(lambda: all(page.rev for page in self.pages))

    def note(self, rev: int, seat: int, is_over: bool) -> None:
        if rev > self.rev:
            self.rev, self._seat, self.is_over = rev, seat, is_over
        if min(page.rev for page in self.pages) >= rev:
            self._heard[rev] = time.perf_counter()
            self._changed.set()

    async def move(self) -> float | None:
        """The seconds from sending a person's move until the last socket has heard of it."""
        await self._until(lambda: self.rev in self._heard and (self.is_over or self._seat != self._bot_seat))
        if self.is_over:
            return None
        page, rev = self.pages[self._seat], self.rev
        moves = orjson.loads(page.snapshot)["moves"]
        move = "done" if self._is_idle and "done" in moves else self._rng.choice(moves)
        values = {"id": f"{rev} 0 {move}", "rev": rev, "move": move, "then": [], "brief": True}
        values |= {"hold": True, "linger": False}
        self._heard.clear()
        began = time.perf_counter()
        await page.ask(self.recording.move, {key: values[key] for key in self.recording.move_keys})
        await self._until(lambda: bool(self._heard))
        seconds = min(self._heard.values()) - began
        if "hold" in self.recording.move_keys and self._seat == self._bot_seat:
            asking = replace(self.recording.move, line="POST /api/rooms/{code}/bots")
            await page.ask(asking, {"rev": self.rev})
        return seconds

    def leave(self) -> None:
        for page in self.pages:
            page.leave()

    async def _until(self, is_so: Callable[[], bool]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not is_so():
                self._changed.clear()
                await self._changed.wait()
