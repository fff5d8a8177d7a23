"""Real dice, and the question whether dice are fair, as a program meets them."""

from random import Random

import pytest

from tests.server.clients import BOT, eventually, refusal

EVEN = [10] * 6


def test_a_person_throws_for_herself_and_the_robot_in_this_game_and_the_next(client):
    room, rng = client.open_room("jelly", ["Оля", BOT], edition="quick", real_dice=True), Random(1)
    told, throwers = [], set()

    def her_go():
        shown = room.look(0)
        return (shown["moves"] or shown["over"]) and shown

    while not (shown := eventually(her_go))["over"]:
        move = rng.choice(shown["coach"]["suggested"] or shown["moves"])
        if shown["dice_due"]:
            told.append(move)
            throwers.add(shown["seat"])
        room.move(0, move)
    assert [move for move in room.ask("GET", "/record").json()["moves"] if move.startswith("die ")] == told
    assert throwers == {0, 1}
    assert client.get(f"/api/rooms/{room.ask('POST', '/again', room.host).json()['code']}").json()[
        "real_dice"
    ]


def test_the_coach_has_no_hint_for_how_dice_should_fall(client):
    room = client.open_room("ice", real_dice=True)
    room.move(0, "place a1")
    room.move(1, "place h8")
    assert room.ask("GET", "/coach", room.tokens[0]).json()["hint"] is None


def test_a_record_may_go_on_with_other_dice(client):
    record = client.open_room("ice", real_dice=True).ask("GET", "/record").json()
    assert client.open_room(record=record, real_dice=False).look()["real_dice"] is False


def test_a_guided_game_refuses_real_dice(client):
    wish = {"game": "ice", "lesson": True, "real_dice": True, "seats": [{"name": "Оля"}, BOT]}
    assert refusal(client.post("/api/rooms", json=wish)) == (422, "lesson-has-own-dice")


def test_each_picture_has_its_verdict(client):
    asked = {"ways": [1] * 6, "game": [[1] * 6, [0] * 6], "histories": [[[40] * 5 + [100], EVEN]]}
    game, hers = client.post("/api/fairness", json=asked).json()
    assert (game["verdict"], hers["verdict"]) == ("few", "far")
    assert [bar["is_outside"] for bar in hers["throwers"][0]["bars"]] == [False] * 5 + [True]


@pytest.mark.parametrize(
    "fault",
    [
        {"ways": [1] * 5},
        {"game": [[1] * 5]},
        {"histories": [[[1] * 7]]},
        {"game": [[10**9] * 6]},
        {"game": []},
    ],
)
def test_counts_that_fit_no_dice_are_refused_by_their_key(client, fault):
    answer = client.post("/api/fairness", json={"ways": [1] * 6, "game": [EVEN], "histories": [], **fault})
    assert (answer.status_code, {answer.json()["params"]["key"].split(".")[0]}) == (422, fault.keys())
