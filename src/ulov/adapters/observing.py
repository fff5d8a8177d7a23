"""The adapters' numbers with no environment round them, so that a trained agent can play from a view.

>>> import ulov
>>> game = ulov.load("ice", edition="pond")
>>> mask = observe(game, game.start().view(0))["action_mask"]
>>> moves_of(game)[mask.argmax()], action_of(game, "place b1")
('place a1', 1)
"""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from ulov.adapters.encoding import encoding_of
from ulov.adapters.extras import needs_extra
from ulov.core.errors import ViewError
from ulov.core.game import Game, View
from ulov.core.moves import unreadable

_encoding_of = lru_cache(maxsize=16)(encoding_of)


def observe(game: Game, view: View) -> dict[str, Any]:
    """The `observation` and the `action_mask` that PettingZoo gives the seat that has this view."""
    with needs_extra("pettingzoo"):
        import numpy as np

    encoding = _encoding_of(game)
    with suppress(LookupError):
        if view.edition == game.edition and len(numbers := encoding.vector(view)) == sum(
            encoding.lengths.values()
        ):
            mask = np.zeros(len(encoding.decisions), np.int8)
            mask[[encoding.decisions.actions[move] for move in view.legal_moves()]] = 1
            return {"observation": np.array(numbers, np.float32), "action_mask": mask}
    raise ViewError("view-of-other-game")


def moves_of(game: Game) -> tuple[str, ...]:
    """The move that each action stands for."""
    return _encoding_of(game).decisions.moves


def action_of(game: Game, move: str) -> int:
    """The action for a decision. `IllegalMove` says that this game has no such decision."""
    actions = _encoding_of(game).decisions.actions
    if move not in actions:
        raise unreadable(move)
    return actions[move]
