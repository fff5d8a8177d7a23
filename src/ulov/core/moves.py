"""What reading a move means in any game."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from ulov.core.errors import IllegalMove, shown

S = TypeVar("S")
P = TypeVar("P")

NUMBERS = {str(number): number for number in range(1000)}
"""Plain decimals only: `int` would also take `+1`, `01`, `1_0` and the digits of other scripts."""

_LONGEST_MOVE = 32
_MOST_REMEMBERED = 20_000


class Rules(dict[str, tuple[Callable[[S, str], None], str]]):
    """The verbs open in one phase of a turn. Each rule checks the rest of its move before changing anything.

    `rules[move]` is the rule for the move's verb, and the rest of the move. A move is split only the first
    time that it is seen.
    """

    def __init__(self, verbs: Mapping[str, Callable[[S, str], None]], known: Collection[str]) -> None:
        self._verbs = verbs
        self._known = known

    def __missing__(self, move: str) -> tuple[Callable[[S, str], None], str]:
        if not self._verbs:
            raise IllegalMove("game-over")
        if not isinstance(move, str) or len(move) > _LONGEST_MOVE or move.endswith(" "):
            raise unreadable(move)
        verb, _, rest = move.partition(" ")
        if verb not in self._known:
            raise unreadable(move)
        if verb not in self._verbs:
            raise IllegalMove("move-not-due", move=shown(move), due=", ".join(self._verbs))
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        self[move] = reading = self._verbs[verb], rest
        return reading


def rules_by_phase(phases: Mapping[P, Mapping[str, Callable[[S, str], None]]]) -> dict[P, Rules[S]]:
    known = {verb for verbs in phases.values() for verb in verbs}
    return {phase: Rules(verbs, known) for phase, verbs in phases.items()}


def unreadable(move: object) -> IllegalMove:
    return IllegalMove("move-unreadable", move=shown(move))
