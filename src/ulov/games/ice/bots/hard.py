"""Plays for the chance of winning: expectimax over its plans, the next player's throws and her answers."""

from functools import lru_cache
from random import Random

from ulov.bots.parts import Weights, best_move, weigh
from ulov.games.ice.bots import medium
from ulov.games.ice.bots import weights as tuned
from ulov.games.ice.bots.outlook import Dice, Surroundings, dice_of, features, straying, surroundings
from ulov.games.ice.bots.plans import NARROW, WIDE, Plan, Planner, Range
from ulov.games.ice.bots.position import Position
from ulov.games.ice.bots.race import GoalRace, Totals, final_shares, win_chances
from ulov.games.ice.bots.weather import worths_before_dots
from ulov.games.ice.rules.view import IceView

WEIGHTS = Weights(tuned.STAGES, tuned.TABLE)

_WORK = 500
"""No further plan is searched once so many positions have been judged."""
_CLOSE = 0.2
"""Plans within so many holes of the best one are worth a search."""
_STEP_COST = 0.004
"""In holes, so that a figure walks only for a gain, and by the shortest way."""
_THRIFT = 0.001
"""What a hole is worth, as a chance, beside winning: a bot far ahead or behind still goes on fishing."""


def choose(view: IceView, rng: Random, effort: int, weights: Weights = WEIGHTS) -> str:
    if view.position.challenge:  # There is no rival to outwit.
        return medium.choose(view, rng)
    search = Search(view, weights)
    if view.position.phase == "act":
        return search.best_plan(effort).first_move(search.position, search.seat)
    return best_move(search.singles(view.legal_moves()), rng)


class Search:
    """One decision. The worth of a position is a list: each seat's chance of winning."""

    def __init__(self, view: IceView, weights: Weights) -> None:
        self.state = state = view.position
        self.position, self.seat = Position.of(state), state.seat
        self.dice = dice_of(state.edition.white, state.edition.blue)
        self.race = GoalRace(state, self.dice)
        self._weights = weights
        self._judged = 0
        # Near an even game, this much chance is one hole.
        self._hole = self.race.hole_points / self.race.spread(self.race.horizon(self.race.standing)) / 4

    def singles(self, moves: list[str]) -> dict[str, float]:
        """The worth of each placing or weather move."""
        if self.state.dots:
            return worths_before_dots(self.state, lambda after: self._judged_plans(after)[0], self._worth)
        is_placing = self.state.phase == "place"
        standing = self.race.standing._replace(turns=self.state.turns + (not is_placing))
        mover = 0 if is_placing else (self.seat + 1) % self.state.players
        afters = {move: self.position.after_single(move) for move in moves}
        worths = {after: self._judge(after, standing, mover)[self.seat] for after in set(afters.values())}
        return {move: worths[after] for move, after in afters.items()}

    def best_plan(self, effort: int) -> Plan:
        position, seat, standing = self.position, self.seat, self.race.standing
        judged = self._judged_plans(position)
        close = [plan for worth, plan in judged if judged[0][0] - worth < _CLOSE * self._hole * effort**0.5]
        if len({plan.first_move(position, seat) for plan in close}) < 2:
            return judged[0][1]
        searched: list[tuple[float, Plan]] = []
        self._judged = 0
        for plan in close:
            if self._judged >= _WORK * effort and len(searched) > 1:
                break
            searched.append((self._after(position, standing, seat, plan, is_answered=True)[seat], plan))
        return max(searched, key=lambda pair: pair[0])[1]

    def _judged_plans(self, position: Position) -> list[tuple[float, Plan]]:
        """The ways to spend this throw, the best first, before anybody's answer is searched."""
        state = self.state
        planner = self._planner(position, self.race.standing, self.seat, WIDE, state.is_bound_to_walk)
        judged = [
            (self._worth(position, plan), plan) for plan in planner.plans(str(state.symbol), state.dots)
        ]
        return sorted(judged, key=lambda pair: -pair[0])

    def _worth(self, position: Position, plan: Plan) -> float:
        return self._after(position, self.race.standing, self.seat, plan)[self.seat]

    def _planner(
        self, position: Position, standing: Totals, seat: int, reach: Range, walks_all: bool = False
    ) -> Planner:
        is_near_goal = self.race.haul(standing.fish[seat], 3).going_on < 0.8
        return Planner(position, seat, reach, is_wary=True, may_hold_back=is_near_goal, walks_all=walks_all)

    def _after(
        self, position: Position, standing: Totals, seat: int, plan: Plan, is_answered: bool = False
    ) -> list[float]:
        """The worth of a plan, over all that it may catch."""
        holes = plan.fished.bit_count()
        haul = self.race.haul(standing.fish[seat], holes)
        after = position.after(seat, plan.route.end, plan.hacked, plan.fished)
        later, mover = standing.after(seat, haul), (seat + 1) % self.state.players
        if plan.ends_game or self.race.horizon(later) == 0:
            chances = final_shares(list(later.points))
        elif is_answered:
            chances = self._answered(after, later, mover)
        else:
            chances = self._judge(after, later, mover)
        if haul.reaching:
            ended = _ended(standing.points, seat, haul.reaching)
            chances = [share + haul.going_on * chance for share, chance in zip(ended, chances, strict=True)]
        chances[seat] += _THRIFT * holes - _STEP_COST * (self._hole + _THRIFT) * plan.route.cost
        return chances

    def _answered(self, position: Position, standing: Totals, seat: int) -> list[float]:
        """The average over that seat's throws, each spent in the way that is best for her.

        She is taken to stop where she likes, which a detour nearly always allows under I22 too.
        """
        planner = self._planner(position, standing, seat, NARROW)
        worths: dict[Plan, list[float]] = {}
        average = [0.0] * self.state.players
        for symbol, dots, likelihood in self.dice.throws:
            plans = list(planner.plans(symbol, dots))
            for plan in plans:
                if plan not in worths:
                    worths[plan] = self._after(position, standing, seat, plan)
            best = worths[max(plans, key=lambda plan: worths[plan][seat])]
            average = [total + likelihood * chance for total, chance in zip(average, best, strict=True)]
        return average

    def _judge(self, position: Position, standing: Totals, mover: int) -> list[float]:
        """The worth of a position in which `mover` is about to throw."""
        self._judged += 1
        race = self.race
        horizon = max(1, race.horizon(standing))
        stage = min(horizon, self._weights.stages[-1])
        promises = [
            _promise(self._weights, stage, self.dice, surroundings(position, seat, True), seat == mover)
            - straying(position, seat)
            for seat in range(len(position.figures))
        ]
        strengths = [standing.points[seat] + race.hole_points * holes for seat, holes in enumerate(promises)]
        chances = win_chances(strengths, race.spread(horizon))
        return [chance + _THRIFT * holes for chance, holes in zip(chances, promises, strict=True)]


def seat_features(dice: Dice, counts: Surroundings, is_mover: bool) -> dict[str, float]:
    """The same holes count for more to the player who throws next, so she has weights of her own."""
    found = features(dice, counts)
    if is_mover:
        return {"next": dice.pace} | {f"next_{name}": amount for name, amount in found.items()}
    return found


@lru_cache(maxsize=65_536)
def _promise(weights: Weights, horizon: int, dice: Dice, counts: Surroundings, is_mover: bool) -> float:
    """How many holes more or fewer than the others a seat can expect to fish from here on."""
    return weigh(seat_features(dice, counts, is_mover), weights.at(horizon))


@lru_cache(maxsize=1024)
def _ended(points: tuple[float, ...], seat: int, reaching: tuple[tuple[int, float], ...]) -> list[float]:
    """Each seat's chance that this haul reaches the goal and leaves her the winner."""
    ended = [0.0] * len(points)
    for gained, likelihood in reaching:
        shares = final_shares([held + gained * (other == seat) for other, held in enumerate(points)])
        ended = [total + likelihood * share for total, share in zip(ended, shares, strict=True)]
    return ended
