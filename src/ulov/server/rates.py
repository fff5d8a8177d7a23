"""Allowances that refill with time, counted for each address."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network

from ulov.server.settings import Limits
from ulov.service.refusals import TooMany

_REMEMBERED = 50_000
_TEN_MINUTES = 600


class Allowance:
    """A token bucket for each name. Only the names seen most recently are remembered."""

    def __init__(self, refusal: str, most: float, per_second: float) -> None:
        self._refusal = refusal
        self._most = most
        self._per_second = per_second
        self._spent: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def check(self, name: str) -> None:
        """Refuse if nothing is left, and spend nothing."""
        lacking = 1 - self._left(name)
        if lacking > 0:
            raise TooMany(self._refusal, seconds=math.ceil(lacking / self._per_second))

    def spend(self, name: str, amount: int = 1) -> None:
        self.check(name)
        self.charge(name, amount)

    def charge(self, name: str, amount: float) -> None:
        """Never refuses. A debt makes the next requests wait."""
        self._spent[name] = (self._left(name) - amount, time.monotonic())
        self._spent.move_to_end(name)
        if len(self._spent) > _REMEMBERED:
            self._spent.popitem(last=False)

    def _left(self, name: str) -> float:
        if name not in self._spent:
            return self._most
        left, then = self._spent[name]
        return min(self._most, left + (time.monotonic() - then) * self._per_second)


class Rates:
    def __init__(self, limits: Limits) -> None:
        self.requests = Allowance("too-many-requests", 2 * limits.requests, limits.requests)
        self.rooms = Allowance("too-many-rooms", limits.rooms, limits.rooms / _TEN_MINUTES)
        self.guesses = Allowance("too-many-guesses", limits.guesses, limits.guesses / _TEN_MINUTES)
        self.bytes_held = 0
        """By the bodies of large requests, from all addresses together."""
        self._missed: OrderedDict[tuple[str, str], None] = OrderedDict()
        self._most_sockets = limits.sockets
        self._sockets: Counter[str] = Counter()

    def note_miss(self, address: str, code: str) -> None:
        """A page that keeps asking for one deleted room has made one guess, not many."""
        if (address, code) in self._missed:
            self.guesses.check(address)
            return
        self.guesses.spend(address)
        self._missed[address, code] = None
        if len(self._missed) > _REMEMBERED:
            self._missed.popitem(last=False)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= self._most_sockets:
            raise TooMany("too-many-sockets", seconds=10)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


@lru_cache(maxsize=1024)
def household(host: str) -> str:
    """The name under which an address is counted. One home owns a whole IPv6 /64."""
    try:
        address = ip_address(host)
    except ValueError:
        return host[:64]
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host
