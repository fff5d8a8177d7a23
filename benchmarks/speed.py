"""Random games a second, beside other game libraries, and the cost of a decision as editions grow.

The contestants take short turns, and each is timed by this process's CPU time, so a busy machine slows
them alike. Exits with status 1 if a target is missed. `docs/figures.md` explains the figures.
"""

import argparse
import json
import platform
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from time import process_time, thread_time_ns
from typing import Any

import catanatron
import pyspiel
import rlcard
from rlcard.games.uno import Game as UnoGame

import ulov

EDITIONS = Path(__file__).parent.parent / "tests" / "data" / "editions"
OURS = ("Ulov ice", "Ulov jelly")
UNO, BARE_UNO, EIGHTS = "RLCard UNO, environment", "RLCard UNO, rules alone", "OpenSpiel crazy_eights"
LEAST_LEAD_OVER_UNO = 1.5

Playout = Callable[[Random], int]
"""Plays one game at random, and says how many decisions it had. Chance costs time and counts nothing."""


def play_ulov(game: ulov.Game, rng: Random) -> int:
    state, decisions = game.start(), 0
    while not state.is_over:
        if state.is_chance:
            state.apply(state.sample_chance(rng))
        else:
            state.apply(rng.choice(state.legal_moves()))
            decisions += 1
    return decisions


def play_openspiel(game: Any, rng: Random) -> int:
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            actions, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(actions, odds)[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
    return decisions


def play_uno(env: Any, rng: Random) -> int:
    (seen, _), decisions = env.reset(), 0
    while not env.is_over():
        seen, _ = env.step(rng.choice(seen["raw_legal_actions"]), raw_action=True)
        decisions += 1
    env.action_recorder.clear()
    return decisions


def play_bare_uno(game: Any, rng: Random) -> int:
    """The same work as Ulov's loop: list the moves and make one. `game.step` would build an observation."""
    game.init_game()
    decisions = 0
    while not game.is_over():
        game.round.proceed_round(game.players, rng.choice(game.get_legal_actions()))
        decisions += 1
    return decisions


def play_catan(rng: Random) -> int:
    game = catanatron.Game(list(map(catanatron.RandomPlayer, catanatron.Color)), seed=rng.randrange(1, 2**32))
    game.play()
    return len(game.state.actions)


def contestants() -> dict[str, Playout]:
    return {
        "Ulov ice": partial(play_ulov, ulov.load("ice")),
        "Ulov jelly": partial(play_ulov, ulov.load("jelly")),
        UNO: partial(play_uno, rlcard.make("uno", {"seed": 1})),
        BARE_UNO: partial(play_bare_uno, UnoGame()),
        "Catanatron": play_catan,
        "OpenSpiel backgammon": partial(play_openspiel, pyspiel.load_game("backgammon")),
        EIGHTS: partial(play_openspiel, pyspiel.load_game("crazy_eights")),
    }


def pace(play: Playout, rng: Random, seconds: float) -> float:
    start, decisions = process_time(), 0
    while (spent := process_time() - start) < seconds:
        decisions += play(rng)
    return decisions / spent


def race(rounds: int, seconds: float) -> dict[str, dict[str, float]]:
    """Median paces, and median ratios between paces of the same round."""
    field, rng = contestants(), Random(1)
    laps = [{name: pace(play, rng, seconds) for name, play in field.items()} for _ in range(rounds + 1)]
    del laps[0]  # The first lap fills caches.
    return {
        name: {
            "decisions_a_second": median(lap[name] for lap in laps),
            **{rival: median(lap[name] / lap[rival] for lap in laps) for rival in (UNO, BARE_UNO, EIGHTS)},
        }
        for name in field
    }


def hoard(moves: list[str], rng: Random) -> str:
    """Take every card and play none. Hands and the table fill up, and so do the lists of moves."""
    return moves[-1]


def at_random(moves: list[str], rng: Random) -> str:
    return rng.choice(moves)


def costs(game: ulov.Game, choose: Callable[[list[str], Random], str]) -> Iterator[tuple[int, int]]:
    """For each decision of endless games: its legal moves, and the nanoseconds to list them and make one."""
    rng = Random(1)
    while True:
        state = game.start()
        while not state.is_over:
            if state.is_chance:
                state.apply(state.sample_chance(rng))
                continue
            start = thread_time_ns()
            moves = state.legal_moves()
            state.apply(choose(moves, rng))
            yield len(moves), thread_time_ns() - start


def growth(rounds: int, decisions: int) -> list[dict[str, Any]]:
    """Decisions by game, edition, and how many digits their number of legal moves has."""
    players = [
        (name, edition, costs(ulov.load(name, edition=source), choose))
        for name in ("ice", "jelly")
        for edition, source in (("classic", "classic"), ("largest", EDITIONS / f"{name}-largest.toml"))
        for choose in (at_random, hoard)
    ]
    samples = defaultdict(list)
    for _ in range(rounds):
        for name, edition, player in players:
            for count, time in islice(player, decisions):
                samples[name, edition, len(str(count))].append((count, time))
    rows = []
    for (name, edition, _), sample in sorted(samples.items()):
        counts, times = zip(*sample, strict=True)
        rows.append(
            {
                "game": name,
                "edition": edition,
                "fewest_moves": min(counts),
                "most_moves": max(counts),
                "us_a_decision": sum(times) / len(times) / 1000,
                "us_a_move": sum(times) / sum(counts) / 1000,
            }
        )
    return rows


def misses(paces: dict[str, dict[str, float]], rows: list[dict[str, Any]]) -> list[str]:
    found = [
        f"{name} is under {LEAST_LEAD_OVER_UNO} times UNO's environment"
        for name in OURS
        if paces[name][UNO] < LEAST_LEAD_OVER_UNO
    ]
    for game in ("ice", "jelly"):
        usual, *others = (row for row in rows if row["game"] == game)
        # Each move of a long list may cost what one of a short classic list does, and noise may add half.
        found += [
            f"{game} {row['edition']}: up to {row['most_moves']} moves cost more than their number explains"
            for row in others
            if row["us_a_move"] > 1.5 * usual["us_a_move"]
        ]
    return found


def show(paces: dict[str, dict[str, float]], rows: list[dict[str, Any]]) -> None:
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}\n")
    print("| game | decisions a second | x UNO's rules | x UNO's environment | x crazy_eights |")
    print("|---|--:|--:|--:|--:|")
    for name, row in paces.items():
        ratios = " | ".join(f"{row[rival]:.2f}" for rival in (BARE_UNO, UNO, EIGHTS))
        print(f"| {name} | {row['decisions_a_second']:,.0f} | {ratios} |")
    print("\n| game | edition | legal moves | microseconds a decision | a legal move |")
    print("|---|---|--:|--:|--:|")
    for cost in rows:
        print(
            f"| {cost['game']} | {cost['edition']} | {cost['fewest_moves']:,}-{cost['most_moves']:,} "
            f"| {cost['us_a_decision']:.1f} | {cost['us_a_move']:.3f} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=25, help="turns that each contestant takes")
    parser.add_argument("--seconds", type=float, default=0.1, help="CPU time of one turn")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    paces, rows = race(options.rounds, options.seconds), growth(rounds=60, decisions=1000)
    if options.json:
        print(json.dumps({"paces": paces, "growth": rows}, indent=2))
    else:
        show(paces, rows)
    if missed := misses(paces, rows):
        sys.exit("\n".join(f"Missed: {miss}" for miss in missed))


if __name__ == "__main__":
    main()
