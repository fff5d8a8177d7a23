"""Whether the share of good choices tells a careless player from a careful one, in every shipped edition.

python -m benchmarks.choices [--seed N] [--games N]

Each player has the first seat against `easy`. The grading was tuned on seeds below 1000.
"""

import argparse
import time
from random import Random

import ulov
from ulov.bots.child import hire
from ulov.coach.review import good_choices
from ulov.core.record import Record

EDITIONS = {"ice": ("pond", "classic"), "jelly": ("quick", "classic", "torn", "exact")}
PLAYERS = ("random", "child", "easy", "medium", "hard")


def played(game, player, seed):
    state, rng, moves = game.start(), Random(seed), []
    bots = hire(player, seed), hire("easy", seed + 1)
    while not state.is_over:
        moves.append(
            state.sample_chance(rng) if state.is_chance else bots[state.seat].choose(state.view(state.seat))
        )
        state.apply(moves[-1])
    return Record.among(game, ["A", "B"], moves)


def measure(game, seeds):
    shares, counted, spent = [], 0, 0.0
    for player in PLAYERS:
        records = [played(game, player, seed) for seed in seeds]
        began = time.process_time()
        hers = [good_choices(record)[0] for record in records]
        spent += time.process_time() - began
        counted += (choices := sum(each.counted for each in hers))
        shares.append(f"{player} {sum(each.good for each in hers) / choices:.0%}")
    games = len(PLAYERS) * len(seeds)
    return (
        f"{', '.join(shares)}; {counted / games:.1f} choices a game, graded in {1000 * spent / games:.0f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--games", type=int, default=30)
    asked = parser.parse_args()
    for name, editions in EDITIONS.items():
        for edition in editions:
            told = measure(ulov.load(name, 2, edition), range(asked.seed, asked.seed + asked.games))
            print(f"{name} {edition}: {told}", flush=True)


if __name__ == "__main__":
    main()
