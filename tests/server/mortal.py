"""A server that is quick to start again, because it is forked from a process that has imported everything."""

import multiprocessing
import os
import threading
from contextlib import suppress

from ulov.server.running import Server

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    ["ulov.server.running", "psycopg", "sqlalchemy.dialects.postgresql", "sqlalchemy.dialects.sqlite"]
)


class Mortal:
    """Each life has a new port, so nobody ever knocks at one that may be another program's by now."""

    def __init__(self, settings):
        self._settings = settings
        self.port = None

    def start(self):
        self._pipe, theirs = _FORKS.Pipe()
        self._process = _FORKS.Process(target=_live, args=(self._settings, theirs), daemon=True)
        self._process.start()
        theirs.close()
        self.port = self._pipe.recv()

    def kill(self):
        self.port = None
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _live(settings, pipe):
    def end_with_the_tests():
        with suppress(EOFError):
            pipe.recv()
        os._exit(1)

    threading.Thread(target=end_with_the_tests, daemon=True).start()
    server = Server(settings)
    server.serve_until_stopped(lambda: pipe.send(server.settings.port))
