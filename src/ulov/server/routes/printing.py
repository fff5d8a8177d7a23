"""A game to print and cut out."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Response

from ulov import games
from ulov.printing import Booklet, Paper, make_pdf
from ulov.server.calls import Call
from ulov.wording import Language

router = APIRouter()

_PDF = "application/pdf"
_PRINT_AS_REQUESTS = 50


@dataclass(frozen=True)
class PrintWish:
    game: str
    edition: str | dict[str, Any] = "classic"
    """A shipped name or a whole table, never a path."""
    language: Language = "en"
    paper: Paper = "a4"
    outline: bool = False
    booklet: Booklet = "kit"


@router.post("/print", response_class=Response, responses={200: {"content": {_PDF: {}}}})
async def print_edition(wish: PrintWish, call: Call) -> Response:
    """A print-and-play kit or a worksheet, as a PDF. It takes a few seconds."""
    if isinstance(wish.edition, dict):
        edition = games.check_game(games.parse_edition(wish.edition), wish.game)
    else:
        edition = games.shipped_edition(wish.game, wish.edition)
    call.house.rates.requests.spend(call.address, _PRINT_AS_REQUESTS)
    pdf = await call.work(make_pdf, edition, wish.language, wish.paper, wish.outline, wish.booklet)
    disposition = f'attachment; filename="ulov-{edition.game}-{wish.booklet}.pdf"'
    return Response(pdf, media_type=_PDF, headers={"Content-Disposition": disposition})
