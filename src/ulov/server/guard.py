"""What every request passes first: the Host and Origin checks, and the limits on size and rate."""

import re
from functools import lru_cache
from ipaddress import ip_address

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ulov.core.errors import UlovError, shown
from ulov.server.addresses import is_loopback
from ulov.server.answers import refuse
from ulov.server.bodies import Bodies, check_values
from ulov.server.rates import Rates, household
from ulov.server.settings import Settings
from ulov.service.refusals import Forbidden

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

_ALWAYS = [(b"x-content-type-options", b"nosniff")]
_FOR_API = [*_ALWAYS, (b"cache-control", b"no-store")]
_FOR_PAGE = [
    *_ALWAYS,
    (b"content-security-policy", POLICY.encode()),
    (b"referrer-policy", b"same-origin"),
]
_AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d{1,5})?")
_HOME_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal")
_UNTYPED = (b"application/x-www-form-urlencoded", b"")


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, rates: Rates) -> None:
        self._app = app
        self._rates = rates
        self._bodies = Bodies(rates)
        self._base_path = settings.base_path
        self._allowed = set(settings.allowed_hosts)
        self._is_on_loopback = is_loopback(settings.host)
        self._own_name = settings.host.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if self._base_path and scope["path"].startswith(self._base_path + "/"):
            scope["path"] = scope["path"].removeprefix(self._base_path)
        is_api = scope["path"].startswith("/api/")
        headers, address = dict(scope["headers"]), address_of(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *(_FOR_API if is_api else _FOR_PAGE)]
            await send(message)

        try:
            self._check_host(headers)
            self._check_origin(headers)
            if is_api:
                self._rates.requests.spend(address)
            if is_api and scope["type"] == "http":
                await self._serve_api(scope, receive, send_with_headers, headers, address)
            else:
                await self._app(scope, receive, send_with_headers)
        except UlovError as error:
            await refuse(error)(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass

    async def _serve_api(
        self, scope: Scope, receive: Receive, send: Send, headers: dict[bytes, bytes], address: str
    ) -> None:
        if headers.get(b"content-type", b"") in _UNTYPED:  # As `curl -d` sends JSON.
            headers[b"content-type"] = b"application/json"
            scope["headers"] = list(headers.items())
        async with self._bodies.read(receive, address, int(headers.get(b"content-length", 0))) as body:
            if b"json" in headers[b"content-type"].lower():
                check_values(body)
            unread: list[Message] = [{"type": "http.request", "body": body}]

            async def receive_again() -> Message:
                return unread.pop() if unread else await receive()

            await self._app(scope, receive_again, send)

    def _check_host(self, headers: dict[bytes, bytes]) -> None:
        """A foreign site can point its own name at this computer, but it cannot send one of ours."""
        authority = headers.get(b"host", b"").decode("latin-1")
        name = name_in(authority)
        if name in self._allowed or is_loopback(name):
            return
        if self._is_on_loopback or not (name == self._own_name or _is_unclaimable(name)):
            raise Forbidden("host-not-allowed", host=shown(name or authority))

    def _check_origin(self, headers: dict[bytes, bytes]) -> None:
        if b"origin" not in headers:
            return
        authority = headers[b"origin"].lower().partition(b"://")[2]
        # A page cannot set `X-Forwarded-Host` for another site without a preflight, which is never granted.
        ours = (headers.get(name, b"").lower() for name in (b"host", b"x-forwarded-host"))
        if not authority or not (authority in ours or name_in(authority.decode("latin-1")) in self._allowed):
            raise Forbidden("origin-not-allowed")


def address_of(scope: Scope) -> str:
    return household(scope["client"][0]) if scope.get("client") else ""


@lru_cache(maxsize=256)
def name_in(authority: str) -> str:
    """A host's name or address without its port, or nothing if it is not well formed."""
    match = _AUTHORITY.fullmatch(authority.strip().lower())
    return (match[1] or match[2]).removesuffix(".") if match else ""


def _is_unclaimable(name: str) -> bool:
    """An address, or a name that only the home network can give out."""
    try:
        ip_address(name)
    except ValueError:
        return bool(name) and ("." not in name or name.endswith(_HOME_ENDINGS))
    return True
