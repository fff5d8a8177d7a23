"""A child's new name, or her deletion, reaches every game that she sat in.

A seat holds only her tag, which anybody may see. Only a caller with her id may do this.
"""

import json
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from ulov.core.plain import to_text
from ulov.core.setup import ChildTag, Colour
from ulov.service import access
from ulov.service.calls import Call
from ulov.service.journal import Change, Journals
from ulov.service.refusals import Conflict, Damaged, NotFound
from ulov.service.rooms.opening import checked_name
from ulov.service.rooms.room import Room
from ulov.service.store import Listing
from ulov.table.log import Entry, Seat, Standing
from ulov.table.table import Table

ROOMS_AT_ONCE = 25

_UNREADABLE = (Damaged, NotFound, Conflict, ValueError, LookupError, TypeError)
"""One room that is damaged, full or just deleted must not keep her name in the others."""


@dataclass(frozen=True)
class Naming:
    id: str
    name: str | None
    """`None` for a child who has been deleted."""
    nickname_of: Colour | None = None
    """Her name is only that of this colour."""
    after: str = ""


@dataclass(frozen=True)
class Named:
    after: str | None
    """To be sent with the next request, until there is none."""


@dataclass(frozen=True)
class Sitter:
    child: ChildTag
    name: str
    nicknamed: bool = False


async def name_child(call: Call, naming: Naming) -> Named:
    """Rename or erase a child in some of her games. It is safe to repeat."""
    journals, tag = call.services.journals, access.tag_of(naming.id)
    name = None if naming.name is None else checked_name(naming.name)
    call.services.rates.admit_room(call.request.address)  # It may read through every room.

    def renamed(seat: Seat) -> Seat:
        nicknamed = naming.nickname_of == seat.colour
        is_right = seat.child != tag or (nicknamed and seat.nicknamed)
        return seat if is_right else replace(seat, name=name, nicknamed=nicknamed)

    found = await call.services.store.mentioning(Room.kind, f'"{tag}"', naming.after[:100], ROOMS_AT_ONCE)
    for listing in found:
        with suppress(*_UNREADABLE):
            if name is None:
                await _erase(journals, listing.code, tag)
            elif any(renamed(seat) != seat for seat in _seats_in(listing)):
                await _reseat(journals, listing.code, lambda table, seat: renamed(seat))
    return Named(found[-1].code if len(found) == ROOMS_AT_ONCE else None)


async def name_seat(call: Call, sitter: Sitter) -> None:
    """Say which child sits here. What the seat's present player has caught is hers."""
    name = checked_name(sitter.name)

    def change(table: Table) -> Change[None]:
        if call.params.seat not in range(len(table.seats)):
            raise NotFound("no-such-seat")
        if table.setup.of_class:
            raise Conflict("seat-is-in-class")
        if not (hers := table.seats[call.params.seat]).is_person:
            raise Conflict("seat-has-no-person")
        named = replace(hers, child=sitter.child, name=name, nicknamed=sitter.nicknamed)
        return _quietly(call.room, lambda table, seat: named if seat is hers else seat)

    await call.change(change)


def _seats_in(listing: Listing) -> tuple[Seat, ...]:
    return Standing.from_json(json.loads(listing.standing)).seating.seats


async def _reseat(journals: Journals, code: str, changed: Callable[[Table, Seat], Seat]) -> None:
    if room := await journals.find(Room, code):
        await journals.change(room, partial(_quietly, room, changed))


def _quietly(room: Room, changed: Callable[[Table, Seat], Seat]) -> Change[None]:
    """It sets no bot going that nobody is looking at, and does not count as playing."""
    table = room.table
    seating = replace(table.seating, seats=tuple(changed(table, seat) for seat in table.seats))
    if seating == table.seating:
        return Change(None, None)
    proposal = table.work_out(Entry(seating=seating))
    return Change(replace(proposal, is_held=room.is_held or not room.is_watched, is_quiet=True), None)


async def _erase(journals: Journals, code: str, tag: str) -> None:
    """A game of hers alone goes. In any other she is called by her colour, and a robot plays on for her."""
    saved = await journals.store.log_after(code, 0)
    entries = [
        Entry.from_json(json.loads(text)) for text in (saved.entries if saved else ()) if "seating" in text
    ]
    seats = {seat for entry in entries if entry.seating for seat in entry.seating.seats}
    tagged = [seat for seat in seats if seat.child == tag]
    # These include the entries from before her seat named her.
    hers = {
        seat
        for seat in seats
        if seat.child in (tag, None)
        and any(seat.colour == each.colour and seat.has_person_of(each) for each in tagged)
    }
    if hers and all(seat.bot and not seat.is_person for seat in seats - hers):
        await journals.delete(Room, code)
        return

    def left(table: Table, seat: Seat) -> Seat:
        if seat.child != tag or seat == _nameless(seat):
            return seat
        return replace(_nameless(seat), bot=seat.bot or (None if table.state.is_over else "easy"))

    await _reseat(journals, code, left)
    keys = {key for seat in hers for key in seat.keys}
    await journals.rewrite(code, partial(with_seats_changed, keys, _nameless))


def _nameless(seat: Seat) -> Seat:
    return replace(seat, name=seat.colour, nicknamed=True)


def with_seats_changed(keys: Collection[str], changed: Callable[[Seat], Seat], text: str) -> str:
    """A saved entry, with each seat changed that one of these keys holds."""
    if not any(key in text for key in keys):
        return text
    entry = Entry.from_json(json.loads(text))
    if entry.seating is None:
        return text
    seats = tuple(
        changed(seat) if any(key in keys for key in seat.keys) else seat for seat in entry.seating.seats
    )
    if seats == entry.seating.seats:  # A browser's store gives the same entry back in other letters.
        return text
    return to_text(replace(entry, seating=replace(entry.seating, seats=seats)).to_json())
