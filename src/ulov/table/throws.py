"""How often each face has fallen in one room, and for whom."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self
from zlib import crc32

from ulov.core.dice import Die
from ulov.table.log import Seat


@dataclass(frozen=True)
class FacesThrown:
    dice: str
    """A short mark, the same in all games whose dice have the same faces."""
    counts: tuple[tuple[int, ...], ...]
    """For each seat, and each face of each die. A die that is the same on all sides is left out."""


@dataclass(frozen=True)
class Throws:
    """A seat's throws are those of its present player, and never a stand-in's."""

    dice: tuple[Die, ...]
    faces: tuple[tuple[int, tuple[int, ...]], ...]
    """Each that is counted, as its die's place and the sides that show it."""
    shown: FacesThrown
    players: tuple[Seat | None, ...]
    """Whose they are. An open seat's wait for her, in case she sits down again."""

    @classmethod
    def before_any(cls, dice: tuple[Die, ...], players: int) -> Self:
        faces = tuple((at, face.sides) for at, die in enumerate(dice) if die.faces[1:] for face in die.faces)
        looks = [(face.symbol, face.dots, face.sides) for die in dice for face in die.faces]
        shown = FacesThrown(f"{crc32(repr(looks).encode()):08x}", ((0,) * len(faces),) * players)
        return cls(dice, faces, shown, (None,) * players)

    def reseated(self, seats: Sequence[Seat]) -> Self:
        counts, players = list(self.shown.counts), list(self.players)
        for number, (before, seat) in enumerate(zip(self.players, seats, strict=True)):
            if not seat.is_open:
                players[number] = seat
                if before and (before.is_person or seat.is_person) and not before.has_person_of(seat):
                    counts[number] = (0,) * len(self.faces)
        return replace(self, shown=FacesThrown(self.shown.dice, tuple(counts)), players=tuple(players))

    def noting(self, outcomes: Iterable[tuple[int, str]], seats: Sequence[Seat]) -> Self:
        """Each is a seat, and a move that names a side of every die."""
        counts = list(self.shown.counts)
        for number, move in outcomes:
            if self.faces and not (seats[number].is_person and seats[number].bot):
                fallen = list(map(int, move.split()[1:]))
                pairs = zip(counts[number], self.faces, strict=True)
                counts[number] = tuple(count + (fallen[die] in sides) for count, (die, sides) in pairs)
        return replace(self, shown=FacesThrown(self.shown.dice, tuple(counts)))
