"""A sensible six-year-old: fish where you can, hack where you cannot, and walk when nothing is left.

`choose` is the bot, which leaves what it does not care about to chance. `suggest` follows the same rules of
thumb for a child who is stuck, and settles the rest so that the game moves towards its end.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot
from random import Random

from ulov.games.ice.bots.plans import Walk, routes, whole_walks
from ulov.games.ice.bots.position import Grid, Holes, Position, Spot, grid_of, spots, steps_from
from ulov.games.ice.rules.board import Board, Hole
from ulov.games.ice.rules.scene import Scene
from ulov.games.ice.rules.view import IceView

_ELBOW_ROOM = 3
"""A start at fewer steps than this from another figure is crowded."""


def choose(view: IceView, rng: Random) -> str:
    state = view.position
    position, seat = Position.of(state), state.seat
    if state.phase == "place":
        return rng.choice(view.legal_moves())
    if state.phase == "weather":
        harmless = _harmless(position, seat, view.legal_moves())
        return "leave" if state.challenge and "leave" in harmless else rng.choice(harmless)
    fresh = (position.ready | position.closed) & ~position.under_others(seat)
    if state.is_bound_to_walk:
        return _walk_all(position, seat, state.dots, fresh, rng)
    verb, holes = _work(state, position, fresh)
    if holes and not (verb == "hack" and _is_last_of_several(state)):
        return f"{verb} {position.grid.name[rng.choice(list(spots(holes)))]}"
    if state.allows("walk") and not fresh & position.grid.beside[position.figures[seat]]:
        return _walk(position, seat, state.dots, fresh, rng)
    return "done"


def suggest(view: IceView, moves: Sequence[str]) -> list[str]:
    """One of the legal `moves`, or the steps of one walk."""
    state = view.position
    if state.phase == "place":
        return [_start(state, moves)]
    position, seat = Position.of(state), state.seat
    if state.phase == "weather":
        return [_kindest(position, seat, _harmless(position, seat, moves))]
    # A hole on a whole floe brings the end nearer, so it is worth hacking even when the sea is empty.
    whole = sum(position.grid.floes[floe] for floe in state.whole_floes)
    wanted = (position.ready | position.closed if any(state.sea) else whole) & ~position.under_others(seat)
    verb, holes = _work(state, position, wanted)
    if holes:
        return [f"{verb} {position.grid.name[next(spots(holes & whole or holes))]}"]
    return (state.allows("walk") and _better_place(view, position, wanted, whole)) or ["done"]


def _work(state: Scene, position: Position, wanted: Holes) -> tuple[str, Holes]:
    """What to do without walking, and at which of the wanted holes; at none if the die allows nothing."""
    beside = position.grid.beside[position.figures[state.seat]] & wanted
    if state.allows("fish") and position.ready & beside:
        return "fish", position.ready & beside
    return "hack", position.closed & beside if state.allows("hack") else 0


def _is_last_of_several(state: Scene) -> bool:
    """She thinks of this turn alone, so a question mark's last dot opens no hole that she could not fish."""
    return state.symbol == "any" and state.dots == 1 and state.has_spent_dots


def _steps_to_work(grid: Grid, spot: Spot, wanted: Holes) -> int:
    """Nobody works at the hole that she stands on."""
    return grid.distance(spot, wanted & ~(1 << spot))


def _walk(position: Position, seat: int, dots: int, fresh: Holes, rng: Random) -> str:
    """Towards the nearest fresh hole, by a shortest way."""
    grid = position.grid
    ways = {
        route: (_steps_to_work(grid, route.end, fresh), route.cost) for route in routes(position, seat, dots)
    }
    return _set_out(grid, ways, rng)


def _walk_all(position: Position, seat: int, dots: int, fresh: Holes, rng: Random) -> str:
    """To end beside a fresh hole, or near one. She would not leave an open hole if she could stay."""
    grid = position.grid
    ways = {
        route: (_steps_to_work(grid, route.end, fresh), int(not route.passed & fresh & position.ready))
        for route in whole_walks(position, seat, dots)
    }
    return _set_out(grid, ways, rng)


def _set_out(grid: Grid, ways: dict[Walk, tuple[int, int]], rng: Random) -> str:
    nearest = min(ways.values())
    step = rng.choice([route.first_step for route, far in ways.items() if far == nearest])
    return "done" if step is None else f"step {grid.name[step]}"


def _better_place(view: IceView, position: Position, wanted: Holes, whole: Holes) -> list[str]:
    """The way to the most work, or else nearest to any. Staying wins a tie, so nobody is sent to and fro."""
    grid, ready = position.grid, position.ready
    ways: dict[Spot, list[str]] = {position.figures[view.position.seat]: []}
    ways.update((grid.spot[hole], steps) for hole, steps in view.routes.items())
    if view.position.is_bound_to_walk and view.routes:
        ways = {spot: steps for spot, steps in ways.items() if steps}

    def work_beside(spot: Spot) -> int:
        holes = grid.beside[spot] & wanted
        return 2 * holes.bit_count() + (holes & whole).bit_count() + 4 * (holes & ready).bit_count()

    if work_beside(best := max(ways, key=work_beside)):
        return ways[best]
    return ways[min(ways, key=lambda spot: _steps_to_work(grid, spot, wanted))] if wanted else ways[best]


def _harmless(position: Position, seat: int, moves: Sequence[str]) -> list[str]:
    """Any weather that does not spoil a hole beside her own figure; best of all, thawing one."""
    beside = position.grid.beside[position.figures[seat]]
    kept = {move: (position.after_single(move).ready & beside).bit_count() for move in moves}
    most = max(kept.values())
    return [move for move in moves if kept[move] == most]


def _kindest(position: Position, seat: int, moves: Sequence[str]) -> str:
    """Give back what lies nearest; failing that, change nothing that matters, or spoil what lies farthest."""
    grid = position.grid
    steps = steps_from(grid, position.figures[seat])

    def kindness(move: str) -> tuple[int, int]:
        if move == "leave":
            return 1, 1
        verb, name = move.split()
        if verb in ("melt", "mend"):
            away = min(steps[spot] for spot in spots(grid.floes[name]))
        else:
            away = steps[grid.spot[name]]
            if not (position.ready | position.iced) >> grid.spot[name] & 1:
                return 1, -away
        return (2, -away) if verb in ("mend", "thaw") else (0, away)

    return max(moves, key=kindness)


def _start(state: Scene, moves: Sequence[str]) -> str:
    """Among many holes, away from the others, and near the middle."""
    grid, worths = grid_of(state.board), _starts(state.board)
    others = [steps_from(grid, grid.spot[hole]) for hole in state.figures]

    def worth(move: str) -> float:
        hole = move.removeprefix("place ")
        return worths[hole] - sum([steps[grid.spot[hole]] < _ELBOW_ROOM for steps in others])

    return max(moves, key=worth)


@lru_cache(maxsize=32)
def _starts(board: Board) -> dict[Hole, float]:
    points = {hole: (column + row % 2 / 2, row * 0.87) for hole, (column, row) in board.places.items()}
    across, down = ((min(values) + max(values)) / 2 for values in zip(*points.values(), strict=True))
    width = max(map(len, board.rows))
    return {
        hole: 1.5 * len(board.neighbours[hole]) - hypot(x - across, y - down) / width
        for hole, (x, y) in points.items()
    }
