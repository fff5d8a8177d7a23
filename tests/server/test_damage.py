"""One damaged thing harms no other, and damage is named before anything is written."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.server.clients import Client, bearer, eventually, refusal
from tests.serving import serve
from ulov.cli import run
from ulov.core.errors import UlovError
from ulov.server.store.database import Database


def edit(file, statement, *values):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(statement, values)


@pytest.fixture
def stored(tmp_path):
    """Twenty rooms, of which the first has been played in. No server is running."""
    with serve(tmp_path, seed=1) as server, Client(server) as client:
        rooms, rng = [client.open_room() for _ in range(20)], Random(0)
        while rooms[0].look()["rev"] < 26:
            rooms[0].step(rng)
    return rooms


@pytest.mark.parametrize("damage", ["setup = substr(setup, 1, 90)", "standing = '{}'"])
@pytest.mark.parametrize("who", ["host", "owner"])
def test_a_damaged_room_is_listed_as_such_logged_and_can_be_deleted(stored, tmp_path, caplog, damage, who):
    broken = stored[7]
    edit(tmp_path / "ulov.db", f"UPDATE rooms SET {damage} WHERE code = ?", broken.code)
    with serve(tmp_path) as server, Client(server) as client:
        owner, held = (
            bearer(server.owner_secret),
            [{"code": each.code, "token": each.host} for each in stored],
        )
        for listed in (
            client.post("/api/shelf", json={"rooms": held}),
            client.get("/api/owner/rooms", headers=owner),
        ):
            assert (len(listed.json()["rooms"]), listed.json()["damaged"]) == (19, [broken.code])
        assert broken.code in caplog.text
        assert broken.through(client).ask("DELETE", token=broken.tokens[0]).status_code == 403
        path, token = ("", bearer(broken.host)) if who == "host" else ("/owner", owner)
        assert client.delete(f"/api{path}/rooms/{broken.code}", headers=token).status_code == 204
        assert client.get("/api/owner/rooms", headers=owner).json()["damaged"] == []


@pytest.mark.parametrize("lost", [1, 25, 26])
def test_a_log_with_a_gap_gets_the_same_answer_each_time(stored, tmp_path, caplog, lost):
    edit(tmp_path / "ulov.db", "DELETE FROM entries WHERE code = ? AND rev = ?", stored[0].code, lost)
    with serve(tmp_path) as server, Client(server) as client:
        assert [refusal(stored[0].through(client).ask("GET")) for _ in range(3)] == [
            (422, "room-damaged")
        ] * 3
    assert stored[0].code in caplog.text


def garble(file):
    data = bytearray(file.read_bytes())
    middle = len(data) // 4096 * 3 // 4 * 4096
    data[middle : middle + 8192] = Random(0).randbytes(8192)
    file.write_bytes(data)


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-1000])


def leave_only_the_journal(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("VACUUM")
        shutil.copy(f"{file}-wal", file.with_name("kept"))
    file.with_name("kept").rename(f"{file}-wal")
    file.write_bytes(b"")


@pytest.mark.parametrize(("harm", "least"), [(garble, 5), (cut_short, 12), (leave_only_the_journal, 20)])
def test_a_damaged_database_is_named_kept_and_rescued(stored, tmp_path, harm, least):
    file = tmp_path / "ulov.db"
    harm(file)
    before = {each: each.read_bytes() for each in (file, tmp_path / "ulov.db-wal") if each.exists()}
    with pytest.raises(UlovError, match="database damaged"):
        Database(str(file))
    assert run(["rescue", str(tmp_path / "new.db"), "--database", str(file)]) == 0
    assert {each: each.read_bytes() for each in before} == before
    with serve(tmp_path, database=str(tmp_path / "new.db")) as server, Client(server) as client:
        opened = [room.through(client).ask("GET", token=room.tokens[0]).status_code for room in stored]
    assert opened.count(200) >= least and set(opened) <= {200, 404}


def test_damage_met_while_serving_stops_all_writing(stored, tmp_path):
    with serve(tmp_path) as server, Client(server) as client:
        garble(tmp_path / "ulov.db")
        server.backend.store.database.engine.dispose()
        assert 500 in {room.through(client).ask("GET").status_code for room in stored}
        assert refusal(client.get("/api/health")) == (500, "table-damaged")
        assert (
            refusal(client.post("/api/rooms", json={"game": "ice", "seats": [{"name": "A"}] * 2}))[0] == 500
        )


def test_a_backup_is_as_private_as_its_source_and_overwrites_nothing(stored, tmp_path):
    line = ["backup", str(tmp_path / "saved.db"), "--database", str(tmp_path)]
    assert [run(line), run(line)] == [0, 1]
    assert (tmp_path / "saved.db").stat().st_mode & 0o777 == 0o600
    with serve(tmp_path, database=str(tmp_path / "saved.db")) as server, Client(server) as client:
        assert stored[0].through(client).look()["rev"] == 26


def test_a_listener_that_the_event_loop_closed_is_opened_again(tmp_path):
    """As Windows' loop does after one failed `accept`."""
    with serve(tmp_path) as server, Client(server) as client:
        listening = server._server.servers[0]
        listening.get_loop().call_soon_threadsafe(lambda: (listening.close(), server._server._socket.close()))
        eventually(lambda: server._server.servers[0] is not listening)
        assert client.get("/api/health").status_code == 200


def test_a_postgres_database_that_is_not_utf8_serves(postgres, tmp_path):
    with serve(tmp_path, database=postgres.new_database("SQL_ASCII")) as server, Client(server) as client:
        assert client.open_room().look()["names"] == ["Оля", "Max"]
