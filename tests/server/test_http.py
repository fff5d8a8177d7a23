"""What only HTTP adds to a request. The requests themselves are tested in `tests/service`."""

import json

import pytest

from tests.server.classes import Class
from tests.server.clients import OPEN, Room, bearer, refusal
from tests.sitting import sample_record
from ulov.table.table import Table


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_request_is_read_as_shells_really_send_it(client, encoding):
    body = '{"game": " Ice ", "seats": [{"name": "Оля"}, {"open": true}]}\r\n'.encode(encoding)
    made = client.post(
        "/api/rooms", content=body, headers={"Content-Type": "application/x-www-form-urlencoded"}
    )
    assert Room(client, **made.json()).look()["names"] == ["Оля", None]


def test_a_password_meant_for_a_proxy_is_not_taken_for_a_token(client):
    room = client.open_room()
    assert client.get(f"/api/rooms/{room.code}", auth=("class", "4b")).json()["you"] is None


def test_only_the_owners_secret_lists_and_recovers_every_room(client):
    room = client.open_room()
    for token, refused in ((None, (401, "token-needed")), (room.host, (403, "owner-only"))):
        assert refusal(client.get("/api/owner/rooms", headers=bearer(token))) == refused
        assert refusal(client.post(f"/api/owner/rooms/{room.code}", headers=bearer(token))) == refused


def test_a_refusal_has_the_header_that_its_status_asks_for(client):
    room = client.open_room()
    assert room.ask("DELETE").headers["WWW-Authenticate"] == "Bearer"
    assert room.ask("PUT").headers["Allow"] == "GET, DELETE"


def test_a_fault_is_logged_and_leaves_as_a_problem(client, monkeypatch, caplog):
    room = client.open_room()
    monkeypatch.setattr(Table, "propose_moves", lambda *_: 1 / 0)
    assert refusal(room.send(0, "place c4", 1)) == (500, "server-fault")
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("odd", [10**30, 1e30, "a\ud800"])
def test_a_value_that_no_answer_could_quote_is_no_fault(client, odd):
    room, lobby, klass = client.open_room(), client.open_room(seats=["Оля", OPEN]), Class(client)
    secret = client.post("/api/family").json()["secret"]
    for path, token, body in [
        (
            "/rooms",
            None,
            {"game": "ice", "seats": [{"name": "A", "help": 0}, {"bot": "easy"}], "together": 1},
        ),
        ("/rooms", None, {"record": sample_record("ice-pond")}),
        (f"/rooms/{room.code}/moves", room.tokens[0], {"id": "a", "rev": 1, "move": "place c4"}),
        (
            f"/rooms/{room.code}/live",
            None,
            {"line": "a", "hello": {"token": room.host}, "seen": {"rev": 0, "view": ""}},
        ),
        (f"/rooms/{lobby.code}/seats", None, {"name": "Max", "id": "a", "help": 0}),
        (f"/classes/{klass.code}/pupils", None, {"name": "Max", "id": "a" * 20}),
        ("/lab/throws", None, {"rule": "sum", "dice": 2, "size": 7, "times": 1}),
        ("/review", None, sample_record("jelly-classic")),
        ("/names", None, {"id": "a", "name": "Max", "nickname_of": "red", "after": ""}),
        (
            "/family/sync",
            secret,
            {"sheets": {"same": {"a": {"rank": 1, "text": "1"}}}, "marks": {"gone": ""}},
        ),
    ]:
        assert client.post(f"/api{path}", json=body, headers=bearer(token)).is_success, path
        for spoilt in _with_one_leaf(body, odd):
            answer = client.post(f"/api{path}", content=json.dumps(spoilt), headers=bearer(token))
            assert answer.status_code < 500, spoilt


def _with_one_leaf(value, odd):
    if isinstance(value, dict):
        for key in value:
            yield from ({**value, key: inner} for inner in _with_one_leaf(value[key], odd))
    elif isinstance(value, list) and value:
        yield from ([inner, *value[1:]] for inner in _with_one_leaf(value[0], odd))
    else:
        yield odd
