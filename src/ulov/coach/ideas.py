"""The review's ideas. `medium` names the moves that it doubts, and a verdict must bear out each doubt.

The search goes in short spells, since the offline app has one thread, and a server has other work waiting.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Annotated

from ulov.bots import appraise
from ulov.coach.forecast import Forecast, forecast
from ulov.coach.hints import Hint, hint_for
from ulov.coach.parts import coach_of
from ulov.coach.review import own_decisions, step_starts
from ulov.coach.verdict import MOST_PAIRS, Comparison
from ulov.core.game import View
from ulov.core.record import Record
from ulov.core.shapes import Between

MOST_JUDGED = 600
"""Decisions, which is several times what a usual game has. Of more, a sample is spread evenly."""
MOST_EFFORT = 20_000
"""In a coach's units, for editions in which one decision has thousands of moves or plans."""
LOOKS_EACH = 3
DOUBTS_EACH = 16
LEAST_DOUBT = 0.15
"""In points. A smaller loss, by `medium`'s appraisal, is not worth playing out."""
SPELL = 4000
GAME_WORK = 600_000
"""For one spell, and for all of a game's playouts, which the seats share equally. A move played counts 1."""
_APPRAISING = 4
"""The work of one unit of a coach's effort."""


@dataclass(frozen=True)
class SecondLook:
    step: int
    seat: int
    made: list[str]
    """One move, or a whole walk."""
    made_chance: Forecast | None
    better: Hint


@dataclass(frozen=True)
class Doubt:
    step: int
    seat: int
    loss: int
    """In hundredths of a point."""


@dataclass(frozen=True)
class Tried:
    seat: int
    work: int
    reason: str | None
    """The code of the idea's reason, if it was borne out."""


@dataclass
class Search:
    """All that is carried from one spell to the next."""

    scanned: int = 0
    """The steps before this one have been appraised."""
    effort: int = 0
    is_sampled: bool = False
    doubts: Annotated[list[Doubt], Between(0, 200)] = field(default_factory=list)
    tried: Annotated[list[Tried], Between(0, 200)] = field(default_factory=list)
    leads: Annotated[list[Annotated[list[int], Between(2, 2)]], Between(0, MOST_PAIRS - 1)] = field(
        default_factory=list
    )
    work: int = 0
    """These two are of the first doubt, which is being played out."""

    def reasons(self, seat: int) -> list[str]:
        return [each.reason for each in self.tried if each.seat == seat and each.reason]


@dataclass(frozen=True)
class _Choice:
    step: int
    view: View
    made: Sequence[str]
    effort: int


def search_on(record: Record, starts: list[int], search: Search) -> tuple[list[SecondLook], list[int]]:
    """One spell, which moves the search on. It gives the new ideas, and the seats that may yet get more."""
    # Every spell replays the record, so a very long one must not be cut into many.
    spell = SPELL + 4 * len(record.moves)
    if search.scanned < len(starts):
        spell -= _scan(record, starts, search, spell)
    if search.scanned < len(starts):
        return [], list(range(len(record.seats)))
    looks = []
    choices = {each.step: each for each in _choices(record, starts, {each.step for each in search.doubts})}
    search.doubts = [doubt for doubt in search.doubts if doubt.step in choices]
    while search.doubts and spell > 0:
        look, work = _play_out(choices[search.doubts[0].step], search, spell)
        looks += [look] if look else []
        spell -= work
        search.doubts = [doubt for doubt in search.doubts if _wants_more(record, search, doubt.seat)]
    return looks, sorted({doubt.seat for doubt in search.doubts})


def all_ideas(record: Record) -> list[SecondLook]:
    """The whole search at once, in the order of the game."""
    starts, search, found = step_starts(record), Search(), []
    while True:
        looks, thinking = search_on(record, starts, search)
        found += looks
        if not thinking:
            return sorted(found, key=lambda look: look.step)


def _choices(record: Record, starts: list[int], wanted: set[int]) -> Iterator[_Choice]:
    """Seen from the player's view, so neither her luck nor another's hand counts against her."""
    coach = coach_of(record.game.kind.name)
    for step, turn in own_decisions(record, starts):
        if step.number in wanted:
            state = step.state
            yield _Choice(
                step.number, state.view(state.seat), coach.gesture(state, turn), coach.effort(state)
            )


def _scan(record: Record, starts: list[int], search: Search, spell: int) -> int:
    """Appraise more of the game, and give the work done."""
    chosen = _chosen_steps(record, starts)
    count, work = min(len(chosen), MOST_JUDGED), 0
    search.is_sampled |= count < len(chosen)
    wanted = {chosen[place * len(chosen) // count] for place in range(count)}
    for choice in _choices(record, starts, {step for step in wanted if step >= search.scanned}):
        if work >= spell:
            search.scanned = choice.step
            return work
        # The allowance grows through the game, so that a costly opening leaves some for the end.
        if search.effort > MOST_EFFORT * (0.25 + 0.75 * choice.step / len(starts)):
            search.is_sampled = True
            continue
        effort = choice.effort * min(2, len(choice.made))
        search.effort += effort
        work += _APPRAISING * effort
        if (loss := _loss(choice)) >= LEAST_DOUBT:
            doubt = Doubt(choice.step, _seat_of(choice), round(100 * loss))
            search.doubts = _in_order(record, [*search.doubts, doubt])
    search.scanned = len(starts)
    return work


def _chosen_steps(record: Record, starts: list[int]) -> list[int]:
    """Where a player began something that she chose herself."""
    coach, chosen, next_gesture = coach_of(record.game.kind.name), [], 0
    for step, turn in own_decisions(record, starts):
        if step.number < next_gesture:
            continue
        next_gesture = step.number + len(coach.gesture(step.state, turn))
        habits = record.habits[step.state.seat] if record.habits else None
        if habits and habits.little:
            view = step.state.view(step.state.seat)
            if record.game.kind.aids(view, view.legal_moves()).routine == turn[0]:
                continue
        chosen.append(step.number)
    return chosen


def _seat_of(choice: _Choice) -> int:
    assert choice.view.you is not None
    return choice.view.you


def _loss(choice: _Choice) -> float:
    """By `medium`'s appraisal. Chance has no part in a walk, so its last move shows what it all came to."""
    view, (*way, last) = choice.view, choice.made
    if len(view.legal_moves()) == 1 or (better := hint_for(view).moves) == list(choice.made):
        return 0.0
    worths, state = appraise(view), view.sample(Random(0))
    for move in way:
        state.apply(move)
    return worths[better[0]] - (appraise(state.view(state.seat)) if way else worths)[last]


def _in_order(record: Record, doubts: list[Doubt]) -> list[Doubt]:
    """Each seat's greatest losses. People come before robots, and take turns."""
    ranked = [
        (seat.bot is not None, rank, number, doubt)
        for number, seat in enumerate(record.seats)
        for rank, doubt in enumerate(
            sorted((each for each in doubts if each.seat == number), key=lambda each: -each.loss)[
                :DOUBTS_EACH
            ]
        )
    ]
    return [doubt for *_, doubt in sorted(ranked)]


def _play_out(choice: _Choice, search: Search, spell: int) -> tuple[SecondLook | None, int]:
    """Go on with the first doubt, and give the work done."""
    view, seat, better = choice.view, _seat_of(choice), hint_for(choice.view)
    work, is_borne_out = _APPRAISING * choice.effort, False
    if better.reason.code not in search.reasons(seat):  # The same advice three times is nagging.
        leads = [(first, second) for first, second in search.leads]
        comparison = Comparison(view, better.moves, choice.made, leads=leads)
        verdict = comparison.go_on(spell)
        work += comparison.work
        if verdict is None:
            search.leads, search.work = list(map(list, comparison.leads)), search.work + work
            return None, work
        is_borne_out = verdict.is_better
        search.is_sampled |= verdict.method == "none"
    search.tried.append(Tried(seat, search.work + work, better.reason.code if is_borne_out else None))
    search.doubts, search.leads, search.work = search.doubts[1:], [], 0
    if not is_borne_out:
        return None, work
    chance = view.odds(choice.made[0])
    made_chance = None if chance is None else forecast(chance)
    return SecondLook(choice.step, seat, list(choice.made), made_chance, better), work


def _wants_more(record: Record, search: Search, seat: int) -> bool:
    work = sum(each.work for each in search.tried if each.seat == seat)
    return len(search.reasons(seat)) < LOOKS_EACH and work < GAME_WORK / max(2, len(record.seats))
