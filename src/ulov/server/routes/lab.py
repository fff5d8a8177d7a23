"""The probability lab. Nothing here belongs to a room, or is saved."""

import asyncio
from random import Random

from fastapi import APIRouter, Response

from ulov.server.answers import answer
from ulov.server.calls import Call, Caller
from ulov.service import lab
from ulov.service.lab import LabBatch, LabCast, LabOdds, LabPuzzle, LabRepeats, LabThrow, LabWait

router = APIRouter(prefix="/lab")

THROWS_PER_REQUEST = 250
"""A large batch counts as several requests, so that it cannot crowd out the games."""


@router.post("/odds", response_model=LabOdds)
def odds(cast: LabCast) -> Response:
    """The exact chance of a catch, and of each total."""
    return answer(lab.odds(cast))


@router.post("/throws", response_model=list[LabThrow])
async def throws(batch: LabBatch, call: Call) -> Response:
    """From 1 to 1,000 throws, each judged by the rule."""
    _spend(call, batch.times)
    return answer(await asyncio.to_thread(lab.throw, batch, Random()))


@router.post("/waits", response_model=list[LabWait])
async def waits(repeats: LabRepeats, call: Call) -> Response:
    """From 1 to 1,000 runs without a six, each with the throw that came next."""
    _spend(call, repeats.times)
    return answer(await asyncio.to_thread(lab.waits, repeats, Random()))


@router.post("/puzzle", response_model=LabPuzzle)
def puzzle() -> Response:
    """Dice from which to pick those that make a number exactly."""
    return answer(lab.puzzle(Random()))


def _spend(call: Caller, times: int) -> None:
    if 0 < times <= lab.MOST_THROWS:
        call.house.rates.requests.spend(call.address, times // THROWS_PER_REQUEST)
