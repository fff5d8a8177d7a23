"""Train an agent that beats `easy` at Jellyfish Hunt, save it as a bot's file, and seat it.

    python examples/train_agent.py                # writes agent.py, and lets `ulov simulate` judge it
    python examples/train_agent.py --join LINK    # then takes an open seat at that table

The agent adds up a few weighted features of each legal move. Every weight starts at zero, and REINFORCE
learns them from games against `easy`. It needs nothing but Ulov.
"""

import argparse
import inspect
import math
import pprint
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

import ulov

STEP = 0.04
DISCOUNT = 0.96

HEADING = '''"""A bot for Jellyfish Hunt, written by train_agent.py."""

from collections import Counter

import ulov'''
CHOOSE = """def choose(view):
    described = features(view)
    return max(described, key=lambda move: liking(WEIGHTS, described[move]))
"""


def features(view):
    """Some numbers for each legal move. They say what the move is, and nothing of whether that is good."""
    facts = view.to_json()
    if facts["game"] != "jelly":
        raise ValueError("this agent has learned only Jellyfish Hunt")
    hand, late, turn = facts["hand"], 1 / (1 + facts["sea"] // 2), facts["outcome"]
    lying = Counter(jellyfish.split("-")[0] for jellyfish in facts["table"])
    marker = facts["divers"][view.you]["draw"]
    described = {}
    for move in view.legal_moves():
        chance = float(ulov.odds(view, move) or 0)
        match move.replace("-", " ").split():
            case ["draw", count]:
                seen = {"cards drawn": int(count)}
            case ["cast", colour, size, nets, rainbows]:
                cards, held = int(nets) + int(rainbows), hand.get(colour, 0)
                seen = {"cast": 1, "chance": 3 * chance, "size": chance * int(size) / 3}
                seen |= {"cards": cards, "cards, late": cards * late, "rainbows": int(rainbows)}
                seen |= {"share of my nets": int(nets) / (held + 1)}
                seen |= {"nets that suit another": int(nets) * (lying[colour] > 1)}
                seen |= {f"chance after {turn}": chance, f"draw marker after {turn}": chance * marker}
            case ["pass", card]:
                kind = card if card in ("rainbow", "retry", "swarm", "supply") else "other"
                seen = {f"pass {kind}": 1, "pass, late": late}
                seen |= {"cards like it": hand[card] / 3, "it suits a jellyfish": min(lying[card], 1)}
            case _ if spaces := facts["marker_choices"].get(move):
                seen = {f"{track} marker": space for track, space in spaces.items()}
            case _:
                seen = {move: 1, "chance": 3 * chance}
        described[move] = seen
    return described


def liking(weights, seen):
    return sum(weights.get(name, 0) * amount for name, amount in seen.items())


def explore(weights, view, rng):
    """A move, the better liked the likelier; and how each weight should change to make it likelier still."""
    described = features(view)
    likings = [liking(weights, seen) for seen in described.values()]
    best = max(likings)
    odds = [math.exp(each - best) for each in likings]
    [move], total = rng.choices(list(described), odds), sum(odds)
    direction = Counter(described[move])
    for seen, each in zip(described.values(), odds, strict=True):
        direction.subtract({name: amount * each / total for name, amount in seen.items()})
    return move, direction


def play(game, weights, me, rng):
    """One game against `easy`. Gives the winners, and each choice's direction with the gain that followed."""
    state, rival = game.start(), ulov.bot("easy", seed=rng.getrandbits(32))
    choices = []
    while not state.is_over:
        if state.is_chance:
            move = state.sample_chance(rng)
        elif state.seat != me:
            move = rival.choose(state.view(state.seat))
        else:
            move, direction = explore(weights, state.view(me), rng)
            choices.append((direction, state.scores[me] - state.scores[1 - me]))
        state.apply(move)
    gain, later_lead = (
        (me in state.winners) - (1 - me in state.winners),
        state.scores[me] - state.scores[1 - me],
    )
    lessons = []
    for direction, lead in reversed(choices):
        gain, later_lead = later_lead - lead + DISCOUNT * gain, lead
        lessons.append((direction, gain))
    return state.winners, lessons


def train(games, seed):
    """Most games are of the short edition, since they teach sooner. Classic brings the action cards."""
    tables = [ulov.load("jelly", edition=name) for name in ["quick"] * 4 + ["classic"]]
    rng, weights, squares, usual, wins = random.Random(f"training {seed}"), {}, Counter(), 0, 0
    for number in range(1, games + 1):
        winners, lessons = play(rng.choice(tables), weights, me := number % 2, rng)
        slopes = Counter()
        for direction, gain in lessons:
            slopes.update({name: (gain - usual) * amount for name, amount in direction.items()})
        usual += (fmean(gain for _, gain in lessons) - usual) / min(number, 10)
        for name, slope in slopes.items():  # A weight's steps are sized by its own recent slopes (RMSProp).
            squares[name] += (slope**2 - squares[name]) / min(number, 50)
            step = STEP * (1 - number / games) / math.sqrt(squares[name] + 1e-6)
            weights[name] = weights.get(name, 0) + step * slope
        wins += winners == [me]
        if number % 1000 == 0:
            print(f"{number} games played. It won {wins} of the last 1000, while exploring.", flush=True)
            wins = 0
    return weights


def save(weights, path):
    """The file holds the weights and the functions that use them, so it can be taken anywhere."""
    table = pprint.pformat({name: round(weight, 3) for name, weight in weights.items()})
    parts = [HEADING, f"WEIGHTS = {table}\n", inspect.getsource(features), inspect.getsource(liking), CHOOSE]
    path.write_text("\n\n".join(parts), "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path, default=Path("agent.py"), help="where to save it")
    parser.add_argument("--games", type=int, default=8000, help="how many games to learn from")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--join", metavar="LINK", help="an invitation to a table")
    asked = parser.parse_args()
    is_other_file = (
        asked.file.exists() and "by train_agent.py" not in asked.file.read_text("utf-8", "replace")[:80]
    )
    if is_other_file or asked.file.suffix != ".py" or not asked.file.parent.is_dir():
        parser.error("name a new .py file in a folder that exists, or an agent that was saved earlier")

    save(train(asked.games, asked.seed), asked.file)
    print(f'Saved. To play against it: ulov play jelly --players "Me,{asked.file}"', flush=True)
    command, trials = [sys.executable, "-m", "ulov"], str(2 + asked.games // 20)
    status = subprocess.call(
        [*command, "simulate", "jelly", "--bots", f"{asked.file},easy", "--games", trials]
    )
    if asked.join and status == 0:
        status = subprocess.call([*command, "join", asked.join, "--bot", asked.file])
    return status


if __name__ == "__main__":
    sys.exit(main())
