from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import ulov
from tests.engine.builders import ice_table, jelly_table, toml_of
from ulov.adapters.pettingzoo import env

TABLES = [("ice", 2), ("ice", 4), ("jelly", 2), ("jelly", 6)]

# Its checks say this of any agent that is not on turn, a finished one included.
pytestmark = pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")


def play_out(table, seed):
    """Everything that the agents saw in one game, and their rewards."""
    rng, story, rewards = Random(seed), [], {}
    for agent in table.agent_iter():
        observation, rewards[agent], is_over, _, _ = table.last()
        story.append((agent, observation["observation"].tobytes()))
        table.step(None if is_over else rng.choice(observation["action_mask"].nonzero()[0]))
    return story, rewards


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_api_test(name, players):
    table = env(name, players)
    for seed, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(seed)
    api_test(table, num_cycles=100)


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_seed_test(name, players):
    seed_test(lambda: env(name, players), num_cycles=50)


@pytest.mark.parametrize("edition", [ice_table(), jelly_table()], ids=["ice", "jelly"])
def test_api_test_on_an_edition_from_a_file(edition, tmp_path):
    (tmp_path / "мій набір.toml").write_text(toml_of(edition))
    api_test(env(edition["game"], 3, tmp_path / "мій набір.toml"))


@pytest.mark.parametrize(("name", "edition"), [("ice", "pond"), ("jelly", "quick")])
def test_one_seed_gives_the_same_series_of_games_and_another_seed_another(name, edition):
    table = env(name, edition=edition)

    def series(seed):
        table.reset(seed=seed)
        first = play_out(table, 1)
        table.reset()
        return first, play_out(table, 1)

    first, second = series(0)
    assert (first, second) == series(np.int64(0))
    assert second != first != series(1)[0]


def test_the_winner_is_rewarded_at_the_end():
    table = env("jelly", players=3, edition="quick")
    table.reset(seed=2)
    _, rewards = play_out(table, 1)
    [winner] = table.view("player_0").sample(Random(0)).winners
    assert rewards == {f"player_{seat}": 1 if seat == winner else -0.5 for seat in range(3)}


def test_masks_are_the_legal_moves_and_observations_ignore_other_hands():
    table, twin, rng, differences = env("jelly", 3), env("jelly", 3), Random(1), 0
    table.reset(seed=1)
    twin.reset()
    while not table.terminations["player_0"]:
        agent = rng.choice(table.agents)
        twin.unwrapped._position = table.view(agent).sample(rng)
        mine, twins = table.observe(agent), twin.observe(agent)
        assert all(np.array_equal(mine[key], twins[key]) for key in ("observation", "action_mask"))
        assert {table.moves[at] for at in mine["action_mask"].nonzero()[0]} == {
            *table.view(agent).legal_moves()
        }
        differences += any(table.view(other) != twin.view(other) for other in table.agents)
        table.step(table.action_of(rng.choice(table.view(table.agent_selection).legal_moves())))
    assert differences > 50


@pytest.mark.parametrize("action", [-1, 80, 10**6, None, "place a1", 0.0])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    table = env("ice")
    table.reset(seed=1)
    before = table.view("player_0")
    with pytest.raises(ulov.IllegalMove):
        table.step(action)
    assert (table.view("player_0"), table.agent_selection) == (before, "player_0")


def test_rendering_is_returned_or_printed(capsys):
    for mode in ("ansi", "human"):
        table = env("ice", edition="pond", render_mode=mode)
        table.reset(seed=1)
        table.step(table.action_of("place b2"))
        text = table.render() if mode == "ansi" else capsys.readouterr().out
        assert "A A B B C C\n A 0 B B C C\n" in text
    with pytest.raises(ValueError, match="render_mode"):
        env("ice", render_mode="rgb_array")


@pytest.mark.parametrize(("name", "edition"), [("ice", "pond"), ("jelly", "quick")])
@pytest.mark.parametrize(("helps", "together"), [([3, 0], None), ([2], 1), ([0, 1, 0], 3)])
def test_api_test_with_house_rules(name, edition, helps, together):
    table = env(name, len(helps), edition, helps=helps, together=together)
    for seed, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(seed)
    api_test(table, num_cycles=100)
