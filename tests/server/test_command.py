"""`ulov serve`, as a family or a host starts it."""

import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import webbrowser
from contextlib import closing
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from tests.server.clients import PATIENCE, Client, bearer
from ulov import cli
from ulov.server import running
from ulov.server.store import database
from ulov.service.rates import Limits


@pytest.fixture
def start(monkeypatch, tmp_path, capsys):
    """Run the command as far as its welcome. It gives the server's settings, or else the one complaint."""
    servers = []

    def only_welcome(server, on_ready):
        servers.append(server)
        on_ready()
        server.close()

    def start(*arguments):
        status = cli.run(["serve", "--lang", "en", "--port", "0", *map(str, arguments)])
        complaint = capsys.readouterr().err
        assert status == 0 or len(complaint.splitlines()) == 1
        return complaint if status else servers[-1].settings

    monkeypatch.setattr(running.Server, "serve_until_stopped", only_welcome)
    monkeypatch.setattr(database, "data_folder", lambda: tmp_path / "data")
    monkeypatch.setenv("ULOV_NO_BROWSER", "1")
    return start


def test_it_serves_until_ctrl_c_and_no_secret_reaches_its_output_or_its_files(tmp_path):
    environment = {**os.environ, "ULOV_PORT": "0", "ULOV_DATABASE": str(tmp_path / "мої ігри 100%?.db")}
    command = [sys.executable, "-m", "ulov", "--no-browser", "--lang", "en"]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        try:
            url = next(
                found[0] for line in process.stdout if (found := re.search(r"http://\S+", line.decode()))
            )
            secret = (tmp_path / "owner-secret").read_text().strip()
            with Client(SimpleNamespace(url=url)) as client:
                room = client.open_room()
                room.move(0, "place c4")
                assert client.get("/api/owner/rooms", headers=bearer(secret)).json()["rooms"]
                with room.follow(room.tokens[0]) as live:
                    live.next()
                    process.send_signal(signal.SIGINT)
                    output = process.communicate(timeout=PATIENCE)[0].decode()
        finally:
            process.kill()
    assert url.startswith("http://127.0.0.1:")
    assert process.returncode == 0 and output.endswith("Every game is saved.\n") and "Traceback" not in output
    assert {file.name: file.stat().st_mode & 0o077 for file in tmp_path.iterdir()} == {
        "мої ігри 100%?.db": 0,
        "owner-secret": 0,
    }
    saved = (tmp_path / "мої ігри 100%?.db").read_bytes()
    assert room.code.encode() in saved
    for token in (room.host, *room.tokens, secret):
        assert token not in output and token.encode() not in saved


def test_the_browser_is_handed_the_same_secret_each_time_in_the_fragment(start, monkeypatch, tmp_path):
    opened = SimpleQueue()
    monkeypatch.setattr(webbrowser, "open", lambda url: opened.put(url) or True)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.delenv("ULOV_NO_BROWSER")
    ports = [start().port, start().port]
    secret = (tmp_path / "data" / "owner-secret").read_text().strip()
    urls = {opened.get(timeout=PATIENCE) for _ in ports}
    assert urls == {f"http://127.0.0.1:{port}/#owner={secret}" for port in ports}
    assert (tmp_path / "data" / "ulov.db").is_file()


def test_options_come_from_the_environment_unless_they_are_given(start, monkeypatch):
    for name, value in {
        "ALLOW_HOST": "https://Games.Example.org:8443/play, ігри.укр",
        "BASE_PATH": "games/",
        "TRUST_PROXY": "10.0.0.1/8",
        "KEEP_DAYS": "30",
        "LIMIT_ROOMS": "5",
        "LIMIT_SOCKETS": "6",
    }.items():
        monkeypatch.setenv(f"ULOV_{name}", value)
    settings = start("--limit-sockets", 7)
    assert settings.allowed_hosts == ("games.example.org", "ігри.укр".encode("idna").decode())
    assert (settings.base_path, settings.trusted_proxies, settings.keep_days) == (
        "/games",
        ("10.0.0.0/8",),
        30,
    )
    assert settings.limits == Limits(rooms=5, sockets=7)


def test_a_busy_port_is_named(start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in start("--port", port)


def test_an_unwritable_data_folder_is_named(start, tmp_path):
    (tmp_path / "data").write_text("A file stands where the folder should be, which stops even root.")
    assert f"Cannot write to the folder {tmp_path / 'data'}" in start()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--port", "70000"], "--port"),
        (["--allow-host", "*"], "--allow-host"),
        (["--trust-proxy", "my-proxy"], "--trust-proxy"),
        (["--database", "mysql://user:hunter2@localhost/games"], "postgresql://"),
        (["--database", "sqlite://"], "postgresql://"),
    ],
)
def test_a_bad_option_is_named(start, arguments, words):
    complaint = start(*arguments)
    assert words in complaint and "hunter2" not in complaint


def test_a_database_that_does_not_answer_is_named_without_its_password(start):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        complaint = start("--database", f"postgres://ulov:hunter2@127.0.0.1:{closed.getsockname()[1]}/games")
    assert "Cannot use the database" in complaint and "hunter2" not in complaint


def test_a_missing_driver_names_the_extra(start, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "ulov[postgres]" in start("--database", f"postgresql:///games?host={tmp_path}")


def test_a_weak_owner_secret_is_refused(start, monkeypatch):
    monkeypatch.setenv("ULOV_OWNER_SECRET", "1234")
    assert "ULOV_OWNER_SECRET" in start()


def test_somebody_elses_file_is_left_as_it_is(start, tmp_path):
    letter, accounts = tmp_path / "letter.txt", tmp_path / "accounts.db"
    letter.write_text("Dear grandmother, " * 50)
    with closing(sqlite3.connect(accounts)) as connection:
        connection.execute("CREATE TABLE rooms (rent)")
    for file in (letter, accounts):
        before = file.read_bytes()
        assert "is not an Ulov database" in start("--database", file)
        assert file.read_bytes() == before


def test_a_database_from_a_newer_version_is_refused(start, tmp_path):
    start()
    with closing(sqlite3.connect(tmp_path / "data" / "ulov.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    assert "newer Ulov" in start()
