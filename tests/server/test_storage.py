"""Nothing is lost, and what was saved keeps opening."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import psutil
import pytest
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from websockets.exceptions import ConnectionClosed

from tests.server.classes import Class
from tests.server.clients import BOT, Client, Room, eventually, refusal
from tests.serving import serve, serve_apart
from ulov.classroom.events import ClassEvent
from ulov.server import backend
from ulov.server.store import schema
from ulov.server.store.database import Database
from ulov.server.store.rescue import rescue
from ulov.service import journal

SAMPLES = Path(__file__).parents[1] / "data" / "databases"
DAY = 24 * 60 * 60 * 1_000_000


@pytest.fixture(autouse=True)
def quick_rounds(monkeypatch):
    monkeypatch.setattr(backend, "ROUND_SECONDS", 0.05)


def edit(server, statement, *values):
    with closing(sqlite3.connect(server.settings.database)) as connection, connection:
        return connection.execute(statement, values).fetchall()


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_the_migrations_build_the_schema_that_the_code_expects(kind, tmp_path, request):
    place = request.getfixturevalue("postgres").new_database() if kind == "postgres" else str(tmp_path)
    engine = Database(place).engine
    with engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []
    engine.dispose()


def test_a_migration_that_fails_leaves_nothing_half_done(tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("alembic.op.create_index", lambda *_: 1 / 0)
        Database(str(tmp_path))
    Database(str(tmp_path)).engine.dispose()


def test_sqlite_waits_for_the_disk_at_each_commit(tmp_path):
    engine = Database(str(tmp_path)).engine
    with engine.connect() as connection:
        asked = [
            connection.scalar(sa.text(f"PRAGMA {name}"))
            for name in ("journal_mode", "synchronous", "fullfsync")
        ]
    assert asked == ["wal", 2, 1]
    engine.dispose()


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.sql")), ids=lambda path: path.stem)
def test_games_saved_by_every_release_open_and_can_be_finished(sample, tmp_path):
    with closing(sqlite3.connect(tmp_path / "ulov.db")) as connection:
        connection.executescript(sample.read_text(encoding="utf-8"))
    with serve(tmp_path) as server, Client(server) as client:
        for saved in json.loads(sample.with_suffix(".json").read_text(encoding="utf-8")):
            room = Room(client, **saved["tokens"])
            shown = room.look(0)
            assert not any(
                player.pop(key) for player in shown["players"] for key in ("child", "far", "program")
            )
            assert {key: shown[key] for key in saved["shown"]} == saved["shown"]
            assert room.record()["moves"] == saved["moves"]
            shelf = client.post("/api/shelf", json={"rooms": [{"code": room.code, "token": room.host}]})
            assert shelf.json()["rooms"][0]["scores"] == saved["shown"]["scores"]
            room.play_out(Random(0))


def test_a_killed_server_has_every_answered_move_and_knows_a_repeat(tmp_path):
    with serve_apart(tmp_path) as server, Client(server) as client:
        room = client.open_room("jelly")
        answered = room.send(0, "draw 1", 1, id="first").json()
        server.kill()
        server.start()
        assert room.look(0) == answered == room.send(0, "draw 1", 1, id="first").json()


def test_a_bot_moves_after_a_restart_though_nobody_asks(tmp_path):
    with serve(tmp_path) as server, Client(server) as client, pytest.MonkeyPatch.context() as patch:
        patch.setattr(server.backend.app.bots, "start", lambda code: None)
        patch.setattr(server.backend.app.journals, "on_bot_due", lambda code: None)
        client.open_room(seats=[BOT, "Оля"])
        server.restart()
        eventually(lambda: edit(server, "SELECT rev, bot_due FROM journals") == [(2, 0)])


def test_a_full_disk_refuses_the_move_says_so_and_tells_nobody_of_it(tmp_path):
    with serve(tmp_path, seed=1) as server, Client(server) as client:
        edit(server, "VACUUM")  # So that no free page is left.
        room, engine, pages = client.open_room(), server.backend.store.database.engine, [1]

        @sa.event.listens_for(engine, "checkout")
        def limit_size(connection, *_):
            connection.execute(f"PRAGMA max_page_count={pages[0]}")  # It never goes below the present size.

        with room.follow() as live:
            rng = Random(0)
            while True:
                shown = room.look(room.look()["seat"])
                attempt = (shown["seat"], rng.choice(shown["moves"]), shown["rev"], str(shown["rev"]))
                if not (answer := room.send(*attempt)).is_success:
                    break
            assert refusal(answer) == (507, "disk-full")
            assert room.look(shown["seat"]) == shown
            assert live.drain()[-1]["rev"] == shown["rev"]
            pages[0] = 1_000_000
            assert room.send(*attempt).json()["rev"] == live.next()["rev"] == shown["rev"] + 1


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="only Linux can limit a running process")
def test_a_write_that_the_system_refuses_is_a_refused_move_too(tmp_path):
    with serve_apart(tmp_path) as server, Client(server) as client:
        room, process = client.open_room(), psutil.Process(server.process.pid)
        soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
        # Less than one page, as the server may empty its WAL at any moment and begin it again.
        process.rlimit(psutil.RLIMIT_FSIZE, (100, hard))
        assert refusal(room.send(0, "place c4", 1)) == (507, "disk-refused")
        process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))
        assert room.send(0, "place g5", 1).status_code == 200
        server.kill()
        server.start()
        assert room.record()["moves"] == ["place g5"]


def test_only_a_host_who_asks_for_it_has_old_games_deleted(tmp_path):
    with serve(tmp_path) as private, Client(private) as client:
        old, recent = client.open_room(), client.open_room()
        for room, days in ((old, 31), (recent, 29)):
            edit(private, "UPDATE journals SET updated = updated - ? WHERE code = ?", days * DAY, room.code)
        private.restart()
        assert old.look()
        with serve(tmp_path, keep_days=30), old.follow() as live:
            assert live.until(type="problem")["code"] == "no-such-room"
        assert edit(private, "SELECT code FROM entries") == [(recent.code,)]


def test_rooms_that_nobody_follows_leave_memory_and_come_back_the_same(tmp_path, monkeypatch):
    with serve(tmp_path) as server, Client(server) as client:
        rooms = [client.open_room("jelly") for _ in range(6)]
        shown = [room.move(0, "draw 1") for room in rooms]
        with rooms[0].follow() as live:
            live.next()
            monkeypatch.setattr(journal, "_IN_USE_SECONDS", 0)
            monkeypatch.setattr(
                journal, "MOST_WEIGHT", server.backend.app.journals.in_memory[rooms[-1].code].weight
            )
            eventually(
                lambda: server.backend.app.journals.in_memory.keys() == {rooms[0].code, rooms[-1].code}
            )
        assert [room.look(0) for room in rooms] == shown


def test_a_backup_restored_under_a_running_server_is_played_on_from(tmp_path):
    with serve(tmp_path) as server, Client(server) as client, closing(sqlite3.connect(":memory:")) as backup:
        room = client.open_room()
        with closing(sqlite3.connect(server.settings.database)) as database, room.follow() as live:
            database.backup(backup)
            room.move(0, "place c4")
            live.until(rev=2)
            backup.backup(database)
            assert room.send(1, "place g5", 2).status_code in (409, 503)
            with pytest.raises(ConnectionClosed):
                live.next()
        assert room.move(0, "place g5")["rev"] == 2


def test_a_class_is_kept_while_its_tables_play_and_then_goes_with_them(tmp_path):
    with serve(tmp_path, keep_days=30) as server, Client(server) as client:
        old, playing, recent = (Class(client) for _ in range(3))
        for klass in (old, playing, recent):
            klass.fill(2)
            klass.deal()
        rooms = [klass.look()["tables"][0]["room"] for klass in (old, playing, recent)]
        for code in (rooms[2], rooms[0], playing.code, old.code):
            edit(server, "UPDATE journals SET updated = updated - ? WHERE code = ?", 31 * DAY, code)
        eventually(lambda: old.ask("GET", token=old.teacher).status_code == 404)
        assert {code for (code,) in edit(server, "SELECT code FROM journals WHERE kind = 'room'")} == {
            *rooms[1:]
        }
        assert playing.look()["tables"] and recent.look()["tables"]


def fill_as_released(place, revision, sample):
    """The tables of that release, with the rows that it wrote."""
    with pytest.MonkeyPatch.context() as patch:
        upgrade = command.upgrade
        patch.setattr("alembic.command.upgrade", lambda config, _: upgrade(config, revision))
        engine, tables = Database(place).engine, sa.MetaData()
    with closing(sqlite3.connect(":memory:")) as saved, engine.begin() as connection:
        saved.executescript(sample.read_text(encoding="utf-8"))
        tables.reflect(connection, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            rows = saved.execute(f"SELECT {', '.join(table.c.keys())} FROM {table.name}")
            connection.execute(table.insert(), [dict(zip(table.c.keys(), row, strict=True)) for row in rows])
    engine.dispose()
    return json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))


def check_first_releases_games(client, games):
    for saved in games:
        assert Room(client, **saved["tokens"]).record()["moves"] == saved["moves"]
    klass = Class(client)
    pupil = klass.join("Оля")
    klass.deal()
    assert klass.room_of(pupil).look()["names"] == ["Оля", "easy"]


def test_the_first_releases_file_keeps_its_games_and_takes_a_class(tmp_path):
    games = fill_as_released(str(tmp_path), "1", SAMPLES / "format-1.sql")
    with serve(tmp_path) as server, Client(server) as client:
        check_first_releases_games(client, games)


def test_the_manuals_steps_restore_the_first_releases_dump_after_an_upgrade(postgres, tmp_path):
    manual = (SAMPLES.parents[2] / "docs/hosting.md").read_text("utf-8")
    back_up, restore = re.search(
        r"^\| PostgreSQL \| `(.*pg_dump.*?)` \| `(.*?)`", manual, re.MULTILINE
    ).groups()
    place = postgres.new_database(name="ulov")
    games = fill_as_released(place, "1", SAMPLES / "format-1.sql")
    postgres.shell(back_up, tmp_path)
    with serve(tmp_path, database=place) as server, Client(server) as client:
        check_first_releases_games(client, games)
    postgres.shell(restore, tmp_path)
    with serve(tmp_path, database=postgres.url_of("restored")) as server, Client(server) as client:
        check_first_releases_games(client, games)


def test_a_class_is_rescued_up_to_its_damage_with_its_rooms(tmp_path):
    with serve(tmp_path) as server, Client(server) as client:
        klass = Class(client)
        pupil = klass.join("Оля")
        klass.deal()
        klass.join("Max")
        # With its quotes, since a random salt or code may have these letters too.
        edit(server, "UPDATE entries SET entry = '[{' WHERE instr(entry, ?)", '"Max"')
        server.restart()
        assert refusal(klass.ask("GET", token=klass.teacher)) == (422, "class-damaged")
    found = rescue(tmp_path / "ulov.db", tmp_path / "new.db")
    assert found.counts == {"games": 1, "classes": 1, "families": 0, "shortened": 1, "lost": 0, "gaps": 0}
    with serve(tmp_path, database=str(tmp_path / "new.db")) as server, Client(server) as client:
        klass = klass.through(client)
        assert [row["Name"] for row in klass.sheet()] == ["Оля"]
        room = klass.room_of(pupil)
        klass.do("DELETE")
        assert room.ask("GET").status_code == 404


def test_stale_copies_of_deleted_rows_go_at_the_next_start_after_a_crash(tmp_path):
    """Rows of many lengths, in turns, so that pages are split and keep stale copies."""
    rng, database = Random(0), Database(str(tmp_path))
    with database.writing() as connection:
        codes = [f"{rng.random()}{('Gone', 'Kept')[number % 2]}" for number in range(40)]
        head = {"rev": 1, "updated": 0, "setup": "", "standing": "", "bot_due": False}
        connection.execute(schema.journals.insert(), [{"code": code, **head} for code in codes])
        rows = [
            {"code": rng.choice(codes), "rev": rev, "entry": "x" * rng.randrange(500)} for rev in range(3000)
        ]
        connection.execute(schema.entries.insert(), rows)
        connection.execute(schema.journals.delete().where(schema.journals.c.code.endswith("Gone")))
        connection.exec_driver_sql("PRAGMA user_version=1")
    database.engine.dispose()
    assert b"Gone" in (tmp_path / "ulov.db").read_bytes()
    with serve(tmp_path) as server:
        eventually(lambda: edit(server, "PRAGMA user_version") == [(0,)])
    assert not [file for file in tmp_path.iterdir() if b"Gone" in file.read_bytes()]


@pytest.mark.parametrize("kind", ["sqlite", "postgres", "rescued"])
def test_a_class_that_the_second_release_saved_opens_with_its_results(kind, tmp_path, request):
    place = request.getfixturevalue("postgres").new_database() if kind == "postgres" else str(tmp_path)
    saved = fill_as_released(place, "2", SAMPLES.with_name("classes") / "format-1.sql")
    if kind == "rescued":
        rescue(tmp_path / "ulov.db", place := tmp_path / "new.db")
    with serve(tmp_path, database=str(place)) as server, Client(server) as client:
        klass = Class(client, saved["code"], saved["teacher"])
        for row, was in zip(klass.sheet(), saved["sheet"], strict=True):
            assert [*row.items()][: len(was)] == [*was.items()]
        room = klass.room_of(saved["pupil"])
        assert room.look()["over"]
        assert not klass.look()["is_meeting"]
        klass.lead(lesson="8-10", step="gather")
        assert [*klass.roll()] == [row["Name"] for row in saved["sheet"]]
        assert [each["at"] for each in klass.look()["meetings"]] == [None]
        klass.do("DELETE")
        assert room.ask("GET").status_code == 404


def test_a_class_with_meetings_own_lessons_and_homework_opens_with_its_results(tmp_path):
    sample = SAMPLES.with_name("classes") / "format-3.sql"
    saved = fill_as_released(str(tmp_path), "3", sample)
    with serve(tmp_path) as server, Client(server) as client:
        klass = Class(client, saved["code"], saved["teacher"])
        for row, was in zip(klass.sheet(), saved["sheet"], strict=True):
            assert row.items() >= was.items()
    kinds = {kind.__name__.lower() for kind in ClassEvent.__subclasses__()}
    assert kinds - {*re.findall(r'"deed":"(\w+)"', sample.read_text("utf-8"))} == {"knocked", "answered"}
