"""The exact odds of the hunt, as floats in tables."""

from functools import cache, lru_cache
from math import comb

from ulov.core.dice import MOST_DICE, catch_chance

Sizes = tuple[int, ...]
"""The jellyfish of one colour, by size."""

USUAL_PRICE = 0.3
"""About what a net is worth in mid-game, in jellyfish."""


@cache
def chances(rule: str, size: int) -> tuple[float, ...]:
    """The chance of a hit with 0, 1, 2… dice."""
    return (0.0, *(float(catch_chance(rule, dice, size)) for dice in range(1, MOST_DICE + 1)))


@cache
def nets_per_catch(rule: str, size: int, limit: int) -> float:
    """The nets that this jellyfish costs on average, cast thriftily; infinity if it is too big."""
    odds = chances(rule, size)
    return min((dice / odds[dice] for dice in range(1, limit + 1) if odds[dice]), default=float("inf"))


@lru_cache(maxsize=8192)
def easiest(rule: str, sizes: Sizes, count: int) -> Sizes:
    return tuple(sorted(sizes, key=lambda size: nets_per_catch(rule, size, MOST_DICE))[:count])


def without(sizes: Sizes, size: int) -> Sizes:
    place = sizes.index(size)
    return sizes[:place] + sizes[place + 1 :]


@lru_cache(maxsize=32_768)
def gain(rule: str, sizes: Sizes, nets: int, price: float) -> float:
    """The jellyfish that so many nets catch on average when used best, less the price of those cast."""
    best = 0.0
    for size in sizes:
        for dice, chance in enumerate(chances(rule, size)[: nets + 1]):
            if chance > price * dice:
                hit = 1 + gain(rule, without(sizes, size), nets - dice, price)
                miss = gain(rule, sizes, nets - dice, price)
                best = max(best, chance * hit + (1 - chance) * miss - price * dice)
    return best


@lru_cache(maxsize=4096)
def holding(known: int, drawn: int, alike: int, unseen: int, most: int) -> tuple[float, ...]:
    """The chance that a hand has 0, 1… `most` or more of a card.

    It surely has `known`, and `drawn` cards more out of the `unseen`, among which are `alike` such cards.
    """
    drawn = min(drawn, unseen)
    hands = comb(unseen, drawn)
    fewer = [
        comb(alike, found) * comb(unseen - alike, drawn - found) / hands if 0 <= found <= drawn else 0.0
        for found in range(-known, most - known)
    ]
    return (*fewer, max(0.0, 1 - sum(fewer)))
