"""What each option of a puzzle is worth, from the rules alone, with none of the puzzles' reckoning."""

from fractions import Fraction
from functools import cache
from itertools import product

from ulov.core.dice import FACES, is_hit


def worths(puzzle):
    if puzzle.table:
        return [on_the_ice(puzzle.table[1], puzzle.goal, option.name) for option in puzzle.options]
    return [with_dice(puzzle.goal, puzzle.cards, option.name) for option in puzzle.options]


def walks(state):
    """Every way in which her legal steps can leave things, with the fewest dots spent: by hole."""
    found, waiting = {}, [state]
    while waiting:
        now = max(waiting, key=lambda each: each.dots)
        waiting.remove(now)
        if found.setdefault(now.figures[0], now) is now and now.turns == state.turns:
            waiting += [after(now, move) for move in now.legal_moves() if move.startswith("step ")]
    return found


def after(state, *moves):
    state = state.copy()
    for move in moves:
        state.apply(move)
    return state


def fish_to_expect(state, turn, casts=None):
    """The fresh holes that her dots allow from here, each at the mean of the engine's catches."""
    if state.turns != turn or state.phase != "act":
        return 0
    casts = casts or [move for move in state.legal_moves() if move.startswith("fish ")]
    tries = [tried for move in casts if (tried := after(state, move)).phase == "catch"][: state.dots]
    return sum(
        chance * sum(map(int, catch.split()[1:]))
        for tried in tries
        for catch, chance in tried.chances().items()
    )


def on_the_ice(state, goal, move):
    if goal == "fish":
        return fish_to_expect(state, state.turns, [move])
    if goal in ("thaw", "mend"):
        assert len({*state.edition.white}) == len({*state.edition.blue}) == 1
        state = after(state, move, "roll 1 1")
        return max(fish_to_expect(there, state.turns) for there in walks(state).values())
    there = walks(state).get(move.removeprefix("step "))
    if there is None:
        return 0
    return int(there.turns > state.turns) if goal == "steps" else fish_to_expect(there, state.turns)


def holes_with_pick(state, goal, move):
    """How many fresh holes she can fish in after this choice, if her spare dots hack new ones."""

    def holes(there, turn):
        moves = there.legal_moves() if there.turns == turn else []
        tries = [after(there, move) for move in moves if move.startswith("fish ")]
        ready = min(there.dots, sum(each.phase == "catch" for each in tries))
        return ready + min(sum(move.startswith("hack ") for move in moves), (there.dots - ready) // 2)

    if goal == "mend":
        state = after(state, move, "roll 1 1")
        return max(holes(there, state.turns) for there in walks(state).values())
    there = walks(state).get(move.removeprefix("step "))
    return holes(there, state.turns) if there else 0


@cache
def chance_of(rule, dice, size):
    return Fraction(sum(is_hit(rule, throw, size) for throw in product(FACES, repeat=dice)), 6**dice)


def with_dice(goal, cards, name):
    chances = [chance_of(card.rule, len(card.dice), card.size) for card in cards]
    if goal == "often":
        return name == {0: "never", 1: "always"}.get(chances[0], "sometimes")
    if name == "same":
        return 2 * (chances[0] == chances[1])
    card, chance = cards[int(name)], chances[int(name)]
    return {
        "catches": is_hit(card.rule, card.dice, card.size),
        "makes": is_hit(card.rule, card.dice, card.size),
        "never": chance == 0,
        "sure": chance == 1,
        "likeliest": chance,
        "compare": chance,
        "can": (chance > 0) / len(card.dice),
        "certain": (chance == 1) / len(card.dice),
    }[goal]
