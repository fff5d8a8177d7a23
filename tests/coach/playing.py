"""Seeded games for the coach's tests."""

from fractions import Fraction
from random import Random

import ulov
from ulov.core.dice import FACES
from ulov.core.record import Record
from ulov.registry import KINDS, new_game, parse_edition, shipped_edition

SHIPPED = [(game, name) for game, kind in KINDS.items() for name in kind.shipped]


def changed(game, name, players=2, **changes):
    """A game of a shipped edition with some of its keys replaced."""
    return new_game(parse_edition({**shipped_edition(game, name).to_table(), **changes}), players)


def played(game, seed, levels=("easy", "random")):
    """The record of a whole game. Seats take the levels in turn."""
    state, rng, moves = game.start(), Random(seed), []
    bots = [ulov.bot(levels[seat % len(levels)], seed) for seat in range(game.players)]
    while not state.is_over:
        moves.append(
            state.sample_chance(rng) if state.is_chance else bots[state.seat].choose(state.view(state.seat))
        )
        state.apply(moves[-1])
    return recorded(game, moves)


def recorded(game, moves):
    names = tuple(f"Player {seat + 1}" for seat in range(game.players))
    return Record.among(game, names, moves)


def decisions(record):
    """A copy of the state before each decision."""
    return [state.copy() for state, _ in record.steps() if not state.is_chance]


def after(state, *moves):
    state = state.copy()
    for move in moves:
        state.apply(move)
    return state


def hits_in_every_throw(state):
    """How many of the throws that may come catch the jellyfish, by playing each, and out of how many."""
    seat = state.seat

    def count(now):
        if not now.is_chance:
            return now.scores[seat] - state.scores[seat]
        return sum(count(after(now, f"die {face}")) for face in FACES)

    return count(state), len(FACES) ** state.scene.dice_due


def worth(state):
    """Seat 1's share of the win, by a search of every move and every die."""
    if state.is_over:
        return Fraction(1 in state.winners, len(state.winners))
    if state.is_chance:
        return sum(share * worth(after(state, move)) for move, share in state.chances().items())
    return max(worth(after(state, move)) for move in state.legal_moves())
