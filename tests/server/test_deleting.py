"""There is one way of deleting. It leaves no name, and costs what the thing weighs."""

import sqlite3
from contextlib import closing
from random import Random

import pytest
import sqlalchemy as sa

from tests.browser.driving import short_edition
from tests.server.classes import Class
from tests.server.clients import Client, Room, eventually, refusal
from tests.server.test_homework import ID, STOPS, result
from tests.serving import serve
from ulov.server import backend


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setattr(backend, "ROUND_SECONDS", 0.05)
    with serve(tmp_path, seed=1) as server, Client(server) as client:
        client.server = server
        yield client


@pytest.fixture
def holders(tmp_path):
    # Opening the `-shm` file here would drop the server's locks on it.
    files = [tmp_path / name for name in ("ulov.db", "ulov.db-wal")]
    return lambda word: [file.name for file in files if file.exists() and word.encode() in file.read_bytes()]


def test_deleted_rooms_leave_no_name_in_any_file(table, holders):
    rooms = [
        table.open_room(seats=[f"{('Gone', 'Kept')[number % 2]}{number}", "Max"]) for number in range(60)
    ]
    assert holders("Gone")
    for room in rooms[::2]:
        assert room.ask("DELETE", token=room.host).status_code == 204
    assert "ulov.db-wal" not in holders("Gone")
    eventually(lambda: not holders("Gone"), patience=20)
    assert holders("Kept") and rooms[1].look()


def test_a_deleted_class_leaves_no_name_in_any_file(table, holders):
    klass, kept, rng = Class(table, name="Gone 2B"), Class(table, name="Kept 2C"), Random(0)
    klass.do("POST", "/roster", names=["Gone and absent", "Gone and tapped"])
    klass.do("POST", "/roster/preview", text="Gone and never added")
    klass.do("PUT", "/name", name="Gone 3B")
    tokens = [klass.arrive("Gone and tapped")]
    for number in range(30):  # Two classes' rows share the same pages, which are split as they fill.
        tokens.append(klass.join(f"Gone{number}"))
        kept.join(f"Kept{number}")
    klass.do("PUT", "/pupils/1", name="Gone again")
    for each in (klass, kept, klass):
        each.deal(edition=short_edition("jelly"))
    for token in tokens[:4]:
        klass.room_of(token, tokens).play_out(rng)
        klass.room_of(token).ask("POST", "/again", token)
    again = klass.room_of(tokens[0])
    assert holders("Gone")

    with klass.follow(tokens[0]) as pupil, again.follow(tokens[0]) as seat:
        pupil.next(), seat.next()
        assert klass.ask("DELETE", token=klass.teacher).status_code == 204
        assert pupil.until(type="problem")["code"] == "no-such-class"
        assert seat.until(type="problem")["code"] == "no-such-room"
    eventually(lambda: not holders("Gone"))
    assert holders("Kept")
    assert refusal(klass.ask("GET", token=klass.teacher)) == (404, "no-such-class")
    assert Room(table, kept.look()["tables"][0]["room"], None, []).look()


def test_a_removed_pupil_leaves_no_name_and_the_others_keep_all(table, holders):
    klass = Class(table)
    tokens = [klass.join(name) for name in ("Gone", "Max", "Max")]
    for _ in range(2):
        klass.deal(edition=short_edition("jelly"))
        klass.room_of(tokens[0], tokens).play_out(Random(0))
        klass.room_of(tokens[0]).ask("POST", "/again", tokens[0])
    klass.do("PUT", "/pupils/1", name="Gone again")
    klass.do("PUT", f"/homework/{ID}", stops=STOPS)
    for pupil in (1, 2):
        klass.do("POST", "/hand-ins", text=result(f"Gone home {pupil}"), pupil=pupil)
    klass.do("DELETE", "/pupils/1")
    eventually(lambda: not holders("Gone"), patience=20)
    sheet = klass.sheet()
    table.server.restart()
    assert klass.sheet() == sheet and [row["Name"] for row in sheet] == ["Max", "Max (2)"]


def test_deleting_rewrites_no_large_file_while_games_go_on_and_waits_for_no_backup(table, tmp_path, holders):
    with closing(sqlite3.connect(tmp_path / "ulov.db", isolation_level=None)) as other:
        other.execute("CREATE TABLE ballast AS SELECT zeroblob(40000000)")
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        klass, statements = Class(table), []
        klass.join("Gone")
        engine = table.server.backend.store.database.engine
        sa.event.listen(engine, "before_cursor_execute", lambda *given: statements.append(given[2]))
        other.execute("BEGIN")
        other.execute("SELECT count(*) FROM entries")
        klass.do("DELETE")
        assert table.open_room().move(0, "place c4") and holders("Gone")
        other.execute("COMMIT")
        eventually(lambda: not holders("Gone"))
        assert "VACUUM" not in statements
    table.server.restart()
    assert "VACUUM" in statements
