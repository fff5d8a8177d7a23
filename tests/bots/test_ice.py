"""Small stories on the ice. `on_ice` explains the drawings."""

import pytest

import ulov
from tests.bots.playing import choice, decisions, dots_spent
from tests.engine.builders import on_ice, play
from ulov.bots import appraise
from ulov.games.ice.bots.position import grid_of

THINKERS = ["easy", "medium", "hard"]
CLASSIC = ulov.load("ice").edition.to_table()["dice"]


def thrown(drawing, moves, **changes):
    """With the classic dice, whose white faces begin with walk, hack and fish; the last blue one freezes."""
    return play(on_ice(drawing, dice=CLASSIC, **changes), moves)


def test_the_grid_has_the_neighbours_of_the_board():
    board = on_ice("A0 A . B B\nA A A B\n. C C B1 D D\nC C\nC . E").board
    grid = grid_of(board)
    for hole, neighbours in board.neighbours.items():
        assert grid.spread(grid.holes({hole})) == grid.holes({hole, *neighbours})


@pytest.mark.parametrize("level", THINKERS)
def test_it_fishes_the_fresh_hole_and_not_the_emptied_one(level):
    state = on_ice("A- A0 Ao B B B B B B1 C C", "fish 3")
    assert dots_spent(level, state) == ["fish c1", "done"]


@pytest.mark.parametrize("level", THINKERS)
def test_it_walks_straight_out_of_used_up_ice_however_far(level):
    state = on_ice("A- A0- A- A- A- A- A- A- A- A- B B B B B B B B B1 C", "walk 3")
    assert dots_spent(level, state) == ["step c1", "step d1", "step e1"]


@pytest.mark.parametrize("level", THINKERS)
def test_it_jumps_a_melted_floe_that_bars_the_way(level):
    state = on_ice("A- A0- B~- B- C C C C C C C C1 D", "walk 3")
    assert dots_spent(level, state) == ["step e1"]


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(("edition", "players"), [("classic", 2), ("classic", 4), ("pond", 3)])
def test_no_dot_is_spent_on_dithering_or_on_an_emptied_hole(level, edition, players):
    steps = 0
    for seed in range(1 if level == "hard" else 2):
        trodden = []
        for view, move in decisions(ulov.load("ice", players, edition), [level], seed, most=90):
            assert view.odds(move) != 0
            if move.startswith("step "):
                steps += 1
                trodden.append((view.position.turns, view.position.figures[view.you]))
                assert (view.position.turns, move.removeprefix("step ")) not in trodden
            else:
                trodden.clear()
    assert steps


@pytest.mark.parametrize(("white", "verbs"), [("any 3", "hack fish done"), ("any 1", "hack")])
def test_easy_hacks_with_a_last_dot_only_if_it_is_her_only_one(white, verbs):
    state = on_ice("A A0 A B B B B B B1 C C", white)
    assert [move.split()[0] for move in dots_spent("easy", state)] == verbs.split()


def test_easy_always_fishes_when_it_can():
    chances = 0
    for view, move in decisions(ulov.load("ice", 3), ["easy"]):
        if any(view.odds(legal) for legal in view.legal_moves()):
            chances += 1
            assert view.odds(move)
    assert chances > 10


def test_hard_walks_over_to_fish_the_holes_that_a_rival_has_hacked():
    state = thrown("A A A Ao B B B B B C\nA A0 A Ao B1 B B B B C\nA A A A Bo B B B B C", "roll 5 1")
    assert dots_spent("hard", state) == ["step c2", "fish d1", "fish d2"]


def test_a_fresh_hole_is_appraised_at_its_share_of_the_points_in_the_sea():
    state = on_ice("A- A0- Ao A- A- A- A- A- A- A- B1 B C C", "fish 1", small=12, big=4, big_points=2)
    worths = appraise(state.view(0))
    assert worths["fish a1"] == pytest.approx(worths["done"], abs=0.05)
    # Fishing gives up what the open hole was worth, which is less than all of it.
    assert 0 < worths["fish c1"] - worths["done"] < 20 / 5


@pytest.mark.parametrize("leader", [1, 2, 3])
def test_hard_freezes_the_hole_of_the_leader(leader):
    row = "A A0 A B B B B Co C1 C D D D D Eo E2 E F F F F Go G3 G H"
    state = thrown(row, "roll 1 6, done", small=60, goal=30)
    state.tubs = [(9, 0) if seat in (0, leader) else (2, 0) for seat in range(4)]
    assert choice("hard", state) == "freeze " + {1: "h1", 2: "o1", 3: "v1"}[leader]


@pytest.mark.parametrize("level", THINKERS)
def test_it_thaws_its_own_hole(level):
    state = thrown("A* A0 A B B B B B B C* C1 C D", "roll 1 6, done")
    assert choice(level, state) == "thaw a1"


LAST_FLOE = "A- A A A A A A A\nA A0 B A A A A1 A\nA A C- C C C C C"


def test_hard_hacks_the_last_floe_when_ahead():
    state = thrown(LAST_FLOE, "roll 2 1")
    state.tubs = [(5, 0), (4, 0)]
    dots_spent("hard", state)
    assert (state.ending, state.winners) == ("floes", [0])


def test_hard_spares_the_last_floe_when_behind():
    state = thrown(LAST_FLOE, "roll 2 4")
    state.tubs = [(4, 0), (5, 0)]
    dots_spent("hard", state)
    assert not state.is_over


@pytest.mark.parametrize(("rival_tub", "is_fishing"), [((8, 2), True), ((0, 9), False)])
def test_hard_takes_its_last_fish_only_if_that_would_win(rival_tub, is_fishing):
    row = "Ao A0 A B B B B B B C C1 C D D D D D D D D"
    state = thrown(row, "roll 3 1", small=30, big=2, goal=15)
    state.tubs = [(14, 0), rival_tub]
    assert (choice("hard", state) == "fish a1") == is_fishing
