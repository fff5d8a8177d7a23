"""The program that `make app` builds, alone in an empty folder, with no Python on any path."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

from tools.smoke import Table, run_commands, until
from ulov import cli
from ulov.cli.browser import open_with_the_systems_libraries

ROOT = Path(__file__).parents[1]
RELEASED = ROOT / "tests/data/databases"


class Desktop:
    """A home folder, and a browser that only notes what it is asked to open."""

    def __init__(self, command, home, stack):
        self._command, self._home, self._stack = command, home, stack
        self.folder = home / "ulov"
        self.folder.mkdir()
        (home / "browser").write_text(f'#!/bin/sh\nexport > {home}/given\necho "$1" >> {home}/opened\n')
        (home / "browser").chmod(0o755)
        self.variables = {"XDG_DATA_HOME": home, "TMPDIR": home, "BROWSER": home / "browser"}

    def double_click(self, *arguments):
        line = [*self._command, *arguments]
        process = self._stack.enter_context(subprocess.Popen(line, env=self.variables, cwd=self._home))
        self._stack.callback(process.terminate)
        return process

    def opened(self, count):
        def lines():
            found = (self._home / "opened").read_text().splitlines()
            return len(found) >= count and found

        return until(lines, "the browser")

    def fault(self):
        assert self.double_click().wait(120) == 1
        return Path(self.opened(1)[-1].removeprefix("file://")).read_text("utf-8")

    def fill_as_the_first_release_did(self):
        with closing(sqlite3.connect(self.folder / "ulov.db")) as database:
            database.executescript((RELEASED / "format-1.sql").read_text("utf-8"))
            return dict(database.execute("SELECT code, rev FROM rooms"))


@pytest.fixture
def packed(tmp_path_factory, tmp_path):
    built = tmp_path_factory.mktemp("app")
    # Packing tightly is a quarter of the time.
    loosely = os.environ | {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "1"}
    subprocess.run([sys.executable, ROOT / "tools/build_app.py", built], check=True, env=loosely)
    with ExitStack() as stack:
        yield Desktop([shutil.copy(built / "ulov", tmp_path / "program")], tmp_path, stack)


@pytest.fixture
def desktop(tmp_path):
    """The same code, before it is packed."""
    with ExitStack() as stack:
        yield Desktop([sys.executable, "-m", "ulov.program"], tmp_path, stack)


def rooms_of(table):
    listed = table.ask("/api/owner/rooms", token=table.secret)
    assert listed["damaged"] == []
    return {room["summary"]["code"] for room in listed["rooms"]}


@pytest.mark.soak
def test_the_packed_program_plays_prints_and_opens_the_first_releases_games(packed, tmp_path):
    """Packing is slow. The workflow of a release also runs `tools/smoke.py` on each program that it packs."""
    revs = packed.fill_as_the_first_release_did()
    first = packed.double_click()
    table = Table(packed.folder)
    assert rooms_of(table) == set(revs) != set()
    assert all(table.ask(f"/api/rooms/{code}")["rev"] >= rev for code, rev in revs.items())
    table.check()
    table.seat_a_bots_file(tmp_path / "program", tmp_path)
    assert packed.double_click().wait(120) == 0
    assert packed.opened(2) == [f"{table.url}/#owner={table.secret}"] * 2
    table.stop()
    assert first.wait(120) == 0
    assert "LD_LIBRARY_PATH" not in (tmp_path / "given").read_text()

    ran = run_commands(tmp_path / "program", tmp_path, packed.variables)
    assert {*ran, "join", "serve"} == {command.name for command in cli.app.registered_commands}

    # A new database is made by migrations, which the packer does not find by itself.
    (packed.folder / "ulov.db").unlink()
    packed.double_click("serve", "--port", (packed.folder / "port").read_text())
    table = Table(packed.folder)
    assert rooms_of(table) == set()
    table.play()

    notices = table.ask("/THIRD-PARTY.txt").decode()
    assert (ROOT / "LICENSE").read_text() in notices + "\n"
    assert all(f"\n{name} " in notices for name in ("Python", "pyodide", "pyinstaller", "fpdf2", "typer"))
    assert "GNU GENERAL PUBLIC LICENSE\n                       Version 3" in notices


def test_on_windows_the_program_has_a_console_that_a_double_click_hides(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    assert import_module("build_app").window("win32") == {"console": True, "hide_console": "hide-early"}


def test_the_browser_gets_the_systems_own_libraries(monkeypatch):
    """Windows hands the folder that `SetDllDirectory` last named to every program that is started."""
    system = {"dlls": "_MEI1"}
    kernel = SimpleNamespace(SetDllDirectoryW=lambda folder: system.update(dlls=folder))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr("webbrowser.open", lambda url: (system["dlls"], os.environ["LD_LIBRARY_PATH"]))
    monkeypatch.setattr(os, "environ", {"LD_LIBRARY_PATH": "_MEI1:/own", "LD_LIBRARY_PATH_ORIG": "/own"})
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        given = open_with_the_systems_libraries("http://127.0.0.1/")
    assert given == (None, "/own")


def test_a_shell_that_asks_for_completions_opens_no_table(desktop):
    desktop.variables |= {"_ULOV_COMPLETE": "complete_bash", "COMP_WORDS": "ulov od", "COMP_CWORD": "1"}
    assert desktop.double_click().wait(60) == 0
    assert list(desktop.folder.iterdir()) == []


def test_two_clicks_at_once_open_one_table_beside_a_taken_port(desktop):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        (desktop.folder / "port").write_text(str(port))
        clicks = [desktop.double_click(), desktop.double_click()]
        first, second = desktop.opened(2)
    assert first == second and f":{port}/" not in first
    Table(desktop.folder).stop()
    assert [click.wait(120) for click in clicks] == [0, 0]


def test_a_fault_is_shown_in_every_language_and_names_no_command(desktop):
    (desktop.folder / "ulov.db").write_text("<b>Somebody's notes</b>" * 50)
    page = desktop.fault()
    assert all(words in page for words in ("Move it to another folder", "Перенесіть", "Перенесите"))
    assert " --" not in page


def test_a_damaged_database_is_kept_and_its_games_are_rescued(desktop):
    count = len(desktop.fill_as_the_first_release_did())
    file = desktop.folder / "ulov.db"
    file.write_bytes(damaged := file.read_bytes() + b"half a page")
    assert f"Games rescued: {count}." in desktop.fault()
    assert [kept.read_bytes() for kept in desktop.folder.glob("damaged-*/ulov.db")] == [damaged]
    desktop.double_click()
    assert len(rooms_of(Table(desktop.folder))) == count
