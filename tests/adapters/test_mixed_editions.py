"""Both adapters over random mixes of rulings and cards, with help and teams."""

from random import Random

import numpy as np
import pytest
from hypothesis import given
from pettingzoo.test import api_test

import ulov
from tests.engine.builders import game_of, in_hunt, jelly_table, own_cards, play, some_states
from tests.engine.strategies import any_jelly_games, examples, games, seeds
from tests.engine.test_jelly_games import check_memory
from ulov.adapters.encoding import encoding_of
from ulov.adapters.pettingzoo import UlovEnv
from ulov.games.jelly.encoding import LONG_TURN
from ulov.registry import new_game

# Its checks say this of any agent that is not on turn.
pytestmark = pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")

ENDLESS = jelly_table(nets={"pink": 0, "blue": 0}, actions={"supply": 12}, rulings={"actions": "free"})


@examples(12)
@given(games, seeds)
def test_api_test(game, seed):
    table = UlovEnv(game)
    for agent in table.possible_agents:
        table.action_space(agent).seed(seed)
    api_test(table, num_cycles=15)


@pytest.mark.parametrize(
    ("name", "edition", "sizes"),
    [
        ("ice", "pond", (313, 1041, 413)),
        ("ice", "classic", (517, 1252, 672)),
        ("jelly", "quick", (253, 22, 103)),
        ("jelly", "classic", (884, 46, 184)),
    ],
)
def test_a_shipped_edition_keeps_the_sizes_that_agents_were_trained_on(name, edition, sizes):
    encoding = encoding_of(ulov.load(name, edition=edition))
    assert (len(encoding.decisions), len(encoding.outcomes), sum(encoding.lengths.values())) == sizes


def features(state, seat=0):
    return encoding_of(new_game(state.scene.edition, state.scene.players)).features(state.view(seat))


def test_an_observation_has_the_boost_in_force_and_then_the_size_that_the_dice_must_make():
    cards = own_cards(whale="dice 2", puff="shrink 3")
    state = in_hunt("whale puff pink blue", "blue", table="pink-7", cards=cards)
    seen = features(play(state, "play whale, play puff"))
    assert (seen["extra_dice"], seen["shrink"], seen["needs"]) == ([2 / 8], [3 / 48], [0])
    seen = features(play(state, "cast pink-7 1 0"))
    assert (seen["extra_dice"], seen["shrink"], seen["needs"], seen["dice"][-1]) == (
        [0],
        [0],
        [4 / 48],
        3 / 8,
    )


@pytest.mark.parametrize("reading", ["hidden", "shown"])
def test_a_third_player_observes_a_pass_only_if_it_is_shown_and_a_steal_never(reading):
    def after(moves):
        hands = "eel pink blue", "blue", "pink retry"
        return play(in_hunt(*hands, cards=own_cards(eel="steal"), rulings={"pass": reading}), moves)

    one, other = (features(after(f"pass {card}"), 2) for card in ("pink", "blue"))
    assert (one != other) == (reading == "shown")
    robbed = [after(f"play eel, steal {card}") for card in ("pink", "retry")]
    assert [features(robbed[0], seat) == features(robbed[1], seat) for seat in range(3)] == [
        False,
        True,
        False,
    ]


@examples(20)
@given(any_jelly_games, seeds)
def test_a_resampled_state_keeps_what_everybody_saw_and_every_memory_in_it_is_true(game, seed):
    encoding, rng = encoding_of(game), Random(seed)
    for state in some_states(game, seed, 8):
        seat = rng.randrange(game.players)
        twin = encoding.resample(state, seat, rng)
        assert (twin.view(seat), twin.view(None)) == (state.view(seat), state.view(None))
        for watcher in (*range(game.players), None):
            check_memory(twin, watcher)


@pytest.mark.parametrize(("together", "rewards"), [(None, [-0.5, 0.25, 0.25]), (1, [-1, -1, -1])])
def test_an_endless_turn_is_truncated_and_lost(together, rewards):
    table, steps = UlovEnv(new_game(game_of(ENDLESS).edition, 3, together=together)), 0
    table.reset(seed=1)
    table.step(table.action_of("draw 0"))
    while not table.truncations["player_0"]:
        table.step(table.action_of("play supply"))
        steps += 1
    assert (steps, list(table.rewards.values()), any(table.terminations.values())) == (
        LONG_TURN,
        rewards,
        False,
    )
    assert np.max(table.observe("player_0")["observation"]) <= 1
    for _ in table.agent_iter():
        table.step(None)
    assert table.agents == []
