"""All that is chosen before a game is carried whole: by a record, a review, a new room and "Again!"."""

from dataclasses import fields
from random import Random

import pytest

from tests.server.clients import eventually
from ulov.core.setup import COLOURS, DIFFICULTIES, SeatSetup, Setup

CHOSEN = ("game", "edition", "secret", "real_dice", "helps", "together", "names", "link")


def any_wish(rng):
    game, count = rng.choice(["ice", "jelly"]), rng.randint(2, 4)
    seats = []
    for number, colour in enumerate(rng.sample(COLOURS, count)):
        person = {"name": f"Оля {number}", "nicknamed": rng.random() < 0.5, "child": f"{number:016}"}
        robot = {"bot": rng.choice([*DIFFICULTIES, "buddy", "buddy"]), "skill": rng.randint(0, 7)}
        robot["program"] = robot["skill"] % 3 == 0
        seats.append({**(rng.choice([person, robot]) if number else person), "colour": colour})
        seats[-1]["help"] = rng.choice([0, 0, 1, 3])
        if number and "name" in seats[-1]:
            seats[-1]["device"] = rng.choice([0, 0, 1, 2])
    house = {"together": rng.choice([None, 1, 3]), "open_hands": rng.random() < 0.6}
    edition = rng.choice({"ice": ["pond", "classic"], "jelly": ["quick", "torn"]}[game])
    return {"game": game, "edition": edition, "seats": seats, **house, "real_dice": rng.random() < 0.5}


def chosen_in(snapshot):
    return {key: snapshot[key] for key in (*CHOSEN, "players")}


@pytest.mark.parametrize("seed", range(12))
def test_a_game_saved_as_a_file_opens_as_it_was_set_up(client, seed):
    def look(opened, path=""):
        tokens = ",".join(filter(None, opened["tokens"])) if path else opened["host"]
        answer = client.get(
            f"/api/rooms/{opened['code']}{path}", headers={"Authorization": f"Bearer {tokens}"}
        )
        return answer.json()

    wish = any_wish(Random(seed))
    # Secret hands go to another device only in a link.
    wish["open_hands"] |= any(seat.get("device") for seat in wish["seats"])
    first = client.post("/api/rooms", json=wish).json()
    record = look(first, "/record")
    reviewed = client.post("/api/review", json=record).json()
    second = client.post("/api/rooms", json={"record": reviewed["record"]}).json()
    assert chosen_in(look(second)) == chosen_in(reviewed["end"]) == chosen_in(look(first))
    assert look(second, "/record") == record


def test_the_wishes_above_choose_every_part_of_a_set_up():
    """A new part must be sent round too."""
    wishes = [any_wish(Random(seed)) for seed in range(12)]
    keys = {key for wish in wishes for part in (wish, *wish["seats"]) for key in part}
    keys |= {"by_link" for wish in wishes for seat in wish["seats"] if seat.get("device")}
    assert {part.name for part in (*fields(Setup), *fields(SeatSetup))} <= keys


@pytest.mark.parametrize(
    ("body", "key"),
    [
        ({"game": "jelly", "editon": "torn", "seats": [{"name": "A"}, {"name": "B"}]}, "editon"),
        ({"game": "jelly", "seats": [{"name": "A"}, {"name": "B", "color": "red"}]}, "seats.1.color"),
    ],
)
def test_an_unknown_key_in_a_request_is_refused_by_name(client, body, key):
    answer = client.post("/api/rooms", json=body)
    assert (answer.status_code, answer.json()["code"]) == (422, "unknown-key")
    assert answer.json()["params"]["key"] == key


def test_a_key_is_refused_where_a_request_takes_no_query_or_no_body(client):
    wish = {"game": "jelly", "seats": [{"name": "A"}, {"name": "B"}]}
    room = client.open_room(**wish | {"seats": ["A", "B"]})
    for answer, key in (
        (client.post("/api/rooms?edition=torn", json=wish), "edition"),
        (room.ask("POST", "/again", room.host, {"helped": 0}), "helped"),
    ):
        assert (answer.json()["code"], answer.json()["params"]["key"]) == ("unknown-key", key)


def test_an_unknown_key_in_a_query_is_refused_by_name(client):
    room = client.open_room()
    assert room.ask("POST", "/again?hlep=2", room.host).json()["params"]["key"] == "hlep"


def test_a_record_may_have_keys_of_another_program(client):
    room = client.open_room()
    record = {**room.ask("GET", "/record").json(), "analysed by": "a script"}
    assert client.post("/api/rooms", json={"record": record}).status_code == 201


def test_what_a_robot_did_in_her_seat_is_not_her_luck_or_her_choice(client):
    room = client.open_room("jelly", ["Оля", {"bot": "easy"}], edition="quick")
    room.ask("PUT", "/seats/0/bot", room.host, {"bot": "random"})
    eventually(lambda: room.look()["over"])
    record = room.ask("GET", "/record").json()
    reopened = client.post("/api/rooms", json={"record": record}).json()["code"]
    for saved in record, client.get(f"/api/rooms/{reopened}/record").json():
        hers, robots = client.post("/api/review", json=saved).json()["luck"]
        assert hers["tries"] == 0 < robots["tries"]
        assert 0 not in [
            look["seat"] for look in client.post("/api/review/choices", json=saved).json()["looks"]
        ]
