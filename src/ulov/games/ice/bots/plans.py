"""The sensible ways to spend a throw.

All fresh holes promise the same catch (I9), so the order of a turn's moves hardly matters. A plan is a route,
and the holes hacked and fished along it; that leaves dozens of plans where there are thousands of sequences.
"""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, islice
from typing import NamedTuple

from ulov.games.ice.bots.position import Holes, Position, Spot, rings, spots

_SPLITS = 4
"""How many ways to share a question mark's dots between hacking and fishing are tried on one route."""


class Range(NamedTuple):
    """How many steps are considered. Beyond `walking` or `mixing`, a walk needs a reason.

    That is an open hole on the way, or too little work at home.
    """

    most: int
    walking: int
    mixing: int


WIDE = Range(most=8, walking=8, mixing=2)
NARROW = Range(most=3, walking=2, mixing=1)


class Walk(NamedTuple):
    end: Spot
    first_step: Spot | None
    cost: int
    passed: Holes
    """Every hole that borders the figure somewhere on the way."""


class Plan(NamedTuple):
    route: Walk
    hacked: Holes
    fished: Holes
    ends_game: bool = False

    def first_move(self, position: Position, seat: int) -> str:
        """Fishing comes as early as it can, since a catch may change the plan."""
        grid, step = position.grid, self.route.first_step
        beside = grid.beside[position.figures[seat]]
        to_hack = self.hacked & beside
        # Before a walk, a hole is hacked only to be fished, or as an early one of those that end the game.
        if step is not None and not (self.ends_game and self.hacked & ~beside):
            to_hack &= self.fished
        for verb, holes in (
            ("fish", self.fished & position.ready & beside),
            ("hack", to_hack & self.fished or to_hack),
        ):
            if holes:
                return f"{verb} {grid.name[next(spots(holes))]}"
        return "done" if step is None else f"step {grid.name[step]}"


def routes(position: Position, seat: int, dots: int) -> list[Walk]:
    """The best shortest way to each hole, and any detour past more open holes; nearest first."""
    grid, ready, closed = position.grid, position.ready, position.closed
    start, blocked = position.figures[seat], position.melted | position.under_others(seat)
    arrivals: list[dict[Spot, tuple[int, Walk]]] = [{} for _ in range(dots + 1)]
    arrivals[0][start] = (0, Walk(start, None, 0, grid.beside[start]))
    most_open: dict[Spot, int] = {}
    found = []
    for arrived in arrivals:
        for spot, (_, route) in arrived.items():
            most_open[spot] = (route.passed & ready).bit_count()
            found.append(route)
        for spot, (_, route) in arrived.items():
            if route.cost == dots:
                break
            for line in grid.lines[spot]:
                for landing, price in line:
                    if not blocked >> landing & 1:
                        cost = route.cost + price
                        break
                else:
                    continue
                passed = route.passed | grid.beside[landing]
                opened = (passed & ready).bit_count()
                if cost > dots or opened <= most_open.get(landing, -1):
                    continue
                promise = 100 * opened + (passed & closed).bit_count()
                if landing not in arrivals[cost] or promise > arrivals[cost][landing][0]:
                    first_step = landing if route.first_step is None else route.first_step
                    arrivals[cost][landing] = (promise, Walk(landing, first_step, cost, passed))
    return found


def whole_walks(position: Position, seat: int, dots: int) -> list[Walk]:
    """I22: one way to each hole at which no dot or no step is left."""
    grid, blocked = position.grid, position.melted | position.under_others(seat)

    @cache
    def landings(spot: Spot) -> list[tuple[Spot, int]]:
        free = ((each for each in line if not blocked >> each[0] & 1) for line in grid.lines[spot])
        return [first for line in free for first in islice(line, 1)]

    first_steps: list[dict[Spot, Spot | None]] = [{position.figures[seat]: None}, *({} for _ in range(dots))]
    found: dict[Spot, Walk] = {}
    for spent, arrived in enumerate(first_steps):
        for spot, first in arrived.items():
            onward = [(landing, spent + price) for landing, price in landings(spot) if spent + price <= dots]
            if not onward:
                found.setdefault(spot, Walk(spot, first, spent, grid.beside[spot]))
            for landing, cost in onward:
                first_steps[cost].setdefault(landing, landing if first is None else first)
    return list(found.values())


class Planner:
    """One seat's plans in one position.

    A wary planner uses up first what a rival could take. One that may hold back also offers to give up dots
    that could fish, which is of use only when a catch might end the game too soon. Unless it `may_end`,
    the last floe is like any other (I18). One that `walks_all` leaves no dot of a boot unused (I22).
    """

    def __init__(
        self,
        position: Position,
        seat: int,
        reach: Range,
        is_wary: bool = False,
        may_hold_back: bool = False,
        may_end: bool = True,
        walks_all: bool = False,
    ) -> None:
        self._walks_all = walks_all
        self._may_hold_back = may_hold_back
        self._position = position
        self._free = ~position.under_others(seat)
        self._whole_floes = position.whole_floes() if may_end else []
        self._seat = seat
        self._reach = reach
        self._routes: list[Walk] = []
        self._routed = -1
        self._rival_rings = [
            ring
            for other, spot in enumerate(position.figures)
            if is_wary and other != seat
            for ring in rings(position.grid, spot, position.melted)
        ]
        self._keeping: dict[Holes, int] = {}

    def plans(self, symbol: str, dots: int) -> Iterator[Plan]:
        if self._walks_all and symbol == "walk":
            yield from (Plan(route, 0, 0) for route in whole_walks(self._position, self._seat, dots))
            return
        steps = min(dots, self._reach.most) if symbol in ("walk", "any") else 0
        if steps > self._routed:
            self._routes, self._routed = routes(self._position, self._seat, steps), steps
        ready, closed = self._position.ready & self._free, self._position.closed & self._free
        home = self._routes[0].passed
        idle_dots = dots - (home & ready).bit_count() - 2 * (home & closed).bit_count()
        for route in self._routes:
            if route.cost > steps:
                break
            left = dots - route.cost
            is_fetching = route.passed & ready & ~home != 0
            if symbol == "walk":
                if route.cost <= self._reach.walking or is_fetching or idle_dots == dots:
                    yield Plan(route, 0, 0)
            elif route.cost <= max(self._reach.mixing, idle_dots) or (left and is_fetching):
                to_fish = route.passed & ready if symbol != "hack" else 0
                to_hack = route.passed & closed if symbol != "fish" else 0
                yield from self._work(route, left, to_fish, to_hack, symbol == "any")

    def _work(self, route: Walk, dots: int, ready: Holes, closed: Holes, may_mix: bool) -> Iterator[Plan]:
        if dots == 0:
            yield Plan(route, 0, 0)
            return
        beside = self._position.grid.beside[route.end]
        to_fish = self._in_order_of_use(ready, beside)
        if 0 < len(self._whole_floes) <= dots and all(floe & closed for floe in self._whole_floes):
            last_holes = sum(1 << next(spots(floe & closed)) for floe in self._whole_floes)
            for count in range(min(len(to_fish), dots - len(self._whole_floes)) + 1):
                yield Plan(route, last_holes, sum(to_fish[:count]), ends_game=True)
            # Every other plan spares a floe, and so keeps the game going (I15).
            closed &= ~min(self._whole_floes, key=lambda floe: (floe & closed).bit_count())
        to_hack = self._in_order_of_use(closed, beside)
        opened = len(to_fish)
        most = min(dots, opened)
        if may_mix:
            most += min(len(to_hack), (dots - most) // 2)
        catches = [0, *accumulate(to_fish + to_hack)]
        for count in range(most, max(-1, most - _SPLITS), -1):
            used = max(0, count - opened)
            fished = catches[count]
            spare = [hole for hole in reversed(to_hack[used:]) if hole & beside][: dots - count - used]
            if count < most and count + used + len(spare) < dots and not self._may_hold_back:
                continue
            # Hacking less than the dots allow leaves less for a rival to take.
            fewest = 0 if count == most else len(spare)
            for extra in range(fewest, len(spare) + 1):
                yield Plan(route, fished & closed | sum(spare[:extra]), fished)
        if self._may_hold_back and route.cost == 0 and most >= _SPLITS:
            yield Plan(route, 0, 0)

    def _in_order_of_use(self, holes: Holes, beside_end: Holes) -> list[Holes]:
        """Each hole by itself: first those left behind, then those least worth keeping."""
        singles = [1 << spot for spot in spots(holes)]
        if len(singles) > 1:
            singles.sort(key=lambda hole: (hole & beside_end != 0, self._worth_keeping(hole)))
        return singles

    def _worth_keeping(self, hole: Holes) -> int:
        """Far from rivals, and on the side of the untouched ice, where the figure will go next."""
        if hole not in self._keeping:
            untouched = self._position.grid.beside[hole.bit_length() - 1] & self._position.closed
            exposure = sum(1 for ring in self._rival_rings if ring & hole)
            self._keeping[hole] = untouched.bit_count() - 10 * exposure
        return self._keeping[hole]
