"""What a table needs to know about Ice Fishing, beside its rules."""

from collections.abc import Sequence

from ulov.core.game import Aids
from ulov.games.ice.board import Hole
from ulov.games.ice.state import IceState
from ulov.games.ice.view import IceView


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
        routes=routes(state) if can_walk else {},
        forced=useful[0] if len(useful) == 1 else None,
        routine=None,
    )


def routes(state: IceState) -> dict[Hole, list[str]]:
    """The cheapest way to each hole that the dots can reach."""
    start = state.figures[state.seat]
    found: dict[Hole, list[str]] = {}
    # arrivals[n] holds the ways that cost n dots, so the first way to a hole is a cheapest one.
    arrivals: list[list[tuple[Hole, list[str]]]] = [[(start, [])], *([] for _ in range(state.dots))]
    for spent, ways in enumerate(arrivals):
        for hole, steps in ways:
            if hole not in found:
                found[hole] = steps
                for landing, cost in state.landings(hole).items():
                    if spent + cost <= state.dots and landing not in found:
                        arrivals[spent + cost].append((landing, [*steps, f"step {landing}"]))
    del found[start]
    return found
