"""A game's moves as one number. Each is a digit: its place in the sorted list of those then possible.

So a move takes a few bits, and chance that follows from the game's seed takes none.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from ulov.core.errors import LinkError
from ulov.core.setup import Setup
from ulov.core.shapes import Between
from ulov.links.envelope import from_base64, to_base64

MOST_MOVES = 20_000
_MOST_LISTED = 3_000_000
"""The possible moves of all steps together. Listing them takes about a second."""
_MOSTLY_SMALL = "catch "
"""Of its thousand outcomes, those with the smallest numbers come first, and get short digits."""
_SHORT = 3


@dataclass(frozen=True)
class Packed:
    made: Annotated[int, Between(0, MOST_MOVES)]
    told: int
    """After so many moves, all chance but real dice follows from the seed."""
    digits: str


class _Walk:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._kind = setup, setup.game.kind
        self._state = setup.game.start()
        self._verbs = Counter[str]()
        self._listed = 0

    def possible(self) -> list[str]:
        """In no order."""
        moves = self._kind.outcomes(self._state) if self._state.is_chance else self._state.legal_moves()
        self._listed += len(moves)
        if self._listed > _MOST_LISTED:
            raise LinkError("link-too-long")
        return moves

    def drawn(self, possible: list[str]) -> str | None:
        """The move that the seed gives now, if it gives any."""
        link, state, verb = self._setup.by_link, self._state, possible[0].split()[0]
        if not (link and state.is_chance) or (self._setup.real_dice and self._kind.dice_due(state)):
            return None
        return state.sample_chance(link.chance(verb, self._verbs[verb]))

    def apply(self, move: str) -> None:
        self._verbs[move.split()[0]] += 1
        self._state.apply(move)


def pack(setup: Setup, moves: Sequence[str]) -> Packed:
    """The moves must be legal. The first is the lowest digit."""
    if len(moves) > MOST_MOVES:
        raise LinkError("link-too-long")
    walk, steps = _Walk(setup), []
    for move in moves:
        steps.append((possible := walk.possible(), walk.drawn(possible)))
        walk.apply(move)
    told = max((at + 1 for at, (_, drawn) in enumerate(steps) if drawn not in (None, moves[at])), default=0)
    number = 0
    for at, (possible, drawn) in reversed(list(enumerate(steps))):
        if drawn is None or at < told:
            for digit, base in reversed(_digits(moves[at], possible)):
                number = number * base + digit
    return Packed(len(moves), told, to_base64(number.to_bytes((number.bit_length() + 7) // 8)))


def unpack(setup: Setup, packed: Packed) -> tuple[str, ...]:
    walk, number = _Walk(setup), int.from_bytes(from_base64(packed.digits))
    moves: list[str] = []
    while len(moves) < packed.made and (possible := walk.possible()):
        move = walk.drawn(possible) if len(moves) >= packed.told else None
        if move is None:
            number, move = _read(number, possible)
        moves.append(move)
        walk.apply(move)
    if number or len(moves) < packed.made:
        raise LinkError("link-damaged")
    return tuple(moves)


def _digits(move: str, possible: list[str]) -> list[tuple[int, int]]:
    """Each with its base."""
    if not move.startswith(_MOSTLY_SMALL):
        return [(sorted(possible).index(move), len(possible))]
    skipped, place = divmod(sorted(possible, key=_by_size).index(move), _SHORT)
    return [(digit, _SHORT + 1) for digit in [*[_SHORT] * skipped, place]]


def _read(number: int, possible: list[str]) -> tuple[int, str]:
    if not possible[0].startswith(_MOSTLY_SMALL):
        number, place = divmod(number, len(possible))
        return number, sorted(possible)[place]
    place, digit = 0, _SHORT
    while digit == _SHORT:
        number, digit = divmod(number, _SHORT + 1)
        if (place := place + digit) >= len(possible):
            raise LinkError("link-damaged")
    return number, sorted(possible, key=_by_size)[place]


@cache
def _by_size(move: str) -> tuple[int, str]:
    return sum(map(int, move.split()[1:])), move
