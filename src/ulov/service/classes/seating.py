"""Keeping a class's rooms as its register says: whose token holds each seat, and what she is called."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from functools import partial

from ulov.classroom.register import Pupil, Register
from ulov.core.setup import Colour, Difficulty
from ulov.service.journal import Change, Journals
from ulov.service.rooms.naming import with_seats_changed
from ulov.service.rooms.room import Room
from ulov.table.log import Seat, Seating

ROBOT: Difficulty = "easy"


def seat_for(pupil: Pupil | None, seat: Seat) -> Seat:
    """A robot that stands in for her stays, unless she comes with another device."""
    if pupil is None:
        return replace(seat, name=ROBOT, bot=ROBOT, keys=(), is_person=False)
    bot, keys = (seat.bot, seat.keys) if pupil.key in seat.keys else (None, (pupil.key,))
    return replace(seat, name=pupil.label, bot=bot, keys=keys, is_person=True)


async def match(
    room: Room, register: Register, latest: Callable[[], Awaitable[Register]], arriving: Mapping[Colour, int]
) -> None:
    """A pupil who is `arriving` takes the seat of that colour from any robot.

    The two are saved apart, so the register is read again after each change. Then whichever of two processes
    writes last has seen what the other did.
    """

    def change(rev: int, register: Register) -> Change[None]:
        seating = _matched(register, room.table.seating, arriving)
        # If the room has moved on, it may have been matched with a later register than ours.
        is_due = room.rev == rev and seating != room.table.seating
        return Change(room.table.propose_seating(seating) if is_due else None, None)

    while _matched(register, room.table.seating, arriving) != (before := room.table.seating):
        await room.journals.change(room, partial(change, room.rev, await latest()))
        register = await latest()
        # A process that had not heard of her removal may have written her name since the log was cleared.
        if not register.removed_keys.isdisjoint(key for seat in before.seats for key in seat.keys):
            await forget_removed(room.journals, room.code, register)


async def forget_removed(journals: Journals, code: str, register: Register) -> None:
    """Takes the names of removed pupils out of a room's log."""
    if gone := register.removed_keys:
        await journals.rewrite(code, partial(with_seats_changed, gone, lambda seat: replace(seat, name="?")))


def _matched(register: Register, seating: Seating, arriving: Mapping[Colour, int]) -> Seating:
    def matched(seat: Seat) -> Seat:
        if seat.colour in arriving:
            return seat_for(register.pupils.get(arriving[seat.colour]), replace(seat, bot=None))
        id = register.id_with(seat.keys)
        return seat if id is None else seat_for(register.pupils.get(id), seat)

    hosts = tuple(dict.fromkeys((*seating.host_keys, *register.teacher_keys)))
    return replace(seating, seats=tuple(map(matched, seating.seats)), host_keys=hosts)
