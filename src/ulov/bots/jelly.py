"""Bots in the hunt."""

from random import Random

from ulov.games.jelly.aids import routine_move
from ulov.games.jelly.view import JellyView


def easy(view: JellyView, rng: Random) -> str:
    """Take every card, and cast when it looks more likely than not."""
    moves = view.legal_moves()
    likely = [move for move in moves if 2 * (view.chance_of(move) or 0) >= 1]
    return routine_move(view.scene) or rng.choice(likely or [m for m in moves if m.startswith("pass ")])


POLICIES = {"easy": easy}
