"""A room on somebody's server, as a program reaches it: its invitation, its requests and its socket."""

import json
import re
import ssl
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPException
from ipaddress import ip_address
from threading import Event, Thread
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote, unquote, urlsplit

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from ulov.core.errors import UlovError, shown
from ulov.core.tidy import without_invisible_marks
from ulov.service.access import tidy_code

PATIENCE_SECONDS = 60 * 60
"""For so long a server may be away."""
RETRY_SECONDS = 0.5

_ANSWER_SECONDS = 15
_LOOK_SECONDS = 2
"""A network may refuse sockets, or drop one silently, so the room is looked at this often in any case."""
_MOST_BYTES = 32 * 2**20
_LONGEST_PASTED = 4000
_CODE = r"([^\W_]{4}[-‐‑–— ]{0,3}[^\W_]{4})(?![^\W_])"
_LINK = re.compile(rf"""([^\s<>"'«»“”(]+)#/?(?:room|tv)/{_CODE}""", re.IGNORECASE)


def read_invitation(pasted: str) -> tuple[str, str]:
    """The table's address and the room's code, from a link and whatever a messenger wrapped round it.

    >>> read_invitation("Come and play! <HTTPS://example.org/games/?from=chat#/room/byptEEH9>.")
    ('https://example.org/games', 'BYPTEEH9')
    """
    text = without_invisible_marks(pasted[:_LONGEST_PASTED])
    found = _LINK.search(text) or _LINK.search(unquote(text)) or _LINK.search(unquote(unquote(text)))
    if found and (code := tidy_code(found[2])):
        address = re.split("(?=https?://)", found[1], flags=re.IGNORECASE)[-1]
        with suppress(ValueError):
            link = urlsplit(address if "://" in address else f"http://{address}")
            if link.scheme in ("http", "https") and link.hostname and link.port != 0 and not link.username:
                path = quote(link.path.removesuffix("index.html").rstrip("/"), safe="/%")
                return f"{link.scheme}://{link.netloc.encode('idna').decode()}{path}", code
    raise UlovError("not-an-invitation", value=shown(pasted))


class Away(UlovError):
    """No Ulov has answered, or it cannot serve just now."""


class RemoteRoom:
    def __init__(self, site: str, code: str, on_away: Callable[[bool], None]) -> None:
        """`on_away` hears when the server stops answering, and when it is back."""
        self.site, self.code, self._on_away = site, code, on_away
        self._is_nearby = _is_nearby(urlsplit(site).hostname or "")
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({} if self._is_nearby else None)
        )

    def ask(
        self, method: str, path: str = "", token: str = "", body: object = None, patience: float | None = None
    ) -> Any:
        """The request is sent until it is answered, so it must be safe to repeat. A refusal is raised."""
        deadline = time.monotonic() + (PATIENCE_SECONDS if patience is None else patience)
        was_away = False
        while True:
            try:
                answer = self._ask_once(method, path, token, body)
            except Away as away:
                if time.monotonic() >= deadline:
                    raise
                seconds = away.reason and away.reason.params.get("seconds")
                if not seconds and not was_away and patience is None:
                    self._on_away(was_away := True)
                time.sleep(min(seconds, 60) if isinstance(seconds, int) else RETRY_SECONDS)
            else:
                if was_away:
                    self._on_away(False)
                return answer

    @contextmanager
    def following(self, token: str) -> Iterator[Callable[[], None]]:
        """Keeps the seat connected, even while its bot thinks. Gives a function that waits for a change."""
        changed, is_done = Event(), Event()
        sockets: list[ClientConnection] = []

        def listen() -> None:
            address, proxy = f"ws{self._address.removeprefix('http')}/live", not self._is_nearby or None
            while not is_done.is_set():
                with (
                    suppress(OSError, ImportError, WebSocketException),
                    connect(address, proxy=proxy, max_size=_MOST_BYTES, close_timeout=1) as socket,
                ):
                    sockets[:] = [socket]
                    socket.send(json.dumps({"token": token, "brief": True}))
                    while not is_done.is_set():
                        socket.recv()
                        changed.set()
                changed.set()
                is_done.wait(2 * RETRY_SECONDS)

        def wait() -> None:
            changed.wait(_LOOK_SECONDS)
            changed.clear()

        Thread(target=listen, daemon=True).start()
        try:
            yield wait
        finally:
            is_done.set()
            for socket in sockets:
                socket.close()

    @property
    def _address(self) -> str:
        return f"{self.site}/api/rooms/{self.code}"

    def _ask_once(self, method: str, path: str, token: str, body: object) -> Any:
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", "User-Agent": "Ulov"}
        request = urllib.request.Request(self._address + path, data, headers, method=method)
        if token:
            request.add_unredirected_header("Authorization", f"Bearer {token}")
        try:
            try:
                response = self._opener.open(request, timeout=_ANSWER_SECONDS)
            except HTTPError as refusal:
                response = refusal
            with response:
                status, text = response.status, response.read(_MOST_BYTES)
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", None) or error
            if isinstance(cause, ssl.SSLCertVerificationError):
                raise UlovError("table-not-trusted", address=self.site, cause=cause.verify_message) from None
            raise self._away(getattr(cause, "strerror", None) or str(cause)) from None
        try:
            answer = None if status == 204 else json.loads(text)
            problem = _problem(answer) if status >= 300 else None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise self._away(f"HTTP {status}") from None  # A proxy's page, or some other site's.
        if problem and (status in (408, 429) or status >= 500 or problem.code == "no-such-route"):
            raise self._away(f"HTTP {status}").because(problem)
        if problem:
            raise problem
        if not token and response.url.endswith(suffix := f"/api/rooms/{self.code}"):
            self.site = response.url.removesuffix(suffix)  # A POST would not follow it from HTTP to HTTPS.
        return answer

    def _away(self, cause: str) -> Away:
        return Away("table-away", address=self.site, cause=shown(cause))


def _problem(answer: Any) -> UlovError:
    params = {
        key: value if isinstance(value, int) else shown(value) for key, value in answer["params"].items()
    }
    error = UlovError(shown(answer["code"]), **params)
    return error.because(_problem(answer["reason"])) if answer["reason"] else error


def _is_nearby(host: str) -> bool:
    """The system's proxy could not reach a table on this computer or in this home."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(".local")
