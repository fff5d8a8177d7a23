"""`python tools/smoke.py PROGRAM` starts a built program as a double click does, and plays a game on it.

Then it runs every command. `scenery.py` says what it needs for drawing the tables.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, STDOUT
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

PATIENCE = 120
EDITIONS = Path(__file__).resolve().parents[1] / "src/ulov/games/ice/editions"


def until(found: Callable[[], Any], what: str) -> Any:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError, ValueError):
            if answer := found():
                return answer
        time.sleep(0.02)
    raise TimeoutError(f"Waited in vain for {what}.")


class Table:
    """The program that keeps its games in this folder, once it answers."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        until(lambda: self.ask("/api/health"), "the table")
        self.secret = (folder / "owner-secret").read_text().strip()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{int((self.folder / 'port').read_text())}"

    def ask(self, path: str, body: object = None, token: str = "") -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.url + path, data, {"Authorization": f"Bearer {token}"})
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
            return json.load(answer) if answer.headers.get_content_subtype() == "json" else answer.read()

    def play(self) -> None:
        """Against the robot that needs a worker process."""
        seats = [{"name": "Оля"}, {"bot": "hard"}]
        room = self.ask("/api/rooms", {"game": "ice", "edition": "pond", "seats": seats})
        path, token = f"/api/rooms/{room['code']}", room["tokens"][0]

        def her_turn() -> Any:
            seen = self.ask(path, token=token)
            return (seen["over"] or seen["moves"]) and seen

        while not (seen := until(her_turn, "the robot"))["over"]:
            move = (seen["coach"]["suggested"] or seen["moves"])[0]
            self.ask(f"{path}/moves", {"id": str(seen["rev"]), "rev": seen["rev"], "move": move}, token)
        assert seen["winners"]

    def seat_a_bots_file(self, program: Path, folder: Path) -> None:
        """`ulov join` is the one command that needs a table."""
        seats = [{"open": True}, {"bot": "easy"}]
        room = self.ask("/api/rooms", {"game": "ice", "edition": "pond", "seats": seats})
        (folder / "mine.py").write_text("import ulov\nchoose = ulov.bot('easy').choose\n")
        joining = [program, "join", f"{self.url}/#/room/{room['code']}", "--bot", folder / "mine.py"]
        subprocess.run([*map(str, joining)], check=True, timeout=PATIENCE)
        assert self.ask(f"/api/rooms/{room['code']}")["over"]

    def check(self) -> None:
        assert b"<title>Ulov" in self.ask("/")
        self.play()
        subprocess.run([sys.executable, Path(__file__).with_name("scenery.py"), self.url], check=True)
        assert b"GNU LESSER GENERAL PUBLIC LICENSE" in self.ask("/THIRD-PARTY.txt")
        assert self.ask("/api/print", {"game": "jelly", "language": "uk"}).startswith(b"%PDF")
        log = self.folder / "ulov.log"
        assert not log.exists(), log.read_text("utf-8")  # A robot that fails is logged, and moves at random.

    def stop(self) -> None:
        self.ask("/api/owner/stop", {}, self.secret)


def run_commands(program: Path, folder: Path, variables: Mapping[str, str]) -> set[str]:
    """Runs each in `folder`, on the database that `variables` lead to, and gives their names."""
    options: dict[str, Any] = {"cwd": folder, "env": {**variables, "ULOV_LANG": "en"}, "errors": "replace"}
    (folder / "own.toml").write_bytes((EDITIONS / "pond.toml").read_bytes())
    lines = {
        "odds --dice 2 --size 7": "58%",
        "simulate ice --edition pond --bots easy,easy --games 4 --jobs 2": "95%",
        "play ice --edition pond --players easy,easy --save game.json": "game.json",
        "replay game.json": "Robot 1",
        "link game.json --site https://example.org/": "https://example.org/#/open/",
        "check own.toml": "ready to play",
        "print ice -o kit.pdf": "kit.pdf",
        "backup copy.db": "copy.db",
        "rescue rescued.db": "rescued.db",
        # Drawing every kit is slow, so it is given a folder that it must refuse.
        "site .": "holds other files",
        # What it says depends on the shell, and there may be none.
        "--show-completion": "",
    }
    for line, expected in lines.items():
        said = subprocess.run(
            [program, *line.split()], stdout=PIPE, stderr=STDOUT, timeout=PATIENCE, **options
        ).stdout
        assert expected in said and "Traceback" not in said, f"ulov {line}:\n{said}"
    return {line.split()[0] for line in lines if not line.startswith("-")}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        program = Path(sys.argv[1]).resolve()
        wishes = {**os.environ, "ULOV_DATABASE": scratch, "ULOV_NO_BROWSER": "1"}
        with subprocess.Popen([program], env=wishes) as process:
            try:
                table = Table(Path(scratch))
                table.check()
                table.seat_a_bots_file(program, Path(scratch))
                table.stop()
                assert process.wait(PATIENCE) == 0
            finally:
                process.terminate()
        run_commands(program, Path(scratch), wishes)
    print("The program played a game, drew its tables, printed a kit, stopped, and ran its commands.")
