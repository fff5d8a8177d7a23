"""Who can reach a home computer's table. Its owner opens and shuts the door from the page, with no restart.

Behind a shut door the server listens on loopback alone, so the network finds no port and no firewall asks.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path

from starlette.types import Scope

from ulov.core.errors import UlovError
from ulov.server.settings import DEFAULT_HOST, EVERY_ADAPTER, Settings

_WISH_FILE = "door-open-at-start"
_MOST_GUESTS_COUNTED = 1000


class Door:
    listen: Callable[[str], Awaitable[None]]
    close_table: Callable[[], None]
    """The running server sets these two."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self.settings = settings
        """As they stand now."""
        self.guests: set[str] = set()
        """The addresses that have come in since it was opened."""
        self._wish = folder / _WISH_FILE

    @property
    def is_open(self) -> bool:
        return self.settings.host != DEFAULT_HOST

    @property
    def opens_at_start(self) -> bool:
        return self.settings.has_door and self._wish.exists()

    async def turn(self, is_open: bool) -> None:
        if is_open != self.is_open:
            host = EVERY_ADAPTER if is_open else DEFAULT_HOST
            await self.listen(host)
            self.settings = replace(self.settings, host=host, lan=is_open)
            self.guests.clear()

    def remember(self, opens_at_start: bool) -> None:
        try:
            self._wish.touch() if opens_at_start else self._wish.unlink(missing_ok=True)
        except OSError as error:
            raise UlovError("file-unwritable", path=str(self._wish), cause=error.strerror or "") from None

    def note_caller(self, scope: Scope) -> None:
        """The owner may try the phones' link herself, and that proves nothing about a firewall."""
        (caller, _), (called, _) = scope.get("client") or ("", 0), scope.get("server") or ("", 0)
        if called not in (DEFAULT_HOST, caller) and len(self.guests) < _MOST_GUESTS_COUNTED:
            self.guests.add(caller)
