"""A few of the outcomes that a card may bring, to stand for them all. They need no generator."""

from bisect import bisect
from itertools import accumulate

from ulov.games.jelly.rules.cards import Pile
from ulov.games.jelly.rules.view import JellyView

_SAMPLES = 6


def handfuls(pile: Pile, count: int) -> list[tuple[str, ...]]:
    """So many cards each, from even distances through the sorted pile. Each has one from every part of it."""
    kinds, ends, places = list(pile), list(accumulate(pile.values())), _SAMPLES * count
    cards = [kinds[bisect(ends, (2 * place + 1) * ends[-1] // (2 * places))] for place in range(places)]
    parts = [
        cards[_SAMPLES * part : _SAMPLES * (part + 1)][:: -1 if part % 2 else 1] for part in range(count)
    ]
    return list(zip(*parts, strict=True))


def loot(view: JellyView) -> Pile:
    """About how likely a steal is to bring each card, from what she knows of the hand on her right."""
    memory, right = view.memory, view.scene.right
    known = memory.hands.get(right, {})
    unplaced = {
        card: count + memory.others.get(card, 0) - sum(hand.get(card, 0) for hand in memory.hands.values())
        for card, count in view.unseen_cards().items()
    }
    hidden, pool = view.scene.hand_sizes[right] - sum(known.values()), max(1, sum(unplaced.values()))
    return {card: known.get(card, 0) * pool + hidden * count for card, count in unplaced.items()}
