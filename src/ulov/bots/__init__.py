"""The bots. Each is handed a view and nothing else, so none can peek."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from ulov.bots import ice, jelly
from ulov.core.game import View
from ulov.core.record import LEVELS

Policy = Callable[[Any, Random], str]

_POLICIES: dict[str, Mapping[str, Policy]] = {"ice": ice.POLICIES, "jelly": jelly.POLICIES}


class Bot:
    def __init__(self, level: str, seed: int | None) -> None:
        self.level = level
        self._rng = Random(seed)

    def choose(self, view: View) -> str:
        """A legal move. The same seed and sequence of views give the same moves."""
        moves = view.legal_moves()
        if not moves:
            raise ValueError("this view has no decision to make")
        if self.level == "random" or len(moves) == 1:
            return self._rng.choice(moves)
        return _POLICIES[view.edition.game][self.level](view, self._rng)


def bot(level: str, seed: int | None = None) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    return Bot(level, seed)
