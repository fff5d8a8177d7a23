"""What counts as beating a rival, and when a table says that a quirk has shown."""

from dataclasses import replace
from random import Random

import pytest

import ulov
from tests.sitting import Sitting, as_json
from ulov.core.errors import UlovError
from ulov.core.game import THROW
from ulov.registry import shipped_edition
from ulov.service.rooms.opening import SeatRequest
from ulov.table.log import Seat


def against(rival="muddle", edition="pond", **request):
    return Sitting(game="ice", edition=edition, seats=["Оля", SeatRequest(bot=rival)], **request)


def play_well(sitting, until=lambda: False):
    player = ulov.bot("medium", 0)
    while not (table := sitting.table).state.is_over and not until():
        if table.is_bot_due:
            sitting.step(Random(0))
        else:
            sitting.move(THROW if table.state.is_chance else player.choose(table.state.view(0)))
    return sitting.look(0)


def hand_over(sitting, seat, bot):
    seats = list(sitting.table.seats)
    seats[seat] = replace(seats[seat], bot=bot)
    sitting.save(sitting.table.propose_seating(replace(sitting.table.seating, seats=tuple(seats))))


def test_her_own_win_beats_the_rival_once_the_game_is_over():
    sitting = against()
    assert play_well(sitting, until=lambda: sitting.table.rev > 10).results == []
    end = play_well(sitting)
    (result,) = end.results
    assert (result.seat, result.beaten, result.lead) == (0, ["muddle"], end.scores[0] - end.scores[1])
    assert 0 < result.good <= result.counted


def test_a_loss_is_a_result_that_beats_nobody():
    sitting = against("fidget")
    sitting.play_out(Random(0))
    (result,) = sitting.look(0).results
    assert result.lead < 0
    assert result.beaten == []


def test_a_game_in_which_a_robot_stood_in_for_her_is_not_hers():
    sitting = against()
    hand_over(sitting, 0, "hard")
    sitting.step(Random(0))
    hand_over(sitting, 0, None)
    end = play_well(sitting)
    assert (end.winners, end.results) == ([0], [])


def test_a_rival_that_sat_down_late_is_not_beaten():
    sitting = against("random")
    play_well(sitting, until=lambda: sitting.table.state.scores[0] >= 8)
    hand_over(sitting, 1, "tagalong")
    end = play_well(sitting)
    assert (end.winners, end.results[0].beaten) == ([0], [])


def test_a_home_made_edition_a_team_and_a_record_give_no_result():
    own = {**shipped_edition("ice", "pond").to_table(), "turn_limit": 30}
    saved = as_json(against().table.record().to_json())
    for sitting in (against(edition=own), against(together=1), Sitting(record=saved)):
        end = play_well(sitting)
        assert sitting.table.seats[1].bot == "muddle"
        assert (0 in end.winners, end.results) == (True, [])


def won_with_real_dice(throw_for):
    sitting, player = against(edition="classic", real_dice=True), ulov.bot("medium", 0)
    while not (state := sitting.table.state).is_over:
        if sitting.table.dice_due:
            sitting.move(throw_for(state), seat=0)
        elif state.seat:
            sitting.step(Random(0))
        else:
            sitting.move(player.choose(state.view(0)))
    assert sitting.look(0).winners == [0]
    return sitting.look(0).results


def test_a_win_with_real_dice_counts_unless_no_fair_dice_would_fall_so():
    rng = Random(0)
    assert [each.beaten for each in won_with_real_dice(lambda state: state.sample_chance(rng))] == [
        ["muddle"]
    ]
    assert won_with_real_dice(lambda state: "roll 1 1" if state.seat else f"roll 4 {rng.choice('12')}") == []


def test_a_game_is_graded_once_for_all_who_look_and_again_for_a_new_seating():
    sitting = against()
    end = play_well(sitting)
    assert end.results is sitting.look(1).results is sitting.look(None).results
    sitting.save(sitting.table.propose_seating(replace(sitting.table.seating, seats=(Seat("red"),) * 2)))
    assert (len(end.results), sitting.look(None).results) == (1, [])


def test_the_quirk_is_told_just_when_it_shows():
    sitting, told, left = against("dozy"), [], []
    while not (state := sitting.table.state).is_over:
        entry = sitting.step(Random(sitting.table.rev))
        told.append(sitting.look(None).quirk)
        left.append(1 if state.seat == 1 and state.dots == 1 and entry.moves[0] == "done" else None)
    assert told == left
    assert 1 in told


def test_a_rival_of_the_other_game_gets_no_seat():
    with pytest.raises(UlovError, match="rival of other game"):
        against("pinch")
    with pytest.raises(UlovError, match="rival of other game"):
        hand_over(against(), 0, "pinch")
