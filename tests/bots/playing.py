"""Ways for tests to watch bots play."""

from random import Random

import ulov


def decisions(game, levels, seed=0, most=10_000):
    """Each view of a game between these levels, with the move that answered it. Every move gets a new bot."""
    state, rng = game.start(), Random(seed)
    while not state.is_over and most:
        if state.is_chance:
            state.apply(state.sample_chance(rng))
        else:
            view = state.view(state.seat)
            move = ulov.bot(levels[state.seat % len(levels)], rng.getrandbits(32)).choose(view)
            yield view, move
            state.apply(move)
            most -= 1


def choice(level, state):
    """The move that this level makes here, whatever its seed."""
    (move,) = {ulov.bot(level, seed).choose(state.view(state.seat)) for seed in range(4)}
    return move


def dots_spent(level, state):
    """The moves with which this level spends its throw on the ice, if every hole is empty."""
    moves = []
    while state.phase in ("act", "catch"):
        if state.is_chance:
            state.apply("catch 0 0")
        else:
            moves.append(ulov.bot(level, 0).choose(state.view(state.seat)))
            state.apply(moves[-1])
    return moves
