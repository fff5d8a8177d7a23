"""Another loopback address stands in for a phone: a server on 127.0.0.1 does not listen there."""

import json
from contextlib import contextmanager

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.serving import OWNER_SECRET, serve

OWNER = {"Authorization": f"Bearer {OWNER_SECRET}"}


@contextmanager
def phone_of(server):
    transport = httpx.HTTPTransport(local_address="127.0.0.3")
    with httpx.Client(base_url=f"http://127.0.0.2:{server.port}/api", transport=transport) as phone:
        yield phone


def ask(server, method, path, headers=OWNER, **body):
    return httpx.request(
        method, f"{server.url}/api{path}", headers=headers, json=body or None, trust_env=False
    )


def turn(server, is_open, **more):
    return ask(server, "PUT", "/owner/door", open=is_open, **more).raise_for_status().json()


def test_a_phone_is_refused_joins_after_the_button_and_is_refused_again(tmp_path):
    with serve(tmp_path, has_door=True) as server, phone_of(server) as phone:
        room = ask(server, "POST", "/rooms", game="ice", seats=[{"name": "Оля"}, {"open": True}]).json()
        path = f"/rooms/{room['code']}"
        with pytest.raises(httpx.ConnectError):
            phone.get(path)

        assert turn(server, True)["guests"] == 0
        assert ask(server, "GET", "/invitation").json()["loopback_only"] is False
        token = phone.post(f"{path}/seats", json={"name": "Max"}).json()["token"]
        assert ask(server, "GET", "/owner/computer").json()["guests"] == 1

        with (
            connect(f"ws://127.0.0.2:{server.port}/api{path}/live", proxy=None) as guests_line,
            connect(f"ws://127.0.0.1:{server.port}/api{path}/live", proxy=None) as own_line,
        ):
            for line in (guests_line, own_line):
                line.send(json.dumps({"token": token}))
                line.recv(60)
            assert turn(server, False)["door_open"] is False
            with pytest.raises(ConnectionClosed):
                while True:
                    guests_line.recv(60)
            own_line.send(json.dumps({"type": "ping"}))
            while json.loads(own_line.recv(60))["type"] != "pong":
                pass
        with pytest.raises(httpx.TransportError):
            phone.get(path)
        with pytest.raises(httpx.ConnectError):
            phone.get(path)
        assert ask(server, "GET", path, {}).json()["names"] == ["Оля", "Max"]


@pytest.mark.parametrize(("method", "path"), [("PUT", "/owner/door"), ("POST", "/owner/stop")])
def test_only_the_owner_at_that_computer_may_press(tmp_path, method, path):
    with serve(tmp_path, has_door=True) as server, phone_of(server) as phone:
        turn(server, True)
        from_afar = OWNER | {"X-Forwarded-For": "203.0.113.7"}
        answers = [
            phone.request(method, path, json={"open": False}),
            phone.request(method, path, json={"open": False}, headers=OWNER | {"Host": "family-pc.local"}),
            ask(server, method, path, {}, open=False),
            ask(server, method, path, {"Authorization": "Bearer a-guess"}, open=False),
            ask(server, method, path, from_afar, open=False),
        ]
        codes = ["token-needed", "this-computer-only", "token-needed", "owner-only", "this-computer-only"]
        assert [answer.json()["code"] for answer in answers] == codes
        assert ask(server, "GET", "/owner/computer", from_afar).json() is None
        assert phone.get("/health").is_success


def test_a_hosted_table_has_no_door(server):
    assert ask(server, "PUT", "/owner/door", open=True).json()["code"] == "this-computer-only"


@pytest.mark.parametrize("at_start", [False, True])
def test_it_is_shut_at_each_start_unless_she_asks_otherwise(tmp_path, at_start):
    with serve(tmp_path, has_door=True) as server:
        turn(server, True, at_start=at_start)
    with serve(tmp_path, has_door=True) as server:
        assert ask(server, "GET", "/owner/computer").json()["door_open"] is at_start
        turn(server, False)
    with serve(tmp_path, has_door=True) as server:
        assert ask(server, "GET", "/owner/computer").json()["door_open"] is False
