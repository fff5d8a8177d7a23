"""Chance that two playouts share, so that what differs between them is mostly the move."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


class SharedLuck:
    """Separate streams of chance, such as one for the dice and one for each player's catches.

    One more draw from a stream shifts no other, so two games that have parted keep much of the same luck.
    """

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._streams: defaultdict[Hashable, list[float]] = defaultdict(list)
        self._drawn: dict[Hashable, int] = {}

    def rewind(self) -> None:
        self._drawn.clear()

    def draw(self, stream: Hashable) -> float:
        """From 0 up to 1."""
        numbers, place = self._streams[stream], self._drawn.get(stream, 0)
        self._drawn[stream] = place + 1
        if place == len(numbers):
            numbers.append(self._rng.random())
        return numbers[place]

    def pick(self, stream: Hashable, weights: Iterable[tuple[T, float]], total: float = 1) -> T:
        """The outcomes are taken in their order, so nearly the same weights mostly give the same one."""
        ticket = self.draw(stream) * total
        for outcome, weight in weights:
            if weight:
                picked, ticket = outcome, ticket - weight
                if ticket < 0:
                    break
        return picked
