"""The check before the unit against the check after it.

A check may be spread over meetings, as when somebody was away. Of two answers to one question, the first
counts before the unit and the last after it. A pupil took a check if she answered at least half of it.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from ulov.classroom.lessons.model import Heading, Vote
from ulov.classroom.meetings import Meeting
from ulov.classroom.thinking import marked_votes

_Asked = tuple[Heading, Vote, Meeting]


@dataclass(frozen=True)
class CheckScore:
    right: int
    answered: int


@dataclass(frozen=True)
class CheckedPupil:
    pupil: int
    before: CheckScore
    after: CheckScore


@dataclass(frozen=True)
class ComparedChecks:
    is_for_little: bool
    pupils: list[CheckedPupil]
    """Those who took both. Nobody else is counted."""
    before: CheckScore
    after: CheckScore
    higher: int
    lower: int
    """How many got a greater share of their answers right the second time, and how many a smaller."""
    left_out: list[int]
    """Those who took only one."""


def compared_checks(meetings: Iterable[Meeting], pupils: Collection[int]) -> list[ComparedChecks]:
    """One for each age that has had a check before, and later a check after."""
    asked = [
        (lesson, vote, meeting) for meeting in meetings for lesson, vote in marked_votes(meeting) if lesson
    ]
    found = []
    for is_for_little in (True, False):
        own = [each for each in asked if each[0].is_for_little == is_for_little]
        firsts, lasts = (
            [at for at, (lesson, _, _) in enumerate(own) if lesson.role == role]
            for role in ("before", "after")
        )
        if firsts and lasts and firsts[0] < lasts[-1]:
            before = _scores([own[at] for at in reversed(firsts) if at < lasts[-1]], pupils)
            after = _scores([own[at] for at in lasts if at > firsts[0]], pupils)
            found.append(_compared(is_for_little, before, after, pupils))
    return found


def _scores(asked: Sequence[_Asked], pupils: Collection[int]) -> dict[int, CheckScore]:
    """Of those who took the check. Of two answers to one question, the later in `asked` counts."""
    is_right: dict[int, dict[str, bool]] = {}
    for _, vote, meeting in asked:
        for id, work in meeting.work.items():
            if id in pupils and vote.name in work.votes:
                is_right.setdefault(id, {})[vote.name] = work.votes[vote.name] == vote.right
    questions = {name for hers in is_right.values() for name in hers}
    return {
        id: CheckScore(sum(hers.values()), len(hers))
        for id, hers in is_right.items()
        if 2 * len(hers) >= len(questions)
    }


def _compared(
    is_for_little: bool, before: dict[int, CheckScore], after: dict[int, CheckScore], pupils: Collection[int]
) -> ComparedChecks:
    both = [CheckedPupil(id, before[id], after[id]) for id in pupils if id in before and id in after]
    gains = [
        each.after.right * each.before.answered - each.before.right * each.after.answered for each in both
    ]
    return ComparedChecks(
        is_for_little=is_for_little,
        pupils=both,
        before=_total([each.before for each in both]),
        after=_total([each.after for each in both]),
        higher=sum(gain > 0 for gain in gains),
        lower=sum(gain < 0 for gain in gains),
        left_out=[id for id in pupils if (id in before) != (id in after)],
    )


def _total(scores: Sequence[CheckScore]) -> CheckScore:
    return CheckScore(sum(each.right for each in scores), sum(each.answered for each in scores))
