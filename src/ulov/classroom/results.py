"""All that the teacher takes away. The summary and the spreadsheet are both made of this."""

from collections.abc import Sequence
from dataclasses import dataclass

from ulov.classroom.casts import Pool, PooledCasts, Try, pool, pooled
from ulov.classroom.lessons import STEPS, Throws, Vote
from ulov.classroom.register import Pupil, Register
from ulov.classroom.throws import Tally, pooled_tally
from ulov.classroom.views import Sign, sign_of, votes_for


@dataclass(frozen=True)
class VoteResult:
    step: Vote
    votes: list[int]


@dataclass(frozen=True)
class ThrowsResult:
    step: Throws
    tally: Tally


@dataclass(frozen=True)
class PupilResult(Sign):
    votes: dict[str, str]
    tallies: dict[str, Tally]
    """Both by step."""
    casts: Pool


@dataclass(frozen=True)
class Results:
    lesson: str | None
    steps: list[VoteResult | ThrowsResult]
    """Those in which anybody took part, in the lessons' order."""
    casts: PooledCasts | None
    """`None` before the first deal."""
    pupils: list[PupilResult]


def results_of(register: Register, tries: Sequence[Try]) -> Results:
    pupils = register.pupils.values()
    steps: list[VoteResult | ThrowsResult] = []
    for name, step in STEPS.items():
        if isinstance(step, Vote) and any(name in pupil.votes for pupil in pupils):
            steps.append(VoteResult(step, votes_for(register, step)))
        if isinstance(step, Throws):
            whole = pooled_tally(pupil.run_in(step).tally for pupil in pupils)
            steps += [ThrowsResult(step, whole)] if whole.throws else []
    thrown = [each.step for each in steps if isinstance(each, ThrowsResult)]

    def row(pupil: Pupil) -> PupilResult:
        tallies = {step.name: pupil.run_in(step).tally for step in thrown}
        casts = pool([each for each in tries if each.pupil == pupil.id])
        return PupilResult(**vars(sign_of(pupil)), votes=dict(pupil.votes), tallies=tallies, casts=casts)

    casts = pooled(tries) if register.deals else None
    return Results(register.stage.lesson, steps, casts, [row(pupil) for pupil in pupils])
