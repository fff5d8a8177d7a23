"""Puzzles with a few places to choose from. Each is worth the fish that it brings, or else a right count."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import cycle
from json import dumps, loads
from random import Random
from typing import Any, cast

from ulov.coach.parts import Reason
from ulov.core.game import Game
from ulov.games.ice.puzzles.routes import best_route, standing
from ulov.games.ice.rules.board import Hole
from ulov.games.ice.rules.edition import IceEdition
from ulov.games.ice.rules.state import IceState
from ulov.registry import KINDS, parse_edition
from ulov.voyage.parts import Option, Puzzle, Spec, Working

_ANY_DISTANCE = 20
_THROW = "roll 1 1"
_STEPS_MATTER = ("ice-too-far", "ice-no-dot", "ice-over-friend", "ice-over-water")
"""Elsewhere, numbers along the way would only be taken for a count of the holes."""


def pose(edition: Mapping[str, Any], goal: str, spec: Spec, chance: Random) -> Puzzle:
    state = _position(edition, spec)
    options = _options(state, goal, spec["options"])
    if goal in ("hole", "holes") and not any(option.why.code in _STEPS_MATTER for option in options):
        options = [replace(each, working=each.working and replace(each.working, way=())) for each in options]
    played = tuple(_played(state, option, spec.get("luck"), chance) for option in options)
    game = Game(KINDS["ice"], state.edition, state.players)
    return Puzzle(goal, played, {"count": state.dots}, table=(game, state))


def vary(edition: Mapping[str, Any], goal: str, model: Spec, stretch: int, chance: Random) -> Spec | None:
    """Scatters the model's things anew, and looks for places that are good or bad for the same reasons."""
    before = _position(edition, model)
    board = before.board
    melted = chance.sample(list(board.floes), len(before.melted))
    dry = [hole for hole in board.places if board.floe_of[hole] not in melted]
    figures = chance.sample(dry, before.players)
    rest = [hole for hole in board.places if hole not in figures]
    within_reach = {near for hole in dry for near in board.neighbours[hole]}
    cut_off = [hole for hole in board.floes[melted[0]] if hole not in within_reach] if melted else []
    first = {"fish": board.neighbours[figures[0]], "mend": cut_off}.get(goal, ())
    rest.sort(key=lambda hole: chance.random() + (hole not in first))
    if goal == "mend" and not set(board.floes[melted[0]]).intersection(board.neighbours[figures[0]]):
        return None  # It is out of her reach, and the reckoning below is slow.
    symbol, dots = model["throw"][0].split()
    more = chance.randint(0, stretch) if goal not in ("fish", "thaw", "mend") else 0
    spec = {
        "figures": figures,
        "melted": melted,
        "throw": [f"{symbol} {int(dots) + more}", model["throw"][1]],
    }
    for key in ("open", "emptied", "frozen"):
        count = len(model.get(key, ()))
        spec[key], rest = rest[:count], rest[count:]

    state = _position(edition, spec)
    places = _places(state, goal)
    chance.shuffle(places)
    found, chosen = _options(state, goal, places), list[Option]()
    wanted = sorted(_options(before, goal, model["options"]), key=lambda option: -option.worth)
    for kind in (option.why.code.replace("fewer", "holes") for option in wanted):
        option = next((one for one in found if one not in chosen and _is_like(one, kind, chosen)), None)
        if option is None:
            return None
        chosen.append(option)
    # Ways are numbered on one board, so two that cross a hole must give it the same number.
    numbered = {step for option in chosen if option.working for step in enumerate(option.working.way)}
    if len(numbered) > len({hole for _, hole in numbered}) or not _holds_with_pick(state, goal, chosen):
        return None
    return {**spec, "options": [option.name.split()[1] for option in chosen]}


def _holds_with_pick(state: IceState, goal: str, options: list[Option]) -> bool:
    """The counting shows open holes alone. The first must lead whatever the others do with spare dots."""
    if state.symbol != "any":
        return True

    def holes(option: Option) -> int:
        if goal == "mend":
            return best_route(_next_turn(state, option.name)).holes
        there, place = state.copy(), option.name.split()[1]
        route = _routes(state).get(place)
        there.figures[0], there.dots = place, 0 if route is None else state.dots - len(_way(state, route))
        if there.dots <= 0:
            return 0
        return (standing(there, place, there.dots) if option is options[0] else best_route(there)).holes

    best, *others = map(holes, options)
    return best > max(others)


def _is_like(option: Option, kind: str, chosen: list[Option]) -> bool:
    return option.why.code.replace("fewer", "holes") == kind and (
        not chosen or option.worth < chosen[0].worth
    )


def _places(state: IceState, goal: str) -> list[str]:
    """All that could be offered. A plain place to stand is on closed ice, where it hides nothing."""
    here = state.figures[0]
    if goal == "fish":
        return [hole for hole in state.board.neighbours[here] if hole in state.hacked]
    if goal in ("thaw", "mend"):
        return sorted(state.frozen if goal == "thaw" else state.melted)
    return [hole for hole in state.board.places if hole != here and hole not in state.hacked]


def _position(edition: Mapping[str, Any], spec: Spec) -> IceState:
    """Every side of its dice is the same, so that the next throw is no secret."""
    white, blue = spec["throw"]
    dice = {"white": [white] * 6, "blue": [blue] * 6}
    state = IceState(_edition(dumps({**edition, "dice": dice})), len(spec["figures"]))
    state.figures = list(spec["figures"])
    state.fished, state.frozen = set(spec.get("emptied", ())), set(spec.get("frozen", ()))
    state.hacked = {*spec.get("open", ()), *state.fished, *state.frozen}
    state.whole_floes -= {state.board.floe_of[hole] for hole in state.hacked}
    state.melted = set(spec.get("melted", ()))
    state.phase = "roll"
    state.apply(_THROW)
    if state.weather:
        state.apply("done")
    return state


@lru_cache(maxsize=64)
def _edition(table: str) -> IceEdition:
    return cast(IceEdition, parse_edition(loads(table)))


def _options(state: IceState, goal: str, places: list[str]) -> list[Option]:
    options = list(map(_GOALS[goal](state), places))
    most = max((option.worth for option in options), default=0)
    return [
        replace(option, why=replace(option.why, code="ice-fewer"))
        if option.why.code == "ice-holes" and option.worth < most
        else option
        for option in options
    ]


def _played(state: IceState, option: Option, luck: list[str] | None, chance: Random) -> Option:
    """The option's decisions, with the catches that follow them."""
    state, script, moves = state.copy(), cycle(luck or ()), []
    for move in option.moves:
        if state.is_over:
            break
        state.apply(move)
        moves.append(move)
        if state.phase == "catch":
            moves.append(next(script, None) or state.sample_chance(chance))
            state.apply(moves[-1])
    has_tried = any(move.startswith("catch ") for move in moves)
    return replace(option, moves=tuple(moves), has_caught=state.scores[0] > 0 if has_tried else None)


# The goals. Each makes the judge of one position's places.


def _steps(state: IceState) -> Callable[[Hole], Option]:
    routes = _routes(state)

    def judge(hole: Hole) -> Option:
        way = _way(state, routes[hole])
        code = "steps" if len(way) == state.dots else "near" if len(way) < state.dots else "far"
        why = Reason(f"ice-{code}", "ice/footprints", {"count": len(way), "dots": state.dots})
        walk = _affordable(state, routes[hole])
        return Option(f"step {hole}", Fraction(code == "steps"), why, walk, Working(way, ()))

    return judge


def _spot(state: IceState) -> Callable[[Hole], Option]:
    routes = _routes(state)

    def judge(hole: Hole) -> Option:
        name = f"step {hole}"
        if hole not in routes:
            why = (
                Reason("ice-friend", "ice/boot")
                if hole in state.figures
                else Reason("ice-water", "ice/splash")
            )
            return Option(name, Fraction(0), why, working=Working((), ()))
        way, ready = _way(state, routes[hole]), _ready_beside(state, hole)
        prizes = ready[: max(0, state.dots - len(way))]
        moves = (*_affordable(state, routes[hole]), *(f"fish {prize}" for prize in prizes))
        code, picture = _why_of_spot(state, hole, way, ready, prizes)
        why = Reason(f"ice-{code}", picture, {"count": len(prizes), "steps": len(way), "dots": state.dots})
        return Option(name, len(prizes) * _mean(state), why, moves, Working(way, prizes))

    return judge


def _why_of_spot(
    state: IceState, hole: Hole, way: tuple[Hole, ...], ready: tuple[Hole, ...], prizes: tuple[Hole, ...]
) -> tuple[str, str]:
    beside = set(state.board.neighbours[hole])
    if len(way) > state.dots:
        return "too-far", "ice/footprints"
    if ready and not prizes:
        return "no-dot", "ice/dot"
    if prizes and any(place in state.figures for place in way):
        return "over-friend", "ice/boot"
    if prizes and any(state.board.floe_of[place] in state.melted for place in way):
        return "over-water", "ice/boot"
    if prizes:
        return "holes", "ice/hole-open"
    if beside & state.frozen:
        return "frozen", "ice/hole-frozen"
    return ("emptied", "ice/hole-fished") if beside & state.fished else ("no-hole", "ice/hole-closed")


def _fish(state: IceState) -> Callable[[Hole], Option]:
    def judge(hole: Hole) -> Option:
        move = f"fish {hole}"
        if hole in state.fished:
            return Option(
                move, Fraction(0), Reason("ice-emptied", "ice/hole-fished"), (move,), Working((), ())
            )
        return Option(move, _mean(state), Reason("ice-fresh", "ice/hole-open"), (move,), Working((), (hole,)))

    return judge


def _weather(verb: str, picture: str) -> Callable[[IceState], Callable[[str], Option]]:
    """Weather is worth the best that her next turn can then bring."""

    def judge(state: IceState, place: str) -> Option:
        move = f"{verb} {place}"
        best = max(
            _ways_to_fish(_next_turn(state, move)), key=lambda option: (option.worth, -len(option.moves))
        )
        if not best.worth:
            return Option(move, best.worth, Reason(f"ice-{verb}-idle", picture), (move,), Working((), ()))
        return Option(
            move, best.worth, Reason(f"ice-{verb}", picture), (move, _THROW, *best.moves), best.working
        )

    return lambda state: lambda place: judge(state, place)


def _next_turn(state: IceState, weather: str) -> IceState:
    after = state.copy()
    after.apply(weather)
    after.apply(_THROW)
    return after


def _ways_to_fish(state: IceState) -> Iterator[Option]:
    judge = _spot(state)
    yield judge(state.figures[0])
    if state.allows("walk"):
        yield from map(judge, state.view(0).routes)


_GOALS: dict[str, Callable[[IceState], Callable[[str], Option]]] = {
    "steps": _steps,
    "hole": _spot,
    "holes": _spot,
    "fish": _fish,
    "thaw": _weather("thaw", "ice/hole-frozen"),
    "mend": _weather("mend", "ice/slush"),
}


def _mean(state: IceState) -> Fraction:
    """I9: the fish under any one fresh hole, on average."""
    return Fraction(sum(state.sea), state.unfished)


def _routes(state: IceState) -> dict[Hole, list[str]]:
    """Even to places that her dots do not reach."""
    tireless = state.copy()
    tireless.dots = _ANY_DISTANCE
    return {state.figures[0]: [], **tireless.view(0).routes}


def _way(state: IceState, route: list[str]) -> tuple[Hole, ...]:
    """Every hole that a route travels, those that it jumps over included."""
    here, way = state.figures[0], list[Hole]()
    for there in (move.removeprefix("step ") for move in route):
        line = next(line for line in state.board.lines[here] if there in line)
        way += line[: line.index(there) + 1]
        here = there
    return tuple(way)


def _affordable(state: IceState, route: list[str]) -> tuple[str, ...]:
    while len(_way(state, route)) > state.dots:
        route = route[:-1]
    return tuple(route)


def _ready_beside(state: IceState, hole: Hole) -> tuple[Hole, ...]:
    ready = state.hacked - state.fished - state.frozen - set(state.figures[1:])
    return tuple(other for other in state.board.neighbours[hole] if other in ready)
