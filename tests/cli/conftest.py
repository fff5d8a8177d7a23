import io
import json
import os
import subprocess
import sys
from dataclasses import dataclass

import pytest

from ulov.cli import run


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def refusal(self):
        """The one plain line of a command that failed."""
        assert self.status != 0
        assert self.out == ""
        assert len(self.err.splitlines()) == 1, self.err
        return self.err.strip()


@pytest.fixture(autouse=True)
def plain_surroundings(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ULOV_LANG", "en")
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def ulov(capsys, monkeypatch):
    """Runs a command line in this process, with some lines typed at it."""

    def command(*arguments, typed=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return Outcome(run([str(argument) for argument in arguments]), *capsys.readouterr())

    return command


@pytest.fixture
def spawn():
    """Starts the real program, for what only a process shows: encodings, pipes and signals."""
    started = []

    def start(*arguments, environment=(), **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
        line = [sys.executable, "-m", "ulov", *map(str, arguments)]
        started.append(subprocess.Popen(line, env=os.environ | dict(environment), **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()
