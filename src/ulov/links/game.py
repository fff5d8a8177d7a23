"""A link of the kind `game`: a record with its moves packed, and whom it is for."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

from ulov import registry
from ulov.coach.review import step_starts
from ulov.core.errors import LinkError, UlovError
from ulov.core.record import FORMAT, Record
from ulov.core.setup import ByLink
from ulov.core.shapes import Extensible, read_sent
from ulov.links import envelope, packing
from ulov.links.sketch import sketch_of
from ulov.records import parse_record

KIND, VERSION = "game", 1
MOST_WATCHED = 70
"""So many steps of what has happened are shown to whoever opens a link."""

_LONGEST_SKETCHED = {True: 940, False: 1940}
"""By whether the edition is shipped. With its site's address, a link then stays under 1,000 or 2,000."""

_RULES = 1
"""Those under which this version's moves are numbered."""


@dataclass(frozen=True)
class _Contents(Extensible):
    """Its other keys are the record's."""

    game: str
    edition: str | dict[str, Any]
    moves: packing.Packed
    to: int
    cheer: str | None = None


@dataclass(frozen=True)
class GameLink:
    record: Record
    """Its seats are numbered as the sender has them, so her device is 0."""
    to: int
    """The seat of the person whom it is for."""
    cheer: str | None = None

    @classmethod
    def of(cls, record: Record, cheer: str | None = None) -> Self:
        """For the next person to play. After the end, it is for the next who is far away."""
        state, seats = record.replay(), record.seats
        order = [(state.seat + step) % len(seats) for step in range(len(seats))]
        people = [seat for seat in order if not seats[seat].bot]
        far = [seat for seat in people if seats[seat].device and state.is_over]
        return cls(record, (far or people or order)[0], cheer)

    def record_at(self, seat: int) -> Record:
        """As the device of this seat has it. It swaps numbers with the sender's."""
        own = self.record.seats[seat].device
        swapped = {0: own, own: 0}
        seats = [
            each if each.bot else replace(each, device=swapped.get(each.device, each.device))
            for each in self.record.seats
        ]
        return replace(self.record, seats=tuple(seats))

    def seal(self) -> str:
        record, edition = self.record, self.record.game.edition
        usual = {key: value for key, value in record.to_json().items() if key not in ("format", "rules")}
        own = _Contents(
            edition.game,
            registry.shipped_name(edition) or edition.to_table(),
            packing.pack(record.setup, record.moves),
            self.to,
            self.cheer,
        )
        contents = {key: value for key, value in (usual | vars(own)).items() if value is not None}
        if sketch := sketch_of(record, unseen_steps(self.record_at(self.to))[0]):
            with suppress(LinkError):
                sealed = envelope.seal(KIND, VERSION, contents | {"sketch": sketch})
                if len(sealed) <= _LONGEST_SKETCHED[isinstance(own.edition, str)]:
                    return sealed
        return envelope.seal(KIND, VERSION, contents)

    @classmethod
    def unseal(cls, text: str) -> Self:
        """From the link, or from a whole message that holds it."""
        contents = envelope.unseal(KIND, VERSION, envelope.envelope_in(text) or "")
        try:
            own: _Contents = read_sent(_Contents, contents, LinkError)
            table = own.edition
            if isinstance(table, str):
                table = registry.shipped_edition(own.game, table).to_table()
            record = parse_record(
                contents | {"format": FORMAT, "rules": _RULES, "edition": table, "moves": []}
            )
        except UlovError as reason:
            raise LinkError("link-unplayable").because(reason) from None
        if own.to not in range(len(record.seats)) or not record.setup.by_link:
            raise LinkError("link-damaged")
        return cls(replace(record, moves=packing.unpack(record.setup, own.moves)), own.to, own.cheer)


def to_go_by_link(record: Record, seed: str) -> Record:
    """Any game, to go on with each person at a device of her own."""
    if record.setup.by_link:
        return record
    seats = tuple(seat if seat.bot else replace(seat, device=at) for at, seat in enumerate(record.seats))
    return replace(record, seats=seats, setup=replace(record.setup, by_link=ByLink(seed, len(record.moves))))


def unseen_steps(record: Record, known: int = 0) -> list[int]:
    """Where each step starts that device 0 has yet to watch, and last of all the end.

    It has seen all until the game last left it, and at least `known` moves.
    """
    is_here = False
    for made, (state, _) in enumerate(record.steps()):
        if not (seat := record.seats[state.seat]).bot:
            if is_here and seat.device:
                known = max(known, made)
            is_here = not seat.device
    return [start for start in step_starts(record) if start >= known][-MOST_WATCHED:]
