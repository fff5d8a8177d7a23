"""What counts as a good choice in the hunt."""

import pytest

from tests.coach.playing import after
from tests.engine.builders import in_hunt
from ulov.games.jelly.grading import grade_opening


@pytest.mark.parametrize(
    ("hand", "table", "move", "is_good"),
    [
        ("pink pink pink blue", "pink-7", "cast pink-7 3 0", True),
        ("pink pink pink blue", "pink-7", "cast pink-7 2 0", False),
        ("pink pink pink blue", "pink-7", "cast pink-7 1 0", False),
        ("pink pink pink blue", "pink-7 pink-2", "cast pink-2 1 0", True),
        ("pink pink pink blue", "pink-7 pink-2", "cast pink-7 3 0", False),
        ("pink pink pink blue", "pink-2", "cast pink-2 3 0", False),
        ("pink rainbow blue", "pink-2", "cast pink-2 0 1", False),
        ("pink blue blue", "pink-4 blue-3", "cast pink-4 1 0", True),
        ("pink blue", "pink-4 blue-3", "cast pink-4 1 0", False),
        ("pink blue", "pink-2", "pass blue", False),
        ("pink blue", "pink-4", "pass blue", None),
    ],
)
def test_a_hunt_begins_well_if_it_wastes_no_catch_and_no_card(hand, table, move, is_good):
    assert grade_opening(in_hunt(hand, "blue", table=table), move) is is_good


def test_in_her_last_turn_a_spare_net_costs_nothing():
    state = in_hunt("pink pink pink blue", "blue", table="pink-2", sea="")
    assert grade_opening(state, "cast pink-2 3 0") is True


def test_one_net_may_be_enough_with_a_helping_hands_second_throw():
    state = in_hunt("pink pink blue", "blue", table="pink-4")
    assert grade_opening(state, "cast pink-4 1 0") is False
    state.scene.has_spare_throw = True
    assert grade_opening(state, "cast pink-4 1 0") is True


def test_a_turn_counts_once():
    state = after(in_hunt("pink pink pink blue", "blue", table="pink-2"), "cast pink-2 1 0", "die 1")
    assert (grade_opening(state, "cast pink-2 1 0"), grade_opening(state, "pass blue")) == (None, None)
