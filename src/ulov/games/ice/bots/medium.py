"""Plans its whole turn for the catch now and the odds of its next throw. It minds no rival."""

from functools import lru_cache
from random import Random

from ulov.bots.parts import best_move, weigh
from ulov.games.ice.bots.outlook import (
    Dice,
    Surroundings,
    dice_of,
    features,
    hole_points,
    straying,
    surroundings,
)
from ulov.games.ice.bots.plans import WIDE, Plan, Planner
from ulov.games.ice.bots.position import Position
from ulov.games.ice.bots.weather import worths_before_dots
from ulov.games.ice.rules.view import IceView

# In fresh holes. An open hole is nearly half of the work of a catch.
_WEIGHTS = {
    "open": 0.44,
    "fishing": 0.4,
    "hacking": 0.2,
    "mixing": 0.15,
    "closed": 0.11,
    "closed_near": 0.02,
    "closed_farther": 0.012,
    "open_near": 0.06,
    "fetching": 0.2,
    "walking": 0.2,
    "thawing": 0.5,
}
_STEP_COST = 0.004
"""So that a figure walks only for a gain, and by the shortest way."""
_LOOKING_AHEAD = 3
"""With fewer holes than this to go to the goal, later throws count for less."""


def choose(view: IceView, rng: Random) -> str:
    judge = _Judge(view)
    if view.position.phase != "act":
        worths = judge.singles()
        # It changes the weather only for a gain, and so never spoils a hole by the way.
        return "leave" if worths.get("leave") == max(worths.values()) else best_move(worths, rng)
    _, plan = judge.best_plan(judge.position, view.position.dots)
    return plan.first_move(judge.position, judge.seat)


def appraise(view: IceView) -> dict[str, float]:
    """A weather move also gets credit for hindering the others, which `medium` never sets out to do."""
    judge = _Judge(view)
    phase, points = view.position.phase, hole_points(view.position)
    if phase == "act":
        return {move: points * judge.action(move) for move in view.legal_moves()}
    has_rivals = phase == "weather" and not view.position.challenge
    return {
        move: points * (worth - judge.rivals_outlook(move) if has_rivals else worth)
        for move, worth in judge.singles().items()
    }


class _Judge:
    """Every worth here is in fresh holes."""

    def __init__(self, view: IceView) -> None:
        self.state = state = view.position
        self.position, self.seat = Position.of(state), state.seat
        self._dice = dice_of(state.edition.white, state.edition.blue)
        race = state.race
        fish_wanted = race.goal - race.caught if race else state.edition.goal - max(map(sum, state.tubs))
        holes_wanted = fish_wanted * state.unfished / max(1, sum(state.sea))
        has_next_turn = state.turns + state.players < state.turn_limit
        self._future = min(1.0, holes_wanted / _LOOKING_AHEAD) if has_next_turn else 0.1
        self._is_ahead = state.scores[self.seat] == max(state.scores)

    def singles(self) -> dict[str, float]:
        """Each placing or weather move, by this seat's own outlook."""
        state = self.state
        if state.dots:
            return worths_before_dots(state, lambda after: self.best_plan(after, state.dots), self._worth)
        return {
            move: self._outlook(self.position.after_single(move), self.seat) for move in state.legal_moves()
        }

    def rivals_outlook(self, move: str) -> float:
        after = self.position.after_single(move)
        rivals = [self._outlook(after, seat) for seat in range(self.state.players) if seat != self.seat]
        return sum(rivals) / len(rivals)

    def action(self, move: str) -> float:
        """The move, and the best use of the dots that it leaves."""
        position, seat, dots = self.position, self.seat, self.state.dots
        if move == "done":
            return self._future * self._outlook(position, seat)
        verb, name = move.split()
        spot, here = position.grid.spot[name], position.figures[seat]
        if verb == "step":
            cost = self.state.landings(position.grid.name[here])[name]
            return self.best_plan(position.after(seat, spot, 0, 0), dots - cost)[0] - _STEP_COST * cost
        if verb == "fish":
            fished = 1 << spot & position.ready
            # Of two orders of the same moves, the one that fishes first is a hair better.
            now = 1 + _STEP_COST / 4 if fished else -_STEP_COST
            return now + self.best_plan(position.after(seat, here, 0, fished), dots - 1)[0]
        after = position.after(seat, here, 1 << spot, 0)
        return (
            self.best_plan(after, dots - 1)[0]
            if after.whole_floes() or self.state.challenge
            else self._ending()
        )

    def best_plan(self, position: Position, dots: int) -> tuple[float, Plan]:
        state = self.state
        planner = Planner(
            position, self.seat, WIDE, may_end=not state.challenge, walks_all=state.is_bound_to_walk
        )
        plans = planner.plans(str(state.symbol), dots)
        return max(((self._worth(position, plan), plan) for plan in plans), key=lambda pair: pair[0])

    def _worth(self, position: Position, plan: Plan) -> float:
        now = plan.fished.bit_count() - _STEP_COST * plan.route.cost
        if plan.ends_game:
            return now + self._ending()
        after = position.after(self.seat, plan.route.end, plan.hacked, plan.fished)
        return now + self._future * self._outlook(after, self.seat)

    def _ending(self) -> float:
        """Hacking the last floe (I15) is worth more than playing on to whoever is not behind."""
        return self._outlook(self.position, self.seat) + self.state.dots if self._is_ahead else -1.0

    def _outlook(self, position: Position, seat: int) -> float:
        return _promise(self._dice, surroundings(position, seat, False)) - straying(position, seat)


@lru_cache(maxsize=16_384)
def _promise(dice: Dice, counts: Surroundings) -> float:
    return weigh(features(dice, counts), _WEIGHTS)
