"""Weather that comes before the dots (I19) is worth the best turn that can follow it."""

from collections.abc import Callable

from ulov.games.ice.bots.plans import Plan
from ulov.games.ice.bots.position import Position, steps_from
from ulov.games.ice.rules.scene import Scene


def worths_before_dots(
    state: Scene,
    best_plan: Callable[[Position], tuple[float, Plan]],
    worth: Callable[[Position, Plan], float],
) -> dict[str, float]:
    """For each legal move. Planning is slow, so she plans anew only where the move may bear on her dots."""
    position, can_walk = Position.of(state), state.allows("walk")
    grid, (_, plan) = position.grid, best_plan(position)
    steps = steps_from(grid, position.figures[state.seat])

    def judge(after: Position) -> float:
        thawed = after.ready & ~position.ready
        is_within_reach = thawed and steps[thawed.bit_length() - 1] <= (state.dots + 1 if can_walk else 1)
        if is_within_reach or after.iced & plan.fished or (can_walk and after.melted != position.melted):
            return best_plan(after)[0]
        return worth(after, plan)

    afters = {move: position.after_single(move) for move in state.legal_moves()}
    worths = {after: judge(after) for after in set(afters.values())}
    return {move: worths[after] for move, after in afters.items()}
