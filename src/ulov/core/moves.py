"""What reading a move means in any game."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from ulov.core.errors import IllegalMove, shown

S = TypeVar("S")

Rules = Mapping[str, Callable[[S, str], None]]
"""The verbs open in one phase of a turn. Each rule checks the rest of its move before changing anything."""

NUMBERS = {str(number): number for number in range(1000)}
"""Plain decimals only: `int` would also take `+1`, `01`, `1_0` and the digits of other scripts."""


def unreadable(move: object) -> IllegalMove:
    return IllegalMove("move-unreadable", move=shown(move))


def split_move(move: str) -> tuple[str, str]:
    """A move's verb, and the rest of it."""
    if not isinstance(move, str) or move.endswith(" "):
        raise unreadable(move)
    verb, _, rest = move.partition(" ")
    return verb, rest


def out_of_turn(move: str, rules: Rules[S]) -> IllegalMove:
    """The refusal of a verb that this phase does not know."""
    if not rules:
        return IllegalMove("game-over")
    return IllegalMove("move-not-due", move=shown(move), due=", ".join(rules))
