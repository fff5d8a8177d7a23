"""The addresses that a site is built with, which `web/src/shared/site.ts` reads from the page."""

import re
from dataclasses import asdict, dataclass
from html import escape
from urllib.parse import quote, urlsplit

from ulov.core.errors import UlovError, shown

LONGEST = 200

_HOST = re.compile(r"([a-z0-9_-]+(\.[a-z0-9_-]+)*|\[[0-9a-f:.]+\])(:\d+)?")


@dataclass(frozen=True)
class Addresses:
    table: str | None = None
    """A hosted table, for playing at the same time."""
    address: str | None = None
    """The site's own, at which a link can be opened."""

    def written_into(self, page: bytes) -> bytes:
        given = {name: url for name, url in asdict(self).items() if url}
        tags = "".join(f'<meta name="ulov-{name}" content="{escape(url)}">' for name, url in given.items())
        return page.replace(b"</head>", f"{tags}</head>".encode(), 1)


def parse_address(option: str, typed: str) -> str | None:
    """A page's address, ready for a `#/…` to follow. A blank, such as an unset variable, is none.

    >>> parse_address("--table", "HTTPS://Games.example/ulov#/")
    'https://games.example/ulov/'
    """
    if not typed.strip():
        return None
    try:
        parts = urlsplit(typed.strip())
        host = parts.netloc.lower().encode("idna").decode()
        path = quote(parts.path, safe="/%~@:+,=")
        is_page = parts.scheme in ("http", "https") and parts.port != 0 and _HOST.fullmatch(host)
    except ValueError:
        is_page = None
    if not is_page:
        raise UlovError("site-address-wrong", option=option, address=shown(typed))
    # Everybody who opens the site can read it, and what follows a `#` may be the owner's secret.
    if parts.query or parts.fragment.strip("/"):
        raise UlovError("site-address-more", option=option)
    address = f"{parts.scheme}://{host}{path}{'' if path.endswith(('/', '.html')) else '/'}"
    if len(address) > LONGEST:
        raise UlovError("site-address-long", option=option, most=LONGEST)
    return address
