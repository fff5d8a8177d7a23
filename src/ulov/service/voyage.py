"""The voyage's requests. A level comes whole, with what each choice leads to. Nothing is saved here."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from typing import Annotated, Literal

from ulov.coach.forecast import Forecast, forecast
from ulov.coach.parts import Reason
from ulov.core.dice import FACES, Cast, Throw, judged
from ulov.core.errors import Params
from ulov.core.shapes import Between
from ulov.service import turn_puzzles
from ulov.service.calls import Call
from ulov.service.refusals import Damaged, Forbidden, NotFound
from ulov.service.turn_puzzles import HerGame, PosedTurn, TurnName
from ulov.service.work import Rank
from ulov.table.snapshot import Snapshot
from ulov.voyage import fresh, setting
from ulov.voyage.grades import Try, next_grade
from ulov.voyage.levels import STARS, Island, Level, idea_of, islands, levels, turn_levels
from ulov.voyage.parts import CastCard, Option, Puzzle, Working
from ulov.voyage.setting import PastGame
from ulov.voyage.showing import shown
from ulov.voyage.turns import Turn

MOST_GAMES = 4

_GRADES_A_ROUND = 5
"""For an idea with clean rounds from before its tries were kept."""


@dataclass(frozen=True)
class LevelName:
    name: str


@dataclass(frozen=True)
class VoyageLog:
    stars: dict[str, int]
    """By finished stop."""
    solved: dict[str, int]
    """By idea, the fresh rounds in which she earned every star."""
    tries: Annotated[list[Try], Between(0, 1000)] = field(default_factory=list)
    """Her latest of each topic, the oldest first."""
    games: Annotated[list[HerGame], Between(0, MOST_GAMES)] = field(default_factory=list)
    level: str | None = None
    """A stop that `adapts`, if the round is to be on that alone."""


@dataclass(frozen=True)
class PuzzleCard:
    cast: Cast
    colour: str
    thrown: Throw
    is_thrown: bool
    """Whether that throw is shown before she chooses."""
    before: list[Throw]
    chance: Forecast
    sums: tuple[tuple[int, ...], ...]
    telling: list[Throw]
    """The throws that show what can happen: every side of one die, or else the least and the most."""


@dataclass(frozen=True)
class PuzzleOption:
    name: str
    is_best: bool
    why: Reason
    luck: Literal["lucky", "unlucky"] | None
    """When the try comes out otherwise than the choice deserves."""
    after: Snapshot | None
    working: Working | None
    cards: tuple[int, ...]


@dataclass(frozen=True)
class Graded:
    """What a later request says of her try at a fresh puzzle, and a name that no other puzzle has."""

    topic: str
    grade: int
    key: str


@dataclass(frozen=True)
class PosedPuzzle:
    level: str
    goal: str
    params: Params
    table: Snapshot | None
    cards: list[PuzzleCard]
    options: list[PuzzleOption]
    turn: PosedTurn | None = None
    """In place of a table and options, if she plays it with any moves that she likes."""
    graded: Graded | None = None


@dataclass(frozen=True)
class Round:
    idea: str
    puzzles: list[PosedPuzzle]


def voyage_map() -> list[Island]:
    """The islands of the map, with their stops."""
    return list(islands())


async def level(call: Call) -> Round:
    """The puzzles of one level. Its chance is scripted."""
    return await call.work(Rank.BRIEF, _level, call.params.name)


async def fresh_puzzles(call: Call, log: VoyageLog) -> Round:
    """New puzzles on an idea that she has met, as hard as her latest tries call for. Their chance is real."""
    if log.level is not None and log.level not in turn_levels():
        raise NotFound("no-such-level")
    chance = call.own_chance()
    idea, names = (
        (idea_of(log.level), [log.level]) if log.level else fresh.choose_idea(log.stars, log.solved, chance)
    )
    if names[0] in levels():
        return await call.work(Rank.TURN, _fresh, log, idea, names, chance)
    games = {}
    for game in log.games:
        with suppress(NotFound, Forbidden, Damaged):  # A game that is gone must not cost her the round.
            games[game.code] = await turn_puzzles.past_game(call, game)
    return Round(idea, await call.work(Rank.TURN, turn_round, names, log.tries, games, chance))


@cache
def _level(name: str) -> Round:
    if name not in levels():
        raise NotFound("no-such-level")
    return Round(idea_of(name), [_posed(levels()[name], puzzle) for puzzle in levels()[name].puzzles()])


def _fresh(log: VoyageLog, idea: str, names: list[str], chance: Random) -> Round:
    grade = next_grade(log.tries, idea, _GRADES_A_ROUND * log.solved.get(idea, 0))
    made = fresh.fresh_round([levels()[name] for name in names], fresh.stretch_of(grade), chance)
    keys = [f"{idea} {chance.randrange(setting.SEEDS)}" for _ in made]
    graded = [
        replace(_posed(*each), graded=Graded(idea, grade, key)) for each, key in zip(made, keys, strict=True)
    ]
    return Round(idea, graded)


def turn_round(
    names: list[str], tries: list[Try], games: dict[str, PastGame], chance: Random
) -> list[PosedPuzzle]:
    """The second puzzle is from one of her games, if they have one that suits her."""
    puzzles = []
    for place, level in enumerate(chance.sample(names * STARS if len(names) < STARS else names, STARS)):
        grade = setting.grade_for(level, tries)
        if own := place == 1 and setting.find_own(level, grade, list(games.values()), chance):
            which, number, turn = own
            room, past = list(games.items())[which]
            puzzles.append(_posed_turn(TurnName(level, grade, number), turn, room, past))
        else:
            number, turn = setting.find_seed(level, grade, chance)
            puzzles.append(_posed_turn(TurnName(level, grade, number), turn))
    return puzzles


def _posed_turn(
    name: TurnName, turn: Turn, room: str | None = None, past: PastGame | None = None
) -> PosedPuzzle:
    graded = Graded(name.level, name.grade, f"{room or name.level} {name.number}")
    played = turn_puzzles.posed(name, turn, room, past)
    return PosedPuzzle(name.level, turn.goal, turn.params, None, [], [], played, graded)


def _posed(of: Level, puzzle: Puzzle) -> PosedPuzzle:
    table = shown(*puzzle.table) if puzzle.table else None
    cards, options = list(map(_card, puzzle.cards)), [_option(puzzle, option) for option in puzzle.options]
    return PosedPuzzle(of.name, puzzle.goal, puzzle.params, table, cards, options)


def _option(puzzle: Puzzle, option: Option) -> PuzzleOption:
    is_best = puzzle.is_best(option)
    is_fair = option.has_caught in (None, is_best)
    return PuzzleOption(
        name=option.name,
        is_best=is_best,
        why=option.why,
        luck=None if is_fair else "unlucky" if is_best else "lucky",
        after=shown(*puzzle.table, option.moves) if puzzle.table and option.moves else None,
        working=option.working,
        cards=option.cards,
    )


def _card(card: CastCard) -> PuzzleCard:
    cast = Cast(card.rule, len(card.dice), card.size)
    faces = FACES if cast.dice == 1 else (min(FACES), max(FACES))
    return PuzzleCard(
        cast=cast,
        colour=card.colour,
        thrown=judged(cast, card.dice),
        is_thrown=card.is_thrown,
        before=[judged(cast, dice) for dice in card.before],
        chance=forecast(card.chance),
        sums=card.sums,
        telling=[judged(cast, [face] * cast.dice) for face in faces],
    )
