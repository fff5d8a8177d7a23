"""Finding a whole-table puzzle of the right grade: among new positions, or among those of her own games."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from random import Random

from ulov.core.record import Record
from ulov.voyage.grades import TOP_GRADE, Try, next_grade
from ulov.voyage.levels import turn_levels
from ulov.voyage.turns import Turn

SEEDS = 2**31

_GUESSES_A_GRADE = 5
"""After each so many guesses, a puzzle may be one grade further from the one that is wanted."""
_MOST_WEIGHED = 8
"""Of the positions from her games, for one puzzle."""
_NEAR_ENOUGH = 5
"""In grades. The search stops at such a one, since a slow tablet may take half a second to weigh each."""
_MOST_BELOW, _MOST_ABOVE = 15, 5
"""By so many grades one of her own may be too easy, or too hard."""
_LONGEST_GAME = 3000
"""In moves. A whole game of a shipped edition has under a third of it."""


@dataclass(frozen=True)
class PastGame:
    record: Record
    seat: int
    is_little: bool = False
    """Whether its chores were done for her."""
    asked: Collection[int] = ()
    """The places of the moves that she has already had as puzzles."""


def grade_for(level: str, tries: Sequence[Try]) -> int:
    """A kind that is new to her starts at half of her best other one."""
    return next_grade(tries, level, max(next_grade(tries, other) for other in turn_levels()) // 2)


def made(level: str, grade: int, seed: int) -> Turn:
    return turn_levels()[level].scattered(grade / TOP_GRADE, Random(seed))


def find_seed(level: str, grade: int, chance: Random) -> tuple[int, Turn]:
    nearest: tuple[float, int, Turn] | None = None
    for guess in count():
        seed = chance.randrange(SEEDS)
        turn = made(level, grade, seed)
        if turn.grade is not None and (nearest is None or abs(turn.grade - grade) < nearest[0]):
            nearest = abs(turn.grade - grade), seed, turn
        if nearest and nearest[0] <= 1 + guess / _GUESSES_A_GRADE:
            break
    assert nearest
    return nearest[1:]


def choices_in(level: str, game: PastGame) -> Iterator[tuple[int, Turn]]:
    """Each by the place of her move. Built from her view, it holds nothing that she did not see."""
    record, kind = game.record, game.record.game.kind
    if not level.startswith(f"{kind.name}-") or len(record.moves) > _LONGEST_GAME:
        return
    for at, (state, move) in enumerate(record.steps()):
        if state.is_chance or state.seat != game.seat or not record.is_own(game.seat, at):
            continue
        view = state.view(game.seat)
        if turn := turn_levels()[level].adopted(view, move):
            aids = kind.aids(view, view.legal_moves())
            if not aids.forced and not (game.is_little and aids.routine):
                yield at, turn


def find_own(
    level: str, grade: int, games: Sequence[PastGame], chance: Random
) -> tuple[int, int, Turn] | None:
    """The number of a game, the place of her move in it, and the puzzle."""
    found = [
        (number, at, turn)
        for number, game in enumerate(games)
        for at, turn in choices_in(level, game)
        if at not in game.asked
    ]
    chance.shuffle(found)
    fitting: dict[tuple[int, int, Turn], float] = {}
    for each in found[:_MOST_WEIGHED]:
        if (its := each[-1].grade) is not None and -_MOST_BELOW <= its - grade <= _MOST_ABOVE:
            fitting[each] = abs(its - grade)
            if fitting[each] <= _NEAR_ENOUGH:
                break
    return min(fitting, key=fitting.__getitem__, default=None)
