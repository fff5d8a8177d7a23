"""The offline shell, in CPython."""

import pytest

from tests.device.storing import MemoryStore, Tab
from ulov.device.routes import ROUTES
from ulov.server.openapi import schema

NEED_A_SERVER = {
    "GET /api/health",
    "GET /api/invitation",
    "POST /api/qr",
    "POST /api/print",
    "POST /api/shelf",
    "POST /api/rooms/{code}/seats",
    "POST /api/rooms/{code}/seats/{seat}/token",
    "DELETE /api/rooms/{code}/seats/{seat}",
}


@pytest.fixture
def store():
    return MemoryStore()


def open_pond(tab, seats=({"name": "Оля"}, {"name": "Max"})):
    status, room = tab.ask("POST", "/rooms", body={"game": "ice", "edition": "pond", "seats": seats})
    assert status == 200
    return f"/rooms/{room['code']}", room


def test_every_route_of_the_server_works_offline_unless_it_needs_a_server():
    served = {f"{method.upper()} {path}" for path, methods in schema()["paths"].items() for method in methods}
    assert set(ROUTES) == served - NEED_A_SERVER


def test_of_two_tabs_that_move_at_once_one_wins_and_the_other_catches_up(store):
    first, second = Tab(store), Tab(store)
    path, room = open_pond(first)
    token = room["tokens"][0]
    store.before_append.append(
        second.asking("POST", f"{path}/moves", token, {"id": "b", "rev": 1, "move": "place c3"})
    )

    status, problem = first.ask("POST", f"{path}/moves", token, {"id": "a", "rev": 1, "move": "place a1"})

    assert (status, problem["code"]) == (409, "stale-rev")
    assert first.ask("GET", path)[1]["view"]["figures"] == ["c3"]


@pytest.mark.parametrize("refusal", ["full", "forbidden"])
def test_a_move_that_cannot_be_saved_is_not_made(store, refusal):
    tab = Tab(store)
    path, room = open_pond(tab)
    move = ("POST", f"{path}/moves", room["tokens"][0], {"id": "a", "rev": 1, "move": "place a1"})
    store.refusal = refusal
    assert tab.ask(*move) == (507, {"code": f"device-{refusal}", "params": {}, "reason": None})
    assert tab.ask("GET", path)[1]["rev"] == 1
    store.refusal = None
    assert tab.ask(*move)[1]["rev"] == 2


def test_robots_finish_a_game_and_everybody_who_asks_gets_the_same_next_one(store):
    tab = Tab(store)
    path, room = open_pond(tab)
    for seat in range(2):
        tab.ask("PUT", f"{path}/seats/{seat}/bot", room["host"], {"bot": "easy"})
    tab.move_bots(room["code"])
    again = tab.ask("POST", f"{path}/again", room["host"])[1]
    assert Tab(store).ask("POST", f"{path}/again", room["host"])[1] == again

    newest = tab.ask("GET", "/owner/rooms?limit=1")[1]
    older = tab.ask("GET", f"/owner/rooms?before={newest['rooms'][0]['updated']}")[1]
    listed = [(each["summary"]["code"], each["summary"]["over"]) for each in newest["rooms"] + older["rooms"]]
    assert listed == [(again["code"], False), (room["code"], True)]
    assert (newest["more"], older["more"]) == (True, False)

    tab.ask("DELETE", f"/rooms/{again['code']}", room["host"])
    assert tab.ask("GET", f"/rooms/{again['code']}")[0] == 404
    assert tab.ask("POST", f"{path}/again", room["host"])[1] != again
