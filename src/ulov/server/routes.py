"""The requests that only a server can answer. They join the table in `service/routes.py`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import ulov
from ulov import assets
from ulov.printing import Booklet, KitPart, Paper, kit_parts, make_pdf, print_warning
from ulov.server import addresses
from ulov.server.computer import computer_routes
from ulov.server.door import Door
from ulov.server.roster import ROSTER_ROUTES
from ulov.server.sheet import SHEET_ROUTES
from ulov.server.takeaway import takeaway_routes
from ulov.service.calls import Call, Download, Route
from ulov.service.classes.routes import CLASS_ROUTES
from ulov.service.families.keeper import Keeper
from ulov.service.families.routes import family_routes
from ulov.service.refusals import Problem, problem_of
from ulov.service.rooms.opening import named_edition
from ulov.service.work import Rank
from ulov.wording import Language

_PRINT_AS_REQUESTS, _PARTS_AS_REQUESTS = 50, 10


@dataclass(frozen=True)
class Health:
    version: str


@dataclass(frozen=True)
class Invitation:
    addresses: list[str]
    """Base URLs, the best first. With none, the page's own is the one to pass on."""
    loopback_only: bool
    """No other device can reach this table until its owner lets them in."""


@dataclass(frozen=True)
class PrintRequest:
    game: str
    edition: str | dict[str, Any] = "classic"
    language: Language = "en"
    paper: Paper = "a4"
    outline: bool = False
    booklet: Booklet = "kit"
    part: str | None = None
    """One part of the full kit, to print alone."""
    second_language: Language | None = None
    """To stand beside the first on a worksheet."""


def server_routes(door: Door, check_database: Callable[[], Awaitable[None]]) -> tuple[Route, ...]:
    return (
        Route("GET", "/health", "anybody", None, partial(health, check_database)),
        Route("GET", "/invitation", "anybody", None, partial(invitation, door)),
        Route("POST", "/print", "anybody", PrintRequest, print_edition),
        Route("POST", "/print/check", "anybody", PrintRequest, check_print),
        Route("POST", "/print/parts", "anybody", PrintRequest, list_parts),
        *CLASS_ROUTES,
        *ROSTER_ROUTES,
        *SHEET_ROUTES,
        *family_routes(Keeper(door.settings.has_door, door.settings.keep_days)),
        *computer_routes(door),
        *takeaway_routes(door.settings.page or assets.PAGE),
    )


async def health(check_database: Callable[[], Awaitable[None]], call: Call) -> Health:
    """200 when the server is ready and its database answers and takes writes."""
    await check_database()
    return Health(ulov.__version__)


async def invitation(door: Door, call: Call) -> Invitation:
    """Only a browser on this very computer learns its adapters. Any other has an address that works."""
    if not call.request.is_local:
        return Invitation([], loopback_only=False)
    urls = await call.work(Rank.BRIEF, addresses.invitation_urls, door.settings)
    return Invitation(urls, loopback_only=addresses.is_loopback(door.settings.host))


async def print_edition(call: Call, request: PrintRequest) -> Download:
    """A print-and-play kit, a part of one or a worksheet, as a PDF. It takes a few seconds."""
    edition = named_edition(request.game, request.edition)
    call.count_as(_PRINT_AS_REQUESTS)
    options = (request.language, request.paper, request.outline, request.booklet, request.part)
    pdf = await call.work(Rank.BULK, make_pdf, edition, *options, request.second_language)
    return Download(f"ulov-{edition.game}-{request.part or request.booklet}.pdf", "application/pdf", pdf)


async def list_parts(call: Call, request: PrintRequest) -> list[KitPart]:
    """What can be printed alone of this edition's full kit."""
    edition = named_edition(request.game, request.edition)
    call.count_as(_PARTS_AS_REQUESTS)
    return await call.work(Rank.BULK, kit_parts, edition, request.paper)


async def check_print(call: Call, request: PrintRequest) -> list[Problem]:
    """What will not come out on paper as it is on the screen."""
    warning = await call.work(Rank.BULK, print_warning, named_edition(request.game, request.edition))
    return [problem_of(warning)] if warning else []
