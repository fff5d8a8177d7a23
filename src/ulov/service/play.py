"""Looking at a room, moving in it, and taking its record."""

from dataclasses import dataclass, field
from typing import Any

from ulov.core.errors import IllegalMove
from ulov.service import access
from ulov.service.refusals import Conflict, Forbidden, Problem, Refusal, problem_of
from ulov.table.log import Entry
from ulov.table.snapshot import Snapshot, snapshot_of
from ulov.table.table import Table

LONGEST_ID = 64


@dataclass(frozen=True)
class Move:
    id: str
    rev: int
    move: str
    then: list[str] = field(default_factory=list)
    """More decisions of the same turn, such as the rest of a walk. All are made, and undone, as one."""


@dataclass(frozen=True)
class Undo:
    rev: int
    id: str | None = None


@dataclass(frozen=True)
class Trial:
    move: str


@dataclass(frozen=True)
class Verdict:
    refusal: Problem | None


def look(table: Table, token: str | None) -> Snapshot:
    return snapshot_of(table, access.viewer(table, token))


def move(table: Table, token: str | None, request: Move) -> Entry | None:
    """`None` if this move was made before."""
    seat = access.require_seat(table, token)
    if _is_repeat(table, seat, request.id, request.rev):
        return None
    return table.propose_moves(seat, request.id, [request.move, *request.then])


def undo(table: Table, token: str | None, request: Undo) -> Entry | None:
    seat = access.require_seat(table, token)
    return None if _is_repeat(table, seat, request.id, request.rev) else table.propose_undo(seat, request.id)


def why_not(table: Table, token: str | None, trial: Trial) -> Verdict:
    """Why a move would be refused, without making it."""
    seat = access.require_seat(table, token)
    try:
        table.propose_moves(seat, "trial", [trial.move])
    except IllegalMove as error:
        return Verdict(problem_of(error))
    return Verdict(None)


def record(table: Table, tokens: list[str]) -> dict[str, Any]:
    """A record shows every hand, so until the end it needs the consent of every person at the table."""
    consenting = {access.viewer(table, token) for token in tokens}
    people = {number for number, seat in enumerate(table.seats) if seat.is_person}
    if table.moves:  # A freed seat's hand belongs to whoever sits there next, and she has not consented.
        people |= {number for number, seat in enumerate(table.seats) if seat.is_open}
    if table.kind.has_secrets and not table.state.is_over and not (tokens and people <= consenting):
        raise Forbidden("record-is-secret")
    return table.record().to_json()


def checked_id(id: str) -> str:
    if not 1 <= len(id) <= LONGEST_ID:
        raise Refusal("name-length-out-of-range", key="id", most=LONGEST_ID, count=len(id))
    return id


def _is_repeat(table: Table, seat: int, id: str | None, rev: int) -> bool:
    if id is not None and table.has_accepted(seat, checked_id(id)):
        return True
    if rev != table.rev:
        raise Conflict("stale-rev")
    return False
