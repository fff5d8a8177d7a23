"""What the person who runs a table can choose."""

from dataclasses import dataclass, field
from pathlib import Path

from ulov.service.rates import Limits

DEFAULT_HOST = "127.0.0.1"
EVERY_ADAPTER = "0.0.0.0"
DEFAULT_PORT = 8000


@dataclass(frozen=True)
class Settings:
    host: str = DEFAULT_HOST
    port: int = DEFAULT_PORT
    lan: bool = False
    has_door: bool = False
    """A home computer: its owner may let other devices in, and close the table, from the page."""
    database: str | None = None
    """A path or a URL. `None` is a file in the user's data folder."""
    allowed_hosts: tuple[str, ...] = ()
    base_path: str = ""
    """The prefix, such as `/games`, of a proxy that does not strip it."""
    trusted_proxies: tuple[str, ...] = ()
    """Whose `X-Forwarded-For` is believed, besides loopback's."""
    keep_days: int | None = None
    """Rooms and classes untouched for so long are deleted. `None` keeps them for ever."""
    owner_secret: str | None = field(default=None, repr=False)
    limits: Limits = field(default_factory=Limits)
    page: Path | None = None
    """Where the built page lies, if not in its usual place."""
