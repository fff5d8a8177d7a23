"""The numbers of J17, the helping hand, and J18, all together. Records depend on them."""

from fractions import Fraction
from math import ceil
from statistics import fmean
from typing import NamedTuple

from ulov.core.dice import catch_chance
from ulov.core.options import Challenge, Tuned
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.games.jelly.rules.own_cards import Effect


class Help(NamedTuple):
    draws: int
    plays: int
    """So many more cards than the markers allow."""
    again: int
    """1 if a turn's first throw that could hit is made once more if it misses."""


HELP = (Help(0, 0, 0), Help(1, 0, 0), Help(2, 0, 1), Help(2, 1, 1))

_SHIPPED: Tuned = {
    "quick": (
        ((4, 6), (5, 6), (5, 5)),
        ((8, 5), (9, 5), (12, 6, 1)),
        ((10, 4), (8, 3), (12, 4, 1)),
        ((10, 3), (11, 3), (12, 3, 1)),
        ((8, 2), (9, 2), (10, 2)),
        ((10, 2), (11, 2), (12, 2, 1)),
    ),
    "exact": (
        ((5, 10), (7, 11), (7, 10)),
        ((13, 11), (16, 12), (17, 12)),
        ((14, 8), (16, 8), (15, 7)),
        ((14, 6), (16, 6), (17, 6)),
        ((15, 5), (17, 5), (18, 5)),
        ((18, 5), (16, 4), (13, 3)),
    ),
    "classic": (
        ((10, 15), (11, 15), (12, 15)),
        ((23, 16), (25, 16), (26, 16)),
        ((24, 11), (28, 12), (29, 12)),
        ((26, 9), (28, 9), (31, 10)),
        ((26, 7), (30, 8), (29, 7)),
        ((27, 6), (31, 7), (25, 5)),
    ),
    "torn": (
        ((9, 16), (10, 15), (11, 15)),
        ((22, 17), (22, 16), (24, 16)),
        ((25, 13), (23, 11), (28, 13)),
        ((24, 9), (23, 8), (27, 9)),
        ((23, 7), (25, 7), (23, 6)),
        ((24, 6), (26, 6), (27, 6)),
    ),
}


def hit_chance(rule: str, dice: int, size: int, has_spare_throw: bool) -> Fraction:
    once = catch_chance(rule, dice, size)
    return 1 - (1 - once) ** 2 if has_spare_throw else once


def challenge(edition: JellyEdition, shipped: str | None, players: int, strength: int) -> Challenge:
    """One's own edition gets an estimate from what its catches cost, which fits the shipped ones roughly."""
    if shipped:
        return Challenge(strength, *_SHIPPED[shipped][players - 1][strength - 1])
    sizes = [size for _, of_colour in edition.jellyfish for size in of_colour]
    costs = [cost for size in sizes if (cost := _nets_a_catch(edition, size))]
    rounds = min(max(3, ceil(len(sizes) / players)), 16)
    nets_a_turn = fmean(edition.draw) * _richness(edition)
    catches_a_turn = min(0.85, 0.78 * nets_a_turn / fmean(costs)) if costs else 0
    within_reach = min(rounds * players, len(sizes)) * len(costs) / len(sizes)
    return Challenge.around(min(rounds * players * catches_a_turn, 0.85 * within_reach), rounds, strength)


def _nets_a_catch(edition: JellyEdition, size: int) -> float:
    """On average, cast thriftily; 0 if it is out of reach."""
    chances = {dice: catch_chance(edition.catch, dice, size) for dice in range(1, max(edition.play) + 1)}
    return float(min((dice / chance for dice, chance in chances.items() if chance > 0.1), default=0))


def _richness(edition: JellyEdition) -> float:
    """J24: what a card of this deck is worth to a team on average, where each of ours counts 1.

    Teams catch about a tenth more than the estimate. Decks with no own cards have records that rely on it.
    """
    own = sum(card.count * (_worth(edition, card.effect) - 1) for card in edition.cards)
    return 1.1 * (1 + own / sum(edition.deck.values())) if edition.cards else 1


def _worth(edition: JellyEdition, effect: Effect) -> float:
    """A team gains nothing by a steal or a reveal, and J7 keeps it from playing all that it takes."""
    if effect.kind == "take":
        return effect.amount if edition.limits_each_cast else 1 + (effect.amount - 1) / 3
    return 0 if effect.kind in ("steal", "reveal") else 1
