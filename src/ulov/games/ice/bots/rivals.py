"""The ladder on the ice. Each quirk wastes dots in its own way, and none needs weather or a certain board.

A throw of one dot is spent sensibly, or in some editions a rival would never catch anything.
"""

from ulov.bots.parts import Rival, Rung
from ulov.games.ice.bots.position import grid_of, steps_from
from ulov.games.ice.rules.view import IceView


def _moves(view: IceView, verb: str) -> list[str]:
    return [move for move in view.legal_moves() if move.startswith(verb)]


def _is_first_of_several(view: IceView) -> bool:
    state = view.position
    return state.phase == "act" and state.dots > 1 and not state.has_spent_dots


def _leave_last_dot(view: IceView, meant: str) -> list[str]:
    state = view.position
    return _moves(view, "done") if state.dots == 1 and state.has_spent_dots else []


def _try_emptied_hole(view: IceView, meant: str) -> list[str]:
    casts = _moves(view, "fish ") if _is_first_of_several(view) else []
    return [move for move in casts if move.removeprefix("fish ") in view.position.fished]


def _walk_first(view: IceView, meant: str) -> list[str]:
    return _moves(view, "step ") if _is_first_of_several(view) else []


def _hack_first(view: IceView, meant: str) -> list[str]:
    return _moves(view, "hack ")


def _follow(view: IceView, meant: str) -> list[str]:
    """A step towards the nearest other figure, until it stands beside one."""
    state = view.position
    if state.phase != "act" or state.dots < 2:
        return []
    grid, here = grid_of(state.board), state.figures[state.seat]
    others = [steps_from(grid, grid.spot[hole]) for hole in state.figures if hole != here]

    def away(hole: str) -> int:
        return min((steps[grid.spot[hole]] for steps in others), default=0)

    steps = _moves(view, "step ") if away(here) > 1 else []
    return [move for move in steps if away(move.removeprefix("step ")) < away(here)]


RIVALS: dict[str, Rival[IceView]] = {
    "muddle": Rival(Rung("easy", slips=0.35), _try_emptied_hole),
    "dozy": Rival(Rung("easy", slips=0.1), _leave_last_dot),
    "chipper": Rival(Rung("easy"), _hack_first),
    "fidget": Rival(Rung("medium"), _walk_first),
    "tagalong": Rival(Rung("hard"), _follow),
}
