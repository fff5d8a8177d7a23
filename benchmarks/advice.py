"""Whether advice is true: each claim that one plan is better than another is played out afresh.

    python -m benchmarks.advice [SOURCE] [--players easy|medium] [--seconds N] [--log FILE]

A claim is *clearly better* if its plan wins more of the playouts than the other does, by a two-sided test at
the 5% level. It is *clearly worse* if it wins fewer by the same test, and otherwise unclear. The test looks
after 100, 200, 400, 800 and 1,600 pairs of playouts, and Pocock's bound keeps all five looks within the 5%.

The playouts have other seeds than the coach's, run to the end of the game, and count only who won. With
`--players easy`, `medium` finishes the turn and `easy` then plays for all, as in the coach's own. With
`--players medium`, `medium` makes every move, which takes about ten times as long.

A puzzle asks what catches most in a game's last turn, so its playouts count her lead in points instead.

The targets are under 1% clearly worse, and over 80% clearly better. With a log, a run goes on from the last.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev

import ulov
from benchmarks.puzzle_answers import answers
from ulov.bots import Bot
from ulov.bots.child import CHILD, hire
from ulov.coach.ideas import all_ideas
from ulov.coach.luck import SharedLuck
from ulov.coach.parts import coach_of
from ulov.coach.review import step_starts
from ulov.core.game import State, View
from ulov.core.record import Record
from ulov.registry import KINDS

FIRST_SEED = 50_000
"""Nothing was tuned on the seeds from here on."""
LOOKS = (100, 200, 400, 800, 1600)
POCOCK = 2.413
EDITIONS = [(game, edition) for game, kind in KINDS.items() for edition in kind.shipped]
REVIEWED = {"ideas": EDITIONS, "short": [(game, kind.shipped[0]) for game, kind in KINDS.items()]}
"""The editions of each source of ideas. Each game's shortest gives several times as many claims a minute."""
LINE_UPS = ([CHILD, "easy"], ["easy", CHILD], [CHILD, "hard"], [CHILD, "medium", CHILD], ["easy", "hard"])
OUTCOMES = ("better", "unclear", "worse")


@dataclass(frozen=True)
class Claim:
    view: View
    better: Sequence[str]
    worse: Sequence[str]
    """The decisions of each plan, from the view's position on."""
    label: str
    """The row of the report that it counts in."""
    is_about_points: bool = False
    """Whether it says what catches more, as a puzzle does, and not what wins."""


def game_of(editions: list[tuple[str, str]], seed: int) -> tuple[str, Record]:
    """The editions and the line-ups take turns. Each player has her bot's name."""
    (name, edition), line_up = editions[seed % len(editions)], LINE_UPS[seed % len(LINE_UPS)]
    game = ulov.load(name, len(line_up), edition)
    players = [hire(level, 10 * seed + seat) for seat, level in enumerate(line_up)]
    state, rng, moves = game.start(), Random(seed), []
    while not state.is_over:
        seat = state.seat
        moves.append(state.sample_chance(rng) if state.is_chance else players[seat].choose(state.view(seat)))
        state.apply(moves[-1])
    return f"{name} {edition}", Record.among(game, line_up, moves)


def ideas(editions: list[tuple[str, str]], seed: int) -> Iterator[Claim]:
    """Every idea that the review shows for one game."""
    edition, record = game_of(editions, seed)
    starts = step_starts(record)
    for look in all_ideas(record):
        state = Record.among(record.game, record.names, record.moves[: starts[look.step]]).replay()
        yield Claim(
            state.view(look.seat), look.better.moves, look.made, f"{edition}, {record.names[look.seat]}"
        )


def puzzles(seed: int) -> Iterator[Claim]:
    """Puzzles of every kind, each with the wrong option that comes nearest to its answer."""
    for state, answer, wrong, label in answers(seed):
        yield Claim(state.view(0), answer, wrong, label, is_about_points=True)


SOURCES: dict[str, Callable[[int], Iterable[Claim]]] = {
    **{name: partial(ideas, editions) for name, editions in REVIEWED.items()},
    "puzzles": puzzles,
}
"""Each makes some claims from a seed."""


def result_after(state: State, plan: Sequence[str], level: str, luck: SharedLuck, claim: Claim) -> float:
    luck.rewind()
    game = claim.view.edition.game
    chance, house = coach_of(game).chance, KINDS[game].house_rules
    you, seat, plan, player = state.seat, state.seat, list(plan), Bot("medium", 0)
    while not state.is_over:
        if state.seat != seat:
            seat, plan, player = state.seat, [], Bot(level, int(luck.draw("player") * 2**32))
        if state.is_chance:
            state.apply(chance(state, luck))
        elif plan and plan[0] in state.legal_moves():
            state.apply(plan.pop(0))
        else:
            plan = []
            state.apply(player.choose(state.view(seat)))
    if claim.is_about_points:
        return 2 * state.scores[you] - sum(state.scores)
    is_team = house and house.race(state)
    return (you in state.winners) / (1 if is_team else len(state.winners))


def check(claim: Claim, level: str, seed: str) -> dict[str, object]:
    rng = Random(f"benchmark {seed}")
    gains: list[float] = []
    outcome = "unclear"
    for pairs in LOOKS:
        while len(gains) < pairs:
            start, luck = claim.view.sample(rng), SharedLuck(Random(rng.getrandbits(64)))
            one, other = (
                result_after(start.copy(), plan, level, luck, claim) for plan in (claim.better, claim.worse)
            )
            gains.append(one - other)
        if abs(fmean(gains)) > POCOCK * stdev(gains) / pairs**0.5:
            outcome = "better" if fmean(gains) > 0 else "worse"
            break
    plans = {"better": list(claim.better), "worse": list(claim.worse)}
    return {"label": claim.label, "outcome": outcome, "gain": fmean(gains), "pairs": len(gains), **plans}


def report(rows: list[dict]) -> None:
    claims = [claim for row in rows for claim in row["claims"]]
    seconds = [row["seconds"] for row in rows]
    print(
        f"{len(rows)} seeds. Making one seed's claims took {median(seconds):.1f} s of CPU at the median,",
        end=" ",
    )
    print(f"and {max(seconds):.1f} s at most.\n")
    print("| | claims | clearly better | unclear | clearly worse | median gain |\n|---|--:|--:|--:|--:|--:|")
    parts = sorted(
        {(place, part) for claim in claims for place, part in enumerate(claim["label"].split(", "))}
    )
    groups = {part: [each for each in claims if part in each["label"].split(", ")] for _, part in parts}
    for name, group in {**groups, "all": claims}.items():
        outcomes = Counter(claim["outcome"] for claim in group)
        cells = " | ".join(f"{outcomes[each]} ({outcomes[each] / len(group):.0%})" for each in OUTCOMES)
        print(f"| {name} | {len(group)} | {cells} | {median(claim['gain'] for claim in group):.2f} |")


def report_ideas(editions: list[tuple[str, str]], rows: list[dict]) -> None:
    """How many ideas a player gets in a game."""
    counts: dict[str, list[int]] = {}
    for row in rows:
        line_up, (game, _) = LINE_UPS[row["seed"] % len(LINE_UPS)], editions[row["seed"] % len(editions)]
        shown = Counter(claim["label"].split(", ")[1] for claim in row["claims"])
        for level in set(line_up):
            counts.setdefault(f"{game}, {level}", []).append(shown[level] / line_up.count(level))
    print("\n| | games | ideas a game |\n|---|--:|--:|")
    for name, each in sorted(counts.items()):
        print(f"| {name} | {len(each)} | {fmean(each):.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("source", nargs="?", choices=SOURCES, default="ideas")
    parser.add_argument("--players", choices=("easy", "medium"), default="easy")
    parser.add_argument(
        "--seconds", type=float, default=600, help="no new seed is begun after so much CPU time"
    )
    parser.add_argument("--log", type=Path, help="a file of results, for one source and one kind of players")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    asked = parser.parse_args()
    logged = asked.log.read_text().splitlines() if asked.log and asked.log.exists() else []
    rows = [json.loads(line) for line in logged]
    for seed in count(asked.seed + len(rows)):
        if (began := time.process_time()) > asked.seconds and rows:
            break
        claims = list(SOURCES[asked.source](seed))
        seconds = time.process_time() - began
        checked = [check(claim, asked.players, f"{seed} {place}") for place, claim in enumerate(claims)]
        rows.append({"seed": seed, "seconds": seconds, "claims": checked})
        if asked.log:
            with asked.log.open("a") as log:
                print(json.dumps(rows[-1]), file=log)
    report(rows)
    if asked.source in REVIEWED:
        report_ideas(REVIEWED[asked.source], rows)


if __name__ == "__main__":
    main()
