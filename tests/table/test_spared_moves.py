"""Which moves of Jellyfish Hunt a page may make with no tap."""

from random import Random

import pytest

from tests.sitting import Sitting, record_of
from ulov.games.jelly import KIND
from ulov.registry import new_game, parse_edition, shipped_edition
from ulov.service.rooms.opening import SeatRequest

LIKE_CARDS = [*["deal pink"] * 3, *["deal blue"] * 3, "reveal green-2"]


@pytest.mark.parametrize(
    ("other", "is_open", "forced"),
    [(SeatRequest(bot="easy"), False, "pass pink"), ("Max", True, "pass pink"), ("Max", False, None)],
)
def test_one_of_three_like_cards_is_passed_for_her_unless_that_tells_a_secret(other, is_open, forced):
    record = record_of("jelly", [*LIKE_CARDS, "draw 0"]) | {"open_hands": is_open}
    assert Sitting(seats=["Оля", other], record=record).look(0).aids.forced == forced


def test_taking_every_card_is_obvious_but_not_after_she_took_a_move_back():
    sitting = Sitting(record=record_of("jelly", LIKE_CARDS))
    assert (sitting.look(0).aids.obvious, sitting.look(0).aids.forced) == ("draw 2", None)
    sitting.move("draw 0")
    sitting.undo(0)
    assert sitting.look(0).aids.obvious is None


def positions(players, together, seed):
    """Of a game in which small jellyfish are soon all caught, but a large one may be left."""
    sea = {"pink": [1] * 6 + [12] * (seed % 2)}
    table = shipped_edition("jelly", "quick").to_table() | {"jellyfish": sea, "nets": {"pink": 40}}
    state, rng = new_game(parse_edition(table), players, together=together).start(), Random(seed)
    while not state.is_over:
        yield state.copy()
        state.apply(state.sample_chance(rng) if state.is_chance else rng.choice(state.legal_moves()))
    yield state


@pytest.mark.parametrize(("players", "together"), [(2, None), (4, None), (3, 3)])
def test_markers_are_chosen_for_her_only_if_she_never_plays_again_or_they_land_alike(players, together):
    spared = 0
    for seed in range(20):
        game = list(positions(players, together, seed))
        for at, state in enumerate(game):
            view = state.view(state.seat)
            if state.scene.phase != "markers" or len(set(view.marker_choices().values())) == 1:
                continue
            if KIND.aids(view, view.legal_moves()).forced:
                spared += 1
                hunts = [later for later in game[at:] if later.scene.phase == "hunt" and later.scene.table]
                assert state.seat not in [later.seat for later in hunts]
    assert spared


def test_once_no_jellyfish_is_left_every_move_is_forced_and_the_result_stands():
    settled = 0
    for seed in range(20):
        *game, end = positions(4, None, seed)
        assert not KIND.is_settled(end)
        for state in filter(KIND.is_settled, game):
            settled += 1
            assert state.scene.trophies == end.scene.trophies
            if moves := state.legal_moves():
                assert KIND.aids(state.view(state.seat), moves).forced in moves
    assert settled
