"""Sitting down, and the host's changes to the seating."""

from dataclasses import dataclass, replace

from ulov.core.record import Level
from ulov.service import access
from ulov.service.play import checked_id
from ulov.service.refusals import Conflict, NotFound
from ulov.service.rooms import checked_name
from ulov.table.log import Entry, Seat
from ulov.table.table import Table


@dataclass(frozen=True)
class Guest:
    name: str
    id: str | None = None
    """A secret of the guest's own. A retry with the same one gets the same seat."""


@dataclass(frozen=True)
class Seated:
    seat: int
    token: str


@dataclass(frozen=True)
class StandIn:
    bot: Level | None
    """`None` gives the seat back to its person."""


@dataclass(frozen=True)
class Holdings:
    seats: list[int | None]
    """For each token sent, the seat that it holds now."""
    host: bool


def join(table: Table, guest: Guest) -> tuple[Entry | None, Seated]:
    name = checked_name(guest.name)
    token = (
        access.new_token()
        if guest.id is None
        else access.token_for_claim(table.setup.salt, checked_id(guest.id))
    )
    if (number := access.find_seat(table, token)) is not None:
        return None, Seated(number, token)
    for number, seat in enumerate(table.seats):
        if seat.is_open:
            return _reseat(table, number, Seat(seat.colour, name, None, (access.key_of(token),))), Seated(
                number, token
            )
    raise Conflict("no-seat-left")


def holdings(table: Table, tokens: list[str]) -> Holdings:
    return Holdings(
        seats=[access.find_seat(table, token) for token in tokens],
        host=any(access.is_host(table, token) for token in tokens),
    )


def stand_in(table: Table, token: str | None, number: int, wish: StandIn) -> Entry | None:
    """Let a bot play any seat, or give one back to its person. `None` if that is how things stand."""
    seat = _own_or_hosted(table, token, number)
    if wish.bot == seat.bot:
        return None
    if wish.bot is None and not seat.is_person:
        raise Conflict("seat-has-no-person")
    return _reseat(table, number, replace(seat, bot=wish.bot, name=seat.name or wish.bot))


def move_to_device(table: Table, token: str | None, number: int) -> tuple[Entry, Seated]:
    """A new token for a seat. The old ones stop working, so nobody can look at a hand unnoticed."""
    seat = _own_or_hosted(table, token, number)
    if not seat.is_person:
        raise Conflict("seat-has-no-person")
    fresh = access.new_token()
    return _reseat(table, number, replace(seat, keys=(access.key_of(fresh),))), Seated(number, fresh)


def vacate(table: Table, token: str | None, number: int) -> Entry | None:
    """Open a seat again. Play waits until a guest or a bot takes it."""
    seat = _own_or_hosted(table, token, number)
    return None if seat.is_open else _reseat(table, number, Seat(seat.colour))


def _own_or_hosted(table: Table, token: str | None, number: int) -> Seat:
    if access.require_member(table, token) != number:
        access.require_host(table, token)
    if number not in range(len(table.seats)):
        raise NotFound("no-such-seat")
    return table.seats[number]


def _reseat(table: Table, number: int, seat: Seat) -> Entry:
    seats = (*table.seats[:number], seat, *table.seats[number + 1 :])
    return table.propose_seating(replace(table.seating, seats=seats))
