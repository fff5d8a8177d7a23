"""Plays for the chance of winning: searches its whole hunt, and minds what it leaves and passes."""

from functools import partial
from math import sqrt, tanh
from random import Random

from ulov.bots.parts import LOGISTIC_SLOPE, Weights, best_move, weigh
from ulov.core.dice import MOST_DICE
from ulov.games.jelly.bots import medium
from ulov.games.jelly.bots import weights as tuned
from ulov.games.jelly.bots.hunt import Hunt
from ulov.games.jelly.bots.judge import Judge, Turn
from ulov.games.jelly.bots.outlook import Outlook
from ulov.games.jelly.rules.view import JellyView

DUEL = Weights(tuned.STAGES, tuned.DUEL)
CROWD = Weights(tuned.STAGES, tuned.CROWD)
SHORT_DUEL = Weights(tuned.STAGES, tuned.SHORT_DUEL)
SHORT_CROWD = Weights(tuned.STAGES, tuned.SHORT_CROWD)

_SHORT = 16
"""With no more jellyfish than this, hands never grow, and a card is dearer than at the end of a long game."""
_WORK = 1000
"""How many positions one decision may search."""
_TURN_VARIANCE = 0.45
"""What each turn of either of two players adds to the variance of the lead of one over the other."""
_USUAL_SIZE = 3.0
"""About how far total sizes drift apart in a turn, for the tie-break (J16)."""
_THRIFT = 0.002
"""What a jellyfish is worth, as a chance, beside winning: a bot far ahead or behind still goes on hunting."""


def choose(view: JellyView, rng: Random, effort: float, weights: Weights | None = None) -> str:
    scene = view.scene
    if scene.challenge:  # There is no rival to outwit.
        return medium.choose(view, rng)
    if scene.phase == "draw":
        return f"draw {scene.draw_limit}"
    judge_after = partial(WinJudge, view, weights or _weights_for(view))
    if scene.phase == "markers":
        return best_move(judge_after().marker_moves(scene.outcome, scene.hand_sizes[scene.seat]), rng)
    hunt = Hunt(view, judge_after, round(_WORK * effort))
    return best_move(hunt.worths(hunt.sensible_moves(), MOST_DICE), rng)


def _weights_for(view: JellyView) -> Weights:
    is_duel = view.scene.players == 2
    if sum(view.edition.sea.values()) <= _SHORT:
        return SHORT_DUEL if is_duel else SHORT_CROWD
    return DUEL if is_duel else CROWD


class WinJudge(Judge):
    """Worth as the chance to finish ahead of the best rival: careful when ahead, and bold when behind."""

    def __init__(self, view: JellyView, weights: Weights, reveals: int = 0, steals: int = 0) -> None:
        outlook = Outlook(view, True, reveals, steals)
        super().__init__(view, outlook, {} if outlook.is_last else weights.at(outlook.turns_left))
        scene = view.scene
        results = [
            (len(caught), size) for caught, size in zip(scene.trophies, scene.total_sizes, strict=True)
        ]
        caught, size = results.pop(scene.seat)
        rival_caught, rival_size = max(results)
        self._lead = caught - scene.hits - rival_caught + weigh(outlook.setting(), self.weights)
        self._size_lead = size - rival_size
        turns = 2 * outlook.turns_left + (outlook.later_seats > 0)
        self._spread = 2 * sqrt(_TURN_VARIANCE * turns + 0.001) / LOGISTIC_SLOPE
        self._size_spread = _USUAL_SIZE * sqrt(turns) + 0.1
        self._usual_size = (size + rival_size) / max(1, caught + rival_caught)
        self._count_lead = caught - scene.hits - rival_caught
        self._tie_break = 0.0 if scene.edition.shares_ties else 0.5

    def total(self, turn: Turn, left_behind: float) -> float:
        # Sizes count only if the numbers come out level, so the jellyfish that make up the lead are left out.
        size_lead = self._size_lead + turn.caught_size - self._usual_size * (self._count_lead + turn.hits)
        worth = turn.hits + left_behind
        lead = self._lead + worth + tanh(size_lead / self._size_spread) * self._tie_break
        return (1 + tanh(lead / self._spread)) / 2 + _THRIFT * worth
