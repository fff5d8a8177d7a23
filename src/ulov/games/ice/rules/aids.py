"""What a table needs to know about Ice Fishing, beside its rules."""

from collections.abc import Sequence
from math import dist
from random import Random

from ulov.core.dice import Die
from ulov.core.game import Aids
from ulov.games.ice.rules.edition import IceEdition
from ulov.games.ice.rules.scene import Scene
from ulov.games.ice.rules.state import IceState
from ulov.games.ice.rules.view import IceView


def awaits_throw(state: IceState) -> bool:
    return state.phase == "roll"


def outcomes(state: IceState) -> list[str]:
    """I5, I9."""
    if state.phase != "catch" or state.unfished == 1:
        return list(state.chances())
    return [f"catch {small} {big}" for small in range(state.sea[0] + 1) for big in range(state.sea[1] + 1)]


def dice(edition: IceEdition) -> tuple[Die, ...]:
    """I5."""
    both = {"white": edition.white, "blue": edition.blue}
    return tuple(Die.showing(colour, [(face.symbol, face.dots) for face in both[colour]]) for colour in both)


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
        routine=_routine(state, moves),
    )


def _routine(state: Scene, moves: Sequence[str]) -> str | None:
    """A little one's walk is one tap, and her weather is made for her, as kindly as can be."""
    if state.phase == "act":
        return "done" if state.symbol == "walk" and state.has_spent_dots and "done" in moves else None
    if state.phase != "weather":
        return None
    board = state.board

    def kindness(move: str) -> tuple[bool, float]:
        verb, name = move.split()
        holes = board.floes[name] if verb in ("melt", "mend") else [name]
        away = min(
            dist(board.places[hole], board.places[figure]) for hole in holes for figure in state.figures
        )
        return (True, -away) if verb in ("mend", "thaw") else (False, away + 100 * (name in state.fished))

    kindest = max((move for move in moves if move != "leave"), key=kindness)
    return "leave" if "leave" in moves and kindest.startswith(("melt", "freeze")) else kindest


def unveil(state: IceState) -> dict[str, list[int]]:
    """I3: the small and big fish that are left, scattered over the holes that were never fished."""
    holes = sorted(state.board.places.keys() - state.fished)
    rng = Random(f"{sorted(state.fished)} {state.tubs} {state.figures}")
    found: dict[str, list[int]] = {}
    for kind, count in enumerate(state.sea):
        for _ in range(count):
            found.setdefault(rng.choice(holes), [0, 0])[kind] += 1
    return found
