"""Whether a hunt began with a good choice, by what it catches on average. No robot's opinion enters."""

from collections.abc import Sequence

from ulov.games.jelly.last_hunt import Attempt, LastHunt
from ulov.games.jelly.rules.cards import JELLYFISH, Card, Jellyfish
from ulov.games.jelly.rules.scene import Scene
from ulov.games.jelly.rules.state import JellyState

_CLEAR_LOSS = 0.15
"""In jellyfish. Nets that are kept for later may make up for less."""
_WORTH_A_CAST = 0.5
"""With no likelier cast than this, to rest is neither good nor poor."""
_LEAST_A_NET_ADDS = 0.05
_MOST_WEIGHED = 2
"""Jellyfish, beside the one that she casts at. Each one more doubles the work."""


def grade(state: JellyState, moves: Sequence[str]) -> bool | None:
    verb, _, card = moves[0].partition(" ")
    if verb == "play" and card in state.scene.edition.boosts:
        return _grade_boost(state.scene, card, moves[1:])
    return grade_opening(state, moves[0])


def _grade_boost(scene: Scene, card: Card, later: Sequence[str]) -> bool | None:
    """A `dice` or `shrink` card is good if it adds as much to the next cast as a net must."""
    boosts, without = scene.edition.boosts, scene.boost
    for move in later:
        match move.split():
            case ["play", other] if other in boosts:
                without = without.plus(boosts[other])
            case ["cast", jellyfish, nets, rainbows]:
                aim = int(nets) + int(rainbows), JELLYFISH[jellyfish][1]
                helped, plain = (
                    scene.chance(*it.throw(*aim)) for it in (without.plus(boosts[card]), without)
                )
                # In her last turn, a card that she spares is worth nothing.
                return helped - plain >= (0 if scene.is_last_turn else _LEAST_A_NET_ADDS)
            case ["pass", _]:
                return None if scene.is_last_turn else False
    return None


def grade_opening(state: JellyState, move: str) -> bool | None:
    """A turn's first cast is good if it wastes no catch and no card. To pass up a likely catch is poor."""
    scene, (verb, *words) = state.scene, move.split()
    if verb not in ("cast", "pass") or scene.hits or scene.misses:
        return None
    hand = state.hands[scene.seat]

    def odds_at(jellyfish: Jellyfish) -> Sequence[float]:
        """By the number of nets, up to the most that she may cast."""
        most = min(scene.playable, hand.get(JELLYFISH[jellyfish][0], 0) + hand.get("rainbow", 0))
        return [0, *(float(scene.chance(*scene.throw_for(nets, jellyfish))) for nets in range(1, most + 1))]

    if verb == "pass":
        return False if any(max(odds_at(each)) > _WORTH_A_CAST for each in scene.table) else None
    target, nets, rainbows = words[0], int(words[1]), int(words[2])
    *fewer, own = odds_at(target)[: nets + rainbows + 1]
    is_wasteful = rainbows and nets < hand.get(JELLYFISH[target][0], 0)
    is_wasteful = is_wasteful or any(each and own - each < _LEAST_A_NET_ADDS for each in fewer)
    if not own or (is_wasteful and not scene.is_last_turn):
        return False
    if any(scene.boost):  # The reckoning of a hunt knows no such cards.
        return max(odds_at(target)) - own < _CLEAR_LOSS
    others = sorted(
        scene.table, key=lambda each: -max(odds / max(1, at) for at, odds in enumerate(odds_at(each)))
    )
    others.remove(target)
    hunt = LastHunt(scene.edition, [target, *others[:_MOST_WEIGHED]])
    start = hunt.begin(hand, scene.plays_left)

    def catch(first: Attempt) -> float:
        """The scene's chance counts a helping hand's second throw, which only the first cast has (J17)."""
        chance = float(scene.chance(*scene.throw_for(first.dice, hunt.table[first.place])))
        hit, miss = (sum(hunt.best(hunt.after(start, first, has_hit))[1]) for has_hit in (True, False))
        return chance * (1 + hit) + (1 - chance) * miss

    best = max(map(catch, hunt.attempts(start)), default=0)
    return best - catch(hunt.attempt_of(start, move)) < _CLEAR_LOSS
