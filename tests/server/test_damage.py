"""One damaged thing harms no other, and damage is named before anything is written."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count
from random import Random

import pytest

from tests.server.classes import Class
from tests.server.clients import Client, bearer, eventually, refusal
from tests.serving import serve, serve_apart
from ulov.cli import run
from ulov.core.errors import UlovError
from ulov.server.store.database import Database
from ulov.service import access


def edit(file, statement, *values):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(statement, values)


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """Twenty rooms, of which the first has been played in. No server is running.

    Codes and ids decide which rooms share a page of the file, so they are the same in every run.
    """
    codes = (access.code_for(str(number)) for number in count())
    monkeypatch.setattr(access, "new_code", lambda: next(codes))
    monkeypatch.setattr("tests.server.clients._ids", count())
    with serve(tmp_path, seed=1) as server, Client(server) as client:
        rooms, rng = [client.open_room() for _ in range(20)], Random(0)
        while rooms[0].look()["rev"] < 26:
            rooms[0].step(rng)
    return rooms


@pytest.mark.parametrize(
    "damage",
    [
        "setup = substr(setup, 1, 90)",
        "standing = '{}'",
        "setup = replace(setup, 'Classic', CAST(x'436cff' AS TEXT))",
    ],
)
@pytest.mark.parametrize("who", ["host", "owner"])
def test_a_damaged_room_is_listed_as_such_logged_and_can_be_deleted(stored, tmp_path, caplog, damage, who):
    broken = stored[7]
    edit(tmp_path / "ulov.db", f"UPDATE journals SET {damage} WHERE code = ?", broken.code)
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
        assert broken.code in caplog.text and "edition" not in caplog.text
        assert client.get("/api/health").status_code == 200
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


def test_a_damaged_class_does_not_give_away_the_names_that_it_hid(tmp_path):
    with serve(tmp_path, seed=1) as server, Client(server) as client:
        klass = Class(client)
        pupil = klass.join("Оля")
        klass.deal()
        room = klass.room_of(pupil)
        klass.lead(names_hidden=True)
    edit(tmp_path / "ulov.db", "UPDATE entries SET entry = '[' WHERE code = ? AND rev = 2", klass.code)
    with serve(tmp_path) as server, Client(server) as client:
        assert [room.through(client).ask("GET", token=each).status_code for each in (None, pupil)] == [
            401,
            200,
        ]


def test_a_byte_that_is_no_text_damages_one_room_and_is_not_quoted(stored, tmp_path, caplog):
    spoil = "UPDATE entries SET entry = replace(entry, 'Max', CAST(x'4d6178ff' AS TEXT)) WHERE code = ?"
    edit(tmp_path / "ulov.db", spoil, stored[0].code)
    with serve(tmp_path) as server, Client(server) as client:
        broken = stored[0].through(client)
        assert refusal(broken.ask("GET")) == (422, "room-damaged")
        assert broken.ask("DELETE", token=broken.host).status_code == 204
    assert "Max" not in caplog.text


@pytest.fixture(scope="module")
def killed(tmp_path_factory):
    """The files of a server that was killed after 40 moves, while a reader kept them in its `-wal`."""
    folder, rng = tmp_path_factory.mktemp("killed"), Random(0)
    with serve_apart(folder, seed=1) as server, Client(server) as client:
        klass = Class(client)
        klass.fill(3)
        server.restart()
        with closing(sqlite3.connect(f"file:{folder}/ulov.db?mode=ro", uri=True)) as reader:
            reader.execute("BEGIN").execute("SELECT * FROM entries")
            room = client.open_room()
            for _ in range(40):
                room.step(rng)
            server.kill()
            files = {name: (folder / name).read_bytes() for name in ("ulov.db", "ulov.db-wal")}
        server.start()
    return files, room, klass


def spoiled(files, folder, name, start, data):
    for each, whole in files.items():
        (folder / each).write_bytes(
            whole[:start] + data + whole[start + len(data) :] if each == name else whole
        )
    return folder / "ulov.db"


@pytest.mark.parametrize("place", [0, 9, 17, 30, 41, 50, 1000])
def test_moves_that_a_spoiled_wal_would_drop_are_missed_at_the_start_and_rescued(killed, tmp_path, place):
    files, room, _ = killed
    file = spoiled(files, tmp_path, "ulov.db-wal", place, bytes([files["ulov.db-wal"][place] ^ 4]))
    with pytest.raises(UlovError, match="database damaged"):
        Database(str(file))
    assert run(["rescue", str(tmp_path / "new.db"), "--database", str(file)]) == 0
    with serve(tmp_path, database=str(tmp_path / "new.db")) as server, Client(server) as client:
        assert room.through(client).look()["rev"] == 41


def test_a_commit_that_a_power_cut_tore_is_named_and_the_rest_opens(killed, tmp_path, caplog):
    files, room, _ = killed
    spoiled(files, tmp_path, "ulov.db-wal", len(files["ulov.db-wal"]) - 9, b"torn")
    with serve(tmp_path) as server, Client(server) as client:
        assert room.through(client).look()["rev"] == 40
    assert "was not written whole" in caplog.text


def test_an_idle_server_keeps_nothing_in_its_wal(tmp_path):
    with serve(tmp_path) as server, Client(server) as client:
        client.open_room()
        eventually(lambda: not (tmp_path / "ulov.db-wal").stat().st_size, patience=20)


def test_a_rescue_never_crashes_and_never_loses_anything_in_silence(killed, tmp_path, capsys):
    files, rng = killed[0], Random(0)
    harms = [("ulov.db", start, bytes(4096)) for start in range(0, len(files["ulov.db"]), 4096)]
    harms += [("ulov.db-wal", 0, fill) for fill in (bytes(32), b"\xff" * 64, rng.randbytes(32))]
    harms += [(name, rng.randrange(len(files[name])), rng.randbytes(600)) for name in [*files] * 10]
    for number, harm in enumerate(harms):
        (folder := tmp_path / str(number)).mkdir()
        file = spoiled(files, folder, *harm)
        assert run(["rescue", str(folder / "new.db"), "--database", str(file)]) == 0
        said = capsys.readouterr().out
        with closing(sqlite3.connect(folder / "new.db")) as rescued:
            is_whole = rescued.execute("SELECT count(*) FROM entries").fetchone() == (41 + 4,)
        assert is_whole or not said.splitlines()[0].endswith("changes: 0. Games and classes lost: 0."), harm[
            :2
        ]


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
