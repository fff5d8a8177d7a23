"""`hard` against OpenSpiel's Python searches, which get ten times its thinking time.

    python benchmarks/rivals.py ice --edition pond       MCTS
    python benchmarks/rivals.py jelly --edition quick    ISMCTS

Both use OpenSpiel's random rollouts. Time is process CPU time, over the decisions with more than one option.
The rival's number of simulations follows the clock, so two runs differ a little. Needs the `openspiel` extra.
"""

import argparse
from math import ceil
from random import Random
from statistics import median
from time import process_time
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import ulov
import ulov.adapters.openspiel
from ulov.bots import arena
from ulov.games import KINDS

SEED = 3_000_017
EXPLORATION = 2.0
"""UCT's constant, as in OpenSpiel's own examples, for returns from -1 to 1."""


class Match:
    """Keeps the time of both sides over a whole series."""

    def __init__(self, name: str, edition: str, times: float, least: int) -> None:
        self.game = pyspiel.load_game(f"python_ulov_{name}", {"players": 2, "edition": edition})
        self.times, self.least = times, least
        self.our_time = self.rival_time = 0.0
        self.simulations: list[int] = []
        self._rng = np.random.RandomState(SEED)
        evaluator = mcts.RandomRolloutEvaluator(1, self._rng)
        self.rival: Any
        if KINDS[name].has_secrets:
            self.rival = ismcts.ISMCTSBot(self.game, evaluator, EXPLORATION, least, random_state=self._rng)
            self.rival.set_resampler(lambda state, seat: state.resample_from_infostate(seat, self._rng.rand))
        else:
            self.rival = mcts.MCTSBot(self.game, EXPLORATION, least, evaluator, random_state=self._rng)

    def play(self, number: int) -> arena.Result:
        state, our_seat = self.game.new_initial_state(), number % 2
        hard, luck, decisions = ulov.bot("hard", SEED + number), Random(SEED + number), 0
        while not state.is_terminal():
            if state.is_chance_node():
                actions, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(luck.choices(actions, chances)[0])
                continue
            decisions += 1
            if len(state.legal_actions()) == 1:
                action = state.legal_actions()[0]
            elif state.current_player() == our_seat:
                start = process_time()
                action = state.action_of(hard.choose(state.view(our_seat)))
                self.our_time += process_time() - start
            else:
                action = self._ask_rival(state)
            state.apply_action(action)
        end = state.view(None)
        last = end.sample(luck)
        seating = (our_seat, 1 - our_seat)
        return arena.Result(
            number, seating, tuple(last.scores), tuple(last.winners), decisions, end.facts().turns
        )

    def _ask_rival(self, state: Any) -> int:
        """Its share of the time that it is due on average, and a part of any that it is still owed."""
        count = self.least
        if self.simulations:
            due = self.times * self.our_time
            seconds = due / len(self.simulations) + max(0.0, due - self.rival_time) / 10
            count = max(count, ceil(seconds * sum(self.simulations) / self.rival_time))
        self.rival.max_simulations = self.rival._max_simulations = count
        start = process_time()
        action = int(self.rival.step(state))
        self.rival_time += process_time() - start
        self.simulations.append(count)
        return action


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=KINDS)
    parser.add_argument("--edition", help="by default the shortest")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--times", type=float, default=10, help="the rival's time, as a multiple of ours")
    parser.add_argument("--least", type=int, default=10, help="simulations that the rival gets in any case")
    asked = parser.parse_args()
    edition = asked.edition or KINDS[asked.game].shipped[0]
    match = Match(asked.game, edition, asked.times, asked.least)
    report = arena.summarise(map(match.play, range(asked.games)))
    wins = report.by_bot[0]
    print(
        f"{asked.game} {edition}: hard wins {wins.share:.1%} ({wins.low:.0%} to {wins.high:.0%})"
        f" of {report.games} games against {type(match.rival).__name__},"
        f" by {report.scores[0]:.1f} to {report.scores[1]:.1f}."
        f" The rival had {match.rival_time / match.our_time:.1f} times the time ({match.rival_time:.0f} s),"
        f" and a median of {median(match.simulations):.0f} simulations a decision."
    )


if __name__ == "__main__":
    main()
