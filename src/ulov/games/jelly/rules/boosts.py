"""J24: what `dice` and `shrink` cards do for a cast."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ulov.core.dice import LARGEST_SIZE, MOST_DICE
from ulov.games.jelly.rules.cards import Card


class Boost(NamedTuple):
    """What one card adds to the next cast, or several together."""

    dice: int = 0
    shrink: int = 0

    def plus(self, other: "Boost") -> "Boost":
        """It stops growing where more could change no cast."""
        return Boost(
            min(self.dice + other.dice, MOST_DICE - 1), min(self.shrink + other.shrink, LARGEST_SIZE - 1)
        )

    def throw(self, nets: int, size: int) -> tuple[int, int]:
        """How many dice a cast of so many nets throws, and the size that they must make."""
        return min(nets + self.dice, MOST_DICE), max(1, size - self.shrink)


NO_BOOST = Boost()
MOST_IN_A_MIX = MOST_DICE + LARGEST_SIZE
"""More cards than this can add nothing to a boost."""

Held = tuple[tuple[Card, Boost, int], ...]
"""The cards of a hand that boost, each with its count."""


def held_in(hand: Mapping[Card, int], boosts: Mapping[Card, Boost]) -> Held:
    return tuple((card, boost, hand[card]) for card, boost in boosts.items() if hand.get(card))


@lru_cache(maxsize=1024)
def mixes(held: Held, start: Boost, most: int) -> list[tuple[Boost, tuple[Card, ...]]]:
    """Each boost that up to `most` of these cards can make of `start`, and the fewest cards that make it.

    The cheapest come first, so the very first takes no card.
    """
    found: dict[Boost, tuple[Card, ...]] = {start: ()}
    for card, step, count in held:
        for boost, cards in list(found.items()):
            for _ in range(min(count, most - len(cards))):
                if boost.plus(step) == boost:
                    break
                boost, cards = boost.plus(step), (*cards, card)
                if boost not in found or len(cards) < len(found[boost]):
                    found[boost] = cards
    return sorted(found.items(), key=lambda mix: (len(mix[1]), mix[0]))
