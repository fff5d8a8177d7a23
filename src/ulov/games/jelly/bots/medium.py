"""Weighs the exact odds of a cast against the worth of its cards and of the markers. It minds no rival."""

from functools import partial
from random import Random

from ulov.bots.parts import Weights, best_move
from ulov.games.jelly.bots.hunt import Hunt
from ulov.games.jelly.bots.judge import Judge
from ulov.games.jelly.bots.outlook import Outlook
from ulov.games.jelly.rules.view import JellyView

# In jellyfish, with 0, 1 and 6 or more turns to come. Nothing kept is worth anything after the last turn.
_WEIGHTS = Weights(
    (0, 1, 6),
    {
        "nets": (0, 0.08, 0.12),
        "cards": (0, 0.2, 0.4),
        "fresh": (0, 0.5, 0.5),
        "ready": (0, 0.3, 0.25),
        "rainbow": (0, 0.2, 0.25),
        "retry": (0, 0.1, 0.15),
        "supply": (0, 0.1, 0.2),
        "swarm": (0, 0.03, 0.03),
        "draw": (0, 0.15, 0.3),
        "draw_later": (0, 0, 0.1),
        "play": (0, 0.1, 0.1),
        "playable": (0, 0.1, 0.02),
    },
)
_DEPTH = 1
_WORK = 400
_CARD = 0.2
"""What one more card drawn is worth."""


def choose(view: JellyView, rng: Random) -> str:
    if view.scene.phase != "hunt":
        return best_move(appraise(view), rng)
    hunt = Hunt(view, partial(_judge, view), _WORK)
    return best_move(hunt.worths(hunt.sensible_moves(), _DEPTH), rng)


def appraise(view: JellyView) -> dict[str, float]:
    scene = view.scene
    if scene.phase == "draw":
        return {move: _CARD * count for count, move in enumerate(view.legal_moves())}
    if scene.phase == "markers":
        return _judge(view).marker_moves(scene.outcome, scene.hand_sizes[scene.seat])
    return Hunt(view, partial(_judge, view), 4 * _WORK).worths(view.legal_moves(), _DEPTH)


def _judge(view: JellyView, reveals: int = 0, steals: int = 0) -> Judge:
    outlook = Outlook(view, False, reveals, steals)
    return Judge(view, outlook, _WEIGHTS.at(outlook.turns_left))
