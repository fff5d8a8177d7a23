"""The players throw real dice, a robot's too, and every face that falls is counted."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.sitting import Sitting
from ulov.core.errors import IllegalMove
from ulov.service.rooms import bots
from ulov.service.rooms.opening import SeatRequest
from ulov.table.log import Seat
from ulov.table.table import Table

ROBOT = SeatRequest(bot="easy")
DICE = [f"die {face}" for face in range(1, 7)]


def on_the_ice(*seats, edition="classic"):
    sitting = Sitting(game="ice", edition=edition, seats=seats or ["Оля", ROBOT], real_dice=True)
    while not sitting.table.state.is_chance:
        sitting.step(Random(0))
    return sitting


def after_a_cast(dice=2, help=0, seats=("Max",)):
    """Seat 0 has cast so many nets at a jellyfish that ones miss and sixes catch."""
    for seed in range(500):
        sitting = Sitting(seed, [SeatRequest("Оля", help=help), *seats], game="jelly", real_dice=True)
        sitting.move(sitting.look(0).moves[-1])
        for move in sitting.look(0).coach.chances:
            if sum(map(int, move.split()[2:])) == dice and 0 < sitting.table.state.view(0).odds(move) < 1:
                sitting.move(move)
                return sitting
    raise AssertionError("no hand allows such a cast")


def step(sitting, rng):
    if due := sitting.table.dice_due:
        seat = rng.choice(due.seats)
        return sitting.move(rng.choice(sitting.look(seat).moves), seat=seat)
    return sitting.step(rng)


def reseat(sitting, number, seat):
    seats = list(sitting.table.seats)
    seats[number] = seat
    sitting.save(sitting.table.propose_seating(replace(sitting.table.seating, seats=tuple(seats))))


def refused(sitting, *moves, seat=None):
    with pytest.raises(IllegalMove) as caught:
        sitting.move(*moves, seat=seat)
    return caught.value.code


def test_the_ice_lists_every_roll_in_place_of_a_throw():
    sitting = on_the_ice()
    assert sitting.look(0).moves == [f"roll {white} {blue}" for white in range(1, 7) for blue in range(1, 7)]
    assert [refused(sitting, move) for move in ("throw", "roll 7 1", "done")] == ["real-dice-due"] * 3
    assert sitting.move("roll 2 4").moves == ("roll 2 4",)
    assert sitting.look(0).view.dots == 6


def test_the_hunt_takes_one_die_at_a_time_or_a_whole_throw_and_no_more():
    sitting = after_a_cast()
    assert (sitting.look(0).moves, sitting.look(1).moves, sitting.look(None).dice_due.times) == (DICE, [], 2)
    assert refused(sitting, "die 6", seat=1) == "not-your-turn"
    assert refused(sitting, "die 6", "die 6", "die 6") == "run-too-long"
    sitting.move("die 6")
    assert (sitting.look(0).moves, sitting.look(0).dice_due.times) == (DICE, 1)
    sitting.undo(0)
    sitting.move("die 6", "die 6")
    assert (sitting.look(0).scores, sitting.look(0).dice_due) == ([1, 0], None)


def test_anybody_who_is_playing_tells_a_robots_dice_and_the_robot_waits():
    sitting = on_the_ice(ROBOT, "Оля", "Max")
    assert bots.task_due(sitting.table) is None
    assert [len(sitting.look(seat).moves) for seat in (None, 0, 1, 2)] == [0, 0, 36, 36]
    sitting.move("roll 1 1", seat=2)
    assert (sitting.table.is_bot_due, sitting.table.undoer) == (True, 2)
    sitting.undo(2)
    assert (sitting.table.is_bot_due, sitting.table.dice_due.seats) == (False, (1, 2))
    sitting.move("roll 2 1", seat=1)
    sitting.step(Random(0))
    assert sitting.table.undoer is None


def test_a_mistyped_die_can_be_put_right_but_the_cast_before_it_stands():
    sitting = after_a_cast()
    sitting.move("die 6", "die 6")
    assert sitting.look(0).thrown.counts[0] == (0, 0, 0, 0, 0, 2)
    sitting.undo(0)
    shown = sitting.look(0)
    assert (shown.scores, shown.thrown.counts[0], shown.can_undo) == ([0, 0], (0,) * 6, False)


def test_dice_stand_once_a_fish_has_been_drawn():
    sitting = on_the_ice()
    sitting.move("roll 6 1")
    hack = next(move for move in sitting.look(0).moves if move.startswith("hack"))
    assert sitting.move(hack, hack.replace("hack", "fish")).moves[-1].startswith("catch ")
    assert sitting.table.undoer is None


def test_a_helping_hands_second_throw_is_asked_for_and_counted():
    sitting = after_a_cast(help=2)
    sitting.move("die 1", "die 1")
    assert (sitting.look(0).moves, sitting.table.dice_due.times) == (DICE, 2)
    sitting.move("die 6", "die 6")
    assert sitting.look(0).thrown.counts[0] == (2, 0, 0, 0, 0, 2)


def test_like_sides_are_one_face_and_given_dots_are_no_throw():
    sitting = on_the_ice(SeatRequest("Оля", help=3), ROBOT, edition="pond")
    white, blue = sitting.look(0).dice
    assert ([face.sides for face in white.faces], len(blue.faces)) == ([(1, 2, 3, 4), (5, 6)], 1)
    sitting.move("roll 3 5")
    assert sitting.look(0).thrown.counts == ((1, 0), (0, 0))
    assert sitting.look(0).thrown.dice != on_the_ice().look(0).thrown.dice


def test_a_stand_ins_dice_are_told_by_the_others_and_are_not_hers():
    sitting = on_the_ice("Оля", "Max")
    reseat(sitting, 0, replace(sitting.table.seats[0], bot="easy"))
    assert refused(sitting, "roll 1 1", seat=0) == "bot-plays-for-you"
    sitting.move("roll 1 1", seat=1)
    assert not any(sitting.look(0).thrown.counts[0])


def test_with_nobody_to_throw_them_the_engine_finishes_the_throw_and_the_game():
    sitting = after_a_cast(seats=[ROBOT])
    sitting.move("die 3")
    reseat(sitting, 0, replace(sitting.table.seats[0], bot="easy"))
    sitting.play_out(Random(0))
    assert sitting.look(None).thrown.counts == ((0, 0, 1, 0, 0, 0), (0,) * 6)


def test_her_throws_wait_for_her_but_are_not_a_newcomers():
    sitting = on_the_ice("Оля", "Max")
    hers = sitting.table.seats[0]
    sitting.move("roll 1 1")
    for seat, count in (Seat("red"), 2), (hers, 2), (Seat("red", "Zoë", keys=("new",), is_person=True), 0):
        reseat(sitting, 0, seat)
        assert sum(sitting.look(None).thrown.counts[0]) == count


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize(("game", "edition"), [("ice", "classic"), ("jelly", "quick")])
def test_a_whole_game_counts_what_its_record_shows_and_its_log_replays(game, edition, real_dice):
    rng, seats = Random(4), ["Оля", ROBOT, SeatRequest("Max", help=2)]
    sitting = Sitting(game=game, edition=edition, seats=seats, real_dice=real_dice)
    while not sitting.table.state.is_over:
        undoer = sitting.table.undoer
        sitting.undo(undoer) if undoer is not None and rng.random() < 0.2 else step(sitting, rng)
    table, shown = sitting.table, sitting.look(None)
    fallen = Counter(
        (state.seat, die, int(side))
        for state, move in table.record().steps()
        if move.startswith(("roll ", "die "))
        for die, side in enumerate(move.split()[1:])
    )
    assert all(map(any, shown.thrown.counts))
    for seat, counts in enumerate(shown.thrown.counts):
        faces = [(at, face) for at, die in enumerate(shown.dice) for face in die.faces]
        assert list(counts) == [sum(fallen[seat, at, side] for side in face.sides) for at, face in faces]
    again = Table("", table.setup, Random(0), sitting.log)
    assert (again.moves, again.throws) == (table.moves, table.throws)


@pytest.mark.parametrize("game", ["ice", "jelly"])
def test_a_guided_games_dice_and_a_records_are_no_throws(game):
    guided = Sitting(game=game, lesson=True, seats=["Оля", ROBOT])
    guided.play_out(Random(0))
    for sitting in guided, Sitting(record=guided.table.record().to_json()):
        assert any(move.startswith(("roll ", "die ")) for move in sitting.table.moves)
        assert not any(map(any, sitting.look(0).thrown.counts))


def test_a_catch_goes_with_the_die_that_is_taken_back():
    sitting = after_a_cast(dice=1)
    sitting.move("die 6")
    caught = sitting.look(0)
    assert [len(haul.kinds) for haul in caught.hauls] == [1]
    sitting.undo(0)
    assert (sitting.look(0).hauls, sitting.look(0).catches) == ([], [[], []])
    sitting.move("die 6")
    assert sitting.look(0).hauls == caught.hauls
