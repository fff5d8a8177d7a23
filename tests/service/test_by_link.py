"""Devices that share nothing but the links that they pass."""

from random import Random

import pytest

from tests.engine.builders import changed_edition
from tests.server.clients import BOT, Room, eventually, refusal

OLYA, GRANDMA = {"name": "Оля", "child": "0" * 16}, {"name": "Бабуся", "device": 1}


def turn(room, rng):
    """Plays until somebody far away is due, or the end, and gives the link."""

    def at_rest():
        shown = room.look()
        return shown if shown["over"] or not shown["players"][shown["seat"]]["bot"] else None

    while not (shown := eventually(at_rest))["over"] and shown["awaited"] is None:
        room.move(shown["seat"], rng.choice(room.look(shown["seat"])["moves"][:4]))
    return room.ask("GET", "/link", room.host).json()["envelope"]


def opened(client, link, earlier=None, **wish):
    held = earlier and {"code": earlier.code, "token": earlier.host}
    answer = client.post("/api/links", json={"link": link, "earlier": held, **wish})
    assert answer.status_code == 200, answer.text
    arrived = answer.json()
    return arrived["room"] and Room(client, **arrived["room"]), arrived


def gathered(room):
    shown = room.look()
    return [shown[key] for key in ("link", "catches", "thrown", "scores", "view")], sorted(
        map(str, shown["hauls"])
    )


@pytest.mark.parametrize(
    ("game", "wish"),
    [
        (
            "ice",
            {"edition": changed_edition("ice", "classic") | {"turn_limit": 16}},
        ),
        ("jelly", {"edition": changed_edition("jelly", "quick"), "together": 1}),
    ],
    ids=["ice", "jelly"],
)
def test_three_devices_and_a_robot_play_to_the_end_and_each_has_the_same_catches(client, game, wish):
    seats = [OLYA | {"help": 2}, BOT, GRANDMA, {"name": "Max", "device": 2}]
    room, rng = client.open_room(game, seats, **wish), Random(1)
    while not room.look()["over"]:
        link, due = turn(room, rng), room.look()["awaited"]
        next_room, arrived = opened(client, link)
        assert gathered(next_room) == gathered(room)
        if due is not None:
            assert [bool(token) for token in next_room.tokens] == [seat == due for seat in range(4)]
        told = [event["n"] for step in arrived["story"][1:] for event in step["events"]]
        assert sorted(set(told)) == list(range(min(told, default=1), max(told, default=0) + 1))
        assert not any(step["view"].get("hand") for step in arrived["story"])
        room = next_room
    assert any(room.look()["catches"])


def first_link(client, game="jelly", seats=(OLYA, GRANDMA)):
    room = client.open_room(game, seats)
    return room, turn(room, Random(1))


def test_a_link_that_is_opened_again_gives_the_same_dice_whatever_she_does_first(client):
    _, link = first_link(client, "ice", (GRANDMA, OLYA))
    throws = []
    for seed in range(3):
        rng, passed = Random(seed), link
        for _ in range(6):
            passed = turn(room := opened(client, passed)[0], rng)
        throws.append([move for move in room.record()["moves"] if move.startswith("roll")])
    assert len(throws[0]) == 4 and throws[0] == throws[1] == throws[2]
    other, _ = first_link(client, "ice", (GRANDMA, OLYA))
    assert other.look()["link"] != room.look()["link"]


def test_the_same_turn_gives_the_same_link_with_robots_too(client):
    _, link = first_link(client, seats=(OLYA, GRANDMA, {"bot": "random"}))
    assert turn(opened(client, link)[0], Random(2)) == turn(opened(client, link)[0], Random(2))


def test_a_link_is_new_or_known_or_old_or_goes_another_way(client):
    def age(link, room, **wish):
        new_room, arrived = opened(client, link, room, **wish)
        assert bool(new_room) == (arrived["age"] == "new" or bool(wish))
        return arrived["age"]

    hers, first = first_link(client, "ice")
    assert age(first, hers) == "known"
    grandmas, _ = opened(client, first)
    answer, other_answer = turn(grandmas, Random(1)), turn(opened(client, first)[0], Random(5))
    assert (age(first, grandmas), age(answer, hers)) == ("old", "new")
    hers, _ = opened(client, answer, hers)
    hers.move(0, "throw")
    assert [age(link, hers) for link in (answer, first, other_answer)] == ["known", "old", "forked"]
    assert age(other_answer, hers, anyway=True) == "forked"
    assert age(answer, Room(client, hers.code, "a wrong token", [])) == "new"


def test_a_link_for_a_third_player_leaves_a_device_its_own_seat_unless_she_plays_here(client):
    hers, link = first_link(client, seats=(OLYA, GRANDMA, {"name": "Max", "device": 2}))
    for_max = turn(opened(client, link)[0], Random(1))
    hers, _ = opened(client, for_max, hers)
    assert ([*map(bool, hers.tokens)], hers.look()["awaited"]) == ([True, False, False], 2)
    lent, _ = opened(client, for_max, hers, seat=2, child="1" * 16)
    assert ([*map(bool, lent.tokens)], lent.look()["players"][2]["child"]) == ([False, False, True], "1" * 16)
    assert opened(client, for_max, lent, seat=2)[0] is None


def test_a_device_that_was_lent_for_a_turn_opens_the_next_link_for_its_own_player(client):
    hers, link = first_link(client)
    lent, _ = opened(client, link, hers, seat=1)
    assert opened(client, link, hers, played=[0, 1])[0] is None
    answer = turn(opened(client, link)[0], Random(1))
    assert [*map(bool, opened(client, answer, lent, played=[0, 1])[0].tokens)] == [True, False]


def test_nobody_here_can_get_at_a_hand_that_is_far_away(client):
    room, _ = first_link(client)
    assert refusal(room.ask("GET", "/record", f"{room.host},{room.tokens[0]}")) == (403, "record-is-secret")
    assert refusal(room.ask("POST", "/seats/1/token", room.host)) == (409, "seats-go-by-link")
    assert refusal(room.ask("GET", "/link")) == (401, "token-needed")
    owner = {"Authorization": f"Bearer {client.owner_secret}"}
    assert client.post(f"/api/owner/rooms/{room.code}", headers=owner).json()["tokens"][1] is None
    live = client.open_room("jelly")
    assert refusal(live.ask("GET", "/link", live.host)) == (409, "link-not-due")


def test_a_cheer_goes_along_and_a_list_tells_whose_turn_it_is(client):
    room, _ = first_link(client)
    link = room.ask("GET", "/link?cheer=heart", room.host).json()["envelope"]
    assert opened(client, link)[1]["cheer"] == {"type": "cheer", "seat": 0, "cheer": "heart"}
    [listed] = client.post("/api/shelf", json={"rooms": [{"code": room.code, "token": room.host}]}).json()[
        "rooms"
    ]
    assert (listed["link"], listed["seat"], listed["players"][1]["far"]) == (room.look()["link"], 1, True)


def test_both_ends_that_ask_to_play_again_get_one_game(client):
    edition = changed_edition("ice", "pond") | {"turn_limit": 1}
    room = last = client.open_room("ice", [OLYA, GRANDMA], edition=edition)
    while not room.look()["over"]:
        last, room = room, opened(client, turn(room, Random(1)))[0]
    codes = [each.ask("POST", "/again", each.host).json()["code"] for each in (last, room)]
    games = {client.get(f"/api/rooms/{code}").json()["link"] for code in codes}
    assert len(games) == 1 and games != {room.look()["link"]}


@pytest.mark.parametrize(
    ("seats", "code"),
    [
        ([OLYA, GRANDMA, {"open": True}], "seats-go-by-link"),
        ([OLYA, BOT | {"device": 1}], "seats-go-by-link"),
        ([BOT, GRANDMA], "nobody-here"),
    ],
)
def test_seats_that_cannot_go_by_link_are_refused(client, seats, code):
    assert refusal(client.post("/api/rooms", json={"game": "ice", "seats": seats})) == (422, code)
