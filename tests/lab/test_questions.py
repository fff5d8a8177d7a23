"""Questions about a cast, against a count of every throw that shares no code with the engine."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import comb

import pytest

from ulov.classroom.lessons import MYTHS
from ulov.classroom.lessons.questions import solve
from ulov.classroom.throws import no_throws, pooled_tally
from ulov.core.dice import CATCH_RULES, Cast
from ulov.core.errors import UlovError

CASTS = [
    Cast(rule, dice, size) for rule in CATCH_RULES for dice in (1, 2, 3) for size in range(1, 6 * dice + 2)
]


def catches(cast, dice):
    if cast.rule == "exact":
        return any(sum(some) == cast.size for count in (1, 2, 3) for some in combinations(dice, count))
    return sum(dice) >= cast.size and (cast.rule == "sum" or 1 not in dice)


def every_throw(cast):
    return [*product(range(1, 7), repeat=cast.dice)]


@cache
def chance(cast):
    return Fraction(sum(catches(cast, dice) for dice in every_throw(cast)), 6**cast.dice)


def right_of(about, cast, other=None):
    """Every wrong answer must stand for a misconception that we know."""
    found = solve(about, cast, other)
    assert len(found.myths) >= 3 and found.myths[found.right] is None
    assert all(myth in MYTHS for answer, myth in found.myths.items() if answer != found.right)
    return found.right


def test_a_catch_is_sure_only_if_every_throw_makes_it():
    for cast in CASTS:
        assert right_of("how-sure", cast) == {0: "impossible", 1: "sure"}.get(chance(cast), "possible")


def test_the_best_guess_is_the_likeliest_number_of_catches_in_ten():
    for cast in CASTS:
        odds = [
            comb(10, hits) * chance(cast) ** hits * (1 - chance(cast)) ** (10 - hits) for hits in range(11)
        ]
        assert solve("how-many", cast, None).right == str(odds.index(max(odds)))


def test_only_one_fraction_is_the_chance():
    for cast in (each for each in CASTS if each.dice < 3):
        assert right_of("chance", cast) == f"{chance(cast) * 6**cast.dice}/{6**cast.dice}"
        values = [*map(Fraction, solve("chance", cast, None).myths)]
        assert values == sorted({*values}) and values[0] >= 0 and values[-1] <= 1


def test_the_easier_of_any_two_casts():
    for first, second in product(CASTS, repeat=2):
        lead = chance(first) - chance(second)
        assert right_of("easier", first, second) == ("first" if lead > 0 else "second" if lead else "same")


@pytest.mark.parametrize(("about", "due"), [("after-misses", "bigger"), ("after-catches", "smaller")])
def test_a_run_changes_nothing_and_is_asked_only_where_one_can_end(about, due):
    for cast in CASTS:
        if 0 < chance(cast) < 1:
            assert right_of(about, cast) == "same" and solve(about, cast, None).myths[due] == "due"
        else:
            with pytest.raises(UlovError, match="cast is certain"):
                solve(about, cast, None)


def test_a_wrong_pick_is_put_down_to_what_drew_her():
    assert solve("easier", Cast("sum", 1, 2), Cast("sum", 1, 6)).myths["second"] == "big"
    assert solve("easier", Cast("torn", 8, 4), Cast("torn", 2, 4)).myths["first"] == "more"


@pytest.mark.parametrize("cast", [Cast("exact", 2, 5), Cast("torn", 3, 9)])
def test_a_tally_tells_catches_from_misses_of_the_same_total(cast):
    run = no_throws(cast)
    for dice in every_throw(cast):
        run = run.plus(dice, is_real=True)
    caught = [sum(dice) for dice in every_throw(cast) if catches(cast, dice)]
    totals = range(cast.dice, 6 * cast.dice + 1)
    assert run.plus([5] * cast.dice, True).less_the_last().tally.caught == tuple(map(caught.count, totals))
    assert pooled_tally([run.tally] * 2).caught == tuple(2 * caught.count(total) for total in totals)
