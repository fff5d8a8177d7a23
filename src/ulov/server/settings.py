"""What the person who runs a table can choose."""

from dataclasses import dataclass, field
from pathlib import Path

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000


@dataclass(frozen=True)
class Limits:
    """What one address may do. A class of 30 behind one router stays far below each."""

    requests: int = 400
    """API requests a second; twice as many may come at once."""
    rooms: int = 300
    """New rooms in ten minutes, which may all come at once."""
    sockets: int = 1500
    guesses: int = 200
    """Different codes of rooms that do not exist, in ten minutes."""


@dataclass(frozen=True)
class Settings:
    host: str = DEFAULT_HOST
    port: int = DEFAULT_PORT
    lan: bool = False
    database: str | None = None
    """A path or a URL. `None` is a file in the user's data folder."""
    allowed_hosts: tuple[str, ...] = ()
    base_path: str = ""
    """The prefix, such as `/games`, of a proxy that does not strip it."""
    trusted_proxies: tuple[str, ...] = ()
    """Whose `X-Forwarded-For` is believed, besides loopback's."""
    keep_days: int | None = None
    """Rooms untouched for so long are deleted. `None` keeps them for ever."""
    owner_secret: str | None = field(default=None, repr=False)
    limits: Limits = Limits()
    page: Path | None = None
    """Where the built page lies, if not in its usual place."""
