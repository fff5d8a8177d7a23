"""Whether one plan is clearly better than another, and which choices plain counting can grade."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

import ulov
from tests.coach.playing import after, played, worth
from tests.engine.builders import in_hunt, on_ice, own_cards, play
from ulov.coach import playouts
from ulov.coach.luck import SharedLuck
from ulov.coach.parts import GameCoach, coach_of
from ulov.coach.review import good_choices
from ulov.coach.verdict import Comparison, Verdict, compare
from ulov.core.options import Challenge

TWO_OPEN = "A A Ao B1 B B C C\nA A0 Ao B B C C C\nD D D E E E F F"
FISH_BOTH = ["fish c1", "fish c2"]


def last_turn(hand, table, mine=(), theirs=("pink-2",), **changes):
    state = in_hunt("blue", hand, table=table, sea="", **changes)
    state.scene.seat, state.scene.trophies = 1, [theirs, mine]
    return state


def chance_steps():
    hunt = in_hunt(
        "pink pink supply blue", "blue", table="pink-7", deck="pink blue blue blue rainbow rainbow"
    )
    yield "jelly", after(hunt, "play supply")
    yield "jelly", after(hunt, "cast pink-7 2 0")
    yield "jelly", after(hunt, "pass blue")
    yield "jelly", play(in_hunt("eel blue", "pink pink retry", cards=own_cards(eel="steal")), "play eel")
    yield "ice", on_ice(TWO_OPEN)
    yield "ice", play(on_ice(TWO_OPEN, "fish 2"), "fish c1")
    yield "ice", play(on_ice("Ao A0 B- B1", "fish 2", small=3, big=1), "fish a1")


@pytest.mark.parametrize("is_games_own", [True, False])
@pytest.mark.parametrize(("game", "state"), list(chance_steps()))
def test_chance_in_a_playout_is_as_likely_as_in_the_rules(game, state, is_games_own):
    chance, tries = (coach_of(game).chance, 5000) if is_games_own else (GameCoach.chance, 300)
    luck, chances = SharedLuck(Random(1)), state.chances()
    seen = Counter(chance(state, luck) for _ in range(tries))
    assert seen.keys() <= chances.keys()
    for move, share in chances.items():
        assert abs(seen[move] - tries * share) <= 1 + 4 * sqrt(tries * share * (1 - share))


@pytest.mark.parametrize(
    "state", [on_ice(TWO_OPEN, "fish 2"), in_hunt("pink pink blue", "blue", table="pink-7")]
)
def test_a_plan_shares_all_its_luck_with_itself(state):
    plan = state.legal_moves()[:1]
    comparison = Comparison(state.view(0), plan, plan)
    assert comparison.go_on() == Verdict(False, 0, "playouts", 16)
    assert len(set(comparison.leads)) > 3
    assert all(first == second for first, second in comparison.leads)


def test_fishing_two_holes_is_clearly_better_than_leaving_them_and_not_the_other_way_round():
    view = on_ice(TWO_OPEN, "fish 2").view(0)
    assert compare(view, FISH_BOTH, ["done"]).is_better
    assert not compare(view, ["done"], FISH_BOTH).is_better
    assert not compare(view, FISH_BOTH, FISH_BOTH[::-1]).is_better


def test_nothing_is_clearly_better_in_a_game_that_is_as_good_as_won():
    state = on_ice(TWO_OPEN, "fish 2", goal=99)
    state.tubs = [(30, 0), (0, 0)]
    assert not compare(state.view(0), FISH_BOTH, ["done"]).is_better


def test_a_sure_win_is_never_faulted_for_being_narrow():
    state = on_ice("A- A0 B B\nAo Ao B B1", "any 2", goal=99)
    state.figures[0], state.tubs = "b1", [(3, 0), (2, 0)]
    assert after(state, "hack c1").winners == [0]
    assert not compare(state.view(0), ["fish a2", "fish b2"], ["hack c1"]).is_better


def test_a_team_is_judged_by_reaching_its_goal():
    state = in_hunt("pink pink blue", "blue", table="pink-4", sea="blue-20 blue-20 blue-20", draw=[0])
    plans = ["cast pink-4 2 0"], ["cast pink-4 1 0", "pass pink"]
    state.scene.challenge = Challenge(strength=1, goal=1, rounds=2)
    verdict = compare(state.view(0), *plans)
    assert (verdict.is_better, verdict.method) == (True, "playouts")
    state.scene.challenge = Challenge(strength=1, goal=2, rounds=2)
    assert not compare(state.view(0), *plans).is_better


def test_a_player_who_is_alone_is_judged_too():
    state, rng = ulov.load("jelly", 1, "quick", together=3).start(), Random(1)
    while state.is_chance:
        state.apply(state.sample_chance(rng))
    assert compare(state.view(0), ["draw 2"], ["draw 0"]).is_better


def test_the_last_turn_of_a_hunt_is_reckoned_exactly():
    """One net at a 7 is hopeless, and leaves one more, which is hopeless too."""
    view = last_turn("pink pink blue", "pink-7").view(1)
    assert compare(view, ["cast pink-7 2 0"], ["cast pink-7 1 0"]) == Verdict(True, 7 / 12, "exact")


@pytest.mark.parametrize("catch", ["sum", "exact", "torn"])
def test_reckoning_equals_a_search_of_every_move_and_every_die(catch):
    state = last_turn("pink rainbow retry", "pink-4 blue-5", theirs=("pink-4",), catch=catch)
    worths = {move: coach_of("jelly").reckon(state, [move]) for move in state.legal_moves()}
    assert worths == {move: worth(after(state, move)) for move in worths}
    assert len(set(worths.values())) > 2


def test_a_plan_goes_on_past_the_dice_until_a_move_of_it_is_not_legal():
    state = last_turn("pink pink blue", "pink-4")
    reckon = coach_of("jelly").reckon
    assert reckon(state, ["cast pink-4 1 0", "pass blue"]) == Fraction(1, 2)
    assert reckon(state, ["cast pink-4 1 0", "cast pink-4 1 0"]) == Fraction(3, 4)


def test_a_card_that_is_still_to_be_taken_leaves_it_to_playouts():
    view = last_turn("pink pink supply blue", "pink-7").view(1)
    verdict = compare(view, ["cast pink-7 2 0"], ["pass blue"])
    assert (verdict.is_better, verdict.method) == (True, "playouts")


def test_a_verdict_knows_nothing_of_another_hand():
    views = [
        in_hunt("pink pink blue", theirs, table="pink-4").view(0) for theirs in ("pink pink", "blue retry")
    ]
    assert len({compare(view, ["cast pink-4 2 0"], ["pass pink"]) for view in views}) == 1


def test_a_comparison_that_is_put_down_and_taken_up_again_ends_the_same():
    view, leads, verdict = on_ice(TWO_OPEN, "fish 2").view(0), [], None
    while verdict is None:
        comparison = Comparison(view, FISH_BOTH, ["done"], leads=leads)
        verdict = comparison.go_on(work=1)
        assert len(comparison.leads) == len(leads) + 1
        leads = comparison.leads
    assert verdict == compare(view, FISH_BOTH, ["done"])


def test_a_game_too_long_to_play_out_has_no_verdict(monkeypatch):
    monkeypatch.setattr(playouts, "MOST_WORK", 10)
    assert compare(on_ice(TWO_OPEN, "fish 2").view(0), FISH_BOTH, ["done"]) == Verdict(False, 0, "none")


@pytest.mark.parametrize(
    ("white", "turn", "grade"),
    [
        ("fish 3", "fish c1, catch 0 0, fish c2, catch 0 0, done", True),
        ("fish 3", "fish c1, catch 3 1, done", False),
        ("any 2", "step a2, done", False),
        ("any 2", "hack a2, hack b1", None),
        ("fish 3", "fish c1, catch 1 0", None),
        ("hack 2", "done", None),
    ],
)
def test_a_throw_is_well_spent_if_it_fishes_all_that_it_can(white, turn, grade):
    assert coach_of("ice").grade(on_ice(TWO_OPEN, white), turn.split(", ")) is grade


def test_a_walk_to_more_fresh_holes_is_not_counted_against_her():
    state = on_ice("Ao A0 A- B B B1 C D\nA- A- B B B B C D", "any 2")
    assert coach_of("ice").grade(state, ["step c1", "step d1"]) is None
    assert coach_of("ice").grade(state, ["done"]) is False


@pytest.mark.parametrize(("game", "edition"), [("ice", "pond"), ("jelly", "classic"), ("jelly", "quick")])
def test_nearly_all_of_a_careful_players_choices_are_good_and_few_of_a_careless_ones(game, edition):
    games = [
        good_choices(played(ulov.load(game, 2, edition), seed, ["random", "medium"])) for seed in range(6)
    ]
    careless, careful = (
        sum(each.good for each in seat) / sum(each.counted for each in seat)
        for seat in zip(*games, strict=True)
    )
    assert careless < 0.5 < 0.8 < careful
