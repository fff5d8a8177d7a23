"""A sensible six-year-old: fish where you can, hack where you cannot, and walk when nothing is left."""

from random import Random

from ulov.bots.ice.plans import routes
from ulov.bots.ice.position import Position, spots
from ulov.games.ice.state import IceState
from ulov.games.ice.view import IceView


def choose(view: IceView, rng: Random) -> str:
    state = view.position
    position, seat = Position.of(state), state.seat
    grid = position.grid
    if state.phase == "place":
        return rng.choice(view.legal_moves())
    if state.phase == "weather":
        return _weather(position, seat, view.legal_moves(), rng)
    beside = grid.beside[position.figures[seat]] & ~position.under_others(seat)
    if state.allows("fish") and position.ready & beside:
        return f"fish {grid.name[rng.choice(list(spots(position.ready & beside)))]}"
    if state.allows("hack") and position.closed & beside and not _is_last_of_several(state):
        return f"hack {grid.name[rng.choice(list(spots(position.closed & beside)))]}"
    if state.allows("walk") and not (position.ready | position.closed) & beside:
        return _walk(position, seat, state.dots, rng)
    return "done"


def _is_last_of_several(state: IceState) -> bool:
    """She thinks of this turn alone, so a question mark's last dot opens no hole that she could not fish."""
    assert state.roll is not None
    white, blue = state.edition.white[state.roll[0] - 1], state.edition.blue[state.roll[1] - 1]
    return state.symbol == "any" and state.dots == 1 < white.dots + blue.dots


def _walk(position: Position, seat: int, dots: int, rng: Random) -> str:
    """Towards the nearest fresh hole, by a shortest way."""
    grid = position.grid
    fresh = (position.ready | position.closed) & ~position.under_others(seat)
    ways = {
        route: (grid.distance(route.end, fresh & ~(1 << route.end)), route.cost)
        for route in routes(position, seat, dots)
    }
    nearest = min(ways.values())
    step = rng.choice([route.first_step for route, far in ways.items() if far == nearest])
    return "done" if step is None else f"step {grid.name[step]}"


def _weather(position: Position, seat: int, moves: list[str], rng: Random) -> str:
    """Anything that does not spoil a hole beside her own figure; best of all, thawing one."""
    beside = position.grid.beside[position.figures[seat]]
    kept = {move: (position.after_single(move).ready & beside).bit_count() for move in moves}
    most = max(kept.values())
    return rng.choice([move for move in moves if kept[move] == most])
