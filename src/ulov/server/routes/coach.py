"""The coach at a table."""

from fastapi import APIRouter, Response

from ulov.server.answers import answer
from ulov.server.calls import Call
from ulov.service import coach
from ulov.service.coach import Advice

router = APIRouter()


@router.get("/rooms/{code}/coach", response_model=Advice)
async def advice(code: str, call: Call) -> Response:
    """The chances of the caller's moves, and a hint, from what her seat may know."""
    question = coach.question((await call.room(code)).table, call.token)
    takes_thought = len(question.moves) > 1
    return answer(await call.work(coach.advise, question) if takes_thought else coach.advise(question))
