"""The band that fair dice keep to, checked against exact fractions."""

from fractions import Fraction
from math import comb
from random import Random

import pytest

from ulov.coach.fairness import RISK, band, picture, pictures

ORDINARY = [1] * 6
CLASSIC_ICE = [*ORDINARY, 2, 1, 1, 1, 1]
POND = [4, 2]


def chance_of(counts, throws, ways):
    orders = sum(comb(throws, count) * ways**count * (6 - ways) ** (throws - count) for count in counts)
    return Fraction(orders, 6**throws)


def even(ways, throws):
    return [throws * sides // 6 for sides in ways]


@pytest.mark.parametrize("ways", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("throws", [0, 1, 7, 60, 300, 1000])
def test_a_band_is_the_narrowest_that_keeps_its_risk(throws, ways):
    least, most = band(throws, ways, 0.002)
    for beyond, edge in (range(least), least), (range(most + 1, throws + 1), most):
        assert chance_of(beyond, throws, ways) <= 0.001 < chance_of([*beyond, edge], throws, ways)


def test_a_lifetime_of_throws_has_a_band_three_deviations_wide():
    least, most = band(1_080_000, 1, 0.0027)
    assert (least, most) == (pytest.approx(180_000 - 1162, abs=3), pytest.approx(180_000 + 1162, abs=3))


@pytest.mark.parametrize("ways", [ORDINARY, CLASSIC_ICE, POND])
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_all_the_bars_of_an_ending_together_stray_at_most_one_time_in_twenty(ways, players):
    rng = Random(players)
    game = [even(ways, 6 * rng.randint(1, 10)) for _ in range(players)]
    histories = [[even(ways, 6 * rng.randint(5, 30)) for _ in range(3)] for _ in range(players)]
    risk = sum(
        1 - chance_of(range(bar.least, bar.most + 1), thrower.throws, sides)
        for each in pictures(ways, game, histories)
        for thrower in each.throwers
        for sides, bar in zip(ways, thrower.bars, strict=True)
    )
    assert RISK / 5 < risk <= RISK


@pytest.mark.parametrize("children", [1, 6])
def test_a_die_with_a_third_of_sixes_is_nearly_always_outside_after_300_throws(children):
    history = [even(ORDINARY, 300)] * 3
    sixes = pictures(ORDINARY, history, [history] * children)[1].throwers[0].bars[-1]
    assert chance_of(range(sixes.most + 1, 301), 300, ways=2) > 0.998


@pytest.mark.parametrize(
    ("hers", "verdict"),
    [
        ([0, 0, 0, 0, 0, 0], "none"),
        ([0, 1, 0, 0, 0, 3], "few"),
        ([5, 5, 5, 5, 5, 5], "few"),
        ([17, 11, 15, 14, 20, 13], "inside"),
        ([12, 12, 13, 12, 13, 28], "outside"),
        ([4, 17, 17, 18, 17, 17], "outside"),
        ([40, 40, 40, 40, 40, 100], "far"),
    ],
)
def test_the_verdict_says_no_more_than_the_throws_show(hers, verdict):
    assert picture(ORDINARY, [hers, [0] * 6], RISK / 2).verdict == verdict


def test_a_face_on_four_sides_is_expected_four_times_as_often():
    assert [picture(POND, [counts], RISK).verdict for counts in ([200, 100], [150, 150])] == ["inside", "far"]


def test_a_game_looks_the_same_whoever_is_at_the_device():
    game = [even(ORDINARY, 60)] * 2
    assert pictures(ORDINARY, game, [])[0] == pictures(ORDINARY, game, [game] * 6)[0]
