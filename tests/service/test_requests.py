"""The contract of docs/http.md, as a page or an outside program meets it."""

import json
from functools import partial
from random import Random

import pytest
from pydantic import TypeAdapter

from tests.server.clients import BOT, OPEN, Room, at_once, bearer, eventually, refusal
from tests.sitting import HOUSE_RULES, record_of, sample_record, twin_card_games
from ulov.core.plain import plain
from ulov.records import parse_record
from ulov.service import journal, lab, tryout
from ulov.service.routes import ROUTES
from ulov.table import log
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
        (b'{"game": "ice", "together": "1"}', "request-value-wrong"),
        (b'{"game": "ice", "lesson": "y"}', "request-value-wrong"),
        (b'{"game": "ice", "seats": [{"name": ["a"]}]}', "request-value-wrong"),
        (b'{"game": "ice", "lesson": "perhaps"}', "request-value-wrong"),
        (b'{"game": "ice", "seats": [{"bot": {}}]}', "not-one-of"),
        (b'{"record": {"note": ' + b"[" * 32 + b"]" * 32 + b"}}", "file-too-deep"),
        (b'{"game": "ice", "edition": NaN}', "request-value-wrong"),
        (b'{"game": "ice", "seats": [{"bot": "god"}]}', "not-one-of"),
        (b'{"game": "ice", "edition": {"\\ud800": 1}}', "unknown-key"),
        (b'{"record": {"format": ' + b"[" * 700 + b"]" * 700 + b"}}" + b" " * 20_000, "file-too-deep"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_broken_request_is_a_problem_that_names_the_cause(client, body, code):
    assert refusal(client.post("/api/rooms", content=body)) == (422, code)


def test_an_unknown_route_or_method_is_a_problem_too(client):
    assert refusal(client.get("/api/nothing")) == (404, "no-such-route")
    assert refusal(client.get("/api/rooms/")) == (404, "no-such-route")
    assert refusal(client.get("/api/rooms")) == (405, "no-such-route")


def test_a_code_is_read_in_any_case_and_with_cyrillic_twins(client):
    room = client.open_room()
    typed = room.code.translate(str.maketrans("ABCEHKMPTXY", "АВСЕНКМРТХУ")).lower()
    assert client.get(f"/api/rooms/{typed}").json()["code"] == room.code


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


def test_a_repeated_id_changes_nothing_whatever_its_rev_but_belongs_to_one_seat(client):
    room = client.open_room()
    assert room.send(0, "place c4", 1, "one").json() == room.send(0, "nonsense", 99, "one").json()
    assert refusal(room.send(1, "place g5", 1, "one")) == (409, "stale-rev")
    assert room.send(1, "place g5", 2, "one").json()["rev"] == 3


@pytest.mark.parametrize("rev", [1, 1.0])
def test_a_number_may_come_as_a_script_writes_it(client, rev):
    room = client.open_room()
    move = {"id": "a", "rev": rev, "move": "place c4"}
    assert room.ask("POST", "/moves", room.tokens[0], move).json()["rev"] == 2


def test_a_wrong_value_is_named_by_its_key(client):
    room = client.open_room()
    for body, key in (
        ({"id": "a", "rev": 1}, "move"),
        ({"id": "a", "rev": 1, "move": "", "then": [7]}, "then.0"),
    ):
        assert room.ask("POST", "/moves", room.tokens[0], body).json()["params"] == {"key": key}


def test_undo_and_why_have_routes_of_their_own(client):
    room = client.open_room(record=sample_record("jelly-classic", until="cast yellow-7 2 0"))
    before, token = room.look(2), room.tokens[2]
    assert (
        room.ask("POST", "/why", token, {"move": "pass retry"}).json()["refusal"]["code"]
        == "card-not-in-hand"
    )
    assert (
        room.ask("POST", "/why", room.tokens[0], {"move": "pass retry"}).json()["refusal"]["code"]
        == "not-your-turn"
    )
    assert room.ask("POST", "/why", token, {"move": "cast yellow-7 2 0"}).json() == {"refusal": None}
    room.move(2, "cast yellow-7 2 0")
    for _ in range(2):
        assert room.ask("POST", "/undo", token, {"rev": 2, "id": "back"}).json()["view"] == before["view"]
    assert refusal(room.ask("POST", "/undo", token, {"rev": 3})) == (422, "nothing-to-undo")
    room.move(2, "cast yellow-7 2 0")
    room.move(2, "throw")
    assert refusal(room.ask("POST", "/undo", token, {"rev": 5})) == (422, "nothing-to-undo")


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
    monkeypatch.setattr(journal, "MOST_ENTRIES", 2)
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
    shown = {**ended.look(), "in_class": False, "seat": None}
    assert all(shown[key] == value for key, value in shelf.json()["rooms"][0].items())
    assert refusal(client.post("/api/shelf", json={"rooms": [{"code": "", "token": ""}] * 101}))[0] == 422


def test_the_owner_pages_through_every_room_and_recovers_one(client):
    rooms = [client.open_room("jelly") for _ in range(5)]
    rooms[0].move(0, "draw 1")
    owner, listed, query, more = bearer(client.owner_secret), [], {"limit": 2}, True
    while more:
        page = client.get("/api/owner/rooms", params=query, headers=owner).json()
        listed += [each["summary"]["code"] for each in page["rooms"]]
        query, more = {"before": page["rooms"][-1]["updated"], "limit": 3}, len(listed) < 5 and page["more"]
    assert [code for code in listed if code in {room.code for room in rooms}] == [
        rooms[number].code for number in (0, 4, 3, 2, 1)
    ]
    recovered = client.post(f"/api/owner/rooms/{rooms[0].code}", headers=owner).json()
    assert Room(client, **recovered).look(1) == rooms[0].look(1)
    assert refusal(client.post(f"/api/owner/rooms/{NO_ROOM}", headers=owner)) == (404, "no-such-room")
    for query in ("limit=0", "limit=101", "limit=few", "before=yesterday", "before=" + "9" * 99):
        assert refusal(client.get(f"/api/owner/rooms?{query}", headers=owner)) == (422, "request-value-wrong")


def test_one_room_from_a_newer_version_says_so_and_hides_no_other(client, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(log, "FORMAT", 99)
        newer = client.open_room(together=1)
    other = client.open_room()
    assert refusal(newer.ask("GET")) == (422, "room-from-newer-version")
    held = [{"code": room.code, "token": room.host} for room in (newer, other)]
    shelf = client.post("/api/shelf", json={"rooms": held}).json()["rooms"]
    owned = client.get("/api/owner/rooms", headers=bearer(client.owner_secret)).json()["rooms"]
    assert shelf == [each["summary"] for each in owned if each["summary"]["code"] in (newer.code, other.code)]
    assert [each["code"] for each in shelf] == [other.code]


def test_a_snapshot_has_the_chances_that_the_coach_gives_and_only_a_hint_is_a_request(client):
    room = client.open_room(record=sample_record("jelly-classic", until="cast yellow-7 2 0"))
    shown, advice = room.look(2), room.ask("GET", "/coach", room.tokens[2]).json()
    assert shown["coach"]["chances"] == advice["forecasts"]
    assert advice["forecasts"]["cast yellow-7 2 0"]["fraction"] == "7/12"
    assert {shown["coach"]["suggested"][0], advice["hint"]["moves"][0]} <= set(shown["moves"])
    assert room.look(1)["coach"] == {"chances": {}, "suggested": [], "ranked": []}


def test_the_lab_throws_afresh_each_time_and_within_limits(client):
    cast = {"rule": "torn", "dice": 2, "size": 5}
    assert client.post("/api/lab/odds", json=cast).json() == plain(lab.odds(lab.Cast(**cast)))
    first, second = (client.post("/api/lab/throws", json={**cast, "times": 100}).json() for _ in range(2))
    assert len(first) == 100 and first != second
    assert len(client.post("/api/lab/waits", json={"times": 10}).json()) == 10
    assert any(pick["hit"] for pick in client.post("/api/lab/puzzle").json()["picks"])
    refused = client.post("/api/lab/waits", json={"times": 10**12})
    assert (refused.status_code, refused.json()["params"]["most"]) == (422, 1000)


def test_every_request_that_needs_no_input_is_answered(client):
    paths = [each.path for each in ROUTES if (each.method, each.who) == ("GET", "anybody")]
    statuses = {path: client.get(f"/api{path}").status_code for path in paths if "{" not in path}
    assert "/workshop/limits" in statuses and statuses == dict.fromkeys(statuses, 200)


def test_a_record_is_reviewed_and_an_edition_is_written_read_checked_and_tried(client):
    file = json.dumps(sample_record("ice-pond")).encode("utf-16")
    whole = client.post("/api/review", content=file).json()
    last = client.post(f"/api/review/window?first={whole['steps']}", content=file).json()["snapshots"]
    assert [each["view"] for each in last] == [whole["end"]["view"]]
    assert not client.post("/api/review/choices", content=file).json()["is_sampled"]

    draft = {"edition": whole["record"]["edition"]}
    text = client.post("/api/workshop/write", json=draft).json()["text"]
    assert client.post("/api/workshop/read", content=text).json() == draft
    most = client.get("/api/workshop/limits").json()["ice"]["numbers"]["players"][1]
    assert client.post("/api/workshop/check", json=draft).json() == {
        "faults": [],
        "warnings": [],
        "most_players": most,
    }
    nearly = {"started": tryout.MOST_GAMES - 2}
    tally = client.post("/api/workshop/try", json={**draft, "tally": nearly}).json()["tally"]
    assert client.post("/api/workshop/try", json={**draft, "tally": tally}).json()["seats"]["games"] == 1


@pytest.mark.parametrize("seed", range(2))
def test_no_byte_sent_to_a_seat_depends_on_another_hand(client, seed):
    """Twin games are stopped before each pass between two other seats, and seat 0 asks all that it can."""

    def overheard(moves, place):
        client.app.services.chance.seed(place)
        room = client.open_room(record=record_of("jelly", moves[:place], players=4, **HOUSE_RULES[seed]))
        token, tries = room.tokens[0], ["pass pink", "pass swarm", "play retry", moves[place]]
        with room.follow(token) as live:
            heard = [live.next()]
            answers = [
                room.ask("GET", path, each)
                for path in ("", "/record", "/coach")
                for each in (token, room.host, None)
            ]
            answers += [room.ask("POST", "/why", token, {"move": move}) for move in tries]
            answers += [room.send(0, move, 1) for move in tries]
            answers.append(room.ask("POST", "/undo", token, {"rev": 1}))
            answers.append(client.post("/api/shelf", json={"rooms": [{"code": room.code, "token": token}]}))
            room.move(room.look()["seat"], moves[place])
            heard.append(live.next())
        return repr([heard, [(each.status_code, each.text) for each in answers]]).replace(room.code, "")

    first, second = twin_card_games(seed, **HOUSE_RULES[seed])
    passes = [place for place, move in enumerate(first) if move.startswith("pass") and move != second[place]]
    assert len(passes) >= 3
    for place in passes[:4]:
        assert overheard(first, place) == overheard(second, place)
