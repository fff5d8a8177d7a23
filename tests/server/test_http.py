"""What only HTTP adds to a request. The requests themselves are tested in `tests/service`."""

import pytest

from tests.server.clients import Room, bearer, refusal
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
