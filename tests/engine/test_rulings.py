"""I19 to I22 and J19 to J23, each beside our own reading."""

from random import Random

import pytest

import ulov
from tests.engine.builders import (
    SHIPPED,
    changed_edition,
    game_of,
    ice_table,
    in_hunt,
    jelly_table,
    on_ice,
    play,
    refusal,
    targets,
)
from ulov.games.jelly.rules.events import tell
from ulov.registry import KINDS, new_game, parse_edition, shipped_name

FLOES = """
A0 A B B
 A A B B
C C D D
 C C D D1
"""


def test_i19_the_weather_may_come_before_the_dots():
    state = on_ice(FLOES, "hack 2", "drop 0", rulings={"weather": "before"})
    assert state.legal_moves() == ["melt B", "melt C"]
    assert (play(state, "melt B").seat, state.phase, state.dots) == (0, "act", 2)
    assert (play(state, "done").seat, state.phase) == (1, "roll")


def test_i19_weather_that_had_no_move_at_the_throw_does_not_come_later():
    state = on_ice(FLOES, "hack 1", "crystal 0", rulings={"weather": "before"})
    assert play(state, "hack b1").seat == 1
    assert play(on_ice(FLOES, "hack 1", "crystal 0"), "hack b1").legal_moves() == ["freeze b1"]


@pytest.mark.parametrize("weather", ["after", "before"])
def test_i20_the_weather_may_be_left(weather):
    rulings = {"weather": weather, "weather_choice": "may"}
    state = on_ice(FLOES, "hack 2", "drop 0", rulings=rulings)
    play(state, "done, leave" if weather == "after" else "leave, done")
    assert (state.seat, state.melted) == (1, set())
    assert refusal(play(on_ice(FLOES, "hack 2", "drop 0"), "done"), "leave") == "weather-must-change"


def test_i20_asks_nothing_where_the_weather_has_no_move():
    assert play(on_ice(FLOES, "hack 2", "crystal 0", rulings={"weather_choice": "may"}), "done").seat == 1


def test_i21_a_jump_may_cost_one_dot():
    row = "A0 B~ B~ C1 C C"
    assert targets(on_ice(row, "walk 2"), "step") == set()
    state = play(on_ice(row, "walk 2", rulings={"jump": "one"}), "step e1")
    assert (state.figures[0], state.dots) == ("e1", 1)


def test_i22_a_walk_may_have_to_use_every_dot():
    whole = {"walk": "all"}
    assert refusal(play(on_ice(FLOES, "walk 2", rulings=whole), "step b1"), "done") == "walk-all-dots"
    assert "done" in on_ice(FLOES, "any 2", rulings=whole).legal_moves()
    assert on_ice("A0 B~ B~ C1 C C", "walk 2", rulings=whole).legal_moves() == ["done"]


def test_j19_a_passed_card_may_be_shown_and_is_then_remembered():
    state = in_hunt("retry pink", "blue", "blue", "blue", rulings={"pass": "shown"})
    assert tell(state, "pass retry")[0].to(None).card == "retry"
    for watcher in (2, 3, None):
        assert all(state.view(watcher).sample(Random(seed)).hands[1]["retry"] for seed in range(20))


def test_j20_the_limit_may_hold_for_each_cast_alone():
    hand = "pink " * 7 + "swarm blue"
    state = in_hunt(hand, "blue", table="pink-7", play=[2], rulings={"limit": "cast"})
    assert refusal(state, "cast pink-7 3 0") == "play-limit-reached"
    play(state, "cast pink-7 2 0, die 1, die 1, " * 3 + "play swarm, reveal pink-2, cast pink-2 1 0, die 1")
    assert state.legal_moves() == ["pass blue"]


def test_j21_action_cards_may_be_free_but_a_rainbow_is_a_net():
    hand, moves = "pink rainbow rainbow retry blue", "cast pink-7 1 1, die 1, die 1"
    counted = play(in_hunt(hand, "blue", table="pink-7", play=[2]), moves)
    assert refusal(counted, "play retry") == "play-limit-reached"
    free = play(in_hunt(hand, "blue", table="pink-7", play=[2], rulings={"actions": "free"}), moves)
    assert refusal(play(free, "play retry, die 1, die 2"), "cast pink-7 0 1") == "play-limit-reached"


def test_j21_a_free_card_leaves_the_limit_whole_and_still_keeps_the_markers_back():
    state = in_hunt("swarm pink pink blue", "blue", play=[2, 3], rulings={"actions": "free"})
    assert "cast pink-7 2 0" in play(state, "play swarm, reveal pink-7").legal_moves()
    assert play(state, "pass blue").scene.play_markers == [0, 0]


def turns_of_an_idle_game(end, together=None):
    """Three players only pass, while four jellyfish come up."""
    edition = parse_edition(jelly_table(jellyfish={"pink": [2, 3], "blue": [4, 5]}, rulings={"end": end}))
    state, rng, foretold = new_game(edition, 3, together=together).start(), Random(1), []
    while not state.is_over:
        if state.scene.phase == "hunt":
            foretold.append((state.seat, state.scene.later_turns()))
        state.apply(state.sample_chance(rng) if state.is_chance else state.legal_moves()[-1])
    seats = [seat for seat, _ in foretold]
    assert [later for _, later in foretold] == [seats[at + 1 :].count(seat) for at, seat in enumerate(seats)]
    return state.scene.turns


def test_j22_the_game_may_end_at_once_or_three_rounds_later():
    assert list(map(turns_of_an_idle_game, ("round", "turn", "clear"))) == [6, 4, 15]
    assert len({turns_of_an_idle_game(end, together=2) for end in ("round", "turn", "clear")}) == 1


def test_j22_a_clear_table_ends_the_game_once_the_markers_have_moved():
    state = in_hunt("pink blue", "blue", "blue", table="pink-2", sea="", rulings={"end": "clear"})
    assert not play(state, "cast pink-2 1 0, die 6, pass blue").is_over
    assert play(state, "reset draw").winners == [0]


@pytest.mark.parametrize(("tie", "winners"), [("size", [1]), ("shared", [0, 1])])
def test_j23_a_tie_may_be_shared(tie, winners):
    state = in_hunt("pink blue", "pink blue", table="pink-2 pink-4", sea="", rulings={"tie": tie})
    play(state, "cast pink-2 1 0, die 6, pass blue, reset draw, draw 0")
    assert play(state, "cast pink-4 1 0, die 6, pass blue, reset draw").winners == winners


@pytest.mark.parametrize(("game", "name"), SHIPPED)
def test_our_own_readings_spelt_out_are_the_shipped_edition(game, name):
    table = ulov.load(game, edition=name).edition.to_table()
    ours = {key: readings[0] for key, readings in KINDS[game].limits.rulings.items()}
    spelt_out = parse_edition(table | {"format": 2, "rulings": ours})
    assert (table["format"], shipped_name(spelt_out), spelt_out.to_table()) == (1, name, table)


@pytest.mark.parametrize("game", KINDS)
def test_a_team_has_its_tuned_challenge_whatever_the_rulings(game):
    table = changed_edition(game)
    table.pop("cards", None)
    assert new_game(parse_edition(table), 3, together=2).options == ulov.load(game, 3, together=2).options


def test_rulings_are_read_as_people_type_them():
    typed = ice_table(rulings={"Weather Choice": " MAY", "JUMP": "One"})
    assert game_of(typed).edition.to_table()["rulings"] == {"weather_choice": "may", "jump": "one"}


@pytest.mark.parametrize(
    ("table", "code", "key"),
    [
        (ice_table(rulings={"jump": "two"}), "not-one-of", "rulings.jump"),
        (ice_table(rulings={"jump": 1}), "not-one-of", "rulings.jump"),
        (ice_table(rulings={"pass": "shown"}), "unknown-key", "rulings.pass"),
        (ice_table(rulings="one"), "not-a-table", "rulings"),
        (ice_table(cards={"whale": {}}), "unknown-key", "cards"),
        (jelly_table(rulings={"tie": "shared"}, format=1), "format-too-old", "format"),
    ],
)
def test_a_wrong_ruling_is_refused_by_its_key(table, code, key):
    with pytest.raises(ulov.EditionError) as caught:
        parse_edition(table)
    assert (caught.value.code, caught.value.params["key"]) == (code, key)
