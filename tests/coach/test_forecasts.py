"""Every chance that the coach shows is exact, and is never rounded into a promise."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import factorial, prod, sqrt
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ulov
from tests.coach.playing import after, changed, decisions, hits_in_every_throw, played
from ulov.coach.forecast import forecast
from ulov.core.dice import CATCH_RULES, FACES
from ulov.service.rooms.coach import Question, advise

HUNTS = ["classic", "exact", "torn"]


def advice_at(state):
    view = state.view(state.seat)
    return advise(Question(0, view, view.legal_moves() or ["throw"]))


@pytest.mark.parametrize(
    ("chance", "readable", "percent", "in_ten", "wording"),
    [
        ("0", None, "0%", 0, "impossible"),
        ("1/1679616", "1/1679616", "<1%", 1, "rarely"),
        ("1/36", "1/36", "3%", 1, "rarely"),
        ("1/12", "1/12", "8%", 1, "about"),
        ("1/2", "1/2", "50%", 5, "exactly"),
        ("13/18", "13/18", "72%", 7, "about"),
        ("35/36", "35/36", "97%", 9, "nearly"),
        ("1295/1296", "1295/1296", ">99%", 9, "nearly"),
        (1 - Fraction(79, 80) ** 90, "~13/19", "68%", 7, "about"),
        (1 - Fraction(1, 2) ** 250, None, ">99%", 9, "nearly"),
        ("1", None, "100%", 10, "sure"),
    ],
)
def test_a_chance_is_put_into_words(chance, readable, percent, in_ten, wording):
    told = forecast(Fraction(chance))
    assert (told.readable, told.percent, told.in_ten, told.wording) == (readable, percent, in_ten, wording)


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 10**6), st.integers(1, 10**6), st.sampled_from([0, 3, 700]), st.booleans())
def test_only_the_sure_is_called_sure_and_only_the_impossible_impossible(hits, misses, zeros, is_mirrored):
    chance = Fraction(hits, hits + misses * 10**zeros)
    chance = 1 - chance if is_mirrored else chance
    told = forecast(chance)
    assert Fraction(told.fraction) == chance
    assert told.wording not in ("sure", "impossible")
    assert told.percent not in ("0%", "100%")
    assert 0 < told.fill < 1
    assert 0 < told.in_ten < 10
    assert told.readable is None or 0 < Fraction(told.readable.removeprefix("~")) < 1
    assert told.wording in ("rarely", "nearly") or abs(chance * 10 - told.in_ten) <= Fraction(1, 2)


@pytest.mark.parametrize("edition", HUNTS)
def test_each_cast_retry_and_waiting_throw_equals_a_count_of_all_throws_played_out(edition):
    counted, verbs = {}, Counter()
    for seed in range(2):
        for state in decisions(played(ulov.load("jelly", 2, edition), seed)):
            forecasts = advice_at(state).forecasts
            assert list(forecasts) == [m for m in state.legal_moves() if m.startswith(("cast", "play retry"))]
            for move, told in forecasts.items():
                waiting = after(state, move)
                attempt = (waiting.scene.target.split("-")[1], waiting.scene.dice_due)
                if attempt[1] > 4:  # The next test counts those.
                    continue
                if attempt not in counted:
                    counted[attempt] = Fraction(*hits_in_every_throw(waiting))
                assert Fraction(told.fraction) == counted[attempt]
                assert advice_at(waiting).forecasts == {"throw": told}
                verbs[move.split()[0]] += 1
    assert verbs["cast"] > 100
    assert verbs["play"] > 0


@pytest.mark.parametrize("rule", CATCH_RULES)
def test_every_number_of_dice_at_every_size_equals_a_count_of_all_throws(rule):
    sizes = range(1, 49)
    game = changed(
        "jelly", "quick", catch=rule, hand=9, jellyfish={"pink": list(sizes)}, nets={"pink": 18}, actions={},
        tracks={"draw": [0], "play": [8]},
    )  # fmt: skip
    dealt = after(game.start(), *["deal pink"] * 18)
    told = {size: advice_at(after(dealt, f"reveal pink-{size}", "draw 0")).forecasts for size in sizes}
    for dice in range(1, 9):
        hits = Counter()
        for throw in combinations_with_replacement(FACES, dice):
            ways = factorial(dice) // prod(map(factorial, Counter(throw).values()))
            if rule == "exact":
                caught = {sum(some) for count in range(dice + 1) for some in combinations(throw, count)}
            else:
                caught = () if rule == "torn" and 1 in throw else range(sum(throw) + 1)
            hits.update(dict.fromkeys(caught, ways))
        for size in sizes:
            assert Fraction(told[size][f"cast pink-{size} {dice} 0"].fraction) == Fraction(
                hits[size], 6**dice
            )


@pytest.mark.parametrize(("small", "big"), [(4, 2), (1, 0), (0, 2)])
def test_a_fresh_hole_equals_a_count_of_all_the_ways_that_the_box_can_be_shaken(small, big):
    fish = {"small": small, "big": big, "big_points": 2, "goal": 99}
    game = changed("ice", "pond", board="A A B C D", fish=fish)
    state = after(game.start(), "place b1", "place e1", "roll 5 1", "hack a1")
    boxes = list(product(range(5), repeat=small + big))

    told = advice_at(state).forecasts["fish a1"]
    assert Fraction(told.fraction) == Fraction(sum(0 in box for box in boxes), len(boxes))
    assert advice_at(after(state, "fish a1", "catch 0 0")).forecasts["fish a1"].wording == "impossible"


@cache
def as_float(fraction):
    return float(Fraction(fraction))


def assert_calibrated(trials):
    """Of all the tries told one thing, as many came off as foretold, within 4 standard deviations."""
    groups = defaultdict(list)
    for told, came_off in trials:
        groups[told.wording, told.in_ten].append((as_float(told.fraction), came_off))
    for label, group in groups.items():
        spread = sqrt(sum(chance * (1 - chance) for chance, _ in group))
        assert abs(sum(came_off - chance for chance, came_off in group)) <= 4 * spread, label
    return groups


def test_forecasts_are_calibrated_over_10000_casts():
    rng, trials = Random(5), []
    games = [played(ulov.load("jelly", 3, edition), seed) for edition in HUNTS for seed in (1, 2)]
    games.append(played(changed("jelly", "quick", jellyfish={"pink": [12, 17] * 6}, nets={"pink": 40}), 1))
    casts = [
        (state, move, told)
        for record in games
        for state in decisions(record)
        for move, told in advice_at(state).forecasts.items()
    ]
    for state, move, told in rng.choices(casts, k=10_000):
        thrown = after(state, move)
        while thrown.is_chance:
            thrown.apply(thrown.sample_chance(rng))
        trials.append((told, thrown.scores != state.scores))
    groups = assert_calibrated(trials)
    assert {wording for wording, _ in groups} == {
        "impossible",
        "rarely",
        "about",
        "exactly",
        "nearly",
        "sure",
    }


def test_forecasts_are_calibrated_over_10000_fresh_holes():
    rng = Random(6)
    holes = [
        (after(state, move), told)
        for edition in ("pond", "classic")
        for state in decisions(played(ulov.load("ice", 3, edition), 1))
        for move, told in advice_at(state).forecasts.items()
        if told.wording != "impossible"
    ]
    tries = rng.choices(holes, k=10_000)
    assert assert_calibrated((told, state.sample_chance(rng) != "catch 0 0") for state, told in tries)
