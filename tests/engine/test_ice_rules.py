"""I1 to I16, as small stories. `on_ice` explains the drawings."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import ulov
from tests.engine.builders import game_of, ice_table, on_ice, play, refusal, targets

FIELD = """
    A  A  B  B  C
     A  A0 B  B  C
    D  D  E  E  C1
"""


def is_next_turn(state):
    return state.seat == 1 and "roll 1 1" in state.chances()


def test_i1_the_classic_box_has_90_fish_5_drops_8_crystals_and_floes_of_4_or_5():
    edition = ulov.load("ice").edition
    assert (edition.small, edition.big, edition.drops, edition.crystals) == (75, 15, 5, 8)
    assert {len(holes) for holes in edition.board.floes.values()} == {4, 5}


def test_i2_the_classic_board_has_80_holes_on_18_floes_and_even_rows_lie_to_the_right():
    board = ulov.load("ice").edition.board
    assert (len(board.places), len(board.floes)) == (80, 18)
    assert set(board.neighbours["c3"]) == {"b3", "d3", "b2", "c2", "b4", "c4"}
    assert set(board.neighbours["c4"]) == {"b4", "d4", "c3", "d3", "c5", "d5"}


def test_i2_dots_count_as_columns_and_blank_lines_and_indentation_count_for_nothing():
    state = game_of(ice_table(board="\n      . A A\n\nB . C\n")).start()
    assert targets(state, "place") == {"b1", "c1", "a2", "c2"}
    assert state.board.neighbours["a2"] == ("b1",)


def test_i3_drawing_late_gives_the_same_catches_as_shaking_the_box():
    def two_catches(state, fish_moves):
        if not fish_moves:
            return {(): 1}
        state.apply(fish_moves[0])
        return {
            (catch, *rest): chance * later
            for catch, chance in state.chances().items()
            for rest, later in two_catches(play(state.copy(), catch), fish_moves[1:]).items()
        }

    state = on_ice("Ao A0 Ao B1", "fish 2", small=2, big=1)
    shaken = Counter(
        tuple(f"catch {[first, second].count(hole)} {int(big == hole)}" for hole in "ac")
        for first, second, big in product("abcd", repeat=3)
    )
    assert two_catches(state, ["fish a1", "fish c1"]) == {c: Fraction(n, 4**3) for c, n in shaken.items()}


def test_i4_each_seat_in_turn_places_on_a_floe_without_a_figure():
    state = game_of(ice_table(board="A A B B C C"), players=3).start()
    play(state, "place a1")
    assert (state.seat, targets(state, "place")) == (1, {"c1", "d1", "e1", "f1"})
    assert refusal(state, "place b1") == "floe-has-figure"
    assert refusal(state, "place g1") == "no-such-hole"
    play(state, "place c1, place e1")
    assert (state.seat, state.is_chance) == (0, True)


def test_i5_every_pair_of_faces_is_equally_likely_and_their_dots_add_up():
    state = on_ice(FIELD)
    assert state.chances() == {f"roll {w} {b}": Fraction(1, 36) for w in range(1, 7) for b in range(1, 7)}
    assert refusal(state, "roll 7 1") == refusal(state, "roll 0 1") == "move-unreadable"
    assert play(state, "roll 2 3").dots == 3 + 2


@pytest.mark.parametrize(
    ("symbol", "verbs"),
    [("walk", {"step"}), ("hack", {"hack"}), ("fish", {"fish"}), ("any", {"step", "hack", "fish"})],
)
def test_i5_the_white_symbol_says_how_dots_may_be_spent(symbol, verbs):
    state = on_ice("A A0 Ao B1", f"{symbol} 2")
    assert {move.split()[0] for move in state.legal_moves()} == {*verbs, "done"}
    for move in ("step a1", "hack a1", "fish c1"):
        assert move.split()[0] in verbs or refusal(state, move) == "die-says-otherwise"


def test_i5_the_question_mark_mixes_all_three_in_any_order():
    state = play(on_ice(FIELD, "any 4"), "hack c2, fish c2, catch 0 0, step c2, hack d2")
    assert is_next_turn(state)


def test_i6_a_step_goes_to_a_bordering_hole_and_the_direction_may_change():
    state = on_ice(FIELD, "walk 3")
    assert targets(state, "step") == {"b1", "c1", "a2", "c2", "b3", "c3"}
    assert refusal(state, "step d2") == "hole-too-far"
    assert refusal(state, "step b2") == "hole-has-figure"
    play(state, "step c2, step c1, step b2")
    assert state.figures[0] == "b2"
    assert is_next_turn(state)


def test_i6_closed_open_and_frozen_holes_are_all_walkable():
    state = play(on_ice("A0 A Ao A* A- B1", "walk 4"), "step b1, step c1, step d1, step e1")
    assert state.figures[0] == "e1"


def test_i6_a_jump_crosses_figures_and_melted_floes_to_the_first_free_hole_for_a_dot_each():
    state = on_ice("A0 B1 C~ C D D", "walk 5")
    assert targets(state, "step") == {"e1"}
    assert refusal(state, "step b1") == "hole-has-figure"
    assert refusal(state, "step c1") == "floe-melted"
    assert refusal(state, "step f1") == "hole-too-far"
    assert play(state, "step e1").dots == 1


def test_i6_a_jump_needs_all_of_its_dots():
    assert refusal(on_ice("A0 B1 C~ C D D", "walk 3"), "step e1") == "too-few-dots"


def test_i6_a_jump_goes_along_any_of_the_six_straight_lines_and_no_other_way():
    drawing = """
        A  A  A  A  A
         A  B~ B  A  A
        A  B  C0 B  A
         A  B  B  A  A
        A  A  A  A  A1
    """
    assert targets(on_ice(drawing, "walk 2"), "step") == {"b1", "d1", "a3", "e3", "b5", "d5"}


@pytest.mark.parametrize("row", ["A0 B1", "A0 B1 . C", "A0 . B1 C"])
def test_i6_the_edge_or_a_gap_ends_a_line(row):
    assert on_ice(row, "walk 9").legal_moves() == ["done"]


def test_i7_hacking_opens_a_closed_bordering_hole_on_any_floe_and_shows_nothing():
    drawing = """
        A  Ao B1 B
         A* A0 B  B
        C  C  D  D
    """
    state = on_ice(drawing, "hack 2")
    assert targets(state, "hack") == {"c2", "b3", "c3"}
    assert refusal(state, "hack b1") == "hole-already-open"
    assert refusal(state, "hack c1") == refusal(state, "hack b2") == "hole-has-figure"
    assert refusal(state, "hack d2") == "hole-not-bordering"
    play(state, "hack c3")
    assert ("c3" in state.hacked, state.dots, state.is_chance) == (True, 1, False)


def test_i8_fishing_needs_an_open_bordering_hole_with_no_figure_and_no_crystal():
    drawing = """
        A  Ao Bo1 B
         A* Ao0 B  Bo
        C  C  D  D
    """
    state = on_ice(drawing, "fish 2")
    assert targets(state, "fish") == {"b1"}
    assert refusal(state, "fish c2") == "hole-closed"
    assert refusal(state, "fish a2") == "hole-frozen"
    assert refusal(state, "fish c1") == refusal(state, "fish b2") == "hole-has-figure"
    assert refusal(state, "fish d2") == "hole-not-bordering"


def test_i8_anybody_may_fish_in_a_hole_that_another_hacked():
    state = play(on_ice("A0 A B1 C"), "roll 2 1, hack b1, done, roll 3 1, fish b1, catch 3 1")
    assert state.tubs == [(0, 0), (3, 1)]


def test_i9_the_catch_is_binomial_over_all_holes_never_fished_closed_and_frozen_ones_too():
    state = play(on_ice("A- A0 Ao A* B1", "fish 2", small=2, big=1), "fish c1")
    assert state.legal_moves() == []
    assert state.chances()["catch 0 0"] == Fraction(3, 4) ** 3
    assert state.chances()["catch 1 1"] == 2 * Fraction(1, 4) * Fraction(3, 4) * Fraction(1, 4)
    assert refusal(state, "catch 3 0") == refusal(state, "catch 0 2") == "catch-too-big"
    play(state, "catch 1 1")
    assert (state.tubs[0], state.sea, state.dots) == ((1, 1), (1, 0), 1)


def test_i9_the_last_hole_holds_all_that_is_left():
    state = on_ice("A0 Ao B1", "fish 2", small=2, big=1)
    state.fished = {"a1", "c1"}
    assert play(state, "fish b1").chances() == {"catch 2 1": 1}
    assert refusal(state, "catch 1 1") == "last-hole-holds-all"
    facts = play(state, "catch 2 1").view(0).facts()
    assert (state.sea, facts.rod, facts.fished) == ((0, 0), None, ["a1", "b1", "c1"])


def test_i9_fishing_again_costs_a_dot_and_brings_no_catch():
    state = play(on_ice("A0 Ao B1", "fish 3"), "fish b1, catch 1 0, fish b1")
    assert (state.dots, state.is_chance) == (1, False)


def test_i9_an_empty_sea_still_gives_its_catch_of_nothing():
    state = play(on_ice("Ao A0 Ao B1", "fish 2", small=1, big=0), "fish a1, catch 1 0, fish c1")
    assert state.chances() == {"catch 0 0": 1}


@pytest.mark.parametrize("white", ["walk 3", "hack 3", "fish 3", "any 3"])
def test_i10_done_gives_up_the_dots(white):
    assert is_next_turn(play(on_ice(FIELD, white), "done"))


def test_i10_done_is_asked_for_even_as_the_only_move_but_never_after_the_last_dot():
    assert on_ice(FIELD, "fish 3").legal_moves() == ["done"]
    assert refusal(play(on_ice(FIELD, "hack 1"), "hack c2"), "done") == "move-not-due"


def test_i11_a_drop_melts_a_floe_with_no_figure_or_drop_or_is_taken_back():
    state = play(on_ice("A0 B~ C D1 E", "any 1", "drop 0"), "done")
    assert state.legal_moves() == ["melt C", "melt E", "mend B"]
    assert refusal(state, "melt A") == "floe-has-figure"
    assert refusal(state, "melt B") == "floe-melted"
    assert refusal(state, "mend C") == "floe-not-melted"
    assert refusal(state, "melt Z") == refusal(state, "melt c") == "no-such-floe"
    assert refusal(state, "freeze a1") == "weather-says-otherwise"
    assert play(state.copy(), "mend B").melted == set()
    play(state, "melt C")
    assert (state.melted, state.hacked) == ({"B", "C"}, set())


def test_i11_with_no_drops_left_one_must_be_taken_back():
    state = play(on_ice("A0 B~ C D1", "any 1", "drop 0", drops=1), "done")
    assert state.legal_moves() == ["mend B"]
    assert refusal(state, "melt C") == "no-drops-left"


def test_i11_a_melted_floe_is_still_hacked_and_fished_from_beside_it():
    state = play(on_ice("A0 B~ C1", "any 2"), "hack b1, fish b1, catch 2 0")
    assert state.scores == [2, 0]


def test_i12_a_crystal_freezes_any_hacked_hole_even_under_a_figure_or_is_taken_back():
    state = play(on_ice("Ao0 A A* B1 C- D", "any 1", "crystal 0"), "done")
    assert state.legal_moves() == ["freeze a1", "freeze e1", "thaw c1"]
    assert refusal(state, "freeze b1") == "freeze-needs-open-hole"
    assert refusal(state, "freeze c1") == "hole-frozen"
    assert refusal(state, "thaw a1") == "hole-not-frozen"
    assert refusal(state, "melt D") == "weather-says-otherwise"
    assert play(state, "freeze a1").frozen == {"a1", "c1"}


def test_i12_a_frozen_hole_is_neither_hacked_nor_fished_and_thaws_open():
    state = on_ice("A0 A* B1", "any 1", "crystal 0")
    assert refusal(state, "hack b1") == refusal(state, "fish b1") == "hole-frozen"
    assert targets(play(state, "done, thaw b1, roll 1 1"), "fish") == {"b1"}


def test_i12_with_no_crystals_left_one_must_be_taken_back():
    state = play(on_ice("A0 A* Ao B1", "any 1", "crystal 0", crystals=1), "done")
    assert state.legal_moves() == ["thaw b1"]
    assert refusal(state, "freeze c1") == "no-crystals-left"


def test_i13_drops_and_crystals_ignore_each_other():
    state = play(on_ice("A0 Bo~ C1"), "roll 1 6, done, freeze b1, roll 1 5, done, mend B")
    assert (state.frozen, state.melted) == ({"b1"}, set())
    assert play(state, "roll 1 5, done, melt B").frozen == {"b1"}


def test_i13_a_blue_face_with_only_dots_changes_nothing():
    assert is_next_turn(play(on_ice("A0 Ao B~ C1", "any 1", "2"), "done"))


def test_i14_weather_comes_after_the_dots_and_the_last_catch_and_is_compulsory():
    state = on_ice("A0 Ao B C1", "fish 1", "drop 0")
    assert refusal(state, "melt B") == "move-not-due"
    assert refusal(play(state, "fish b1"), "melt B") == "move-not-due"
    assert play(state, "catch 0 0").legal_moves() == ["melt B"]
    assert is_next_turn(play(state, "melt B"))


@pytest.mark.parametrize(
    ("row", "blue", "supply"),
    [
        ("A0 B1", "drop 0", {}),
        ("A0 B1 C", "drop 0", {"drops": 0}),
        ("A0 B1 C", "crystal 0", {}),
        ("A0 Ao B1", "crystal 0", {"crystals": 0}),
    ],
)
def test_i14_weather_without_a_move_is_skipped(row, blue, supply):
    assert is_next_turn(play(on_ice(row, "any 1", blue, **supply), "done"))


def test_i15_hacking_the_last_whole_floe_ends_the_game_at_once_and_frozen_holes_count():
    state = play(on_ice("A* A0 B B1", "any 3", "crystal 0"), "hack c1")
    assert (state.is_over, state.is_chance, state.legal_moves(), state.chances()) == (True, False, [], {})
    assert refusal(state, "fish c1") == refusal(state, "done") == "game-over"


def test_i15_the_goal_counts_fish_not_points_and_the_last_catch_is_kept_whole():
    state = play(on_ice("Ao A0 Ao B1", "fish 3", goal=3), "fish a1, catch 0 2")
    assert (state.scores, state.is_over, state.winners) == ([4, 0], False, [])
    play(state, "fish c1, catch 4 0")
    assert (state.scores, state.is_over) == ([8, 0], True)


def test_i15_exactly_the_goal_is_enough():
    assert play(on_ice("Ao A0 B1", "fish 3", goal=3), "fish a1, catch 2 1").is_over


def test_i15_the_turn_limit_counts_the_finished_turns_of_all_seats():
    state = play(on_ice(FIELD, turn_limit=3), "roll 1 1, done, roll 1 1, done, roll 1 5, done")
    assert not state.is_over
    assert play(state, "melt B").is_over


def test_i16_big_fish_score_more_and_points_beat_reaching_the_goal():
    state = play(on_ice("Ao A0 B1 Bo C", "fish 1", goal=3, big_points=3), "fish a1, catch 0 2")
    play(state, "roll 1 1, fish d1, catch 3 0")
    assert (state.scores, state.winners) == ([6, 3], [0])


def test_i16_a_tie_is_a_shared_win():
    state = play(on_ice("Ao A0 B1 Bo C2", "fish 1", turn_limit=2), "fish a1, catch 0 1")
    play(state, "roll 1 1, fish d1, catch 2 0")
    assert (state.scores, state.winners) == ([2, 2, 0], [0, 1])
