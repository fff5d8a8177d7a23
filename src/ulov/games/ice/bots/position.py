"""The board as bits of whole numbers, which a search can copy and count far faster than sets of names."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ulov.games.ice.rules.board import Board
from ulov.games.ice.rules.scene import Scene

Spot = int
"""A hole, as the number of its bit."""
Holes = int
"""A set of holes, with a bit for each."""

SIGHT = 3
"""How many steps away a hole still counts as near."""


def spots(holes: Holes) -> Iterator[Spot]:
    while holes:
        lowest = holes & -holes
        yield lowest.bit_length() - 1
        holes ^= lowest


class Grid:
    """Rows are laid out askew, so that each of the six directions is the same shift everywhere."""

    def __init__(self, board: Board, has_cheap_jumps: bool = False) -> None:
        self._width = max(map(len, board.rows)) + 2
        self.spot = {hole: row * self._width + col - row // 2 for hole, (col, row) in board.places.items()}
        self.name = {spot: hole for hole, spot in self.spot.items()}
        self.all = self.holes(set(board.places))
        self.floes = {floe: self.holes(set(holes)) for floe, holes in board.floes.items()}
        self.beside = {self.spot[hole]: self.holes(set(near)) for hole, near in board.neighbours.items()}
        self.lines = {
            self.spot[hole]: [
                [(self.spot[to], 1 if has_cheap_jumps else holes) for holes, to in enumerate(line, 1)]
                for line in lines
            ]
            for hole, lines in board.lines.items()
        }
        """The holes along each straight line, with the cost of landing there (I6, I21)."""

    def holes(self, names: set[str]) -> Holes:
        return sum(1 << self.spot[name] for name in names)

    def spread(self, holes: Holes) -> Holes:
        """These holes and all that border them."""
        down, slant = self._width, self._width - 1
        wider = holes << 1 | holes >> 1 | holes << down | holes >> down | holes << slant | holes >> slant
        return (holes | wider) & self.all

    def distance(self, spot: Spot, targets: Holes) -> int:
        """Steps to the nearest target, whatever has melted; to the farthest hole if no way leads to one."""
        reached, steps = 1 << spot, 0
        while not reached & targets and (wider := self.spread(reached)) != reached:
            reached, steps = wider, steps + 1
        return steps


grid_of = lru_cache(maxsize=32)(Grid)


@lru_cache(maxsize=8192)
def rings(grid: Grid, spot: Spot, melted: Holes) -> tuple[Holes, ...]:
    """The holes that a figure could work at after no step, and after at most 1, 2… `SIGHT` steps."""
    found, stands = [grid.beside[spot]], 1 << spot
    for _ in range(SIGHT):
        stands = grid.spread(stands) & ~melted
        found.append(grid.spread(stands))
    return tuple(found)


@lru_cache(maxsize=512)
def steps_from(grid: Grid, spot: Spot) -> dict[Spot, int]:
    """To every hole, whatever has melted. One that no way leads to is farther than any other."""
    steps = dict.fromkeys(grid.name, len(grid.name))
    reached, ring, count = 0, 1 << spot, 0
    while ring:
        steps.update(dict.fromkeys(spots(ring), count))
        reached |= ring
        ring, count = grid.spread(reached) & ~reached, count + 1
    return steps


class Position(NamedTuple):
    """All that matters on the board. An emptied hole is in none of these sets."""

    grid: Grid
    figures: tuple[Spot, ...]
    closed: Holes
    ready: Holes
    """Hacked, never fished, and not frozen."""
    iced: Holes
    """Hacked, never fished, and frozen."""
    melted: Holes

    @classmethod
    def of(cls, state: Scene) -> Position:
        grid = grid_of(state.board, state.edition.has_cheap_jumps)
        hacked, frozen = grid.holes(state.hacked), grid.holes(state.frozen)
        fresh = hacked & ~grid.holes(state.fished)
        figures = tuple(grid.spot[hole] for hole in state.figures)
        melted = sum(grid.floes[floe] for floe in state.melted)
        return cls(grid, figures, grid.all & ~hacked, fresh & ~frozen, fresh & frozen, melted)

    def under_others(self, seat: int) -> Holes:
        taken = 0
        for other, spot in enumerate(self.figures):
            if other != seat:
                taken |= 1 << spot
        return taken

    def whole_floes(self) -> list[Holes]:
        return [floe for floe in self.grid.floes.values() if floe & self.closed == floe]

    def after(self, seat: int, end: Spot, hacked: Holes, fished: Holes) -> Position:
        grid, figures, closed, ready, iced, melted = self
        figures = (*figures[:seat], end, *figures[seat + 1 :])
        return Position(grid, figures, closed & ~hacked, (ready | hacked) & ~fished, iced, melted)

    def after_single(self, move: str) -> Position:
        """After a placing or a weather move, each of which is a whole decision by itself."""
        if move == "leave":
            return self
        verb, name = move.split()
        if verb == "place":
            return self._replace(figures=(*self.figures, self.grid.spot[name]))
        if verb in ("melt", "mend"):
            return self._replace(melted=self.melted ^ self.grid.floes[name])
        fresh = 1 << self.grid.spot[name] & (self.ready | self.iced)
        return self._replace(ready=self.ready ^ fresh, iced=self.iced ^ fresh)
