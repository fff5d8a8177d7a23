"""Exact odds, against counting every throw."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given

import ulov
from tests.engine.builders import in_hunt, on_ice, play, some_states
from tests.engine.strategies import examples, games, seeds
from ulov.core.dice import binomial, counted_dice, sample_binomial


def sizes_caught(rule, throw):
    if rule == "exact":
        return {sum(some) for count in range(len(throw)) for some in combinations(throw, count + 1)}
    return () if rule == "torn" and 1 in throw else range(1, sum(throw) + 1)


@pytest.mark.parametrize("rule", ["sum", "exact", "torn"])
@pytest.mark.parametrize("dice", range(1, 6))
def test_j11_catch_chance_equals_counting_every_throw(rule, dice):
    hits = Counter(size for throw in product(range(1, 7), repeat=dice) for size in sizes_caught(rule, throw))
    for size in range(1, 49):
        assert ulov.catch_chance(rule, dice, size) == Fraction(hits[size], 6**dice)


@pytest.mark.parametrize(
    ("rule", "size", "chance"),
    [
        ("sum", 8, 1),
        ("sum", 47, Fraction(9, 6**8)),
        ("exact", 1, 1 - Fraction(5, 6) ** 8),
        ("exact", 48, Fraction(1, 6**8)),
        ("torn", 16, Fraction(5, 6) ** 8),
    ],
)
def test_catch_chance_with_eight_dice(rule, size, chance):
    assert ulov.catch_chance(rule, 8, size) == chance


@pytest.mark.parametrize(
    ("rule", "dice", "size", "fault"),
    [
        ("most", 1, 1, "rule"),
        *(("sum", dice, 1, "dice") for dice in (0, 9, 2.0, "2", True)),
        *(("sum", 1, size, "size") for size in (0, 49, None)),
    ],
)
def test_catch_chance_names_what_is_out_of_range(rule, dice, size, fault):
    with pytest.raises(ValueError, match=f"^{fault} must be"):
        ulov.catch_chance(rule, dice, size)


def chance_of_scoring(state, seat, score):
    """By following every outcome, up to the next decision or throw for a turn."""
    outcomes = {move: odds for move, odds in state.chances().items() if move.startswith(("die", "catch"))}
    if not outcomes:
        return state.scores[seat] > score
    return sum(
        odds * chance_of_scoring(play(state.copy(), move), seat, score) for move, odds in outcomes.items()
    )


@examples(20)
@given(games, seeds)
def test_the_odds_of_a_move_are_the_chance_that_it_scores(game, seed):
    for state in some_states(game, seed, 10):
        view, seat = state.view(state.seat), state.seat
        for move in Random(seed).sample(view.legal_moves(), min(4, len(view.legal_moves()))):
            after = play(state.copy(), move)
            if not move.startswith(("fish", "cast", "play retry")):
                assert ulov.odds(view, move) is None
            elif after.view(None).to_json().get("dice_due", 0) <= 3:
                assert ulov.odds(view, move) == chance_of_scoring(after, seat, state.scores[seat])


def test_a_retry_has_the_odds_of_its_cast():
    state = play(in_hunt("pink pink retry blue", "blue", table="pink-7"), "cast pink-7 2 0, die 1, die 2")
    assert ulov.odds(state.view(0), "play retry") == Fraction(7, 12)


def test_a_move_that_is_not_legal_for_this_seat_has_no_odds():
    hunt, ice = in_hunt("pink pink", "pink pink", table="pink-2"), on_ice("A0 Ao B1", "fish 1")
    for state, move in ((hunt, "cast pink-2 1 0"), (ice, "fish b1")):
        assert ulov.odds(state.view(0), move) > 0
        assert ulov.odds(state.view(1), move) is ulov.odds(state.view(None), move) is None
        assert ulov.odds(state.view(0), f"{move}0") is ulov.odds(state.view(0), None) is None


@pytest.mark.parametrize(("tries", "one_in"), [(0, 5), (4, 1), (1, 2), (6, 2), (4, 3), (3, 7)])
def test_sample_binomial_gives_each_count_exactly_its_share_of_the_tickets(tries, one_in):
    class Ticket(int):
        def getrandbits(self, bits):
            return int(self)

    tickets = one_in**tries
    drawn = Counter(sample_binomial(tries, one_in, Ticket(ticket)) for ticket in range(tickets))
    assert {count: Fraction(times, tickets) for count, times in drawn.items()} == binomial(tries, one_in)


def test_the_dice_that_count_are_the_fewest_that_make_an_exact_hit():
    assert counted_dice("exact", (1, 2, 4, 6), 7) == (0, 3)
    assert counted_dice("exact", (6, 6), 7) == counted_dice("sum", (6, 6), 2) == (0, 1)
