"""A seat names its child, so her catches, her new name and her deletion all find her."""

import json
from itertools import count
from random import Random

import pytest

from tests.browser.driving import short_edition
from tests.server.clients import BOT, OPEN, Room, bearer, eventually, refusal
from ulov.service.access import tag_of
from ulov.service.rooms import naming

_ids = count()


@pytest.fixture
def olya():
    id = f"olya-{next(_ids)}"
    return id, {"name": "Olya", "child": tag_of(id)}


def name(client, id, called, **more):
    after = ""
    while after is not None:
        after = client.post("/api/names", json={"id": id, "name": called, "after": after, **more}).json()[
            "after"
        ]


def listed(client):
    return [
        each["summary"]
        for each in client.get("/api/owner/rooms", headers=bearer(client.owner_secret)).json()["rooms"]
    ]


def saved_text(client, room):
    store = client.app.services.store
    log, [listing] = client.run(store.log_after(room.code, 0)), client.run(store.listings([room.code]))
    return json.dumps([log.entries, listing.standing])


def play_until(room, is_done):
    while not is_done(shown := room.look()):
        assert not shown["over"]
        if not shown["players"][shown["seat"]]["bot"]:
            hers = room.look(shown["seat"])
            room.send(shown["seat"], (hers["coach"]["suggested"] or hers["moves"])[0], hers["rev"])
    return shown


def test_her_haul_has_nothing_that_a_robot_or_an_earlier_player_caught_in_her_seat(client, olya):
    room = client.open_room("jelly", [{"name": "Max", "child": "0" * 16}, "Zoe"])
    first = play_until(room, lambda shown: shown["catches"][0] and shown["seat"] == 1)["catches"][0]
    room.ask("DELETE", "/seats/0", room.host)
    room.tokens[0] = room.ask("POST", "/seats", body=olya[1]).json()["token"]
    room.ask("PUT", "/seats/0/bot", room.host, {"bot": "easy"})
    robots = play_until(room, lambda shown: shown["catches"][0] != first and shown["seat"] == 1)["catches"][0]
    room.ask("PUT", "/seats/0/bot", room.host, {"bot": None})
    shown = play_until(room, lambda shown: shown["catches"][0] != robots)
    assert [
        (haul["child"], haul["kinds"], haul["has_left"]) for haul in shown["hauls"] if haul["seat"] == 0
    ] == [
        ("0" * 16, first, True),
        (olya[1]["child"], shown["catches"][0][len(robots) :], False),
    ]
    assert listed(client)[0]["hauls"] == shown["hauls"]


def test_a_seat_that_is_named_later_brings_what_its_player_has_caught(client, olya):
    room = client.open_room("jelly", ["Cherry", "Zoe"])
    caught = play_until(room, lambda shown: shown["catches"][0])["catches"][0]
    assert refusal(room.ask("PUT", "/seats/0/child", room.tokens[1], olya[1])) == (403, "host-only")
    room.ask("PUT", "/seats/0/child", room.tokens[0], olya[1])
    assert {"seat": 0, "child": olya[1]["child"], "kinds": caught, "has_left": False} in room.look()["hauls"]


def test_a_new_name_reaches_all_her_games_and_leaves_them_in_their_order(client, olya, monkeypatch):
    monkeypatch.setattr(naming, "ROOMS_AT_ONCE", 2)
    rooms = [client.open_room("jelly", [olya[1], "Olya"], edition=short_edition("jelly")) for _ in range(5)]
    rooms[0].play_out(Random(0))
    client.open_room()
    order = [each["code"] for each in listed(client)]
    name(client, olya[1]["child"], "By her tag")
    assert rooms[1].look()["names"] == ["Olya", "Olya"]
    name(client, olya[0], "Olga")
    assert {tuple(room.look()["names"]) for room in rooms} == {("Olga", "Olya")}
    assert [each["code"] for each in listed(client)] == order
    assert rooms[0].record()["players"] == ["Olga", "Olya"] and "stand_ins" not in rooms[0].record()
    again = Room(client, rooms[0].ask("POST", "/again", rooms[0].host).json()["code"], None, [])
    assert ("Olga", olya[1]["child"]) in [(each["name"], each["child"]) for each in again.look()["players"]]


def test_deleting_her_spares_the_others_games_and_leaves_her_name_in_none(client, olya):
    alone, shared, unnamed = (
        client.open_room("jelly", seats) for seats in ([olya[1], BOT], [olya[1], "Zoe"], ["Olya", "Zoe"])
    )
    unnamed.tokens[0] = unnamed.ask("POST", "/seats/0/token", unnamed.host).json()["token"]
    unnamed.ask("PUT", "/seats/0/child", unnamed.host, olya[1])
    left, visited = (client.open_room(seats=[OPEN, BOT]) for _ in range(2))
    for room in left, visited:
        room.ask("POST", "/seats", body=olya[1])
    left.ask("DELETE", "/seats/0", left.host)
    name(client, olya[0], "Olyunya")
    hers = play_until(shared, lambda shown: shown["catches"][1])["hauls"][-1]

    for _ in range(2):
        name(client, olya[0], None)
    assert refusal(alone.ask("GET")) == (404, "no-such-room")
    assert [room.code for room in (shared, unnamed, left, visited) if "Oly" in saved_text(client, room)] == []
    assert hers in shared.look()["hauls"] and shared.look()["players"][0]["nicknamed"]
    eventually(lambda: shared.look(1)["moves"])
