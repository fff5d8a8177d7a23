"""Simulated companies for the load benchmark: four people, each with a socket, making random legal moves."""

import asyncio
import json
import time
from dataclasses import replace
from random import Random

from websockets.asyncio.client import connect

import ulov
from ulov.core.record import Record
from ulov.games import new_game

PLAYERS = 4
_PATIENCE = 30


def record_so_far(game_name, moves, rng, is_idle=False):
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
    return Record(game, names, tuple(made), (None,) * PLAYERS).to_json()


class Company:
    """It speaks HTTP by hand, since a full client would cost more than the server that it measures."""

    def __init__(self, port, seed, is_idle=False):
        self._port = port
        self._rng = Random(seed)
        self._is_idle = is_idle
        self._snapshots = {}
        self._heard = asyncio.Event()
        self._sockets = []
        self._listeners = []

    async def sit_down(self, record):
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        room = json.loads(await self._post("/api/rooms", {"record": record}))
        self._path, self._tokens = f"/api/rooms/{room['code']}", room["tokens"]
        for seat, token in enumerate(self._tokens):
            url = f"ws://127.0.0.1:{self._port}{self._path}/live"
            socket = await connect(url, proxy=None, ping_interval=None, open_timeout=_PATIENCE)
            await socket.send(json.dumps({"token": token, "extras": True}))
            self._sockets.append(socket)
            self._listeners.append(asyncio.create_task(self._listen(seat, socket)))
        await self._all_hear(1)

    @property
    def is_over(self):
        return self._snapshots[0]["over"]

    async def move(self):
        """The seconds from sending a move until the last socket has heard of it."""
        seat = self._snapshots[0]["seat"]
        rev, moves = self._snapshots[seat]["rev"], self._snapshots[seat]["moves"]
        move = "done" if self._is_idle and "done" in moves else self._rng.choice(moves)
        began = time.perf_counter()
        await self._post(
            f"{self._path}/moves", {"id": str(rev), "rev": rev, "move": move}, self._tokens[seat]
        )
        await self._all_hear(rev + 1)
        return self._last_heard - began

    async def leave(self):
        self._writer.close()
        for socket in self._sockets:
            await socket.close()
        await asyncio.gather(*self._listeners)

    async def _listen(self, seat, socket):
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "snapshot":
                self._snapshots[seat] = {key: message[key] for key in ("rev", "seat", "moves", "over")}
                self._last_heard = time.perf_counter()
                self._heard.set()

    async def _all_hear(self, rev):
        async with asyncio.timeout(_PATIENCE):
            while sum(snapshot["rev"] >= rev for snapshot in self._snapshots.values()) < PLAYERS:
                self._heard.clear()
                await self._heard.wait()

    async def _post(self, path, value, token=None):
        if self._reader.at_eof():  # The server closes a connection that stays idle.
            self._writer.close()
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        body = json.dumps(value).encode()
        lines = [f"POST {path} HTTP/1.1", "Host: 127.0.0.1", "Content-Type: application/json"]
        lines += [f"Content-Length: {len(body)}", *([f"Authorization: Bearer {token}"] if token else [])]
        self._writer.write("\r\n".join([*lines, "", ""]).encode() + body)
        head = (await self._reader.readuntil(b"\r\n\r\n")).decode().lower()
        answer = await self._reader.readexactly(int(head.split("content-length:")[1].split()[0]))
        assert head.split()[1] in ("200", "201"), answer
        return answer
