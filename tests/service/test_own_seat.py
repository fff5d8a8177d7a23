"""A guest brings her own colour and helping hand to a party."""

import json
from random import Random

import pytest

from tests.server.clients import BOT, OPEN, Room, refusal
from tests.sitting import sample_record


def sit(room, name="Тарас", **own):
    seated = room.ask("POST", "/seats", None, {"name": name, **own}).raise_for_status().json()
    room.tokens[seated["seat"]] = seated["token"]
    return seated


def colours(room):
    return [player["colour"] for player in room.look()["players"]]


@pytest.mark.parametrize(
    ("wanted", "then"),
    [
        ("rose", ["red", "rose", "violet", "orange"]),
        ("violet", ["red", "violet", "teal", "orange"]),
        ("red", ["red", "teal", "violet", "orange"]),
        ("orange", ["red", "teal", "violet", "orange"]),
    ],
    ids=["free", "an open seat's", "a person's", "a robot's"],
)
def test_she_gets_her_colour_unless_somebody_sits_in_it(client, wanted, then):
    room = client.open_room("ice", ["Оля", OPEN, OPEN, BOT])
    assert sit(room, "Nickname", colour=wanted, nicknamed=True)["seat"] == 1
    assert colours(room) == then
    assert room.look()["players"][1]["nicknamed"] == (then[1] == wanted)


@pytest.mark.parametrize(("game", "edition"), [("ice", "pond"), ("jelly", "quick")])
def test_her_help_is_played_with_recorded_and_taken_to_the_next_game(client, game, edition):
    room = client.open_room(game, ["Оля", OPEN], edition=edition)
    sit(room, help=3)
    given = client.open_room(game, ["Оля", {"name": "Тарас", "help": 3}], edition=edition).look()
    assert (room.look()["helps"], room.look()["perks"]) == ([0, 3], given["perks"])
    room.play_out(Random(0))
    record = room.record()
    assert (record["format"], record["helps"]) == (2, [0, 3])
    reviewed = client.post("/api/review", content=json.dumps(record)).json()["end"]
    assert (reviewed["over"], reviewed["scores"]) == (True, room.look()["scores"])
    code = room.ask("POST", "/again", room.host).json()["code"]
    after = Room(client, code, room.host, room.tokens).look()
    assert dict(zip(after["names"], after["helps"], strict=True)) == {"Оля": 0, "Тарас": 3}


def test_what_the_host_gave_is_never_lowered_and_her_own_leaves_with_her(client):
    room = client.open_room("ice", ["Оля", {**OPEN, "help": 2}, OPEN], together=2)
    sit(room, help=3)
    assert room.look()["helps"] == [0, 3, 0]
    room.ask("DELETE", "/seats/1", room.host)
    assert room.look()["helps"] == [0, 2, 0]
    sit(room, help=1)
    assert (room.look()["helps"], room.look()["together"]) == ([0, 2, 0], 2)


def test_a_retry_changes_nothing_whatever_it_asks_for(client):
    room = client.open_room("ice", ["Оля", OPEN, OPEN])
    first, shown = sit(room, id="her-own-secret", colour="lime", help=1), room.look()
    assert sit(room, id="her-own-secret", colour="rose", help=3) == first
    assert room.look() == shown


def test_a_game_that_has_begun_keeps_its_colours_and_helps(client):
    begun = client.open_room("ice", ["Оля", {"name": "Max", "help": 1}])
    begun.step(Random(0))
    begun.ask("DELETE", "/seats/1", begun.host)
    lesson = client.open_room("ice", ["Оля", OPEN], lesson=True)
    record = {"record": sample_record("ice-pond") | {"moves": []}, "seats": [{"name": "Оля"}, OPEN]}
    recorded = Room(client, **client.post("/api/rooms", json=record).json())
    for room, helps in ((begun, [0, 1]), (lesson, [0, 0]), (recorded, [0, 0])):
        sit(room, colour="rose", help=3)
        assert (colours(room), room.look()["helps"]) == (["red", "teal"], helps)


@pytest.mark.parametrize("own", [{"help": 4}, {"help": -1}, {"help": "lots"}, {"colour": "beige"}])
def test_a_help_or_a_colour_that_does_not_exist_is_refused_and_costs_no_seat(client, own):
    room = client.open_room("ice", ["Оля", OPEN])
    answer = room.ask("POST", "/seats", None, {"name": "Тарас", **own})
    assert (refusal(answer)[0], answer.json()["params"]["key"]) == (422, *own)
    assert room.look()["names"] == ["Оля", None]
