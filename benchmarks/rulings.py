"""The bots under a family's own rulings and cards, and what those cost the shipped editions.

    python -m benchmarks.rulings duels [--games N]     every ruling changed, and cards of all five effects
    python -m benchmarks.rulings teams [--games N]     a team of model children against its estimated goal
    python -m benchmarks.rulings speed --against DIR   the shipped editions' CPU time and moves, side by side

`duels` exits with status 1 unless every interval lies above a half. Nothing was tuned on the seed.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from statistics import median

from benchmarks.bots import heading, row, shown
from benchmarks.checkouts import Checkout, checkouts_of, option_parser
from tests.engine.builders import SHIPPED, changed_edition, game_of
from ulov.bots import Bot, arena, child
from ulov.core.options import STRENGTHS
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.games.jelly.rules.own_cards import Effect
from ulov.games.jelly.rules.view import JellyView
from ulov.registry import new_game, parse_edition

SEED = 23_000_017
ABSTAINER = "medium, playing no own card"

_PLAYER = """
import hashlib, json, random, sys, time, ulov

def play(game, level, seed):
    state, rng, moves = game.start(), random.Random(seed), []
    bot = None if level == "engine" else ulov.bot(level, seed)
    while not state.is_over:
        if state.is_chance:
            moves.append(state.sample_chance(rng))
        else:
            moves.append(bot.choose(state.view(state.seat)) if bot else rng.choice(state.legal_moves()))
        state.apply(moves[-1])
    return moves

for line in sys.stdin:
    name, edition, level, seeds = json.loads(line)
    games = [(ulov.load(name, 2 + seed % 2, edition), seed) for seed in seeds]
    start = time.process_time()
    moves = [play(game, level, seed) for game, seed in games]
    spent = time.process_time() - start
    print(json.dumps([spent, hashlib.sha256(str(moves).encode()).hexdigest()]), flush=True)
"""
_GAMES_A_TURN = {"engine": 20, "easy": 8, "medium": 1, "hard": 1}


class Abstainer:
    """`medium`, to which the edition's own cards are blanks: it plans with none, and passes them on first."""

    def __init__(self, seed: int) -> None:
        self._bot = Bot("medium", seed)

    def choose(self, view: JellyView) -> str:
        scene = view.scene.copy()
        scene.edition = _with_blanks(view.edition)
        return self._bot.choose(replace(view, scene=scene))


@cache
def _with_blanks(edition: JellyEdition) -> JellyEdition:
    """A card that shrinks by nothing is never worth playing or keeping."""
    return replace(edition, cards=tuple(replace(card, effect=Effect("shrink", 0)) for card in edition.cards))


def hire(level: str, seed: int) -> arena.Chooser:
    return Abstainer(seed) if level == ABSTAINER else child.hire(level, seed)


def editions(asked: argparse.Namespace) -> Iterator[tuple[str, str]]:
    return ((game, edition) for game, edition in SHIPPED if asked.game in (None, game))


def duels(asked: argparse.Namespace) -> list[str]:
    heading("game", "edition", "bot", "against", "games", "wins (95%)")
    missed = []
    for name, edition in editions(asked):
        game = game_of(changed_edition(name, edition))
        pairs = [("easy", "random"), ("medium", "easy"), *[("medium", ABSTAINER)] * (name == "jelly")]
        for pair in pairs + [("hard", "medium")] * asked.hard:
            results = (arena.play(game, pair, asked.seed, number, hire) for number in range(asked.games))
            wins = arena.summarise(results).by_bot[0]
            row(name, edition, *pair, asked.games, shown(wins))
            if wins.low <= 0.5:
                missed.append(f"{pair[0]} does not clearly beat {pair[1]} in {name} {edition}")
    return missed


def teams(asked: argparse.Namespace) -> list[str]:
    """The shipped editions' goals are tuned for 85%, 60% and 35%."""
    heading("game", "edition", *(f"strength {strength}" for strength in STRENGTHS))
    for name, edition in editions(asked):
        changed, cells = parse_edition(changed_edition(name, edition)), []
        for strength in STRENGTHS:
            game, team = new_game(changed, 3, together=strength), [child.CHILD] * 3
            results = (arena.play(game, team, asked.seed, number, hire) for number in range(asked.games))
            cells.append(shown(arena.summarise(results).by_bot[0]))
        row(name, edition, *cells)
    return []


def _player_of(checkout: Checkout) -> subprocess.Popen[str]:
    line, pipe = [str(checkout.folder / ".venv/bin/python"), "-B", "-c", _PLAYER], subprocess.PIPE
    return subprocess.Popen(line, cwd=checkout.folder, stdin=pipe, stdout=pipe, text=True)


def _ask(player: subprocess.Popen[str], *task: object) -> tuple[float, str]:
    assert player.stdout
    print(json.dumps(task), file=player.stdin, flush=True)
    seconds, moves = json.loads(player.stdout.readline())
    return seconds, moves


def speed(asked: argparse.Namespace, checkouts: dict[str, Checkout]) -> list[str]:
    """Both play the same seeded games, in short turns. The first round only fills the caches."""
    heading("game", "player", "CPU time, this to the other", "least", "most", "the same moves")
    missed = []
    with ExitStack() as stack:
        players = {side: stack.enter_context(_player_of(each)) for side, each in checkouts.items()}
        for name in dict(editions(asked)):
            own = [edition for game, edition in SHIPPED if game == name]
            for level, count in _GAMES_A_TURN.items():
                if level == "hard" and not asked.hard:
                    continue
                ratios, is_same = [], True
                for number in range(asked.rounds + 1):
                    seconds = dict.fromkeys(players, 0.0)
                    for place, edition in enumerate(own):
                        seeds = [asked.seed + number * count + each for each in range(count)]
                        sides = list(players)[:: -1 if (number + place) % 2 else 1]
                        answers = {side: _ask(players[side], name, edition, level, seeds) for side in sides}
                        seconds = {side: seconds[side] + answers[side][0] for side in players}
                        is_same &= answers["this"][1] == answers["other"][1]
                    ratios += [seconds["this"] / seconds["other"]] * bool(number)
                row(name, level, *(f"{pick(ratios):.2f}" for pick in (median, min, max)), is_same)
                missed += [f"{level} plays other moves in {name}"] * (not is_same)
    return missed


def main() -> None:
    parser = option_parser(__doc__, rounds=15)
    parser.add_argument("table", choices=("duels", "teams", "speed"))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--game", choices=list(dict(SHIPPED)))
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--hard", action="store_true", help="that bot too, which takes far longer")
    asked = parser.parse_args()
    if asked.table != "speed":
        missed = (duels if asked.table == "duels" else teams)(asked)
    elif asked.against:
        missed = speed(asked, checkouts_of(parser, asked))
    else:
        parser.error("speed needs --against")
    if missed:
        sys.exit("\n".join(f"Missed: {miss}" for miss in missed))


if __name__ == "__main__":
    main()
