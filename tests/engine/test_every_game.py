"""The Python contract, over random games of random editions."""

import copy
import json
import pickle
from collections import Counter
from random import Random

import pytest
from hypothesis import given

import ulov
from tests.engine.builders import (
    DATA,
    SHIPPED,
    contents,
    game_of,
    random_move,
    random_steps,
    refusal,
    seats,
    some_states,
)
from tests.engine.strategies import examples, games, seeds
from ulov.registry import KINDS

FLAWS = ["{} ", " {}", "{}\n", "{} 0", "{0} {0}"]
NOT_MOVES = ["", " ", "throw", "x" * 100_000, "\ud800", None, 3, b"done", ["done"], ("done",), {}]


def imaginable_moves(game):
    """Moves of both games, far beyond what this edition could allow."""
    table = game.edition.to_table()
    holes = [f"{column}{row}" for column in "abcdefghijklmnopq" for row in range(8)]
    cards = ["pink", "blue", "green", "yellow", "purple", "orange", "rainbow", "retry", "swarm", "supply"]
    cards += ["whale", *table.get("cards", ())]
    sea = {"pink-48", *(f"{c}-{size}" for c, sizes in table.get("jellyfish", {}).items() for size in sizes)}
    pairs = [f"{first} {second}" for first in range(10) for second in range(10)]
    rests = {
        "place step hack fish freeze thaw": holes,
        "melt mend": "ABCDEFGHIJKLMNOPQRSTUVWXYZa",
        "roll catch": [f"{first} {second}" for first in range(27) for second in range(8)],
        "deal pass play steal": cards,
        "reveal": sea,
        "cast": [f"{jellyfish} {pair}" for jellyfish in sea for pair in pairs],
        "draw die": [*range(10), "-1", "+1", "01", "1.0", "１", "1_0"],
        "advance reset": ["draw", "play", "both"],
    }
    moves = [f"{verb} {rest}" for verbs, some in rests.items() for verb in verbs.split() for rest in some]
    return [*moves, *" ".join(rests).split(), "done", "stay", "leave"]


def is_accepted(state, move):
    try:
        state.apply(move)
    except ulov.IllegalMove:
        return False
    return True


@examples(40)
@given(games, seeds)
def test_a_game_always_offers_decisions_or_chances_and_ends(game, seed):
    for count, (state, move) in enumerate(random_steps(game, seed)):
        assert count < 5000
        moves, chances = state.legal_moves(), state.chances()
        assert (bool(moves), bool(chances)) == (not state.is_chance, state.is_chance)
        assert len(set(moves)) == len(moves)
        assert move in moves or move in chances
        assert moves or (sum(chances.values()) == 1 and min(chances.values()) > 0)
        assert state.winners == []
    assert (state.legal_moves(), state.chances(), state.is_chance) == ([], {}, False)
    assert state.winners == sorted(state.winners)
    if game.together:
        assert state.winners in ([], list(range(game.players)))
    else:
        assert {state.scores[seat] for seat in state.winners} == {max(state.scores)}


@examples(12)
@given(games, seeds)
def test_apply_accepts_exactly_the_listed_moves_and_any_other_changes_nothing(game, seed):
    imaginable = imaginable_moves(game)
    for state in some_states(game, seed, 5):
        before, listed = contents(state), {*state.legal_moves(), *state.chances()}
        flawed = [flaw.format(move) for move in sorted(listed)[:9] for flaw in FLAWS]
        others = [move for move in imaginable + flawed if move not in listed] + NOT_MOVES
        assert [move for move in listed if not is_accepted(state.copy(), move)] == []
        assert [move for move in others if is_accepted(state, move)] == []
        assert contents(state) == before


@examples(12)
@given(games, seeds)
def test_copies_pickles_and_samples_are_independent_and_play_on_alike(game, seed):
    for state in some_states(game, seed, 2):
        before, view, ends = contents(state), state.view(0), []
        for twin in (
            state.copy(),
            copy.deepcopy(state),
            pickle.loads(pickle.dumps(state)),
            view.sample(Random(seed)),
        ):
            rng = Random(seed)
            while not twin.is_over:
                twin.apply(random_move(twin, rng))
            ends.append(contents(twin))
        assert ends[0] == ends[1] == ends[2]
        assert contents(state) == before
        assert view == state.view(0)


@examples(12)
@given(games, seeds)
def test_a_view_is_frozen_in_time_and_looking_changes_nothing(game, seed):
    rng, kept = Random(seed), []
    for state, _ in random_steps(game, seed):
        if rng.random() < 0.1:
            before, view = contents(state), state.view(rng.choice(seats(game)))
            kept.append((view, contents(view)))
            for shared in (view.legal_moves(), state.legal_moves(), state.chances(), state.scores):
                shared.clear()
            for part in (*view.to_json().values(), *vars(view.facts()).values()):
                if isinstance(part, list | dict):
                    part.clear()
            random_move(state, rng)
            assert contents(state) == before
    assert all(contents(view) == then for view, then in kept)


@examples(20)
@given(games, seeds)
def test_a_sample_agrees_with_its_view_and_only_the_seat_on_turn_sees_moves(game, seed):
    rng = Random(seed)
    for state in some_states(game, seed, 8):
        for seat in seats(game):
            view = state.view(seat)
            twin = view.sample(rng).view(seat)
            assert twin.to_json() == view.to_json() == json.loads(json.dumps(view.to_json()))
            assert twin == view == pickle.loads(pickle.dumps(view))
            assert hash(twin) == hash(view)
            assert (
                twin.legal_moves()
                == view.legal_moves()
                == (state.legal_moves() if seat == state.seat else [])
            )
        assert state.view(0) != state.view(1 if game.players > 1 else None)


@examples(30)
@given(games, seeds)
def test_a_view_comes_back_from_its_json_and_plays_on_alike(game, seed):
    for state in some_states(game, seed, 12):
        for seat in seats(game):
            view = state.view(seat)
            twin = game.view_from_json(json.loads(json.dumps(view.to_json())))
            assert (twin, twin.legal_moves()) == (view, view.legal_moves())
            assert list(map(twin.odds, twin.legal_moves()[:9])) == list(
                map(view.odds, view.legal_moves()[:9])
            )
        ends = []
        for each in (state.view(0), game.view_from_json(state.view(0).to_json())):
            sample = each.sample(rng := Random(seed))
            while not sample.is_over:
                sample.apply(random_move(sample, rng))
            ends.append(sample.view(0))
        assert ends[0] == ends[1]


@pytest.mark.parametrize("name", KINDS)
def test_json_that_is_no_view_of_this_game_is_refused(name):
    game = ulov.load(name, 3)
    others = [ulov.load(name, 2), ulov.load(name, 4), ulov.load(name, 3, KINDS[name].shipped[0])]
    for other in others:
        with pytest.raises(ValueError, match="view of other game"):
            game.view_from_json(some_states(other, 1, 0)[-1].view(0).to_json())
    with pytest.raises(ValueError, match="missing key: key='you'"):
        game.view_from_json({"game": name})


@pytest.mark.parametrize("name", KINDS)
def test_sample_chance_follows_chances(name):
    one_of_each = {}
    for state, move in random_steps(ulov.load(name), seed=5):
        if state.is_chance and move.split()[0] not in one_of_each:
            one_of_each[move.split()[0]] = state.copy()
    assert set(one_of_each) in ({"roll", "catch"}, {"deal", "reveal", "die"})
    rng, draws = Random(1), 20_000
    for state in one_of_each.values():
        chances, drawn = state.chances(), Counter(state.sample_chance(rng) for _ in range(draws))
        assert set(drawn) <= set(chances)
        for move, chance in chances.items():
            assert abs(drawn[move] - draws * chance) <= 4.5 * (draws * chance) ** 0.5 + 1, move


@pytest.mark.parametrize(("name", "edition"), SHIPPED)
def test_every_shipped_edition_plays_with_every_number_of_players(name, edition):
    for players in range(2, KINDS[name].most_players + 1):
        end = some_states(ulov.load(name, players, edition), players, 0)[-1]
        assert (len(end.scores), bool(end.winners)) == (players, True)


@pytest.mark.parametrize("name", KINDS)
def test_the_largest_edition_plays_to_the_end(name):
    game = ulov.load(name, KINDS[name].most_players, DATA / "editions" / f"{name}-largest.toml")
    for count, (state, _) in enumerate(random_steps(game, seed=1)):
        if count % 499 == 0:
            assert state.view(1).sample(Random(count)).view(1) == state.view(1)
    assert max(state.scores) > 0


@pytest.mark.parametrize("name", KINDS)
def test_the_guided_game_plays_to_the_end_and_the_learner_wins(name):
    guided = KINDS[name].guided_games[0]
    state = game_of(guided.edition).start()
    for step in guided.steps:
        assert step.note is None or state.seat == 0
        state.apply(step.move)
    assert state.winners == [0]


@pytest.mark.parametrize(("name", "move", "due"), [("ice", "done", "place"), ("jelly", "stay", "deal")])
def test_a_refusal_says_why_and_survives_a_pickle(name, move, due):
    state = ulov.load(name).start()
    with pytest.raises(ulov.IllegalMove, match=f"move not due: move='{move}', due='{due}'") as caught:
        state.apply(move)
    twin = pickle.loads(pickle.dumps(caught.value))
    assert (type(twin), str(twin)) == (ulov.IllegalMove, str(caught.value))
    assert {refusal(state, junk) for junk in (None, [], "", "dance", f"{move}.")} == {"move-unreadable"}


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("seat", [-1, 2, "0", 1.0])
def test_nobody_looks_from_a_seat_that_is_not_there(name, seat):
    with pytest.raises(ValueError, match="from 0 to 1"):
        ulov.load(name).start().view(seat)


def test_no_outcome_is_sampled_at_a_decision():
    with pytest.raises(ulov.IllegalMove, match="no chance due"):
        ulov.load("ice").start().sample_chance(Random(1))
