"""What server processes tell each other through PostgreSQL's LISTEN and NOTIFY.

A notice can be lost, so none carries a move: it only says where to look, and the rounds look anyway.
"""

import asyncio
import json
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ulov.server.store.store import CHANNEL, SqlStore
from ulov.service.refusals import Refusal

Notice = dict[str, Any]

_PAUSE = 0.3


class Notifier:
    """With SQLite there is nobody to tell, and this does nothing."""

    def __init__(self, store: SqlStore) -> None:
        self._store = store
        self._outbox: list[Notice] = []
        self._sending: asyncio.Task[None] | None = None
        self._closing = threading.Event()

    def listen(self, hear: Callable[[Notice], None]) -> None:
        if self._store.database.is_shared:
            arguments = (asyncio.get_running_loop(), hear)
            threading.Thread(target=self._listen, args=arguments, name="ulov-notices", daemon=True).start()

    def send(self, notice: Notice) -> None:
        if self._store.database.is_shared and not self._closing.is_set():
            self._outbox.append(notice)
            if self._sending is None or self._sending.done():
                self._sending = asyncio.create_task(self._send())

    async def close(self) -> None:
        self._closing.set()
        if self._sending:
            await self._sending

    async def _send(self) -> None:
        while self._outbox:
            notices, self._outbox = self._outbox, []
            with suppress(Refusal):
                await self._store.notify(notices)

    def _listen(self, loop: asyncio.AbstractEventLoop, hear: Callable[[Notice], None]) -> None:
        import psycopg

        engine = self._store.database.engine
        _, options = engine.dialect.create_connect_args(engine.url)
        while not self._closing.is_set():
            with suppress(psycopg.Error), psycopg.connect(autocommit=True, **options) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                while not self._closing.is_set():
                    for notice in connection.notifies(timeout=_PAUSE):
                        with suppress(RuntimeError):  # The loop has just closed.
                            loop.call_soon_threadsafe(self._deliver, hear, notice.payload)
            self._closing.wait(_PAUSE)

    def _deliver(self, hear: Callable[[Notice], None], payload: str) -> None:
        notice = json.loads(payload)
        if notice["from"] != self._store.name:
            hear(notice)
