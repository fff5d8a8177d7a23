"""Sitting down, and the host's changes to the seating."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ulov.core.options import HelpLevel
from ulov.core.setup import ChildTag, Colour, Difficulty
from ulov.service import access
from ulov.service.calls import Call
from ulov.service.journal import Change
from ulov.service.refusals import Conflict, NotFound
from ulov.service.rooms.opening import Tokens, checked_name
from ulov.service.rooms.play import checked_id
from ulov.table.log import Seat
from ulov.table.table import Proposal, Table

MOST_KEYS = 8
"""How many tokens one seat keeps. Past that, recovering a game forgets the oldest but the player's own."""


@dataclass(frozen=True)
class Which:
    seat: int


@dataclass(frozen=True)
class Guest:
    name: str
    id: str | None = None
    """A secret of the guest's own. A retry with the same one gets the same seat."""
    nicknamed: bool = False
    colour: Colour | None = None
    """Hers before the first move of a new game, unless somebody sits in it."""
    help: HelpLevel = 0
    """Hers before the first move of a new game, if it is more than the host gave the seat."""
    child: ChildTag | None = None
    program: bool = False
    """The guest is somebody's own robot, and no person."""


@dataclass(frozen=True)
class Seated:
    seat: int
    token: str


@dataclass(frozen=True)
class Claim:
    id: str
    """A secret of the caller's own, from which the seat's token follows."""


@dataclass(frozen=True)
class StandInRequest:
    bot: Difficulty | None
    """`None` gives the seat back to its person."""


@dataclass(frozen=True)
class Holdings:
    seats: list[int | None]
    """For each token sent, the seat that it holds now."""
    host: bool


async def join(call: Call, guest: Guest) -> Seated:
    """Take the first open seat."""

    def change(table: Table) -> Change[Seated]:
        name, token = checked_name(guest.name), access.new_token()
        if guest.id is not None:
            token = access.token_for_claim(table.setup.salt, checked_id(guest.id))
        if (number := access.find_seat(table, token)) is not None:
            return Change(None, Seated(number, token))
        for number, seat in enumerate(table.seats):
            if seat.is_open:
                colour = _colour_for(table, guest) or seat.colour
                nicknamed = guest.nicknamed and guest.colour in (None, colour)
                keys = (access.key_of(token),)
                taken = Seat(colour, name, keys=keys, is_person=True, nicknamed=nicknamed, child=guest.child)
                if guest.program:
                    taken = Seat(colour, name, keys=keys, program=True)
                return Change(_reseat(table, number, taken, guest.help), Seated(number, token))
        raise Conflict("no-seat-left")

    return await call.change(change)


async def holdings(call: Call) -> Holdings:
    """What each of several tokens, joined by commas, is good for. A wrong one is no error."""
    table = await call.look()
    return Holdings(
        seats=[access.find_seat(table, token) for token in call.tokens],
        host=any(access.is_host(table, token) for token in call.tokens),
    )


async def claimed(call: Call) -> Seated | None:
    """The seat that was given under the `id` that is sent as the bearer, in case the answer was lost."""
    table = await call.look()
    token = access.token_for_claim(table.setup.salt, call.request.token or "")
    seat = access.find_seat(table, token)
    return None if seat is None else Seated(seat, token)


async def stand_in(call: Call, request: StandInRequest) -> None:
    """Hand a seat to a bot, or give it back to its person or program."""

    def played_by(seat: Seat) -> Seat:
        if request.bot is None and seat.bot and not seat.keys:
            raise Conflict("seat-has-no-person")
        return replace(seat, bot=request.bot, name=seat.name or request.bot)

    await _change_seat(call, played_by)


async def move_to_device(call: Call) -> Seated:
    """A new token for a seat. The old ones stop working, so nobody can look at a hand unnoticed."""
    return await _rekey(call, access.new_token())


async def move_to_claim(call: Call, claim: Claim) -> Seated:
    """The same, but the token follows from a secret `id`, so a lost answer loses no seat."""
    return await _rekey(call, access.token_for_claim((await call.look()).setup.salt, checked_id(claim.id)))


async def vacate(call: Call) -> None:
    """Open a seat again. Play waits until a guest or a bot takes it."""
    await _hand_on_seat(call, lambda seat: seat if seat.is_open else Seat(seat.colour))


async def recover(call: Call) -> Tokens:
    """New tokens for the host and every person who is not far away. Those already out keep working."""

    def with_key(keys: tuple[str, ...], token: str | None) -> tuple[str, ...]:
        return (keys[0], *keys[1:][2 - MOST_KEYS :], access.key_of(token)) if token else keys

    def change(table: Table) -> Change[Tokens]:
        host = access.new_token()
        tokens = [access.new_token() if seat.is_person and not seat.device else None for seat in table.seats]
        pairs = zip(table.seats, tokens, strict=True)
        seats = tuple(replace(seat, keys=with_key(seat.keys, new)) for seat, new in pairs)
        seating = replace(table.seating, seats=seats, host_keys=with_key(table.seating.host_keys, host))
        return Change(table.propose_seating(seating), Tokens(table.code, host, tokens))

    return await call.change(change)


def _check_person(seat: Seat) -> Seat:
    if not seat.is_person:
        raise Conflict("seat-has-no-person")
    return seat


async def _rekey(call: Call, token: str) -> Seated:
    await _hand_on_seat(call, lambda seat: replace(_check_person(seat), keys=(access.key_of(token),)))
    return Seated(call.params.seat, token)


async def _hand_on_seat(call: Call, changed: Callable[[Seat], Seat]) -> None:
    """In a class, the register says whose a seat is. By link, the next room would not know of the change."""

    def if_free(seat: Seat) -> Seat:
        if call.room.table.setup.of_class:
            raise Conflict("seat-is-in-class")
        if call.room.table.setup.by_link:
            raise Conflict("seats-go-by-link")
        return changed(seat)

    await _change_seat(call, if_free)


async def _change_seat(call: Call, changed: Callable[[Seat], Seat]) -> None:
    def change(table: Table) -> Change[None]:
        number = call.params.seat
        if number not in range(len(table.seats)):
            raise NotFound("no-such-seat")
        seat = changed(table.seats[number])
        if seat == table.seats[number]:
            return Change(None, None)
        return Change(_reseat(table, number, seat, 0 if seat.is_open else None), None)

    await call.change(change)


def _colour_for(table: Table, guest: Guest) -> Colour | None:
    is_taken = any(seat.colour == guest.colour and not seat.is_open for seat in table.seats)
    return guest.colour if table.is_unbegun and not is_taken else None


def _reseat(table: Table, number: int, seat: Seat, own_help: int | None = None) -> Proposal:
    """An open seat that had her colour gets the one that she leaves. A newcomer brings her `own_help`."""
    left = table.seats[number].colour
    seats = [replace(each, colour=left) if each.colour == seat.colour else each for each in table.seats]
    seats[number] = seat
    helps = list(table.setup.game.helps)
    if own_help is not None and table.is_unbegun and table.kind.house_rules:
        helps[number] = max(own_help, table.given_helps[number])
    return table.propose_seating(replace(table.seating, seats=tuple(seats)), helps=tuple(helps))
