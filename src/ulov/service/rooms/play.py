"""Looking at a room, moving in it, and taking its record."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from ulov.core.errors import IllegalMove
from ulov.service import access
from ulov.service.calls import Call
from ulov.service.journal import Change
from ulov.service.refusals import Conflict, Forbidden, Problem, Refusal, TooMany, problem_of
from ulov.service.rooms.room import Room
from ulov.table.snapshot import Snapshot
from ulov.table.table import Proposal, Table

LONGEST_ID = 64
UNDO_SECONDS = 4
"""A program thinks in no time, so it is kept waiting while a move is shown and can be taken back."""


@dataclass(frozen=True)
class Move:
    id: str
    rev: int
    move: str
    then: list[str] = field(default_factory=list)
    """More decisions of the same turn, such as the rest of a walk, or more real dice of one throw.

    All are made, and undone, as one.
    """
    brief: bool = False
    """Whether the answer may leave out the events up to `rev`."""
    linger: bool = False
    """Whether a bot that is next should wait a moment, in which this move can be taken back."""
    hold: bool = False
    """The page's own: whether a bot that is next should wait until a seat asks for its turn."""


@dataclass(frozen=True)
class BotsTurn:
    rev: int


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


async def look(call: Call) -> Snapshot:
    """What the caller's seat may know. With no token, or the host's, that is what an onlooker sees."""
    await call.look()
    return call.room.snapshot(call.seat)


async def move(call: Call, request: Move) -> Snapshot:
    """Make a move. An `id` that this seat has had accepted before changes nothing."""
    moves = [request.move, *request.then]

    def propose(table: Table, seat: int) -> Proposal:
        proposal = table.propose_moves(seat, request.id, moves, request.linger or request.hold)
        if table.seats[seat].program:
            _leave_time_to_undo(call.room)
        call.room.lingers_at = table.rev + 1 if request.linger and not proposal.is_final else None
        call.room.is_paced = request.hold
        return replace(proposal, is_held=request.hold)

    await _make_once(call, request, propose)
    return call.room.snapshot(call.seat, request.rev if request.brief else None)


async def let_bot_play(call: Call, request: BotsTurn) -> None:
    """Let the bot that is due at `rev` play its turn. A bot after it waits to be asked again."""
    table = await call.look()
    if table.rev == request.rev and table.is_bot_due:
        call.room.is_held, call.room.is_paced = False, True
        call.services.journals.on_bot_due(table.code)


async def undo(call: Call, request: Undo) -> Snapshot:
    """Take back one's last decision or real dice, if no draw, no secret and nobody else's move came since."""
    await _make_once(call, request, lambda table, seat: table.propose_undo(seat, request.id))
    return call.room.snapshot(call.seat)


async def why_not(call: Call, trial: Trial) -> Verdict:
    """Why a move would be refused, without making it."""
    table = await call.look()
    assert call.seat is not None
    try:
        table.propose_moves(call.seat, "trial", [trial.move])
    except IllegalMove as error:
        return Verdict(problem_of(error))
    return Verdict(None)


async def record(call: Call) -> dict[str, Any]:
    """A record shows every hand, so until the end it needs every person's token, joined by commas."""
    table = await call.look()
    consenting = {access.admit("viewer", table, token) for token in call.tokens}
    people = {number for number, seat in enumerate(table.seats) if seat.is_person}
    if not people & consenting:  # A program's hand is like any robot's, but only to a person at the table.
        people |= {number for number, seat in enumerate(table.seats) if seat.program and seat.keys}
    if table.moves:  # A freed seat's hand belongs to whoever sits there next, and she has not consented.
        people |= {number for number, seat in enumerate(table.seats) if seat.is_open}
    # In a class, a latecomer may take over any robot's hand.
    is_agreed = consenting and people <= consenting and not table.setup.of_class
    if table.setup.is_secret and not table.state.is_over and not is_agreed:
        raise Forbidden("record-is-secret")
    return table.record().to_json()


async def edition(call: Call) -> dict[str, Any]:
    """The room's edition, in the shape of its file."""
    return (await call.look()).setup.game.edition.to_table()


def checked_id(id: str) -> str:
    if not 1 <= len(id) <= LONGEST_ID:
        raise Refusal("name-length-out-of-range", key="id", most=LONGEST_ID, count=len(id))
    return id


def _leave_time_to_undo(room: Room) -> None:
    """Only where the last player asked that robots should wait."""
    seconds = room.changed_at + UNDO_SECONDS - time.monotonic()
    if seconds > 0 and room.table.undoer is not None and (room.is_held or room.lingers_at == room.table.rev):
        raise TooMany("undo-may-come", seconds=math.ceil(seconds))


async def _make_once(call: Call, request: Move | Undo, propose: Callable[[Table, int], Proposal]) -> None:
    def change(table: Table) -> Change[None]:
        assert call.seat is not None
        if request.id is not None and table.has_accepted(call.seat, checked_id(request.id)):
            return Change(None, None)
        if request.rev != table.rev:
            raise Conflict("stale-rev")
        return Change(propose(table, call.seat), None)

    await call.change(change)
