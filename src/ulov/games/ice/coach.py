"""The coach on the ice: what a fresh hole holds, and why a move is good."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import cast

from ulov.coach.forecast import Forecast, forecast
from ulov.coach.parts import Attempt, GameCoach, Reason
from ulov.games.ice import reckoning
from ulov.games.ice.bots import easy
from ulov.games.ice.rules.board import Floe, Hole
from ulov.games.ice.rules.scene import Scene
from ulov.games.ice.rules.state import IceState
from ulov.games.ice.rules.view import IceView

_NOTHING = forecast(Fraction(0))


def forecasts(view: IceView, moves: Sequence[str]) -> dict[str, Forecast]:
    state = view.position
    return {
        move: _fresh_hole(state.unfished, sum(state.sea))
        if _is_fresh(state, move.removeprefix("fish "))
        else _NOTHING
        for move in moves
        if move.startswith("fish ")
    }


@lru_cache(maxsize=4096)
def _fresh_hole(holes: int, fish: int) -> Forecast:
    """Every hole that nobody has fished is as likely to hold a fish (I9)."""
    return forecast(1 - Fraction(holes - 1, holes) ** fish)


def _ways(count: int, fish: int, holes: int) -> int:
    """In how many ways the fish can lie so that one hole has just `count` of them."""
    return comb(fish, count) * int((holes - 1) ** (fish - count)) if count <= fish else 0


def attempt(state: Scene, moves: Sequence[str]) -> Attempt | None:
    verb, *counts = moves[-1].split()
    if verb != "catch":
        return None
    (small, big), holes = state.sea, state.unfished
    # A team's goal counts fish, whatever their size (I18).
    story, big_points = (
        ("ice-catch-together", 1) if state.challenge else ("ice-catch", state.edition.big_points)
    )
    caught_small, caught_big = map(int, counts)
    made = caught_small + caught_big * big_points
    fewer = sum(
        _ways(bigs, big, holes) * _ways(smalls, small, holes)
        for bigs in range(min(big, made // big_points) + 1)
        for smalls in range(min(small + 1, made - bigs * big_points))
    )
    picture = "ice/fish-big" if caught_big else "ice/fish-small"
    return Attempt(
        expected=(small + big * big_points) / holes,
        made=made,
        chance=1 - Fraction(fewer, holes ** (small + big)),
        story=Reason(story, picture, {"count": made}),
    )


def effort(state: Scene) -> int:
    """Each move is weighed with a plan for every hole that the dots can reach."""
    return len(state.legal_moves()) * max(1, state.dots**2 // 4)


def run(view: IceView, choose: Callable[[IceView], str]) -> list[str]:
    """A walk is followed to its end, and then given by the route that a tap on that hole takes."""
    first = choose(view)
    state, move, goal = cast(IceState, view.position.copy()), first, ""
    while move.startswith("step "):
        goal = move.removeprefix("step ")
        state.apply(move)
        if state.phase != "act":
            break
        move = choose(state.view(state.seat))
    return view.routes.get(goal, [first]) if goal else [first]


def reason(view: IceView, moves: Sequence[str]) -> Reason | None:
    verb, _, place = moves[-1].partition(" ")
    if verb == "step" and view.position.is_bound_to_walk and _has_steps_left(view.position, moves):
        return Reason("ice-walk-on", "ice/boot")
    return _REASONS[verb](view.position, place)


def _has_steps_left(state: Scene, walk: Sequence[str]) -> bool:
    after = cast(IceState, state.copy())
    for step in walk:
        after.apply(step)
    return after.phase == "act" and after.legal_moves() != ["done"]


def _place(state: Scene, hole: Hole) -> Reason | None:
    count = len(_closed_beside(state, hole))
    return Reason("ice-place", "ice/hole-closed", {"count": count}) if count else None


def _fish(state: Scene, hole: Hole) -> Reason | None:
    return Reason("ice-fish", "ice/rod") if _is_fresh(state, hole) else None


def _hack(state: Scene, hole: Hole) -> Reason | None:
    if _is_last(state, hole):
        return None if _is_behind(state) else Reason("ice-hack-last", "common/crown")
    if not _is_fresh(state, hole):
        return None
    can_fish = state.allows("fish") and state.dots > 1
    return Reason("ice-hack-and-fish" if can_fish else "ice-hack", "ice/pick")


def _step(state: Scene, hole: Hole) -> Reason | None:
    if hole == state.figures[state.seat] and (_open_beside(state, hole) or _closed_beside(state, hole)):
        return Reason("ice-walk-back", "ice/footprints")
    if count := len(_open_beside(state, hole)):
        return Reason("ice-walk-open", "ice/hole-open", {"count": count})
    if count := len(_closed_beside(state, hole)):
        return Reason("ice-walk-closed", "ice/hole-closed", {"count": count})
    is_nearer = _distance_to_fresh(state, hole) < _distance_to_fresh(state, state.figures[state.seat])
    return Reason("ice-walk-nearer", "ice/footprints") if is_nearer else None


def _done(state: Scene, _: str) -> Reason | None:
    here = state.figures[state.seat]
    closed, opened = _closed_beside(state, here), _open_beside(state, here)
    if state.symbol == "fish" and not opened:
        return Reason("ice-done-no-fish", "ice/hole-fished")
    if state.symbol == "hack" and not closed:
        return Reason("ice-done-no-ice", "ice/hole-open")
    if state.allows("hack") and _is_behind(state) and any(_is_last(state, hole) for hole in closed):
        return Reason("ice-done-not-last", "common/icon-clock")
    if opened:
        return Reason("ice-stay-open", "ice/hole-open", {"count": len(opened)})
    return Reason("ice-stay-closed", "ice/hole-closed", {"count": len(closed)}) if closed else None


def _melt(state: Scene, floe: Floe) -> Reason | None:
    near = _seats_beside(state, state.board.floes[floe])
    if near - {state.seat}:
        return Reason("ice-melt-rival", "ice/drop")
    return None if near else Reason("ice-melt-far", "ice/drop")


def _mend(state: Scene, floe: Floe) -> Reason | None:
    return Reason("ice-mend", "ice/footprints")


def _freeze(state: Scene, hole: Hole) -> Reason | None:
    near = _seats_beside(state, [hole])
    if not _is_fresh(state, hole):
        return Reason("ice-freeze-empty", "ice/crystal")
    if near - {state.seat}:
        return Reason("ice-freeze-rival", "ice/crystal")
    return None if near else Reason("ice-freeze-far", "ice/crystal")


def _thaw(state: Scene, hole: Hole) -> Reason | None:
    if not _is_fresh(state, hole):
        return Reason("ice-thaw-empty", "ice/hole-fished")
    is_own = state.seat in _seats_beside(state, [hole])
    return Reason("ice-thaw-own" if is_own else "ice-thaw", "ice/hole-open")


def _leave(state: Scene, _: str) -> Reason | None:
    return Reason("ice-leave", "ice/umbrella")


def _is_fresh(state: Scene, hole: Hole) -> bool:
    """Whether fish may lie under this hole."""
    return hole not in state.fished and any(state.sea)


def _is_last(state: Scene, hole: Hole) -> bool:
    return not state.challenge and state.whole_floes == {state.board.floe_of[hole]}


def _is_behind(state: Scene) -> bool:
    return state.scores[state.seat] < max(state.scores)


def _free_beside(state: Scene, hole: Hole) -> list[Hole]:
    """The holes that the player on turn could work at, standing on this one."""
    taken = {figure for seat, figure in enumerate(state.figures) if seat != state.seat}
    return [other for other in state.board.neighbours[hole] if other not in taken]


def _closed_beside(state: Scene, hole: Hole) -> list[Hole]:
    return [other for other in _free_beside(state, hole) if other not in state.hacked]


def _open_beside(state: Scene, hole: Hole) -> list[Hole]:
    ready = state.hacked - state.frozen
    return [other for other in _free_beside(state, hole) if other in ready and _is_fresh(state, other)]


def _seats_beside(state: Scene, holes: Iterable[Hole]) -> set[int]:
    bordering = {other for hole in holes for other in state.board.neighbours[hole]}
    return {seat for seat, figure in enumerate(state.figures) if figure in bordering}


def _distance_to_fresh(state: Scene, start: Hole) -> float:
    """Counted in holes, over any ice, to the nearest other hole that may hold fish."""
    reached, ring, distance = {start}, {start}, 0
    while ring := {other for hole in ring for other in state.board.neighbours[hole]} - reached:
        distance += 1
        if any(_is_fresh(state, hole) for hole in ring):
            return distance
        reached |= ring
    return float("inf")


_REASONS: dict[str, Callable[[Scene, str], Reason | None]] = {
    "place": _place,
    "fish": _fish,
    "hack": _hack,
    "step": _step,
    "done": _done,
    "melt": _melt,
    "mend": _mend,
    "freeze": _freeze,
    "thaw": _thaw,
    "leave": _leave,
}

COACH = GameCoach[IceState, IceView](
    forecasts=forecasts,
    suggest=easy.suggest,
    run=run,
    reason=reason,
    attempt=attempt,
    effort=effort,
    chance=reckoning.chance,
    gesture=reckoning.gesture,
    grade=reckoning.grade,
)
