"""A game looked at afterwards: what was luck, and what was choice."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from ulov.coach.forecast import Forecast, forecast
from ulov.coach.parts import Attempt, Reason, coach_of
from ulov.core.game import State
from ulov.core.record import Record
from ulov.registry import guided_game_on

_LONGEST_TURN = 100
"""In moves. A player who is alone never hands over."""

Fortune = Literal["untried", "unlucky", "usual", "lucky"]


@dataclass(frozen=True)
class ReplayStep:
    """A decision or a throw, with the chance outcomes that followed by themselves."""

    number: int
    """How many steps came before it."""
    state: State
    """Just before it. All the steps of a record share one object, which moves on."""
    moves: tuple[str, ...]
    is_own: bool
    """Whether the seat's player made it, and no stand-in."""


@dataclass(frozen=True)
class Moment:
    step: int
    chance: Forecast
    """Of doing at least so well."""
    story: Reason


@dataclass(frozen=True)
class Luck:
    tries: int
    expected: float
    made: int
    """Points that the same tries bring on average, and those that they brought."""
    fortune: Fortune
    luckiest: Moment | None


@dataclass(frozen=True)
class GoodChoices:
    good: int
    counted: int
    """Her real choices: those that plain counting can tell to be good or wasteful."""


def step_starts(record: Record) -> list[int]:
    """The number of moves made before each step, and last of all that of the whole record."""
    awaits_throw = record.game.kind.awaits_throw
    starts = [
        made for made, (state, _) in enumerate(record.steps()) if not state.is_chance or awaits_throw(state)
    ]
    return [*starts, len(record.moves)]


def steps(record: Record, starts: list[int]) -> Iterator[ReplayStep]:
    state, made = record.game.start(), 0
    for number, start in enumerate(starts[:-1]):
        for move in record.moves[made:start]:
            state.apply(move)
        made = start
        yield ReplayStep(
            number, state, record.moves[start : starts[number + 1]], record.is_own(state.seat, start)
        )


def luck(record: Record, starts: list[int]) -> list[Luck]:
    """For each seat, from its own player's tries."""
    coach = coach_of(record.game.kind.name)
    attempts: list[dict[int, Attempt]] = [{} for _ in record.seats]
    for step in steps(record, starts):
        if step.is_own and (attempt := coach.attempt(step.state, step.moves)):
            attempts[step.state.seat][step.number] = attempt
    return [_luck_of(own) for own in attempts]


def _luck_of(attempts: dict[int, Attempt]) -> Luck:
    lucky = [step for step, attempt in attempts.items() if attempt.made > attempt.expected]
    step = min(lucky, key=lambda step: attempts[step].chance, default=None)
    expected = round(sum(attempt.expected for attempt in attempts.values()), 1)
    made = sum(attempt.made for attempt in attempts.values())
    return Luck(
        tries=len(attempts),
        expected=expected,
        made=made,
        fortune=_fortune(expected, made) if attempts else "untried",
        luckiest=None
        if step is None
        else Moment(step, forecast(attempts[step].chance), attempts[step].story),
    )


def _fortune(expected: float, made: int) -> Fortune:
    """A catch is usual within a tenth of the average, or within three quarters of a point."""
    if abs(made - expected) < max(0.75, expected / 10):
        return "usual"
    return "lucky" if made > expected else "unlucky"


def good_choices(record: Record) -> list[GoodChoices]:
    """For each seat, from its own player's choices. It plays nothing out, so an ending need not wait."""
    grade = coach_of(record.game.kind.name).grade
    grades: list[list[bool]] = [[] for _ in record.seats]
    for step, turn in own_decisions(record, step_starts(record)):
        if (is_good := grade(step.state, turn)) is not None:
            grades[step.state.seat].append(is_good)
    return [GoodChoices(sum(own), len(own)) for own in grades]


def own_decisions(record: Record, starts: list[int]) -> Iterator[tuple[ReplayStep, tuple[str, ...]]]:
    """Each with the rest of its turn. What a guided game or a stand-in did was nobody's choice."""
    guided, seats = _guided_moves(record), [state.seat for state, _ in record.steps()]
    turn_end = 0
    for step in steps(record, starts):
        start = starts[step.number]
        while turn_end <= start or (turn_end < len(seats) and seats[turn_end] == step.state.seat):
            turn_end += 1
        if step.is_own and not step.state.is_chance and start >= guided:
            yield step, record.moves[start : min(turn_end, start + _LONGEST_TURN)]


def _guided_moves(record: Record) -> int:
    """How many of the first moves were a guided game's, and so nobody's choice."""
    if (guided := guided_game_on(record.game.edition)) is None:
        return 0
    pairs = zip(record.moves, guided.steps, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1].move, pairs)))
