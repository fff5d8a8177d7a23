"""How other devices can reach this table."""

import asyncio
from dataclasses import dataclass

import segno
from fastapi import APIRouter, Response

from ulov.server import addresses
from ulov.server.answers import answer
from ulov.server.calls import Call, Caller
from ulov.server.guard import name_in
from ulov.service.refusals import Refusal

router = APIRouter()

LONGEST_QR_BYTES = 400

_QR_AS_REQUESTS = 10
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


@dataclass(frozen=True)
class Invitation:
    addresses: list[str]
    """Base URLs, the best first. With none, the page's own is the one to pass on."""
    loopback_only: bool
    """No other device can reach this table until it is started with `--lan`."""


@dataclass(frozen=True)
class QrWish:
    text: str


@dataclass(frozen=True)
class QrCode:
    rows: list[str]
    """`1` is a dark module. The quiet border is left to the page."""


@router.get("/invitation", response_model=Invitation)
async def invitation(call: Call) -> Response:
    """Only a browser on this very computer learns its adapters. Any other has an address that works."""
    settings = call.house.settings
    if not _is_at_this_computer(call):
        return answer(Invitation([], loopback_only=False))
    urls = await asyncio.to_thread(addresses.invitation_urls, settings)
    return answer(Invitation(urls, loopback_only=addresses.is_loopback(settings.host)))


@router.post("/qr", response_model=QrCode)
async def qr_code(wish: QrWish, call: Call) -> Response:
    """A link as a QR code."""
    data = wish.text.encode(errors="replace")
    if not 1 <= len(data) <= LONGEST_QR_BYTES:
        raise Refusal("text-length-out-of-range", key="text", most=LONGEST_QR_BYTES, count=len(data))
    call.house.rates.requests.spend(call.address, _QR_AS_REQUESTS)
    code = await asyncio.to_thread(segno.make_qr, data, error="m")
    return answer(QrCode(["".join(map(str, row)) for row in code.matrix]))


def _is_at_this_computer(call: Caller) -> bool:
    headers, client = call.connection.headers, call.connection.client
    return (
        client is not None
        and addresses.is_loopback(client.host)
        and addresses.is_loopback(name_in(headers.get("host", "")))
        and not any(name in headers for name in _PROXY_HEADERS)
    )
