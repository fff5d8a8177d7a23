"""A double click: open the table, or the one that is open already. There may be no console to read."""

import logging
import os
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from dataclasses import replace
from logging.handlers import RotatingFileHandler
from pathlib import Path

from filelock import FileLock, Timeout

from ulov import terminal
from ulov.cli.browser import open_browser, owner_link
from ulov.core.errors import UlovError
from ulov.program.faults import mend, show_fault
from ulov.server.addresses import url_of
from ulov.server.owner import owner_secret
from ulov.server.running import Server
from ulov.server.settings import DEFAULT_HOST, DEFAULT_PORT, Settings
from ulov.server.store.database import sqlite_file

_PORTS_TRIED = 10
_CLOSING_SECONDS = 20
_DETACHED = "ULOV_DETACHED"


def launch() -> int:
    terminal.prepare_streams()
    # macOS starts no second copy of a running app, so the app leaves the table to a process of its own.
    if sys.platform == "darwin" and _DETACHED not in os.environ:
        apart = {**os.environ, _DETACHED: "1", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
        subprocess.Popen([sys.executable], env=apart, start_new_session=True)
        return 0
    try:
        _open_table(sqlite_file(os.environ.get("ULOV_DATABASE")))
    except KeyboardInterrupt:
        pass
    except Exception as error:
        logging.getLogger("ulov").error("The table did not open.", exc_info=error)
        show_fault(error)
        return 1
    return 0


def _open_table(database: Path) -> None:
    """One lock is held while a table is open. The other makes a second click wait until it has opened."""
    folder = database.parent
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    running, port_file = FileLock(folder / "running.lock"), folder / "port"
    with ExitStack() as starting:
        starting.enter_context(FileLock(folder / "starting.lock"))
        port = _read_port(port_file)
        try:
            running.acquire(timeout=0 if _answers(port) else _CLOSING_SECONDS)
        except Timeout:
            if not _answers(port):
                raise UlovError("program-stuck") from None
            starting.close()
            _show(url_of(DEFAULT_HOST, port), owner_secret(None, folder))
            return
        _keep_log(folder)
        settings = Settings(port=port, has_door=True, database=str(database))
        server = _take_a_port(settings)
        port_file.write_text(str(server.settings.port))

        def welcome() -> None:
            starting.close()
            threading.Thread(
                target=_show, args=(server.url, server.backend.owner_secret), daemon=True
            ).start()

        server.serve_until_stopped(welcome)


def _take_a_port(settings: Settings) -> Server:
    """Last time's port comes first, so that a tablet's bookmark and a browser's seats stay good."""
    for port in (settings.port, *range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED)):
        try:
            # Windows and macOS would let us share a port with a program that listens on every adapter.
            if not _answers(port):
                return Server(replace(settings, port=port))
        except UlovError as error:
            if error.code not in ("port-busy", "cannot-listen"):
                raise mend(error, settings) from error
    return Server(replace(settings, port=0))


def _read_port(file: Path) -> int:
    with suppress(OSError, ValueError):
        if 0 < (port := int(file.read_text())) < 65536:
            return port
    return DEFAULT_PORT


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.3)
        return probe.connect_ex((DEFAULT_HOST, port)) == 0


def _keep_log(folder: Path) -> None:
    file = RotatingFileHandler(
        folder / "ulov.log", maxBytes=1_000_000, backupCount=1, encoding="utf-8", delay=True
    )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", handlers=[file])


def _show(url: str, secret: str) -> None:
    print(terminal.say("serve-open", url=url), flush=True)
    if not os.environ.get("ULOV_NO_BROWSER"):
        open_browser(owner_link(url, secret))
