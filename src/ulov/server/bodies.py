"""Reading a request's body within limits, so that no sender can fill the memory or hold up the rooms."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import ClientDisconnect
from starlette.types import Receive

from ulov.core.record import MOST_BYTES, MOST_MOVES
from ulov.server.rates import Rates
from ulov.service.refusals import TooLarge, TooMany, TooSlow

MOST_VALUES = 10_000
"""In a JSON body, besides a record's moves. Validation makes a report on each wrong one, which is slow."""
MOST_BYTES_HELD = 8 * MOST_BYTES
"""By all the large requests that are being served."""
SECONDS_TO_SEND = 60

_SMALL = 64 * 1024
"""A larger body uses up the allowance of one more request for each such length."""


class Bodies:
    def __init__(self, rates: Rates) -> None:
        self._rates = rates

    @asynccontextmanager
    async def read(self, receive: Receive, address: str, stated: int) -> AsyncIterator[bytes]:
        _check_size(stated)
        chunks, size, held, is_more = [], 0, 0, True
        deadline = asyncio.get_running_loop().time() + SECONDS_TO_SEND
        try:
            while is_more:
                chunk, is_more = await _next_chunk(receive, deadline)
                chunks.append(chunk)
                size += len(chunk)
                _check_size(size)
                if size > _SMALL:
                    self._hold(address, size - held)
                    held = size
            body = b"".join(chunks)
            chunks.clear()
            yield body
        finally:
            self._rates.bytes_held -= held

    def _hold(self, address: str, size: int) -> None:
        self._rates.requests.charge(address, size / _SMALL)
        if self._rates.bytes_held + size > MOST_BYTES_HELD:
            raise TooMany("too-busy", seconds=5)
        self._rates.bytes_held += size


async def _next_chunk(receive: Receive, deadline: float) -> tuple[bytes, bool]:
    try:
        async with asyncio.timeout_at(deadline):
            message = await receive()
    except TimeoutError:
        raise TooSlow("request-too-slow") from None
    if message["type"] == "http.disconnect":
        raise ClientDisconnect
    return message.get("body", b""), message.get("more_body", False)


def check_values(body: bytes) -> None:
    """Commas and brackets are counted first, since even parsing millions of values takes too long."""
    commas = body.count(b",")
    if commas <= MOST_VALUES // 10:
        return
    is_parsable = commas <= MOST_MOVES + MOST_VALUES and body.count(b"[") + body.count(b"{") <= MOST_VALUES
    try:
        if is_parsable and _count(json.loads(body)) <= MOST_VALUES:
            return
    except (ValueError, RecursionError):
        return  # The route says what is wrong with it.
    raise TooLarge("request-too-many-values", most=MOST_VALUES)


def _count(value: object, key: str = "") -> int:
    if isinstance(value, dict):
        return 1 + sum(_count(inner, name) for name, inner in value.items())
    if isinstance(value, list):
        are_moves = key.strip().lower() == "moves"
        return 1 + sum(_count(inner) for inner in value if not (are_moves and isinstance(inner, str)))
    return 1


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise TooLarge("request-too-big", kib=MOST_BYTES // 1024)
