"""A party's game, played by the model of a small child in every seat: its turns, length and catches.

python -m benchmarks.party [--games N]
"""

import argparse
from statistics import fmean, quantiles

from ulov.bots import arena
from ulov.bots.child import CHILD, hire
from ulov.core.game import Edition
from ulov.registry import KINDS, new_game, parse_edition, shipped_edition
from ulov.service.catalog import SECONDS_PER_DECISION, SECONDS_PER_TURN, catalog

SEED = 7041


def row(edition: Edition, players: int, games: int) -> str:
    game = new_game(edition, players)
    played = [arena.play(game, [CHILD] * players, SEED, number, hire) for number in range(games)]
    minutes = [(one.decisions * SECONDS_PER_DECISION + one.turns * SECONDS_PER_TURN) / 60 for one in played]
    scores = [score for one in played for score in one.scores]
    return (
        f"| {edition.name} | {players} | {min(one.turns // players for one in played)}"
        f" | {fmean(minutes):.1f} | {quantiles(minutes, n=20)[-1]:.1f}"
        f" | {fmean(scores):.1f} | {scores.count(0) / len(scores):.1%} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    games = parser.parse_args().games
    print("| edition | players | fewest turns each | minutes | 95% within | catches each | with none |")
    for offer in catalog().games:
        for party in offer.parties:
            print(row(shipped_edition(offer.game, KINDS[offer.game].shipped[0]), party.players, games))
            print(row(parse_edition(party.table), party.players, games))


if __name__ == "__main__":
    main()
