"""The editions workshop. Editions live in the browser: nothing here is saved."""

from fastapi import APIRouter, Request, Response

from ulov.core.fields import Limits
from ulov.server.answers import answer
from ulov.server.calls import Call
from ulov.server.routes.review import FILE_BODY
from ulov.service import tryout, workshop
from ulov.service.tryout import Findings, Tryout
from ulov.service.workshop import Draft, DraftVerdict, EditionFile

router = APIRouter(prefix="/workshop")


@router.get("/limits", response_model=dict[str, Limits])
def edition_limits() -> Response:
    """For each game, the numbers and words that an edition may hold."""
    return answer(workshop.limits())


@router.post("/check", response_model=DraftVerdict)
def check_edition(draft: Draft) -> Response:
    """What is wrong with an edition, or else how many it seats."""
    return answer(workshop.check(draft))


@router.post("/read", response_model=Draft, openapi_extra=FILE_BODY)
async def read_edition(request: Request, call: Call) -> Response:
    """The edition in a TOML file, which is sent byte for byte."""
    return answer(await call.work(workshop.read_file, await request.body()))


@router.post("/write", response_model=EditionFile)
def write_edition(draft: Draft) -> Response:
    """An edition as the text of a TOML file."""
    return answer(workshop.write_file(draft))


@router.post("/try", response_model=Findings)
async def try_edition(wish: Tryout, call: Call) -> Response:
    """One batch of games between bots. Send each answer's `tally` back until `progress` is 1."""
    return answer(await call.work(tryout.play_on, wish))
