"""Looking back at a game. Each request brings the record's bytes, so nothing is kept between them."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, replace
from typing import Any

from ulov.coach import review as coach
from ulov.coach.ideas import Search, SecondLook, search_on
from ulov.coach.review import Luck
from ulov.core.errors import UlovError
from ulov.core.plain import dumps
from ulov.core.record import Record
from ulov.records import decode_record
from ulov.service.calls import Call
from ulov.service.reading import read_as
from ulov.service.refusals import Refusal
from ulov.service.work import Rank
from ulov.table.replay import tables_at
from ulov.table.snapshot import Snapshot, snapshot_of

WINDOW = 50
"""Snapshots in one answer."""
_LONGEST_SEARCH = 32 * 1024
"""In bytes, unpacked."""


@dataclass(frozen=True)
class Review:
    record: dict[str, Any]
    """As it would be saved, whatever shape the file was in."""
    steps: int
    """A replay has one snapshot before each step, and one after the last."""
    window: int
    end: Snapshot
    luck: list[Luck]


@dataclass(frozen=True)
class Window:
    first: int
    snapshots: list[Snapshot]


@dataclass(frozen=True)
class From:
    first: int = 0


@dataclass(frozen=True)
class Choices:
    looks: list[SecondLook]
    """The ideas that this request has confirmed."""
    thinking: list[int]
    """The seats that may yet get more."""
    is_sampled: bool
    """Whether the game is too long for every decision to be looked at."""
    resume: str | None
    """What to send for more, or nothing when the search is over."""


@dataclass(frozen=True)
class Resume:
    resume: str = ""


async def find_ideas(call: Call, data: bytes) -> Choices:
    """A short spell of the search for better moves. The whole takes far longer than the rest of a review."""
    return await call.work(Rank.BULK, choices, data, call.params.resume)


async def show_window(call: Call, data: bytes) -> Window:
    """Some snapshots of the replay, from the one after `first` steps."""
    return await call.work(Rank.BULK, window, data, call.params.first)


def review(data: bytes) -> Review:
    """Check a record, and set each player's catch against what her tries bring on average."""
    record, starts = _read(data)
    (end,) = _snapshots(record, starts[-1:], len(starts) - 1)
    return Review(record.to_json(), len(starts) - 1, WINDOW, end, coach.luck(record, starts))


def choices(data: bytes, resume: str = "") -> Choices:
    record, starts = _read(data)
    search = _unpacked(resume) if resume else Search()
    looks, thinking = search_on(record, starts, search)
    return Choices(looks, thinking, search.is_sampled, _packed(search) if thinking else None)


def window(data: bytes, first: int) -> Window:
    """Each snapshot is the view of the player on turn."""
    record, starts = _read(data)
    if first not in range(len(starts)):
        raise Refusal("number-out-of-range", key="first", least=0, most=len(starts) - 1, value=first)
    before = max(0, first - 1)  # The step that leads to the first snapshot tells that one's events.
    return Window(first, _snapshots(record, starts[before : first + WINDOW], before)[first - before :])


def _packed(search: Search) -> str:
    """Short enough for an address."""
    return urlsafe_b64encode(zlib.compress(dumps(search).encode())).decode()


def _unpacked(resume: str) -> Search:
    try:
        text = zlib.decompressobj().decompress(urlsafe_b64decode(resume), _LONGEST_SEARCH)
        return read_as(Search, json.loads(text))
    except (ValueError, RecursionError, zlib.error, UlovError):
        raise Refusal("request-value-wrong", key="resume") from None


def _read(data: bytes) -> tuple[Record, list[int]]:
    record = decode_record(data)
    record.replay()
    return record, coach.step_starts(record)


def _snapshots(record: Record, starts: list[int], first: int) -> list[Snapshot]:
    return [
        replace(snapshot_of(table, table.state.seat, is_playing=False, is_brief=True), rev=rev)
        for rev, table in enumerate(tables_at(record, starts), first)
    ]
