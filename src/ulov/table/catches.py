"""What has been caught in one room, and by whom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from ulov.core.game import Family
from ulov.table.kinds import Kind, draw_kind
from ulov.table.log import Haul, Seat


@dataclass(frozen=True)
class Catches:
    """It only grows. A catch goes only with a real die that was tapped wrongly, and is taken back."""

    salt: str
    kinds: tuple[tuple[Kind, ...], ...]
    """For each seat, in order, whoever played it."""
    hauls: tuple[Haul, ...] = ()
    counted: Mapping[tuple[Family, int], int] = field(default_factory=dict)

    def reseated(self, before: Sequence[Seat], after: Sequence[Seat]) -> Self:
        """A haul stays with its person. A child who comes back to her seat goes on with hers."""
        hauls = []
        for haul in self.hauls:
            seat = after[haul.seat]
            if not haul.has_left and before[haul.seat].has_person_of(seat):
                hauls.append(replace(haul, child=seat.child))
            elif haul.child:
                hauls.append(replace(haul, has_left=True))
        for number, seat in enumerate(after):
            if seat.child and _present(hauls, number) is None:
                earlier = [each for each in hauls if (each.seat, each.child) == (number, seat.child)]
                hauls = [each for each in hauls if each not in earlier]
                hauls.append(Haul(number, seat.child, earlier[0].kinds if earlier else (), has_left=False))
        return replace(self, hauls=tuple(hauls))

    def noting(self, caught: Mapping[Family, Sequence[int]], seats: Sequence[Seat], is_new: bool) -> Self:
        """Takes what the seats have now. Unless it `is_new`, it is only kept from being counted later."""
        catches = self
        for family, counts in caught.items():
            for seat, count in enumerate(counts):
                if (more := count - self.counted.get((family, seat), 0)) > 0:
                    catches = replace(catches, counted={**catches.counted, (family, seat): count})
                    for _ in range(more if is_new else 0):
                        catches = catches._with_one_more(family, seat, seats[seat])
        return catches

    def _with_one_more(self, family: Family, number: int, seat: Seat) -> Self:
        kind = draw_kind(family, self.salt, number, len(self.kinds[number]))
        kinds, hauls = list(self.kinds), list(self.hauls)
        kinds[number] += (kind,)
        if seat.is_person and seat.bot is None:
            if (at := _present(hauls, number)) is None:
                hauls.append(Haul(number, seat.child, (kind,), has_left=False))
            else:
                hauls[at] = replace(hauls[at], kinds=(*hauls[at].kinds, kind))
        return replace(self, kinds=tuple(kinds), hauls=tuple(hauls))


def _present(hauls: Sequence[Haul], seat: int) -> int | None:
    return next((at for at, haul in enumerate(hauls) if haul.seat == seat and not haul.has_left), None)
