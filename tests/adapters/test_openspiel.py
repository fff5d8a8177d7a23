import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pyspiel
import pytest
from hypothesis import given
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import ulov
import ulov.adapters.openspiel
from tests.adapters.test_mixed_editions import ENDLESS
from tests.engine.builders import DATA, ice_table, jelly_table, own_cards, toml_of
from tests.engine.strategies import examples, games, seeds
from ulov.records import read_record


def load(name, **params):
    return pyspiel.load_game(f"python_ulov_{name}", params)


def played(game, moves):
    state = game.new_initial_state()
    for move in moves:
        state.apply_action(state.action_of(move))
    return state


def random_action(state, rng):
    if state.is_chance_node():
        return rng.choices(*zip(*state.chance_outcomes(), strict=True))[0]
    return rng.choice(state.legal_actions())


def seen(state, player):
    strings = state.information_state_string(player), state.observation_string(player)
    return *strings, state.observation_tensor(player), state.legal_actions(player)


@pytest.fixture
def small(tmp_path):
    """Loads a short edition from a file."""

    def load_small(name):
        path = tmp_path / "мій набір.toml"
        path.write_text(toml_of({"ice": ice_table(turn_limit=8), "jelly": jelly_table()}[name]))
        return load(name, edition=str(path))

    return load_small


@pytest.mark.parametrize(("name", "players"), [("ice", 2), ("ice", 4), ("jelly", 2), ("jelly", 6)])
def test_random_sim_test(name, players):
    edition = {"ice": "pond", "jelly": "quick"}[name]
    pyspiel.random_sim_test(
        load(name, players=players, edition=edition), num_sims=1, serialize=True, verbose=False
    )


@pytest.mark.parametrize("name", ["ice", "jelly"])
def test_random_sim_test_on_an_edition_from_a_file(name, small):
    pyspiel.random_sim_test(small(name), num_sims=3, serialize=True, verbose=False)


@pytest.mark.parametrize(
    ("name", "returns"), [("ice", [-0.5, 1, -0.5]), ("jelly", [-1 / 3, -1 / 3, 1, -1 / 3])]
)
def test_a_record_replays_to_its_winner(name, returns, tmp_path):
    record = read_record(DATA / "records" / f"{name}-classic.json")
    (tmp_path / "its.toml").write_text(toml_of(record.game.edition.to_table()))
    game = load(name, players=len(returns), edition=str(tmp_path / "its.toml"))
    assert played(game, record.moves).returns() == returns


@pytest.mark.parametrize(("name", "search"), [("ice", mcts.MCTSBot), ("jelly", ismcts.ISMCTSBot)])
def test_a_search_of_openspiels_plays_a_whole_game_against_our_bot(name, search, small):
    game, rng, dice = small(name), Random(1), np.random.RandomState(1)
    rollouts = mcts.RandomRolloutEvaluator(random_state=dice)
    searcher = search(game, evaluator=rollouts, uct_c=2, max_simulations=12, random_state=dice)
    state, bot = game.new_initial_state(), ulov.bot("random", seed=1)
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(random_action(state, rng))
        elif state.current_player() == 0:
            state.apply_action(searcher.step(state))
        else:
            state.apply_action(state.action_of(bot.choose(state.view(1))))
    assert sum(state.returns()) == 0


def two_deals():
    """Seat 0 has the same hand in both; seats 1 and 2 hold, draw and pass other cards."""
    game, deal = load("jelly", players=3), "deal {0}, " * 3
    story = f"{deal.format('pink')}{deal * 2}reveal pink-2, draw 0, pass pink, reveal blue-3, draw 1, "
    story += "deal {0}, pass {0}, reveal blue-2"
    return [played(game, story.format(card).split(", ")) for card in ("blue", "green")]


def test_observations_ignore_other_hands_and_a_card_passed_between_two_others():
    one, other = two_deals()
    assert seen(one, 0) == seen(other, 0)
    for player in (1, 2):
        assert all(
            mine != hers for mine, hers in zip(seen(one, player)[:3], seen(other, player), strict=False)
        )
    assert "hand of seat 2: 4 blue" in str(one)


@pytest.mark.parametrize("recall", [False, True])
def test_a_public_observation_holds_no_hand(recall):
    public = pyspiel.IIGObservationType(perfect_recall=recall, private_info=pyspiel.PrivateInfoType.NONE)
    one, other = two_deals()
    observation = make_observation(one.get_game(), public)
    assert observation.string_from(one, 1) == observation.string_from(other, 1)


def test_the_information_state_recalls_what_the_observation_forgets():
    hands = ["deal pink", "deal blue", "deal blue"], ["deal blue", "deal blue", "deal pink"]
    one, other = (played(load("jelly"), hand) for hand in hands)
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_a_resampled_state_depends_only_on_what_its_player_knows():
    one, other = (state.resample_from_infostate(0, Random(1).random) for state in two_deals())
    assert (str(one), one.history()) == (str(other), other.history())
    assert all(seen(one, player) == seen(other, player) for player in range(3))
    assert str(one) != str(one.resample_from_infostate(0, Random(2).random))


@pytest.mark.parametrize("name", ["ice", "jelly"])
def test_a_resampled_state_looks_the_same_to_its_player_all_through_a_game(name, small):
    state, rng = small(name).new_initial_state(), Random(1)
    while not state.is_terminal():
        player = rng.randrange(2)
        twin = state.resample_from_infostate(player, pyspiel.UniformProbabilitySampler(0, 1))
        assert seen(twin, player)[:3] == seen(state, player)[:3] == seen(twin.clone(), player)[:3]
        state.apply_action(random_action(state, rng))


@pytest.mark.parametrize("action", [-2, 80, 10**6])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    state = load("ice").new_initial_state()
    before = seen(state, 0)
    with pytest.raises(ulov.IllegalMove):
        state.apply_action(action)
    assert (seen(state, 0), state.history()) == (before, [])


def test_a_bad_parameter_is_named():
    with pytest.raises(ulov.EditionError, match="players out of range"):
        load("ice", players=5)


def test_a_pickled_game_and_state_open_in_another_process_which_exits_cleanly():
    state = two_deals()[0]
    program = "import pickle, sys; print(*pickle.load(sys.stdin.buffer))"
    data = pickle.dumps((state.get_game(), state))
    result = subprocess.run([sys.executable, "-c", program], input=data, capture_output=True, check=True)
    assert result.stdout.decode().split() == f"{state.get_game()} {state}".split()


@pytest.mark.parametrize(("name", "edition"), [("ice", "pond"), ("jelly", "quick")])
@pytest.mark.parametrize(("helps", "together"), [("30", 0), ("2", 1), ("010", 3)])
def test_random_sim_test_with_house_rules(name, edition, helps, together):
    game = load(name, players=len(helps), edition=edition, helps=int(helps), together=together)
    assert game.encoding.game.helps == tuple(map(int, helps))
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def load_table(table, folder, **params):
    (folder / "own.toml").write_text(toml_of(table), "utf-8")
    return load(table["game"], edition=str(folder / "own.toml"), **params)


@examples(12)
@given(ours=games, seed=seeds)
def test_a_random_mix_of_rulings_and_cards_is_simulated_and_resampled(ours, seed, tmp_path):
    house = {"helps": int("".join(map(str, ours.helps))), "together": ours.together or 0}
    game = load_table(ours.edition.to_table(), tmp_path, players=ours.players, **house)
    assert game.encoding.game == ours
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)
    state, rng = game.new_initial_state(), Random(seed)
    while not state.is_terminal():
        if rng.random() < 0.1:
            player = rng.randrange(ours.players)
            assert (
                seen(state.resample_from_infostate(player, rng.random), player)[:3] == seen(state, player)[:3]
            )
        state.apply_action(random_action(state, rng))


def test_an_information_state_has_a_shown_pass_and_a_steal_only_for_its_two_players(tmp_path):
    table = jelly_table(cards=own_cards(eel="steal"), rulings={"pass": "shown"})
    deals = ["deal eel", *["deal pink"] * 5, *["deal blue"] * 3]
    moves = [*deals, "reveal pink-2", "draw 0", "play eel", "steal blue", "pass pink"]
    state = played(load_table(table, tmp_path, players=3), moves)

    def recalled(state):
        return [state.recall(player).split(", ")[-2:] for player in range(3)]

    known, unknown = ["steal blue", "pass pink"], ["steal ?", "pass pink"]
    assert recalled(state) == recalled(state.resample_from_infostate(0, Random(1).random))
    assert recalled(state) == [known, unknown, known]
    thirds = state.resample_from_infostate(1, Random(1).random)
    assert recalled(thirds) == [unknown] * 3
    assert thirds.view(2).facts().seats_hold == [{}, {"pink": 1}, {}]


def test_an_endless_turn_ends_the_game_within_its_stated_length(tmp_path):
    game, rng = load_table(ENDLESS, tmp_path), Random(1)
    state = played(game, [*["deal supply"] * 6, "reveal pink-2", "draw 0"])
    while not state.is_terminal():
        state.apply_action(
            random_action(state, rng) if state.is_chance_node() else state.action_of("play supply")
        )
    assert (state.returns(), state.legal_actions()) == ([-1, 1], [])
    assert 200 < len(state.history()) <= game.max_game_length()
    with pytest.raises(ulov.IllegalMove, match="game over"):
        state.apply_action(state.action_of("play supply"))
