"""Puzzles' answers beside their wrong options, as positions that `benchmarks.advice` can play out.

A puzzle asks what catches most, so each game here ends with the turn that the puzzle asks about.
"""

from collections import Counter
from itertools import cycle, islice
from random import Random

from benchmarks.puzzles import past_games
from ulov.games.jelly.puzzles.tables import Layout
from ulov.voyage import fresh, setting
from ulov.voyage.grades import TOP_GRADE
from ulov.voyage.levels import levels, turn_levels

LEVELS_A_SEED = 3
ASKING_FOR_A_CATCH = ("hole", "holes", "fish", "thaw", "mend", "likeliest")
"""The other goals ask for a count or a fact, which `tests/voyage` checks against every throw."""


def answers(seed):
    """Each is a state, the answer's plan, a wrong option's plan, and a label."""
    rng = Random(f"answers {seed}")
    games = list(past_games(rng).values())
    for level in turn_levels():
        grade = rng.randint(0, TOP_GRADE)
        yield from of_turn(setting.find_seed(level, grade, rng)[1], f"{level}, made")
        if own := setting.find_own(level, grade, games, rng):
            yield from of_turn(own[-1], f"{level}, her own")
    judged = [level for level in levels().values() if level.goal in ASKING_FOR_A_CATCH]
    for level in islice(cycle(judged), first := seed * LEVELS_A_SEED % len(judged), first + LEVELS_A_SEED):
        model = rng.choice(level.specs)
        spec = fresh.invent(level, model, rng.randint(0, fresh.MOST_STRETCH), rng)
        for source, each in (("levels", model), ("fresh", spec)):
            yield from of_options(level.pose(each, rng), f"{level.game}, {source}")


def ending_after(state, turns):
    state = state.copy()
    if hasattr(state, "turn_limit"):
        state.turn_limit = turns
    return state


def of_turn(turn, label):
    """The wrong plan is the one that comes nearest to the answer, and so is the hardest to tell from it."""
    ranked = sorted(turn.plans, key=turn.plans.get, reverse=True)
    wrong = next(plan for plan in ranked if turn.is_worse(turn.reckon(plan), turn.best))
    yield ending_after(turn.start, 1), ranked[0], wrong, label


def of_options(puzzle, label):
    """An option that the rules do not allow, such as standing on a friend, has nothing to play out."""
    best, *others = sorted(puzzle.options, key=lambda option: -option.worth)
    if puzzle.cards:
        cards = [puzzle.cards[option.cards[0]] for option in (best, others[0])]
        table = [f"{card.colour}-{card.size}" for card in cards]
        hand = Counter({card.colour: 7 for card in cards})
        _, state = Layout(table, hand, Counter(), cards[0].rule, play_track=(6,)).set_out()
        plans = [
            (f"cast {name} {len(card.dice)} 0", f"pass {card.colour}")
            for name, card in zip(table, cards, strict=True)
        ]
        yield state, *plans, label
    elif wrong := next((each for each in others if each.moves and each.why.code != "ice-too-far"), None):
        is_weather = puzzle.goal in ("thaw", "mend")
        plans = [
            [move for move in each.moves if move.startswith("step ")] or [each.name] for each in (best, wrong)
        ]
        plans = [[best.name], [wrong.name]] if is_weather else plans
        yield ending_after(puzzle.table[1], 1 + is_weather), *plans, label
