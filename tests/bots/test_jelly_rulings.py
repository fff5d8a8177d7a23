"""The bots and the coach in hunts with a family's own rulings and cards (J19 to J24)."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given

import ulov
from benchmarks.bots import LARGEST
from tests.bots.playing import choice, decisions
from tests.bots.test_jelly import THINKERS, last_turn
from tests.coach.playing import after
from tests.engine.builders import (
    changed_edition,
    game_of,
    in_hunt,
    jelly_table,
    own_cards,
    play,
    some_states,
)
from tests.engine.strategies import any_jelly_games, examples, seeds
from ulov.bots import appraise
from ulov.bots.child import hire
from ulov.bots.parts import bots_of
from ulov.coach.guidance import guidance
from ulov.coach.hints import hint_for
from ulov.coach.playouts import Playouts
from ulov.core.options import Challenge
from ulov.games.jelly.bots.samples import loot
from ulov.games.jelly.bots.taking import LONG_TURN
from ulov.games.jelly.rules.aids import aids
from ulov.registry import new_game

FREE, EACH_CAST = {"actions": "free"}, {"limit": "cast"}


def holding(hand, table, effect, theirs="blue", **changes):
    """`own` is a card with this effect."""
    return in_hunt(hand, theirs, table=table, cards=own_cards(own=effect), **changes)


def suggested(view):
    return guidance(view, view.legal_moves()).suggested[0]


def useless(state):
    return aids(state.view(0), state.legal_moves()).useless


def everybodys(state):
    """What each bot, the pointing hand and the bulb would do."""
    view = state.view(state.seat)
    bots = [ulov.bot(level, seed) for level in THINKERS for seed in range(3)]
    return {suggested(view), hint_for(view).moves[0], *(bot.choose(view) for bot in bots)}


@pytest.mark.parametrize("effect", ["dice 2", "shrink 6"])
def test_a_boost_comes_before_a_cast_that_gains_by_it(effect):
    state = holding("own pink blue", "pink-7", effect)
    assert everybodys(state) == {"play own"}
    assert everybodys(play(state, "play own")) == {"cast pink-7 1 0"}


def test_two_boosts_are_played_for_a_cast_that_needs_both():
    cards = own_cards(whale="dice 2", puff="shrink 6")
    state = in_hunt("whale whale puff blue pink", "blue", table="blue-20", sea="", cards=cards)
    assert "play puff" not in useless(state)
    assert everybodys(state) <= {"play whale", "play puff"}


@pytest.mark.parametrize(
    ("hand", "table", "effect", "changes"),
    [
        ("own blue blue", "pink-7", "dice 2", {}),
        ("own pink", "pink-7", "dice 2", {}),
        ("own pink blue", "pink-7", "dice 2", {"play": [1]}),
        ("own blue pink", "blue-20", "shrink 6", {}),
        ("own pink blue", "pink-2", "dice 1", {"catch": "torn"}),
        ("own pink blue", "pink-4", "shrink 1", {"catch": "exact"}),
    ],
)
def test_a_boost_that_no_cast_could_gain_by_is_useless_and_nobody_plays_it(hand, table, effect, changes):
    state = holding(hand, table, effect, **changes)
    assert "play own" in useless(state)
    assert "play own" not in everybodys(state)


@examples(15)
@given(any_jelly_games, seeds)
def test_a_boost_is_useless_just_when_no_way_of_playing_on_gains_by_it(game, seed):
    def gains(with_it, without):
        """Both states have paid for the card, but only the first has its effect."""
        one, other = (each.view(each.seat) for each in (with_it, without))
        moves = one.legal_moves()
        return any(
            one.chance_of(move) > other.chance_of(move) for move in moves if move[:4] == "cast"
        ) or any(gains(after(with_it, move), after(without, move)) for move in plays if move in moves)

    plays = [f"play {card}" for card in game.edition.boosts]
    for state in some_states(game, seed, 25):
        for move in set(plays) & set(state.legal_moves()):
            played, blank = after(state, move), after(state, move)
            blank.scene.extra_dice, blank.scene.shrink = state.scene.boost
            view = state.view(state.seat)
            assert (move in aids(view, view.legal_moves()).useless) != gains(played, blank)


@pytest.mark.parametrize("edition", ["classic", "exact", "torn"])
@pytest.mark.parametrize("level", ["easy", "medium"])
def test_in_whole_games_every_effect_is_used_and_every_boost_helps_its_cast(level, edition):
    game, played = game_of(changed_edition("jelly", edition)), set()
    for view, move in (each for seed in range(2) for each in decisions(game, [level], seed)):
        played.add(move)
        if any(view.scene.boost) and not move.startswith("play "):
            plain = view.sample(Random(0))
            plain.scene.extra_dice = plain.scene.shrink = 0
            assert view.odds(move) > plain.view(view.you).odds(move)
    assert {"play chest", "play whale", "play puff", "play eel"} <= played


def test_a_cast_with_a_boost_is_appraised_at_its_own_chance_and_so_is_its_retry():
    state = last_turn("puff pink retry blue", "pink-7", cards=own_cards(puff="shrink 3"))
    worths = appraise(state.view(1))
    assert worths["play puff"] - worths["pass blue"] == pytest.approx(3 / 4, abs=1e-5)
    worths = appraise(play(state, "play puff, cast pink-7 1 0, die 1").view(1))
    assert worths["play retry"] - worths["pass blue"] == pytest.approx(1 / 2)


@pytest.mark.parametrize(
    ("hand", "rulings", "caught"),
    [
        ("pink pink blue", {}, 1 / 2),
        ("pink pink blue", EACH_CAST, 3 / 4),
        ("pink retry blue", {}, 1 / 2),
        ("pink retry blue", FREE, 3 / 4),
        ("pink pink blue", FREE, 1 / 2),
    ],
)
def test_the_search_knows_what_the_play_marker_limits(hand, rulings, caught):
    worths = appraise(last_turn(hand, "pink-4", play=[1], rulings=rulings).view(1))
    assert worths["cast pink-4 1 0"] - worths["pass blue"] == pytest.approx(caught)


@pytest.mark.parametrize("effect", ["take 3", "steal"])
def test_with_no_net_she_plays_a_card_that_brings_one(effect):
    state = holding("own blue", "pink-2", effect, "pink pink", deck="pink pink pink", sea="")
    assert everybodys(state) == {"play own"}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_free_card_that_brings_cards_comes_before_the_cast(level):
    assert choice(level, holding("own pink blue", "pink-2", "take 1", rulings=FREE)) == "play own"


def test_nobody_robs_a_friend_of_her_team_for_nothing_and_that_card_is_passed_first():
    state = holding("own blue", "", "steal")
    state.scene.challenge = Challenge(strength=1, goal=5, rounds=5)
    assert everybodys(state) == {"pass own"}


def test_a_steal_is_judged_by_what_she_knows_of_that_hand_and_no_more():
    state = in_hunt("blue", "retry", "pink", deck="blue blue", rulings={"pass": "shown"})
    play(state, "pass blue, reveal pink-2, draw 0, pass retry, reveal pink-4, draw 0, pass pink")
    assert +Counter(loot(state.view(0))) == {"retry": 2}


def test_a_good_card_of_ones_own_is_kept_and_a_net_with_nothing_to_catch_is_passed():
    assert everybodys(holding("own blue", "pink-7", "dice 3")) == {"pass blue"}


def test_hard_minds_sizes_only_where_they_break_a_tie():
    def aim(**changes):
        trophies = ("pink-2",), ("pink-4", "blue-4")
        state = last_turn("rainbow rainbow blue", "pink-3 blue-9", *trophies, play=[2], **changes)
        return choice("hard", state).split()[1]

    assert (aim(), aim(rulings={"tie": "shared"})) == ("blue-9", "pink-3")


@pytest.mark.parametrize(("lead", "is_ending"), [(1, True), (-1, False)])
def test_hard_ends_the_game_in_mid_round_only_when_that_wins(lead, is_ending):
    state = holding("own blue", "", "reveal 2", "pink pink", sea="pink-2 pink-3", rulings={"end": "turn"})
    state.scene.trophies = [("blue-3",), ()][::lead]
    assert (ulov.bot("hard", 0).choose(state.view(0)) == "play own") == is_ending


def roundabout(rulings):
    """Its few cards go round and round, and its jellyfish are always worth one more try."""
    cards = own_cards(chest="take 4", whale="dice 1", eel="steal")
    jellyfish, nets = {"pink": [29, 30]}, {"pink": 6}
    changes = {"jellyfish": jellyfish, "nets": nets, "actions": {"supply": 3}, "play": [5], "draw": [8]}
    return game_of(jelly_table(**changes, cards=cards, rulings=rulings))


def longest_turn(game, choose, most=300):
    """In decisions. It gives up after `most` in one turn."""
    state, rng, made = game.start(), Random(1), Counter()
    while not state.is_over and made[state.scene.turns] < most:
        made[state.scene.turns] += not state.is_chance
        state.apply(state.sample_chance(rng) if state.is_chance else choose(state.view(state.seat)))
    return max(made.values())


@pytest.mark.parametrize("rulings", [FREE, EACH_CAST])
def test_a_turn_can_be_endless_but_not_for_any_bot_hint_or_suggestion(rulings):
    def insatiable(view):
        moves = view.legal_moves()
        return next((move for move in moves if move in ("play chest", "play supply")), moves[-1])

    game = roundabout(rulings)
    assert longest_turn(game, insatiable) == 300
    players = [hire(level, 1).choose for level in (*THINKERS, "child", "buddy", *bots_of("jelly").rivals)]
    for choose in (*players, suggested, lambda view: hint_for(view).moves[0]):
        assert longest_turn(game, choose) <= LONG_TURN + sum(game.edition.deck.values())


def test_it_is_the_length_of_the_turn_that_stops_her(monkeypatch):
    monkeypatch.setattr("ulov.games.jelly.bots.taking.LONG_TURN", 1000)
    assert longest_turn(roundabout(EACH_CAST), suggested) == 300


def test_a_card_that_could_bring_back_only_its_like_is_useless():
    state = in_hunt("supply blue", "blue", deck="", discards="supply", rulings=FREE)
    assert useless(state) == ["play supply"]
    assert everybodys(state) == {"pass blue"}


@pytest.mark.parametrize("rulings", [FREE, EACH_CAST])
def test_playouts_and_spared_moves_end_such_a_turn_too(rulings):
    for view, move in decisions(roundabout(rulings), ["easy"]):
        told = aids(view, view.legal_moves())
        assert not str(told.forced or told.routine).startswith(("play", "cast"))
        assert len(Playouts(view).leads([[move]], "seed")) == 1


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_hand_with_hundreds_of_boosts_costs_a_bounded_search(level, monkeypatch):
    effects = ["dice 1", "dice 2", "dice 3", "shrink 1", "shrink 2", "shrink 5", "take 4", "steal"]
    cards = {
        key: {"name": key, "count": 100, "effect": it} for key, it in zip("abcdefgh", effects, strict=True)
    }
    state, rng = game_of(jelly_table(**LARGEST["jelly"], cards=cards, rulings=EACH_CAST)).start(), Random(1)
    while state.scene.turns < 60 or state.scene.phase != "hunt":
        state.apply(state.sample_chance(rng) if state.is_chance else state.legal_moves()[-1])
    view, judged = state.view(state.seat), []
    monkeypatch.setattr("ulov.games.jelly.bots.judge.Judge.ending", lambda *_: judged.append(1) or 0.0)
    assert ulov.bot(level, 0).choose(view) in view.legal_moves()
    assert sum(view.hand[card] for card in view.edition.boosts) > 50
    assert len(judged) < 2500


def test_a_teams_goal_falls_with_cards_that_catch_nothing_and_rises_with_those_that_bring_more():
    def goal(effect):
        cards = {"own": {"name": "Own", "count": 20, "effect": effect}}
        edition = game_of(changed_edition("jelly") | {"cards": cards}).edition
        return new_game(edition, 3, together=2).options.challenge.goal

    assert goal("steal") < goal("dice 2") < goal("take 3")
