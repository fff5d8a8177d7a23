"""The exact odds of the hunt, as floats in tables."""

from functools import cache, lru_cache
from math import comb
from statistics import fmean
from typing import NamedTuple

from ulov.core.dice import MOST_DICE, catch_chance
from ulov.games.jelly.rules.boosts import NO_BOOST, Boost, Held, mixes
from ulov.games.jelly.rules.cards import Card
from ulov.games.jelly.rules.edition import JellyEdition

Sizes = tuple[int, ...]
"""The jellyfish of one colour, by size."""

USUAL_PRICE = 0.3
"""About what a net is worth in mid-game, in jellyfish."""
_MOST_MIXED = 3
"""A bot plans no more `dice` and `shrink` cards ahead than this."""


@cache
def chances(rule: str, size: int) -> tuple[float, ...]:
    """The chance of a hit with 0, 1, 2… dice."""
    return (0.0, *(float(catch_chance(rule, dice, size)) for dice in range(1, MOST_DICE + 1)))


@lru_cache(maxsize=8192)
def chances_by_nets(rule: str, size: int, boost: Boost) -> tuple[float, ...]:
    """The chance of a hit with 0, 1, 2… nets, and this boost."""
    throws = (boost.throw(nets, size) for nets in range(1, MOST_DICE + 1))
    return (0.0, *(chances(rule, needs)[dice] for dice, needs in throws))


class Mix(NamedTuple):
    """Cards to play before a cast, the boost that is then in force, and the cast's chance."""

    cards: tuple[Card, ...]
    boost: Boost
    chance: float


@lru_cache(maxsize=16_384)
def best_mixes(rule: str, size: int, nets: int, held: Held, start: Boost, most: int) -> list[Mix]:
    """The cast as it is, and then with the best 1, 2… `most` cards, as long as that beats fewer cards."""
    found: list[Mix] = []
    for boost, cards in mixes(held, start, min(most, _MOST_MIXED)):
        chance = chances_by_nets(rule, size, boost)[nets]
        if not found or chance > found[-1].chance:
            found = [*(mix for mix in found if len(mix.cards) < len(cards)), Mix(cards, boost, chance)]
    return found


@lru_cache(maxsize=256)
def nets_saved(edition: JellyEdition, boost: Boost) -> float:
    """What this boost is worth in nets, on average over the edition's jellyfish."""

    def best(size: int, used: Boost) -> float:
        odds = chances_by_nets(edition.catch, size, used)[: max(edition.play) + 1]
        return max(chance - USUAL_PRICE * nets for nets, chance in enumerate(odds))

    sizes = [size for _, of_colour in edition.jellyfish for size in of_colour]
    return fmean(max(0, best(size, boost) - best(size, NO_BOOST)) for size in sizes) / USUAL_PRICE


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
