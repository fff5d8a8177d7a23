from random import Random

import pytest

from tests.sitting import Sitting, record_of, sample_record
from ulov.core.errors import UlovError
from ulov.service import access, play, rooms, seats
from ulov.service.rooms import SeatWish
from ulov.service.seats import Guest, Holdings, StandIn
from ulov.table.table import Table

OPEN, BOT = SeatWish(open=True), SeatWish(bot="easy")


def refusal(action, *arguments, **options):
    with pytest.raises(UlovError) as caught:
        action(*arguments, **options)
    return caught.value.code


def join(sitting, name, id=None):
    entry, seated = seats.join(sitting.table, Guest(name, id))
    sitting.save(entry)
    sitting.tokens[seated.seat] = seated.token
    return seated


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"seats": ["a", "b"]}, "missing-key"),
        ({"game": "chess", "seats": ["a", "b"]}, "not-one-of"),
        ({"game": "ice", "seats": ["a"]}, "players-out-of-range"),
        ({"game": "jelly", "seats": list("abcdefg")}, "players-out-of-range"),
        ({"game": "ice", "seats": ["a", "  "]}, "name-length-out-of-range"),
        ({"game": "ice", "seats": ["a", "я" * 31]}, "name-length-out-of-range"),
        ({"game": "ice", "seats": ["a", "я " * 9999]}, "name-length-out-of-range"),
        ({"game": "ice", "seats": ["a", SeatWish()]}, "seat-unclear"),
        ({"game": "ice", "seats": ["a", SeatWish("b", open=True)]}, "seat-unclear"),
        ({"game": "ice", "seats": [SeatWish("a", colour="red")] * 2}, "colour-taken"),
        ({"game": "ice", "edition": __file__, "seats": ["a", "b"]}, "not-one-of"),
        (
            {"game": "ice", "edition": record_of("jelly", [])["edition"], "seats": ["a", "b"]},
            "edition-of-other-game",
        ),
        ({"game": "ice", "lesson": True, "seats": ["a", "b", "c"]}, "seat-count-differs"),
        ({"record": record_of("ice", []), "edition": "pond"}, "record-or-edition"),
        ({"record": record_of("ice", []), "seats": ["a", "b", "c"]}, "seat-count-differs"),
        ({"record": record_of("ice", ["done"])}, "record-move-illegal"),
    ],
)
def test_a_wish_that_cannot_be_met_says_why(wish, code):
    assert refusal(Sitting, **wish) == code


def test_names_are_tidied_and_colours_that_were_not_chosen_are_the_spare_ones():
    shown = Sitting(game="ice", seats=["  <b>Оля</b>\n", SeatWish("Max", colour="red"), OPEN]).look(None)
    assert shown.names == ["<b>Оля</b>", "Max", None]
    assert [player.colour for player in shown.players] == ["teal", "red", "violet"]


@pytest.mark.parametrize("typed", ["ABCE2346", "abce2346", " abce-2346\n", "АВСЕ 2З46", "авсе–2з46"])
def test_a_code_is_read_in_any_case_and_either_alphabet(typed):
    assert access.tidy_code(typed) == "ABCE2346"


@pytest.mark.parametrize("typed", ["", "ABCE234", "ABCE23467", "ABCE234O", "ABCE234\0"])
def test_what_no_room_could_be_called_is_no_code(typed):
    assert access.tidy_code(typed) is None


def test_nothing_is_dealt_until_the_last_seat_is_taken():
    sitting = Sitting(game="jelly", seats=["Оля", OPEN, OPEN])
    assert join(sitting, "Max").seat == 1
    assert (sitting.table.moves, sitting.look(0).moves) == ([], [])
    assert refusal(sitting.move, "draw 1") == "seats-still-open"
    assert join(sitting, "Zoë").seat == 2
    assert "draw 1" in sitting.look(0).moves
    assert refusal(join, sitting, "Late") == "no-seat-left"


def test_a_guest_who_asks_again_with_her_secret_gets_the_same_seat():
    sitting = Sitting(game="ice", seats=["Оля", OPEN, OPEN])
    assert join(sitting, "Max", "secret") == join(sitting, "Max", "secret")
    assert sitting.table.rev == 2


def test_a_bot_stands_in_throws_the_waiting_dice_and_gives_the_seat_back():
    sitting = Sitting(record=record_of("ice", ["place c4", "place g5"]))
    entry = sitting.save(seats.stand_in(sitting.table, sitting.host, 0, StandIn("easy")))
    assert entry.moves[0].startswith("roll ")
    assert (sitting.look(0).moves, sitting.look(0).names[0]) == ([], "Оля")
    assert seats.stand_in(sitting.table, sitting.host, 0, StandIn("easy")) is None
    sitting.save(seats.stand_in(sitting.table, sitting.tokens[0], 0, StandIn(None)))
    assert sitting.look(sitting.table.state.seat).moves


def test_only_the_host_and_its_own_person_may_change_a_seat():
    sitting = Sitting(game="jelly", seats=["Оля", "Max", BOT])
    table = sitting.table
    for change, more in ((seats.vacate, ()), (seats.move_to_device, ()), (seats.stand_in, (StandIn(None),))):
        assert refusal(change, table, sitting.tokens[1], 0, *more) == "host-only"
        assert refusal(change, table, "wrong", 0, *more) == "wrong-token"
        assert refusal(change, table, None, 0, *more) == "token-needed"
        assert refusal(change, table, sitting.host, -1, *more) == "no-such-seat"
    assert refusal(seats.move_to_device, table, sitting.host, 2) == "seat-has-no-person"
    assert refusal(seats.stand_in, table, sitting.host, 2, StandIn(None)) == "seat-has-no-person"


def test_moving_a_seat_to_another_device_ends_the_old_token():
    sitting = Sitting(game="jelly", seats=["Оля", "Max"])
    entry, seated = seats.move_to_device(sitting.table, sitting.host, 1)
    sitting.save(entry)
    assert refusal(sitting.look, 1) == "wrong-token"
    held = seats.holdings(sitting.table, [*sitting.tokens, seated.token, sitting.host])
    assert held == Holdings([0, None, 1, None], host=True)


def test_removing_a_stranger_pauses_the_game_until_somebody_sits_down():
    sitting = Sitting(game="jelly", seats=["Оля", "Stranger"])
    sitting.save(seats.vacate(sitting.table, sitting.host, 1))
    assert refusal(sitting.look, 1) == "wrong-token"
    assert sitting.look(0).moves == []
    join(sitting, "Max")
    assert sitting.look(0).moves


def test_the_host_sees_no_hand():
    sitting = Sitting(game="jelly", seats=["Оля", "Max"])
    assert play.look(sitting.table, sitting.host) == sitting.look(None)
    assert sitting.look(None).view.hand == {} != sitting.look(0).view.hand


def test_an_unfinished_card_game_gives_its_record_only_to_all_its_people_together():
    sitting = Sitting(game="jelly", seats=["Оля", BOT, "Max"])
    olya, _, max_ = sitting.tokens
    for tokens in ([], [sitting.host], [olya], [olya, olya, sitting.host]):
        assert refusal(play.record, sitting.table, tokens) == "record-is-secret"
    assert play.record(sitting.table, [max_, olya])["moves"]
    assert play.record(Sitting(game="ice", seats=["Оля", "Max"]).table, [])["moves"] == []


def test_a_freed_seats_hand_stays_out_of_the_record():
    sitting = Sitting(game="jelly", seats=["Оля", "Max"])
    sitting.save(seats.vacate(sitting.table, sitting.host, 1))
    assert refusal(play.record, sitting.table, [sitting.tokens[0]]) == "record-is-secret"


def test_j4_again_keeps_the_company_lets_the_winner_start_and_counts_wins():
    sitting = Sitting(record=sample_record("jelly-classic"))
    ended = sitting.look(None)
    winner = ended.winners[0]
    room, entry = rooms.play_again(sitting.table, sitting.tokens[1], Random(0))
    sitting.save(entry)
    shown = play.look(Table(room.code, room.setup, Random(0), [room.first]), sitting.tokens[winner])
    assert (shown.you, shown.seat, shown.origin, shown.next_room) == (0, 0, "new", None)
    assert shown.names == ended.names[winner:] + ended.names[:winner]
    assert shown.players[0].wins == 1
    assert sum(player.wins for player in shown.players) == len(ended.winners)
    assert sitting.look(None).next_room == room.code
    assert rooms.play_again(sitting.table, sitting.host, Random(0)) is None


def test_again_waits_for_the_end():
    sitting = Sitting(game="ice", seats=["Оля", "Max"])
    assert refusal(rooms.play_again, sitting.table, sitting.host, Random(0)) == "game-not-over"


def test_recovering_a_game_again_and_again_never_locks_out_the_child_who_is_playing():
    sitting = Sitting(game="jelly", seats=["Оля", BOT])
    for _ in range(2 * rooms.MOST_KEYS):
        entry, tokens = rooms.recover(sitting.table)
        sitting.save(entry)
    assert tokens.tokens[1] is None
    assert play.look(sitting.table, tokens.tokens[0]) == sitting.look(0)
    assert access.is_host(sitting.table, tokens.host) and access.is_host(sitting.table, sitting.host)
    assert len(sitting.table.seats[0].keys) == rooms.MOST_KEYS
