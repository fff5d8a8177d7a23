"""What a table needs to know about Ice Fishing, beside its rules."""

from collections.abc import Sequence

from ulov.core.game import Aids
from ulov.games.ice.rules.state import IceState
from ulov.games.ice.rules.view import IceView


def awaits_throw(state: IceState) -> bool:
    return state.phase == "roll"


def is_final(move: str) -> bool:
    return False


def aids(view: IceView, moves: Sequence[str]) -> Aids:
    state = view.position
    is_sea_empty = sum(state.sea) == 0
    useless = [
        move
        for move in moves
        if move.startswith("fish ") and (is_sea_empty or move.removeprefix("fish ") in state.fished)
    ]
    useful = [move for move in moves if move not in useless]
    can_walk = any(move.startswith("step ") for move in moves)
    return Aids(
        useless=useless,
        routes=view.routes if can_walk else {},
        forced=useful[0] if len(useful) == 1 else None,
        routine=None,
    )
