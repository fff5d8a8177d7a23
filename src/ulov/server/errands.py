"""Tasks that no request waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from ulov.service.refusals import Refusal

log = logging.getLogger("ulov.server")


class Errands:
    """At most one runs under each name. One that is asked for while it runs is run once more afterwards."""

    def __init__(self, errand: Callable[[str], Awaitable[object]]) -> None:
        self.running: dict[str, asyncio.Task[None]] = {}
        self.broken: set[str] = set()
        """Names whose last errand failed in a way that trying again will not mend."""
        self._errand = errand
        self._wanted: set[str] = set()
        self._is_closed = False

    def start(self, name: str) -> None:
        self._wanted.add(name)
        if name not in self.running and not self._is_closed:
            self.running[name] = asyncio.create_task(self._run(name))

    async def close(self) -> None:
        self._is_closed = True
        tasks = list(self.running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, name: str) -> None:
        try:
            while name in self._wanted:
                self._wanted.remove(name)
                await self._errand(name)
            self.broken.discard(name)
        except Exception as error:
            # A database that is away has been logged already, and the next round tries again.
            if not (isinstance(error, Refusal) and (error.status >= 500 or error.status == 404)):
                log.exception("A room could not be looked after.")
                self.broken.add(name)
        finally:
            self._wanted.discard(name)
            del self.running[name]
