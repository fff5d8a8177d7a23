"""A real server on a free port of loopback, with a temporary database.

    with serve(tmp_path, seed=7) as server:            # in this process; `server.backend` is its inside
        page.goto(server.url)
    with serve_apart(tmp_path, seed=7) as server:      # in a process of its own
        server.kill()
        server.start()                                 # the same port and database

Keyword arguments are fields of `Settings`. A seed fixes the dice, the cards and the bots' choices.
"""

import asyncio
import os
import pickle
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random

from ulov.server.settings import Settings
from ulov.service.rates import Limits

ROOMY = Limits(*[1_000_000] * 5)
OWNER_SECRET = "the-owner-of-the-test-table"

_ROOT = Path(__file__).parents[1]


def settings_for(folder, **options):
    defaults = {"port": 0, "database": str(folder / "ulov.db"), "limits": ROOMY, "owner_secret": OWNER_SECRET}
    return Settings(**{**defaults, **options})


class _Served:
    def __init__(self, settings, seed):
        self.settings = settings
        self.seed = seed
        self.owner_secret = settings.owner_secret

    @property
    def port(self):
        return self.settings.port

    @property
    def url(self):
        """With no slash at the end."""
        return f"http://127.0.0.1:{self.port}"

    def restart(self):
        self.stop()
        self.start()


class ServerHere(_Served):
    def start(self):
        self._server = _make_server(self.settings, self.seed)
        self.settings, self.backend = self._server.settings, self._server.backend
        self.site = self._server.site
        ready = threading.Event()

        def on_ready():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self._thread = threading.Thread(
            target=self._server.serve_until_stopped, args=(on_ready,), daemon=True
        )
        self._thread.start()
        assert ready.wait(60), "the server did not start"

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)

    def shrink_send_buffers(self):
        """On loopback the system would hold megabytes for a reader that has stopped."""
        for connection in list(self._server.server_state.connections):
            connection.transport.get_extra_info("socket").setsockopt(
                socket.SOL_SOCKET, socket.SO_SNDBUF, 4096
            )

    def reseed(self, seed):
        """For a server that was started with a seed."""
        self._server.seeded_chance.seed(seed)

    def stop(self):
        self._server.should_exit = True
        self._thread.join(30)
        assert not self._thread.is_alive(), "the server did not stop"


class ServerApart(_Served):
    def start(self):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.serving"], cwd=_ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        pickle.dump((self.settings, self.seed), self.process.stdin)
        self.process.stdin.flush()
        port = self.process.stdout.readline()
        assert port, "the server did not start"
        self.settings = replace(self.settings, port=int(port))

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self._wait()

    def stop(self):
        self.process.terminate()
        self._wait()

    def _wait(self):
        self.process.wait(30)
        self.process.stdin.close()
        self.process.stdout.close()


@contextmanager
def _running(server):
    server.start()
    try:
        yield server
    finally:
        server.stop()


def serve(folder, seed=None, **options):
    return _running(ServerHere(settings_for(folder, **options), seed))


def serve_apart(folder, seed=None, **options):
    return _running(ServerApart(settings_for(folder, **options), seed))


def _make_server(settings, seed):
    from ulov.server.running import Server

    chance = None if seed is None else Random(seed)
    server = Server(settings, chance)
    server.seeded_chance = chance
    return server


def _end_with_parent():
    while os.read(0, 1024):
        pass
    os._exit(1)


if __name__ == "__main__":
    _server = _make_server(*pickle.load(sys.stdin.buffer))
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _server.serve_until_stopped(lambda: print(_server.settings.port, flush=True))
