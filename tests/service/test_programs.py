"""A seat that somebody's program plays from her own computer."""

import json
from pathlib import Path

import pytest

from tests.server.clients import BOT, OPEN, eventually, refusal
from ulov.service.rooms import play
from ulov.table.log import Seat


def seat_a_program(room, name="Tin"):
    seated = room.ask("POST", "/seats", body={"name": name, "program": True}).json()
    room.tokens[seated["seat"]] = seated["token"]


def test_a_seat_is_saved_as_before_unless_a_program_has_it():
    old = {"colour": "red", "name": "Оля", "bot": None, "keys": ["k"], "wins": 0}
    assert json.loads(json.dumps(Seat.from_json(old).to_json())) == old
    assert Seat.from_json(old).is_person
    program = Seat("red", "Tin", keys=("k",), program=True)
    assert Seat.from_json(program.to_json()) == program


@pytest.mark.parametrize("wish", [{"hold": True}, {"linger": True}])
def test_a_program_waits_while_a_child_may_take_her_move_back(client, monkeypatch, wish):
    room = client.open_room("ice", ["Оля", OPEN])
    seat_a_program(room)
    move = {"id": "hers", "rev": room.look()["rev"], "move": "place c4", **wish}
    rev = room.ask("POST", "/moves", room.tokens[0], move).json()["rev"]
    monkeypatch.setattr(play, "UNDO_SECONDS", 1000)
    assert refusal(room.send(1, "place g7", rev)) == (429, "undo-may-come")
    monkeypatch.setattr(play, "UNDO_SECONDS", 0)
    assert room.send(1, "place g7", rev).json()["undoer"] is None


def test_with_no_person_to_throw_real_dice_the_server_draws_them(client):
    room = client.open_room("ice", [OPEN, OPEN], real_dice=True)
    seat_a_program(room)
    seat_a_program(room)
    room.move(0, "place c4")
    room.move(1, "place g7")
    assert room.look(0)["moves"] == ["throw"]
    assert room.move(0, "throw")["view"]["white"]


def test_only_a_person_at_the_table_may_save_a_programs_secret_hand(client):
    for seats, status in (([OPEN, OPEN], 403), (["Оля", OPEN], 200)):
        room = client.open_room("jelly", seats)
        for _ in range(seats.count(OPEN)):
            seat_a_program(room)
        assert room.ask("GET", "/record", room.tokens[0]).status_code == status
        assert room.ask("GET", "/record", room.tokens[1]).status_code == 403


def test_the_server_runs_no_file_wherever_it_is_named(client, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\ndef choose(view): return view.legal_moves()[0]")
    room = client.open_room("ice", [OPEN, "Оля"], edition="pond")
    seat_a_program(room, "mine.py")
    record = room.record()
    assert (record["bots"], record["programs"]) == (["easy", None], [True, False])
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path)
        for bot in (str(file), file.name):
            asked = [
                client.post("/api/rooms", json={"game": "ice", "seats": [{"bot": bot}, BOT]}),
                client.post("/api/rooms", json={"record": record | {"bots": [bot, None]}}),
                client.post("/api/review", json=record | {"bots": [bot, None]}),
                room.ask("PUT", "/seats/0/bot", room.host, {"bot": bot}),
                room.ask("POST", "/seats", body={"name": "Tin", "program": bot}),
            ]
            assert [answer.status_code for answer in asked] == [422] * len(asked)
        resumed = client.open_room(record=record)
        shown = eventually(lambda: (now := resumed.look())["seat"] == 1 and now)
    assert shown["players"][0].items() >= {"name": "mine.py", "program": True, "bot": "easy"}.items()
    assert not Path(tmp_path / "ran").exists()
