"""What each rival's quirk is, and what it is worth. Prints the tables of docs/figures.md.

    python -m benchmarks.rivals quirks      how often each shows its quirk, beside a bot without it
    python -m benchmarks.rivals ladder      each rival against the one below
    python -m benchmarks.rivals learners    each against a player as skilled, who has learned its lesson

The rivals were tuned on another seed. Everything runs in one process.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from random import Random
from time import process_time
from typing import Any

import ulov
from benchmarks.bots import SEED, editions, heading, row, shown
from ulov.bots import Bot, arena, play_at
from ulov.bots.parts import Rival, bots_of
from ulov.games.ice.bots.position import Position, spots
from ulov.games.ice.rules.view import IceView
from ulov.registry import KINDS

_WORTH_A_WALK = 2
"""So many open holes, beside the rival."""


def poach(view: IceView) -> str | None:
    """Start beside the rival. With nothing to fish, take a step towards the holes that it has opened."""
    state = view.position
    position = Position.of(state)
    grid, others = position.grid, position.under_others(state.seat)
    if state.phase == "place":
        wanted = others
    elif state.phase == "act" and not position.ready & grid.beside[position.figures[state.seat]]:
        theirs = position.ready & grid.spread(others) & ~others
        wanted = theirs if len(list(spots(theirs))) >= _WORTH_A_WALK else 0
    else:
        return None
    moves = [move for move in view.legal_moves() if wanted and move.startswith(("place ", "step "))]
    return min(moves, key=lambda move: grid.distance(grid.spot[move.split()[1]], wanted), default=None)


EXPLOITS = {"chipper": poach}
"""This quirk costs nothing until somebody makes use of it. The others need only be avoided."""


class Learner:
    """It plays at a rival's own rung, but without the quirk."""

    def __init__(self, name: str, rival: Rival[Any], seed: int, exploits: bool = True) -> None:
        self._rung, self._rng = rival.rung, Random(seed)
        self._exploit = EXPLOITS.get(name) if exploits else None

    def choose(self, view: Any) -> str:
        return (self._exploit and self._exploit(view)) or play_at(self._rung, view, self._rng)


class Watched:
    """Counts a player's chances to show a quirk, and those that it takes."""

    def __init__(self, player: arena.Chooser, rival: Rival[Any], counts: Counter[str]) -> None:
        self._player, self._rival, self._counts = player, rival, counts

    def choose(self, view: ulov.View) -> str:
        start = process_time()
        move = self._player.choose(view)
        counts = self._counts
        counts["slowest"] = max(counts["slowest"], round(1000 * (process_time() - start)))
        if len(view.legal_moves()) > 1 and self._rival.quirk(view, move):
            counts.update(chances=1, taken=self._rival.shows_quirk(view, move))
        return move


def rivals(asked: argparse.Namespace, game: str) -> Iterator[tuple[str, Rival[Any]]]:
    return (pair for pair in bots_of(game).rivals.items() if pair[0] in (asked.rivals or pair))


def hire(name: str, rival: Rival[Any], role: str, seed: int) -> arena.Chooser:
    """A `learner` or a `plain` player as skilled as this rival, or else the bot that `role` names."""
    return Learner(name, rival, seed, role == "learner") if role in ("learner", "plain") else Bot(role, seed)


def series(game: ulov.Game, line_up: list[str], games: int, hiring: Any = Bot) -> arena.Report:
    return arena.summarise(arena.play(game, line_up, SEED, number, hiring) for number in range(games))


def watch(game: ulov.Game, name: str, rival: Rival[Any], games: int) -> list[Counter[str]]:
    counts: dict[str, Counter[str]] = {name: Counter(), "plain": Counter()}
    series(
        game, list(counts), games, lambda who, seed: Watched(hire(name, rival, who, seed), rival, counts[who])
    )
    return list(counts.values())


def quirks(asked: argparse.Namespace) -> None:
    heading("game", "edition", "rival", "times a game", "of its chances", "without the quirk", "slowest, ms")
    for game, edition in editions(asked):
        for name, rival in rivals(asked, game):
            own, plain = watch(ulov.load(game, 2, edition), name, rival, asked.games)
            shares = (f"{counts['taken'] / counts['chances']:.0%}" for counts in (own, plain))
            row(game, edition, f"`{name}`", f"{own['taken'] / asked.games:.1f}", *shares, own["slowest"])


def ladder(asked: argparse.Namespace) -> None:
    heading("game", "edition", "games", "rival", "beats", "in")
    for game, edition in editions(asked):
        for below, name in pairwise(bots_of(game).rivals):
            if name in (asked.rivals or [name]):
                wins = series(ulov.load(game, 2, edition), [name, below], asked.games).by_bot[0]
                row(game, edition, asked.games, f"`{name}`", f"`{below}`", shown(wins))


def learners(asked: argparse.Namespace) -> None:
    heading("game", "edition", "games", "rival", "the learner wins")
    for game, edition in editions(asked):
        for name, rival in rivals(asked, game):
            report = series(
                ulov.load(game, 2, edition), ["learner", name], asked.games, partial(hire, name, rival)
            )
            row(game, edition, asked.games, f"`{name}`", shown(report.by_bot[0]))


def main() -> None:
    tables = {"quirks": quirks, "ladder": ladder, "learners": learners}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("table", choices=tables)
    parser.add_argument("--games", type=int, default=200, help="for each pairing")
    parser.add_argument("--game", choices=KINDS)
    parser.add_argument("--edition")
    parser.add_argument("--rivals", nargs="+")
    asked = parser.parse_args()
    tables[asked.table](asked)


if __name__ == "__main__":
    main()
