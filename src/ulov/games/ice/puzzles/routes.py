"""The most fresh holes that a question mark's dots can fish in. Each hole promises the same catch (I9).

Unlike a robot's planner, it tries every route that could matter, so its count is exact.
"""

from typing import NamedTuple

from ulov.games.ice.rules.board import Hole
from ulov.games.ice.rules.scene import Scene


class Route(NamedTuple):
    stands: tuple[Hole, ...]
    """Where the figure stands, from where it starts."""
    dots: int
    """Those that the walk leaves for the tools."""
    ready: frozenset[Hole]
    closed: frozenset[Hole]
    """The open holes that may hold fish, and the closed ones, that border any of its stands."""

    @property
    def holes(self) -> int:
        """An open hole takes one dot, and a closed one two."""
        opened = min(len(self.ready), self.dots)
        return opened + min(len(self.closed), (self.dots - opened) // 2)


def standing(state: Scene, hole: Hole, dots: int) -> Route:
    """With no further step."""
    others = {figure for seat, figure in enumerate(state.figures) if seat != state.seat}
    beside = frozenset(state.board.neighbours[hole]) - others
    return Route((hole,), dots, beside & state.hacked - state.fished - state.frozen, beside - state.hacked)


def routes(state: Scene) -> list[Route]:
    """The shortest first. One is left out only if its walk leaves too few dots to match the best."""
    home = standing(state, state.figures[state.seat], state.dots)
    waiting: list[dict[object, Route]] = [{} for _ in range(state.dots)] + [{None: home}]
    found, seen, most = [], set(), 1
    beside: dict[Hole, Route] = {}
    for dots in range(state.dots, -1, -1):
        for key, route in waiting[dots].items():
            if key in seen:
                continue
            seen.add(key)
            found.append(route)
            most = max(most, route.holes)
            for hole, cost in state.landings(route.stands[-1]).items():
                if (left := dots - cost) >= most:
                    there = beside.get(hole) or beside.setdefault(hole, standing(state, hole, 0))
                    ready, closed = route.ready | there.ready, route.closed | there.closed
                    # Once there are more closed holes than she could use, it is all the same which.
                    kind = hole, ready, closed if 2 * len(closed) < left else None
                    waiting[left].setdefault(kind, Route((*route.stands, hole), left, ready, closed))
    return found


def best_route(state: Scene) -> Route:
    return max(routes(state), key=lambda route: route.holes)


def moves_along(state: Scene, route: Route) -> tuple[str, ...]:
    """She fishes in each hole as soon as her rod reaches it."""
    to_fish = min(len(route.ready), route.dots)
    to_hack, moves, used = route.holes - to_fish, [], set()
    for number, stand in enumerate(route.stands):
        moves += [f"step {stand}"] if number else []
        for hole in state.board.neighbours[stand]:
            if hole in used:
                continue
            if hole in route.ready and to_fish:
                to_fish -= 1
                moves.append(f"fish {hole}")
            elif hole in route.closed and to_hack:
                to_hack -= 1
                moves += [f"hack {hole}", f"fish {hole}"]
            used.add(hole)
    return tuple(moves)
