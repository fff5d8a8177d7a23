"""A game looked at afterwards: what was luck, and what was choice."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from ulov.bots import appraise
from ulov.coach.forecast import Forecast, forecast
from ulov.coach.hints import Hint, hint_for
from ulov.coach.parts import Attempt, Reason, coach_of
from ulov.core.game import State
from ulov.core.record import Record
from ulov.registry import guided_game_on

MOST_JUDGED = 600
"""Decisions, which is several times what a usual game has. Of more, a sample is spread evenly."""
MOST_EFFORT = 20_000
"""In a coach's units, for editions in which one decision has thousands of moves or plans."""
_LONGEST_TURN = 100
"""In moves. A player who is alone never hands over."""
LOOKS_EACH = 3
LEAST_GAIN = 0.25
"""In points. A smaller difference is within the coach's own error."""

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


@dataclass(frozen=True)
class SecondLook:
    step: int
    seat: int
    made: str
    made_chance: Forecast | None
    better: Hint
    gain: float


@dataclass(frozen=True)
class Choices:
    looks: list[SecondLook]
    """In the order of the game."""
    is_sampled: bool
    """Whether the game was too long for every decision to be judged."""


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
    """For each seat, from its own player's choices. It plays nothing out, so it takes a few milliseconds."""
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


def choices(record: Record, starts: list[int]) -> Choices:
    guided = _guided_moves(record)
    decisions = [
        step.number
        for step in steps(record, starts)
        if step.is_own and not step.state.is_chance and starts[step.number] >= guided
        if not _is_made_for_her(record, step)
    ]
    count = min(len(decisions), MOST_JUDGED)
    wanted = {decisions[place * len(decisions) // count] for place in range(count)}
    coach = coach_of(record.game.kind.name)
    looks, spent, judged = [], 0, 0
    for step in steps(record, starts):
        # The allowance grows through the game, so that a costly opening leaves some for the end.
        if step.number in wanted and spent <= MOST_EFFORT * (0.25 + 0.75 * step.number / len(starts)):
            judged += 1
            spent += coach.effort(step.state)
            if look := _second_look(step):
                looks.append(look)
    kept = [look for seat in range(len(record.seats)) for look in _most_telling(looks, seat)]
    return Choices(sorted(kept, key=lambda look: look.step), is_sampled=judged < len(decisions))


def _guided_moves(record: Record) -> int:
    """How many of the first moves were a guided game's, and so nobody's choice."""
    if (guided := guided_game_on(record.game.edition)) is None:
        return 0
    pairs = zip(record.moves, guided.steps, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1].move, pairs)))


def _is_made_for_her(record: Record, step: ReplayStep) -> bool:
    seat = step.state.seat
    habits = record.habits[seat] if record.habits else None
    if not (habits and habits.little):
        return False
    view = step.state.view(seat)
    return record.game.kind.aids(view, view.legal_moves()).routine == step.moves[0]


def _second_look(step: ReplayStep) -> SecondLook | None:
    """Judged from the player's view, so neither her luck nor another's hand counts against her."""
    seat, made = step.state.seat, step.moves[0]
    view = step.state.view(seat)
    if len(view.legal_moves()) == 1 or (better := hint_for(view)).moves[0] == made:
        return None
    worths = appraise(view)
    gain = worths[better.moves[0]] - worths[made]
    if gain < LEAST_GAIN:
        return None
    chance = view.odds(made)
    return SecondLook(
        step.number, seat, made, None if chance is None else forecast(chance), better, round(gain, 2)
    )


def _most_telling(looks: list[SecondLook], seat: int) -> list[SecondLook]:
    """The greatest gains, each with another reason: the same advice three times is nagging."""
    by_reason: dict[str, SecondLook] = {}
    for look in sorted(looks, key=lambda look: -look.gain):
        if look.seat == seat:
            by_reason.setdefault(look.better.reason.code, look)
    return list(by_reason.values())[:LOOKS_EACH]
