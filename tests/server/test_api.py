"""The HTTP contract, as an outside program meets it."""

from functools import partial
from random import Random

import pytest
from pydantic import TypeAdapter

from tests.server.clients import BOT, OPEN, Client, Room, at_once, bearer, eventually, refusal
from tests.serving import serve
from tests.sitting import record_of, sample_record, twin_card_games
from ulov.games.records import parse_record
from ulov.server import host
from ulov.table.snapshot import Snapshot

NO_ROOM = "ABCE2346"


@pytest.mark.parametrize(("game", "edition"), [("ice", "pond"), ("jelly", "quick")])
def test_a_whole_game_against_a_bot(client, game, edition):
    room = client.open_room(game, ["Оля", BOT], edition=edition)
    assert room.tokens[1] is None
    room.play_out(Random(0))
    shown = room.look(0)
    state = parse_record(room.ask("GET", "/record").json()).replay()
    assert (shown["scores"], shown["winners"]) == (state.scores, state.winners)
    assert shown["view"] == state.view(0).to_json()
    described = TypeAdapter(Snapshot)
    assert described.dump_python(described.validate_python(shown), mode="json") == shown


def test_the_catalog_offers_editions_that_can_be_sent_back_whole(client):
    for offer in client.get("/api/catalog").json()["games"]:
        edition = offer["editions"][0]
        room = client.open_room(offer["game"], edition=edition["table"])
        assert room.look()["edition"]["shipped"] == edition["name"]


def test_a_long_record_is_read_by_a_worker_and_played_on_from(client):
    record = record_of("ice", ["place c4", "place g5", *["roll 1 1", "done"] * 3000])
    record["edition"]["turn_limit"] = 10_000
    assert client.open_room(record=record).move(0, "throw")["view"]["turns"] == 3000


def test_each_refusal_of_a_move_has_its_status(client):
    room = client.open_room()
    move = {"id": "a", "rev": 1, "move": "place c4"}
    assert refusal(room.ask("POST", "/moves", None, move)) == (401, "token-needed")
    assert refusal(room.ask("POST", "/moves", "wrong", move)) == (403, "wrong-token")
    assert refusal(room.ask("POST", "/moves", client.open_room().tokens[0], move)) == (403, "wrong-token")
    assert refusal(room.ask("POST", "/moves", room.host, move)) == (403, "seat-needed")
    assert refusal(room.send(0, "place c4", rev=7)) == (409, "stale-rev")
    assert refusal(room.send(0, "place z9", rev=1))[0] == 422
    assert refusal(room.send(1, "place z9", rev=1)) == (422, "not-your-turn")
    assert refusal(room.send(0, "place c4", rev=1, id="x" * 65))[0] == 422
    assert refusal(client.post(f"/api/rooms/{NO_ROOM}/moves", json=move)) == (404, "no-such-room")
    assert refusal(room.ask("GET", token="wrong")) == (403, "wrong-token")
    assert room.look()["rev"] == 1


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"", "request-not-json"),
        (b"{", "request-not-json"),
        (b"[]", "request-not-json"),
        (b"\xff\xfe\xfd", "request-not-json"),
        (b"[" * 100_000, "request-not-json"),
        (b'{"game": ' + b"9" * 5000 + b"}", "request-not-json"),
        (b'{"game": 5}', "request-value-wrong"),
        (b'{"game": "ice", "edition": NaN}', "request-value-wrong"),
        (b'{"game": "ice", "seats": [{"bot": "god"}]}', "not-one-of"),
        (b'{"game": "ice", "edition": {"\\ud800": 1}}', "unknown-key"),
        (b'{"record": {"format": ' + b"[" * 700 + b"]" * 700 + b"}}" + b" " * 20_000, "file-too-deep"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_broken_request_is_a_problem_that_names_the_cause(client, body, code):
    assert refusal(client.post("/api/rooms", content=body)) == (422, code)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_request_is_read_as_shells_really_send_it(client, encoding):
    body = '{"game": " Ice ", "seats": [{"name": "Оля"}, {"open": true}]}\r\n'.encode(encoding)
    made = client.post(
        "/api/rooms", content=body, headers={"Content-Type": "application/x-www-form-urlencoded"}
    )
    assert Room(client, **made.json()).look()["names"] == ["Оля", None]


def test_an_unknown_route_or_method_is_a_problem_too(client):
    assert refusal(client.get("/api/nothing")) == (404, "no-such-route")
    assert refusal(client.get("/api/rooms")) == (405, "no-such-route")


def test_a_code_is_read_in_any_case_and_with_cyrillic_twins(client):
    room = client.open_room()
    typed = room.code.translate(str.maketrans("ABCEHKMPTXY", "АВСЕНКМРТХУ")).lower()
    assert client.get(f"/api/rooms/{typed}").json()["code"] == room.code


def test_a_password_meant_for_a_proxy_is_not_taken_for_a_token(client):
    room = client.open_room()
    assert client.get(f"/api/rooms/{room.code}", auth=("class", "4b")).json()["you"] is None


def test_a_move_sent_twice_at_once_happens_once(client):
    room = client.open_room()
    answers = at_once(*[partial(room.send, 0, "place c4", 1, "same")] * 6)
    assert {(answer.status_code, answer.text) for answer in answers} == {(200, answers[0].text)}
    assert room.record()["moves"] == ["place c4"]


def test_of_two_tabs_that_move_at_once_one_wins_and_every_screen_agrees(client):
    room = client.open_room()
    with room.follow(room.tokens[0]) as first, room.follow(room.tokens[0]) as second:
        answers = at_once(partial(room.send, 0, "place c4", 1), partial(room.send, 0, "place g5", 1))
        assert sorted(answer.status_code for answer in answers) == [200, 409]
        assert first.until(rev=2) == second.until(rev=2) == room.look(0)


def test_of_guests_who_take_the_last_seat_at_once_one_sits_and_the_others_may_watch(client):
    room = client.open_room(seats=["Оля", OPEN])
    answers = at_once(*(partial(room.ask, "POST", "/seats", body={"name": name}) for name in "abcd"))
    assert sorted(answer.status_code for answer in answers) == [201, 409, 409, 409]
    winner = next(name for name, answer in zip("abcd", answers, strict=True) if answer.is_success)
    assert room.look()["names"] == ["Оля", winner]


def test_a_guest_who_opens_the_invitation_again_has_the_same_seat(client):
    room = client.open_room(seats=[OPEN, OPEN])
    first, second = (room.ask("POST", "/seats", body={"name": "Max", "id": "secret"}) for _ in range(2))
    assert (second.status_code, second.json()) == (201, first.json())


def test_undo_and_why_have_routes_of_their_own(client):
    room = client.open_room(record=sample_record("jelly-classic", until="cast yellow-7 2 0"))
    before, token = room.look(2), room.tokens[2]
    assert (
        room.ask("POST", "/why", token, {"move": "pass retry"}).json()["refusal"]["code"]
        == "card-not-in-hand"
    )
    room.move(2, "cast yellow-7 2 0")
    assert room.ask("POST", "/undo", token, {"rev": 2}).json()["view"] == before["view"]
    assert refusal(room.ask("POST", "/undo", token, {"rev": 3})) == (422, "nothing-to-undo")
    room.move(2, "cast yellow-7 2 0")
    room.move(2, "throw")
    assert refusal(room.ask("POST", "/undo", token, {"rev": 5})) == (422, "nothing-to-undo")


def test_the_host_gives_a_seat_to_a_bot_and_back(client):
    room = client.open_room()
    assert room.ask("PUT", "/seats/0/bot", room.host, BOT).status_code == 204
    eventually(lambda: room.look(1)["moves"])
    assert room.ask("PUT", "/seats/0/bot", room.host, {"bot": None}).status_code == 204
    room.step(Random(0))
    assert room.look(0)["moves"] == ["throw"]


def test_holdings_tell_which_tokens_still_hold_a_seat(client):
    room = client.open_room(seats=["Оля", "Max", "Zoë"])
    moved = room.ask("POST", "/seats/1/token", room.tokens[1]).json()
    assert room.ask("DELETE", "/seats/2", room.host).status_code == 204
    held = room.ask("GET", "/holdings", ", ".join([*room.tokens, moved["token"]])).json()
    assert held == {"seats": [0, None, None, 1], "host": False}


def test_all_who_ask_to_play_again_meet_in_one_room_where_the_bot_starts_by_itself(client):
    record = sample_record("jelly-classic")
    winner = parse_record(record).replay().winners[0]
    record["bots"] = ["easy" if seat == winner else None for seat in range(4)]
    room = client.open_room(record=record)
    answers = at_once(*(partial(room.ask, "POST", "/again", token) for token in room.tokens if token))
    (code,) = {answer.json()["code"] for answer in answers}
    assert room.look()["next_room"] == code
    eventually(lambda: Room(client, code, room.host, []).look()["seat"] == 1)


def test_again_opens_a_fresh_room_if_the_next_one_was_deleted(client):
    room = client.open_room(record=sample_record("jelly-classic"))
    Room(client, room.ask("POST", "/again", room.host).json()["code"], "", []).ask("DELETE", token=room.host)
    fresh = Room(client, room.ask("POST", "/again", room.host).json()["code"], "", [])
    assert fresh.look()["next_room"] is None


def test_only_the_host_deletes_a_room(client):
    room = client.open_room()
    assert refusal(room.ask("DELETE", token=room.tokens[0])) == (403, "host-only")
    assert room.ask("DELETE", token=room.host).status_code == 204
    assert refusal(room.ask("GET")) == (404, "no-such-room")


def test_a_log_cannot_grow_without_end(client, monkeypatch):
    monkeypatch.setattr(host, "MOST_ENTRIES", 2)
    room = client.open_room()
    room.move(0, "place c4")
    assert refusal(room.send(1, "place g5", 2)) == (409, "game-too-long")


def test_the_shelf_lists_only_rooms_whose_token_is_good(client):
    mine, theirs, ended = (
        client.open_room(),
        client.open_room(),
        client.open_room(record=sample_record("jelly-classic")),
    )
    held = [
        (ended.code, ended.host),
        (theirs.code, mine.host),
        (NO_ROOM, "x"),
        ("?", ""),
        (mine.code, mine.tokens[1]),
    ]
    shelf = client.post(
        "/api/shelf", json={"rooms": [{"code": code, "token": token} for code, token in held]}
    )
    assert [(each["code"], each["over"]) for each in shelf.json()["rooms"]] == [
        (ended.code, True),
        (mine.code, False),
    ]
    shown = ended.look()
    assert all(shown[key] == value for key, value in shelf.json()["rooms"][0].items())
    assert refusal(client.post("/api/shelf", json={"rooms": [{"code": "", "token": ""}] * 101}))[0] == 422


def test_the_owner_pages_through_every_room_and_recovers_one(tmp_path):
    with serve(tmp_path) as server, Client(server) as client:
        rooms = [client.open_room("jelly") for _ in range(5)]
        rooms[0].move(0, "draw 1")
        owner, listed, query = bearer(server.owner_secret), [], {"limit": 2}
        for more in (True, True, False):
            page = client.get("/api/owner/rooms", params=query, headers=owner).json()
            assert page["more"] == more
            listed += [each["summary"]["code"] for each in page["rooms"]]
            query["before"] = page["rooms"][-1]["updated"]
        assert listed == [rooms[number].code for number in (0, 4, 3, 2, 1)]

        path = f"/api/owner/rooms/{rooms[0].code}"
        assert Room(client, **client.post(path, headers=owner).json()).look(1) == rooms[0].look(1)
        for token, refused in ((None, (401, "token-needed")), (rooms[0].host, (403, "owner-only"))):
            assert refusal(client.get("/api/owner/rooms", headers=bearer(token))) == refused
            assert refusal(client.post(path, headers=bearer(token))) == refused
        assert refusal(client.post(f"/api/owner/rooms/{NO_ROOM}", headers=owner)) == (404, "no-such-room")


@pytest.mark.parametrize("seed", range(2))
def test_no_byte_sent_to_a_seat_depends_on_another_hand(server, client, seed):
    """Twin games are stopped before each pass between two other seats, and seat 0 asks all that it can."""

    def overheard(moves, place):
        server.house.host.chance.seed(place)
        room = client.open_room(record=record_of("jelly", moves[:place], players=4))
        token, tries = room.tokens[0], ["pass pink", "pass swarm", "play retry", moves[place]]
        with room.follow(token, extras=True) as live:
            heard = live.drain()
            answers = [
                room.ask("GET", path, each) for path in ("", "/record") for each in (token, room.host, None)
            ]
            answers += [room.ask("POST", "/why", token, {"move": move}) for move in tries]
            answers += [room.send(0, move, 1) for move in tries]
            answers.append(room.ask("POST", "/undo", token, {"rev": 1}))
            answers.append(client.post("/api/shelf", json={"rooms": [{"code": room.code, "token": token}]}))
            room.move(room.look()["seat"], moves[place])
            heard.append(live.until(rev=2))
        return repr([heard, [(each.status_code, each.text) for each in answers]]).replace(room.code, "")

    first, second = twin_card_games(seed)
    passes = [place for place, move in enumerate(first) if move.startswith("pass") and move != second[place]]
    assert len(passes) >= 3
    for place in passes[:8]:
        assert overheard(first, place) == overheard(second, place)
