"""`python tools/smoke.py PROGRAM` starts a built program as a double click does, and plays a game on it."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

PATIENCE = 120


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

    def check(self) -> None:
        assert b"<title>Ulov" in self.ask("/")
        self.play()
        assert self.ask("/api/print", {"game": "jelly", "language": "uk"}).startswith(b"%PDF")
        log = self.folder / "ulov.log"
        assert not log.exists(), log.read_text("utf-8")  # A robot that fails is logged, and moves at random.

    def stop(self) -> None:
        self.ask("/api/owner/stop", {}, self.secret)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        wishes = {"ULOV_DATABASE": scratch, "ULOV_NO_BROWSER": "1"}
        with subprocess.Popen([Path(sys.argv[1]).resolve()], env={**os.environ, **wishes}) as process:
            try:
                table = Table(Path(scratch))
                table.check()
                table.stop()
                assert process.wait(PATIENCE) == 0
            finally:
                process.terminate()
    print("The program played a game, printed a kit and stopped.")
