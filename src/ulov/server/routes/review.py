"""Looking back at a game. The body of each request is a record's file, byte for byte."""

from fastapi import APIRouter, Request, Response

from ulov.coach.review import Choices
from ulov.server.answers import answer
from ulov.server.calls import Call
from ulov.service import review
from ulov.service.review import Review, Window

router = APIRouter()

FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


@router.post("/review", response_model=Review, openapi_extra=FILE_BODY)
async def open_review(request: Request, call: Call) -> Response:
    """Check a record, and set each player's catch against what her tries bring on average."""
    return answer(await call.work(review.review, await request.body()))


@router.post("/review/choices", response_model=Choices, openapi_extra=FILE_BODY)
async def review_choices(request: Request, call: Call) -> Response:
    """Each player's decisions that are worth another look."""
    return answer(await call.work(review.choices, await request.body()))


@router.post("/review/window", response_model=Window, openapi_extra=FILE_BODY)
async def review_window(request: Request, call: Call, first: int = 0) -> Response:
    """Some snapshots of the replay, from the one after `first` steps."""
    return answer(await call.work(review.window, await request.body(), first))
