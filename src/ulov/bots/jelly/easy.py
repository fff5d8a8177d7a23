"""A sensible six-year-old: take every card, cast whenever it looks likely, and keep the special cards."""

from random import Random

from ulov.bots.jelly.odds import chances
from ulov.games.jelly.cards import ACTIONS, JELLYFISH
from ulov.games.jelly.view import JellyView

_LIKELY = 0.5
_SAFE = 0.8
"""She adds nets until the cast feels safe, or as safe as she can make it."""


def choose(view: JellyView, rng: Random) -> str:
    moves, scene = view.legal_moves(), view.scene
    if scene.phase == "draw":
        return moves[-1]
    if scene.phase == "markers":
        return rng.choice([move for move in moves if move != "stay"])
    if "play retry" in moves and view.chance_of("play retry"):
        return "play retry"
    if cast := _cast(view, moves):
        return cast
    if actions := [move for move in moves if move in ("play supply", "play swarm")]:
        return rng.choice(actions)
    passes = [move for move in moves if move.startswith("pass ")]
    return rng.choice([move for move in passes if move.removeprefix("pass ") not in ACTIONS] or passes)


def _cast(view: JellyView, moves: list[str]) -> str | None:
    """The safest cast, with the fewest cards. In her last turn any hope is enough."""
    scene = view.scene
    is_last_turn = scene.sea_size < scene.players - scene.seat
    liking = {}
    for move in moves:
        if move.startswith("cast "):
            _, jellyfish, nets, rainbows = move.split()
            dice = int(nets) + int(rainbows)
            chance = chances(view.edition.catch, JELLYFISH[jellyfish][1])[dice]
            if chance >= _LIKELY or (is_last_turn and chance > 0):
                liking[move] = (min(chance, _SAFE), -dice, -int(rainbows))
    return max(liking, key=liking.__getitem__, default=None)
