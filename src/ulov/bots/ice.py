"""Bots on the ice."""

from random import Random

from ulov.games.ice.aids import aids
from ulov.games.ice.view import IceView


def easy(view: IceView, rng: Random) -> str:
    """Fish if there is a fresh hole, or else hack one, or else do anything that is not useless."""
    moves = view.legal_moves()
    useless = aids(view, moves).useless
    useful = [move for move in moves if move not in useless]
    for verb in ("fish ", "hack ", "step "):
        if wanted := [move for move in useful if move.startswith(verb)]:
            return rng.choice(wanted)
    return rng.choice(useful)


POLICIES = {"easy": easy}
