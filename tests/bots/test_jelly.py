"""Small stories from the hunt."""

import pytest
from hypothesis import given

import ulov
from tests.bots.playing import choice, decisions
from tests.engine.builders import in_hunt, play
from tests.engine.strategies import examples, jelly_games, seeds
from ulov.bots import appraise
from ulov.games.jelly.bots.judge import turn_of
from ulov.games.jelly.bots.odds import holding
from ulov.games.jelly.bots.outlook import Outlook

THINKERS = ["easy", "medium", "hard"]


def last_turn(hand, table, mine=(), theirs=(), **changes):
    """The very last turn of a game for two."""
    state = in_hunt("blue", hand, table=table, sea="", **changes)
    state.scene.seat, state.scene.trophies = 1, [theirs, mine]
    return state


@examples(16)
@given(jelly_games, seeds)
def test_no_level_makes_a_hopeless_attempt(game, seed):
    for view, move in decisions(game, THINKERS[seed % 3 :] + THINKERS, seed, most=50):
        assert view.odds(move) != 0


@examples(12)
@given(jelly_games, seeds)
def test_the_bots_foresee_the_markers_and_the_last_turn_as_the_rules_have_them(game, seed):
    foreseen = {}
    for view, move in decisions(game, ["random"], seed):
        scene, outlook = view.scene, Outlook(view, False)
        markers = scene.draw_markers[view.you], scene.play_markers[view.you]
        if scene.phase == "draw" and view.you in foreseen:
            expected, turns_left = foreseen.pop(view.you)
            assert markers == expected
            assert turns_left > outlook.turns_left or (game.edition.end == "clear" and turns_left == 1)
        elif move.startswith("pass ") or scene.phase == "markers":
            assert turn_of(view).outcome == scene.outcome
            choices = scene.marker_choices(scene.outcome)
            foreseen[view.you] = choices.get(move, choices.get("")), outlook.turns_left


def test_the_chances_of_a_hidden_hand_are_those_of_a_count():
    # Two cards out of five, of which two are pink: 3, 6 and 1 of the ten pairs have no, one and two pinks.
    assert holding(known=0, drawn=2, alike=2, unseen=5, most=3) == pytest.approx((0.3, 0.6, 0.1, 0))
    assert holding(known=1, drawn=2, alike=2, unseen=5, most=2) == pytest.approx((0, 0.3, 0.7))


@pytest.mark.parametrize("level", THINKERS)
def test_it_takes_every_card_and_casts_nets_before_rainbows(level):
    assert choice(level, in_hunt("pink", "blue", phase="draw", markers=(2, 0))) == "draw 3"
    assert choice(level, in_hunt("pink rainbow blue", "blue", table="pink-2")) == "cast pink-2 1 0"


@pytest.mark.parametrize("level", THINKERS)
def test_it_tries_again_after_a_likely_cast_missed(level):
    state = play(in_hunt("pink pink retry blue", "blue", table="pink-4"), "cast pink-4 2 0, die 1, die 1")
    assert choice(level, state) == "play retry"


@pytest.mark.parametrize("level", THINKERS)
def test_it_knows_that_more_dice_tear_the_net(level):
    state = in_hunt("pink pink pink pink blue", "blue", table="pink-2", catch="torn")
    assert choice(level, state) == "cast pink-2 1 0"


@pytest.mark.parametrize("level", THINKERS)
def test_in_the_last_turn_any_hope_is_worth_a_cast(level):
    assert choice(level, last_turn("pink pink blue", "pink-12")) == "cast pink-12 2 0"


def test_in_the_last_turn_a_cast_is_appraised_at_its_chance():
    worths = appraise(last_turn("pink pink blue", "pink-7").view(1))
    assert worths["cast pink-7 2 0"] - worths["pass blue"] == pytest.approx(7 / 12)
    assert worths["cast pink-7 1 0"] < worths["pass blue"]


def test_hard_casts_for_the_win_and_not_for_the_most_jellyfish():
    """One behind, only the big one wins on total size, though the small one is far easier."""
    state = last_turn("rainbow rainbow blue", "pink-3 blue-9", ("pink-2",), ("pink-4", "blue-4"), play=[2])
    assert choice("medium", state).startswith("cast pink-3")
    assert choice("hard", state).startswith("cast blue-9")


@pytest.mark.parametrize(("waiting", "harmless"), [("pink", "blue"), ("blue", "pink")])
def test_hard_does_not_pass_the_net_that_the_next_player_needs(waiting, harmless):
    state = in_hunt("pink blue", f"{waiting} swarm", table=f"{waiting}-7", sea="", draw=[1])
    assert choice("hard", state) == f"pass {harmless}"


def test_hard_keeps_a_rainbow_from_the_next_player():
    assert choice("hard", in_hunt("rainbow blue", "pink pink", table="pink-7")) == "pass blue"


@pytest.mark.parametrize(("lead", "is_ending"), [(1, True), (-1, False)])
def test_hard_empties_the_sea_with_a_swarm_only_when_that_wins(lead, is_ending):
    state = in_hunt("pink pink", "swarm blue", sea="pink-2")
    state.scene.seat, state.scene.trophies = 1, [(), ("blue-3",)][::lead]
    assert (ulov.bot("hard", 0).choose(state.view(1)) == "play swarm") == is_ending


def test_a_game_between_hard_bots_uses_the_action_cards():
    moves = {move for seed in range(2) for _, move in decisions(ulov.load("jelly"), ["hard"], seed)}
    assert {"play retry", "play supply"} <= moves
