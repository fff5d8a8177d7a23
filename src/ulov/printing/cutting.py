"""Pieces of one size, laid out edge to edge so that straight cuts part them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from ulov.printing.sheet import UNPRINTED, WIDTH, PagePainter, Sheet

SidePainter = Callable[[float, float], None]
"""Draws one side of a piece, given its top left corner."""
Piece = tuple[SidePainter, ...]
"""Its front, and its back if it has one."""

_HEIGHT = 264
"""Three cards, which is all that Letter paper holds."""
_MARK_OUTSIDE, _MARK_INSIDE = 4, 2.5
"""A mark runs on into the cut itself, because Letter paper leaves almost no room above and below."""


@dataclass(frozen=True)
class CuttingGrid:
    sheet: Sheet
    width: float
    height: float

    @property
    def columns(self) -> int:
        return int(WIDTH // self.width)

    @property
    def capacity(self) -> int:
        return self.columns * int(_HEIGHT // self.height)

    def pages(self, pieces: Sequence[Piece]) -> list[PagePainter]:
        """Each back is its front's mirror image about the page's middle, for turning on the long edge."""
        return [
            partial(self._draw, faces, is_back=side == 1)
            for start in range(0, len(pieces), self.capacity)
            for side, faces in enumerate(zip(*pieces[start : start + self.capacity], strict=True))
        ]

    def _draw(self, faces: Sequence[SidePainter], is_back: bool) -> None:
        left = (self.sheet.width - self.columns * self.width) / 2
        top = (self.sheet.height - self.capacity // self.columns * self.height) / 2
        for place, face in enumerate(faces):
            row, column = divmod(place, self.columns)
            face(
                left + (self.columns - 1 - column if is_back else column) * self.width,
                top + row * self.height,
            )
        # Only fronts are marked: a line on a back, cut a little astray, would give its card away.
        if not is_back:
            self._mark(left, top, len(faces))

    def _mark(self, left: float, top: float, count: int) -> None:
        """No line goes round an unused place, or a blank would be cut out and mixed in with the rest."""
        line, inside = self.sheet.line, _MARK_INSIDE
        beside, above = (min(_MARK_OUTSIDE, margin - UNPRINTED) for margin in (left, top))
        for column in range(min(count, self.columns) + 1):
            x = left + column * self.width
            bottom = top + ceil((count - max(0, column - 1)) / self.columns) * self.height
            line((x, top - above), (x, top + inside))
            line((x, bottom - inside), (x, bottom + above))
            line((x, top), (x, bottom), width=0.04)
        for row in range(ceil(count / self.columns) + 1):
            y = top + row * self.height
            right = left + min(self.columns, count - max(0, row - 1) * self.columns) * self.width
            line((left - beside, y), (left + inside, y))
            line((right - inside, y), (right + beside, y))
            line((left, y), (right, y), width=0.04)
