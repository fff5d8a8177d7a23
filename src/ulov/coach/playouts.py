"""Games played on to their end from what one seat knows, to see what comes of a move."""

from collections.abc import Sequence
from random import Random

from ulov.bots.parts import bots_of
from ulov.coach.luck import SharedLuck
from ulov.coach.parts import coach_of
from ulov.core.game import State, View
from ulov.registry import KINDS

Plan = Sequence[str]
"""Decisions of one turn, with no chance outcomes. If chance makes one illegal, the plan ends there."""

MOST_WORK = 3000
"""For one playout, where a move counts 1. A whole game of a shipped edition takes about 500 at most."""
_CAREFUL_MOVES = 30
"""A player who is alone never hands over, so her turn is taken to end after so many moves."""
_CAREFUL_WORK = 20
_BULKY = 2000
"""A move counts once more for so many characters of the view and its legal moves."""


class TooLong(Exception):
    """The end of the game is too far off to be played out."""


class Playouts:
    """`medium` finishes the turn, so that no plan is blamed for a later slip. Then `easy` plays for all."""

    def __init__(self, view: View) -> None:
        game = view.edition.game
        self._view, self._coach, self._bots = view, coach_of(game), bots_of(game)
        self._house = KINDS[game].house_rules
        self._careful: dict[tuple[str, ...], str] = {}
        self._move_work = 1 + len(f"{view.facts()}{view.legal_moves()}") // _BULKY
        self.work = 0
        """Done so far."""

    def leads(self, plans: Sequence[Plan], seed: str) -> list[int]:
        """The seat's final lead after each plan, all with the same hidden cards and the same luck."""
        rng = Random(seed)
        start, luck = self._view.sample(rng), SharedLuck(rng)
        return [self._play(start.copy(), plan, luck) for plan in plans]

    def _play(self, state: State, plan: Plan, luck: SharedLuck) -> int:
        luck.rewind()
        you = state.seat
        self._finish_turn(state, list(plan), luck)
        most = self.work + MOST_WORK
        chance, easy, whim, seat = self._coach.chance, self._bots.easy, Random(0), None
        while not state.is_over:
            if state.is_chance:
                state.apply(chance(state, luck))
            else:
                if state.seat != seat:
                    seat = state.seat
                    whim.seed(int(luck.draw("whim") * 2**32))  # A float seeds another way in a browser.
                state.apply(easy(state.view(seat), whim))
            self.work += self._move_work
            if self.work > most:
                raise TooLong
        return self._lead(state, you)

    def _finish_turn(self, state: State, plan: list[str], luck: SharedLuck) -> None:
        seat = state.seat
        made: tuple[str, ...] = ()
        while not state.is_over and state.seat == seat and (plan or len(made) < _CAREFUL_MOVES):
            if state.is_chance:
                move = self._coach.chance(state, luck)
            elif plan and plan[0] in state.legal_moves():
                move = plan.pop(0)
            else:
                plan.clear()
                if made not in self._careful:
                    self._careful[made] = self._bots.medium(state.view(seat), Random(0))
                    self.work += _CAREFUL_WORK + self._coach.effort(state)
                move = self._careful[made]
            state.apply(move)
            made += (move,)
            self.work += self._move_work

    def _lead(self, state: State, seat: int) -> int:
        """In half points: above 0 for a win, 0 for a shared one, and below 0 for a loss."""
        scores, winners = state.scores, state.winners
        if self._house and (race := self._house.race(state)):
            spare_turns = (race.rounds - race.rounds_gone) * len(scores)
            return 1 + 2 * (spare_turns if race.is_won else race.caught - race.goal)
        own = scores.pop(seat)
        tie_break = -1 if seat not in winners else int(len(winners) == 1)
        return 2 * (own - max(scores, default=0)) or tie_break
