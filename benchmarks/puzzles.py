"""Whether the whole-table puzzles keep up with learners of three strengths, and what a round costs.

python -m benchmarks.puzzles [--seed N] [--learners N] [--rounds N]

Each learner asks for rounds as the page does, with her latest tries and her own games. The grades were tuned
on seeds below 2000.
"""

import argparse
import time
from collections import defaultdict
from random import Random
from statistics import fmean, median, quantiles

from benchmarks.learners import STRENGTHS, Learner, play
from ulov import registry
from ulov.bots.child import Child
from ulov.core.record import Record
from ulov.service.voyage import turn_round
from ulov.voyage import setting
from ulov.voyage.grades import Try
from ulov.voyage.levels import turn_levels
from ulov.voyage.setting import PastGame

SETTLING_ROUNDS = 12
ROUNDS_A_GAME = 10
"""After so many rounds she has played new games."""
EDITIONS = (("ice", "classic"), ("jelly", "classic"), ("ice", "pond"), ("jelly", "quick"))


def past_games(rng):
    """One whole game of each of four editions, between two models of a child."""
    games = {}
    for name, edition in EDITIONS:
        game, moves, child = (
            registry.new_game(registry.shipped_edition(name, edition), 2),
            [],
            Child(rng.random()),
        )
        state = game.start()
        while not state.is_over:
            moves.append(
                state.sample_chance(rng) if state.is_chance else child.choose(state.view(state.seat))
            )
            state.apply(moves[-1])
        games[f"{name}-{edition}"] = PastGame(
            Record.among(game, ["A", "B"], moves), rng.randrange(2), asked=[]
        )
    return games


def turn_of(puzzle, games):
    name, room = puzzle.turn.name, puzzle.turn.room
    if room:
        return dict(setting.choices_in(name.level, games[room]))[name.number]
    return setting.made(name.level, name.grade, name.number)


def voyage_of(strength, rounds, rng, costs):
    """Her tries once she has settled, each with whether it came from her own games."""
    tries, settled = [], []
    for number in range(SETTLING_ROUNDS + rounds):
        if number % ROUNDS_A_GAME == 0:
            games = past_games(rng)
        began = time.process_time()
        puzzles = turn_round(list(turn_levels()), tries, games, rng)
        costs.append(1000 * (time.process_time() - began))
        for puzzle in puzzles:
            turn, room = turn_of(puzzle, games), puzzle.turn.room
            is_solved = turn.judge(play(turn, Learner(strength, rng), rng)).is_good
            tries.append(Try(puzzle.graded.topic, puzzle.graded.grade, is_solved))
            if room:
                games[room].asked.append(puzzle.turn.name.number)
            if number >= SETTLING_ROUNDS:
                settled.append((tries[-1], bool(room)))
    return settled


def told(tries):
    return f"{fmean(each.is_solved for each in tries):.0%} at grade {fmean(each.grade for each in tries):.0f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2000)
    parser.add_argument("--learners", type=int, default=4)
    parser.add_argument("--rounds", type=int, default=40)
    arguments, costs = parser.parse_args(), []
    for name, strength in STRENGTHS.items():
        seeds = range(arguments.seed, arguments.seed + arguments.learners)
        voyages = [voyage_of(strength, arguments.rounds, Random(f"{name} {seed}"), costs) for seed in seeds]
        shares = [fmean(each.is_solved for each, _ in voyage) for voyage in voyages]
        by_level = defaultdict(list)
        for each, _ in (every := [pair for voyage in voyages for pair in voyage]):
            by_level[each.topic].append(each)
        print(
            f"{name}: {told([each for each, _ in every])}; each learner {min(shares):.0%}–{max(shares):.0%}"
        )
        print(f"  {len(every)} puzzles, {sum(is_own for _, is_own in every)} from her own games")
        print(*(f"  {level}: {told(by_level[level])}" for level in turn_levels()), sep="\n")
    slow = quantiles(costs, n=100)[-1]
    print(
        f"a round: median {median(costs):.0f} ms of CPU, 99 in 100 under {slow:.0f}, worst {max(costs):.0f}"
    )


if __name__ == "__main__":
    main()
