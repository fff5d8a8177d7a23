"""Looking at a room and moving in it."""

from typing import Any

from fastapi import APIRouter, Response

from ulov.server.answers import answer, answer_json
from ulov.server.calls import Call
from ulov.service import access, play
from ulov.service.play import Move, Trial, Undo, Verdict
from ulov.table.snapshot import Snapshot

router = APIRouter()


@router.post("/rooms/{code}/moves", response_model=Snapshot)
async def move(code: str, request: Move, call: Call) -> Response:
    """Make a move. An `id` that this seat has had accepted before changes nothing."""
    room = await call.room(code, to_change=True)
    await call.house.host.append(room, lambda table: play.move(table, call.token, request))
    return answer_json(room.snapshot(access.viewer(room.table, call.token)))


@router.get("/rooms/{code}", response_model=Snapshot)
async def look(code: str, call: Call) -> Response:
    """What the caller's seat may know. With no token, or the host's, that is what an onlooker sees."""
    room = await call.room(code)
    return answer_json(room.snapshot(access.viewer(room.table, call.token)))


@router.post("/rooms/{code}/undo", response_model=Snapshot)
async def undo(code: str, request: Undo, call: Call) -> Response:
    """Take back the last decision of this turn, if no chance step and no secret has come since."""
    room = await call.room(code, to_change=True)
    await call.house.host.append(room, lambda table: play.undo(table, call.token, request))
    return answer_json(room.snapshot(access.viewer(room.table, call.token)))


@router.post("/rooms/{code}/why", response_model=Verdict)
async def why_not(code: str, trial: Trial, call: Call) -> Response:
    """Why a move would be refused, without making it."""
    return answer(play.why_not((await call.room(code)).table, call.token, trial))


@router.get("/rooms/{code}/record", response_model=dict[str, Any])
async def record(code: str, call: Call) -> Response:
    """The record. That of an unfinished card game needs every person's token, joined by commas."""
    return answer(play.record((await call.room(code)).table, call.tokens))
