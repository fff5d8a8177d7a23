"""Dealing a class into ordinary rooms. A pupil's token holds her seat, and the teacher's is the host's."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Annotated, Any

from ulov import registry
from ulov.classroom.events import Dealt, Laid, Sat, Staged
from ulov.classroom.lessons.model import TABLES
from ulov.classroom.register import Pupil, Register
from ulov.core.game import FEWEST_PLAYERS, Edition
from ulov.core.options import HelpLevel
from ulov.core.setup import COLOURS, Colour
from ulov.core.shapes import Between, read_typed
from ulov.service import access
from ulov.service.classes.calls import ClassCall
from ulov.service.classes.live import Effect
from ulov.service.classes.meetings import going_on
from ulov.service.classes.seating import match, seat_for
from ulov.service.refusals import Conflict, Refusal
from ulov.service.rooms.opening import BYTES_AS_ONE_ROOM, first_write, named_edition
from ulov.service.rooms.play import checked_id
from ulov.service.store import Write
from ulov.table.log import RoomSetup, Seat, Seating

MOST_DEALS = 30
"""In one meeting."""
USUAL_SIZE = 3


@dataclass(frozen=True)
class DealRequest:
    id: str
    """A retry with the same one deals no more tables."""
    game: str
    edition: str | dict[str, Any] = "classic"
    size: int | None = None
    """The most at one table."""
    help: HelpLevel = 0
    """The least helping hand that anybody gets."""
    together: int | None = None


@dataclass(frozen=True)
class PupilsSeat:
    room: str
    colour: Colour


async def deal(call: ClassCall, request: DealRequest) -> None:
    """Seat all who have come at random, at tables as even as can be. Those who are away sit together."""
    await call.look()
    services, edition = call.call.services, named_edition(request.game, request.edition)
    most = registry.most_players(edition)
    size = request.size or min(USUAL_SIZE, most)
    read_typed(Annotated[int, Between(FEWEST_PLAYERS, most)], size, Refusal, "size")

    def change(register: Register) -> Effect[None]:
        if checked_id(request.id) in (each.id for each in register.deals):
            return Effect(None)
        events = going_on(register)
        if not register.present:
            raise Conflict("class-is-empty")
        if len(register.deals) >= MOST_DEALS:
            raise Conflict("too-many-deals", most=MOST_DEALS)
        services.rates.admit_room(call.call.request.address)
        pupils = services.chance.sample(register.present, len(register.present))
        pupils.sort(key=lambda pupil: pupil.id not in call.live.here)
        lay = partial(
            _lay, call.live.code, register, edition, request.together, request.help, services.chance
        )
        laid = [lay(group) for group in _groups(pupils, size)]
        weight = sum(len(write.setup) for _, write in laid) // BYTES_AS_ONE_ROOM
        services.rates.rooms.charge(call.call.request.address, weight)
        step = register.step if register.step.kind == "tables" else TABLES
        events.append(Dealt(request.id, edition.to_table(), request.together, request.help, int(time.time())))
        events += [*(event for event, _ in laid), Staged({"step": step.name, "paused": False})]
        return Effect(None, events, [write for _, write in laid])

    await call.change(change)


async def take_seat(call: ClassCall) -> PupilsSeat:
    """The pupil's table. A latecomer takes over from a robot, or else gets a new table with one."""
    while True:
        register = await call.look()
        pupil = call.pupil_in(register)
        if not register.is_dealt:
            raise Conflict("class-moved-on")
        party = register.party_of(pupil.id)
        if party and (room := await call.live.room_of(party)):
            colour = next(each.colour for each in party.places if each.pupil == pupil.id)
            await match(room, call.live.register, call.live.latest, {colour: pupil.id})
            call.pupil_in(call.live.register)  # She may have been removed meanwhile.
            return PupilsSeat(room.code, colour)
        await _seat_latecomer(call, register, pupil)


async def _seat_latecomer(call: ClassCall, seen: Register, pupil: Pupil) -> None:
    spare = await _spare_seat(call, seen, pupil)

    def change(register: Register) -> Effect[None]:
        if register.deals != seen.deals:  # Another latecomer was quicker, so look again.
            return Effect(None)
        if spare:
            return Effect(None, [spare])
        rules, chance = register.deals[-1], call.call.services.chance
        edition, group = registry.parse_edition(rules.edition), [call.pupil_in(register)]
        event, write = _lay(call.live.code, register, edition, rules.together, rules.help, chance, group)
        return Effect(None, [event], [write])

    await call.change(change)


async def _spare_seat(call: ClassCall, register: Register, pupil: Pupil) -> Sat | None:
    """A robot's, in a game that is not over."""
    for party in register.parties:
        free = [place.colour for place in party.places if not register.pupil_at(place)]
        if free and (room := await call.live.room_of(party)) and not room.table.state.is_over:
            return Sat(pupil.id, party.room, free[0])
    return None


def _groups(pupils: list[Pupil], size: int) -> list[list[Pupil]]:
    count = math.ceil(len(pupils) / size)
    ends = [math.ceil(len(pupils) * number / count) for number in range(count + 1)]
    return [pupils[ends[number] : ends[number + 1]] for number in range(count)]


def _lay(
    code: str,
    register: Register,
    edition: Edition,
    together: int | None,
    least_help: int,
    chance: Random,
    pupils: Sequence[Pupil],
) -> tuple[Laid, Write]:
    sitters = [*pupils, *[None] * (FEWEST_PLAYERS - len(pupils))]
    helps = [max(pupil.help, least_help) if pupil else 0 for pupil in sitters]
    game = registry.new_game(edition, len(sitters), helps, together)
    seats = tuple(seat_for(pupil, Seat(colour)) for colour, pupil in zip(COLOURS, sitters, strict=False))
    setup = RoomSetup(game, "new", access.new_token(), of_class=code)
    write = first_write(setup, Seating(seats, register.teacher_keys), (), chance)
    places = {seat.colour: pupil.id if pupil else None for seat, pupil in zip(seats, sitters, strict=True)}
    return Laid(write.code, places), write
