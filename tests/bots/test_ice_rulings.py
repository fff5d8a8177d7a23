"""The ice's taps, bots, coach and puzzles under I19 to I22."""

from random import Random

import pytest
from hypothesis import given

from tests.bots.playing import choice, dots_spent
from tests.coach.playing import after, played, recorded
from tests.engine.builders import changed_edition, game_of, ice_table, on_ice, play, some_states
from tests.engine.strategies import examples, ice_games, seeds
from ulov.bots import Bot, appraise
from ulov.coach import ideas, review
from ulov.coach.guidance import guidance
from ulov.coach.hints import hint_for
from ulov.games.ice import KIND
from ulov.games.ice.bots.plans import whole_walks
from ulov.games.ice.bots.position import Position
from ulov.games.ice.bots.rivals import RIVALS
from ulov.registry import new_game, parse_edition
from ulov.voyage import setting
from ulov.voyage.setting import PastGame

THINKERS = ["easy", "medium", "hard"]
ALL, FIRST, MAY = {"walk": "all"}, {"weather": "before"}, {"weather_choice": "may"}

GOOD_SPOT = """
A- A- Ao A- A- A- A- B B
 A- Ao A0- A- A- A- A- B B1
A- A- Ao A- A- A- A- B C
"""


def aids_of(state):
    return KIND.aids(state.view(state.seat), state.legal_moves())


def ends_by_trying(state):
    """Where the figure can stand once the engine offers it no further step."""
    ends, seen, waiting = set(), set(), [state]
    while waiting:
        now = waiting.pop()
        if (key := (now.figures[state.seat], now.dots)) not in seen:
            seen.add(key)
            steps = [move for move in now.legal_moves() if move.startswith("step ")]
            waiting += [after(now, step) for step in steps]
            ends |= set() if steps else {key[0]}
    return ends


@examples(12)
@given(ice_games, seeds)
def test_taps_and_bots_know_just_the_holes_at_which_a_whole_walk_can_end(game, seed):
    table = game.edition.to_table()
    table |= {"format": 2, "rulings": table.get("rulings", {}) | ALL}
    table["dice"]["white"] = ["walk 1", "walk 2", "walk 3"] * 2
    for state in some_states(game_of(table, game.players), seed, 8):
        if state.phase == "act" and len(state.legal_moves()) > 1:
            routes, position = aids_of(state).routes, Position.of(state)
            walks = whole_walks(position, state.seat, state.dots)
            assert set(routes) == {position.grid.name[walk.end] for walk in walks} == ends_by_trying(state)
            for hole, route in routes.items():
                end = after(state, *route)
                assert end.figures[state.seat] == hole
                assert end.phase != "act" or end.legal_moves() == ["done"]


def test_one_tap_walks_every_dot_and_goes_round_sooner_than_to_and_fro():
    routes = aids_of(on_ice(GOOD_SPOT, "walk 4", rulings=ALL)).routes
    assert {len(route) for route in routes.values()} == {4}
    for way in (["step c2", *routes[hole]] for hole in ("c2", "d2", "e2", "g2")):
        assert all(step != later for step, later in zip(way, way[2:], strict=False)), way


def test_a_step_that_leaves_no_choice_makes_itself_and_the_hand_can_point_at_it():
    state = on_ice("A0 A A A B B1", "walk 3", rulings=ALL)
    assert (aids_of(state).forced, aids_of(state).routes) == ("step b1", {"b1": ["step b1"]})
    assert hint_for(state.view(0)).reason.code == "ice-walk-on"
    assert aids_of(play(state, "step b1")).routine is None


@pytest.mark.parametrize("level", THINKERS)
def test_one_who_must_walk_comes_back_to_its_open_holes(level):
    state = on_ice(
        GOOD_SPOT, "walk 3", rulings=ALL, dice={"white": ["walk 3", *["fish 3"] * 5], "blue": ["0"] * 6}
    )
    assert len(dots_spent(level, state)) == 3
    assert {"c1", "b2", "c3"} & set(state.board.neighbours[state.figures[0]])


def test_the_hand_leads_one_who_must_walk_round_and_back_to_a_good_spot():
    state = on_ice(GOOD_SPOT, "walk 3", rulings=ALL)
    walk = guidance(state.view(0), state.legal_moves()).suggested
    assert (len(walk), walk[-1]) == (3, "step c2")


@pytest.mark.parametrize("level", THINKERS)
def test_a_jump_for_one_dot_leaves_the_rest_for_fishing(level):
    state = on_ice("A- A0- B~- B- B- C- Co C- C- C- C1 D D", "any 2", rulings={"jump": "one"})
    assert dots_spent(level, state) == ["step f1", "fish g1"]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_weather_that_comes_first_clears_the_way_for_the_dots(level):
    state = on_ice("E~- E- A- A0- B~- B- Co C- C- C- C1 D D", "any 3", "drop 0", rulings=FIRST)
    assert choice(level, state) == "mend B"
    state = on_ice(
        "A* A- A- A- A- A0- A- A- A* B B B B B1 C C", "any 3", "crystal 0", rulings=FIRST, crystals=3
    )
    assert choice(level, state) == "thaw i1"
    worths = appraise(state.view(0))
    assert max(worths, key=worths.get) == "thaw i1"


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize("order", [{}, FIRST])
def test_the_weather_is_left_sooner_than_ones_own_hole_is_frozen(level, order):
    state = on_ice("Ao A0 A B B B B B B1 C C", "fish 1", "crystal 0", rulings=MAY | order)
    if not order:
        state.apply("done")
    assert choice(level, state) == aids_of(state).routine == "leave"
    assert guidance(state.view(0), state.legal_moves()).suggested == ["leave"]


@pytest.mark.parametrize("level", THINKERS)
def test_nobody_freezes_a_teammates_hole_when_it_need_not(level):
    table = ice_table(board="A A A B B B B C C", rulings=MAY, blue=["crystal 0"] * 6)
    state = new_game(parse_edition(table), 2, together=1).start()
    play(state, "place a1, place h1, roll 1 1, done, roll 2 1, hack i1, done, leave, roll 1 1, done")
    assert choice(level, state) == "leave"


@examples(10)
@given(ice_games, seeds)
def test_rivals_buddies_and_hints_are_legal_under_any_mix(game, seed):
    bots = [*(Bot(name, seed) for name in RIVALS), *(Bot("buddy", seed, skill=skill) for skill in (0, 3))]
    for state in some_states(game, seed, 8):
        view, moves = state.view(state.seat), state.legal_moves()
        if moves:
            assert {bot.choose(view) for bot in bots} <= set(moves)
            hint = hint_for(view).moves
            assert hint in (
                aids_of(state).routes.values() if hint[0].startswith("step ") else [[m] for m in moves]
            )


def test_a_little_one_who_follows_the_hand_taps_once_for_a_walk_and_never_for_the_weather():
    state, rng, walks = game_of(changed_edition("ice")).start(), Random(1), 0
    while not state.is_over:
        if state.is_chance:
            state.apply(state.sample_chance(rng))
        elif unasked := aids_of(state).forced or aids_of(state).routine:
            assert not unasked.startswith(("melt", "freeze"))
            state.apply(unasked)
        else:
            assert state.phase != "weather"
            is_walk = state.symbol == "walk"
            state = after(state, *guidance(state.view(state.seat), state.legal_moves()).suggested)
            walks += is_walk
            assert not is_walk or state.phase == "roll"
    assert (walks > 2, state.ending) == (True, "goal")


def test_the_review_finds_no_waste_in_a_careful_game_and_some_in_a_careless_one():
    careful, careless = review.good_choices(played(game_of(changed_edition("ice")), 1, ["medium", "random"]))
    assert careful.good == careful.counted > 3
    assert careless.good < careless.counted


def test_the_reviews_idea_is_a_whole_walk_in_place_of_a_whole_walk():
    dice = {"white": ["walk 3", "hack 3", *["fish 3"] * 4], "blue": ["0"] * 6}
    game = game_of(changed_edition("ice") | {"dice": dice, "turn_limit": 6})
    moves = "place e4, place j8, roll 2 1, hack f4, hack e3, hack f3, roll 3 1, done, "
    moves += "roll 1 1, step d4, step c4, step b4, roll 3 1, done, roll 3 1, done, roll 3 1, done"
    (idea,) = [idea for idea in ideas.all_ideas(recorded(game, moves.split(", "))) if idea.seat == 0]
    assert idea.made == ["step d4", "step c4", "step b4"]
    assert (len(idea.better.moves), idea.better.moves[-1]) == (3, "step e4")


def test_a_puzzle_from_her_own_game_keeps_its_cheap_jumps():
    game = game_of(
        ice_table(board="A A B B B C C D D E E F F G G H H", rulings={"jump": "one"} | FIRST | MAY)
    )
    moves = "place b1, place h1, roll 1 5, melt B, done, roll 2 1, hack g1, done, "
    moves += "roll 6 6, leave, done"
    record = recorded(game, moves.split(", "))
    ((_, turn),) = setting.choices_in("ice-turn", PastGame(record, seat=0))
    way = turn.reckon(["step f1", "fish g1", "done"]).way
    assert [token.sprite for token in way.tokens] == ["ice/boot", "ice/rod"]
