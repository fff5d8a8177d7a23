"""What the coach works out about a game on the ice that is over, or only imagined."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import comb

from ulov.coach.luck import SharedLuck
from ulov.core.dice import FACES
from ulov.games.ice.bots.plans import WIDE, Planner
from ulov.games.ice.bots.position import Position
from ulov.games.ice.rules.state import IceState


def chance(state: IceState, luck: SharedLuck) -> str:
    """A player's third fresh hole is as lucky in one playout as in another, wherever it lies."""
    if state.phase == "roll":
        white, blue = divmod(int(luck.draw("roll") * len(FACES) ** 2), len(FACES))
        return f"roll {FACES[white]} {FACES[blue]}"
    small, big = (luck.pick(state.seat, _counts(fish, 1 / state.unfished)) for fish in state.sea)
    return f"catch {small} {big}"


def _counts(fish: int, share: float) -> Iterator[tuple[int, float]]:
    """I9."""
    for count in range(fish + 1):
        yield count, comb(fish, count) * share**count * (1 - share) ** (fish - count)


def gesture(state: IceState, moves: Sequence[str]) -> Sequence[str]:
    """A whole walk is one choice. Where the die allows nothing else, so is stopping at its end."""
    verbs = ("step ", "done") if state.symbol == "walk" else ("step ",)
    return list(takewhile(lambda move: move.startswith(verbs), moves)) or moves[:1]


def grade(state: IceState, moves: Sequence[str]) -> bool | None:
    """A throw that can reach fresh holes is well spent if it fishes as many as it can.

    To hack more holes or find a better place may be as good, and so may holding back near the end.
    """
    if state.phase != "act" or state.has_spent_dots or not state.allows("fish") or not any(state.sea):
        return None
    planner = Planner(Position.of(state), state.seat, WIDE, may_end=not state.challenge)
    plans = list(planner.plans(str(state.symbol), state.dots))
    most, work = max((plan.fished.bit_count(), plan.hacked.bit_count()) for plan in plans)
    end = state.copy()
    for move in moves:
        if end.turns == state.turns:
            end.apply(move)
    fished, hacked = len(end.fished - state.fished), len(end.hacked - state.hacked)
    if not most or fished >= most:
        return True if most else None
    is_cut_short = end.is_over or (end.phase == "act" and end.turns == state.turns)
    if is_cut_short or fished + hacked >= most + work or any(plan.ends_game for plan in plans):
        return None
    return None if _fresh_beside(end, state.seat) > _fresh_beside(state, state.seat) else False


def _fresh_beside(state: IceState, seat: int) -> int:
    return sum(hole not in state.fished for hole in state.board.neighbours[state.figures[seat]])
