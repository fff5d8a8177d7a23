"""Who thinks what: how an answer is marked, and which pupils hold each misconception.

A pupil holds one in a lesson if most of her answers to the questions that offer it stand for it. On a tie,
her last answer decides. She still holds it if that was so in the latest lesson that asked her.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal
from weakref import WeakKeyDictionary

from ulov.classroom.lessons import MYTHS
from ulov.classroom.lessons.model import Heading, Vote
from ulov.classroom.meetings import Meeting

Mark = Literal["right", "wrong", "guess", "opinion"]
Standing = Mapping[str, Mapping[int, "Stance"]]
"""By misconception, that of each pupil who was asked."""
History = tuple[dict[str, dict[int, frozenset[str]]], dict[str, set[int]]]
"""By misconception: the ways in which each pupil who was asked still holds it, and who ever has."""

_PLAINLY, _MIRRORED = "plainly", "mirrored"
"""One who believes in "due" says plainly that misses raise the chance, or in its mirror that catches lower
it. She may say one and not the other, so a right answer to the mirror does not clear the plain belief."""

_standings: WeakKeyDictionary[Meeting, dict[Heading | None, Standing]] = WeakKeyDictionary()
_histories: WeakKeyDictionary[Meeting, dict[int, History]] = WeakKeyDictionary()
"""By the last of a run of meetings, and by their number."""


@dataclass(frozen=True)
class Marked:
    answer: str
    mark: Mark
    myth: str | None


@dataclass(frozen=True)
class Stance:
    """The ways in which one lesson asked a pupil about a misconception, and those in which she held it."""

    asked: frozenset[str] = frozenset()
    held: frozenset[str] = frozenset()

    def after(self, before: frozenset[str]) -> frozenset[str]:
        return self.held if _PLAINLY in self.asked else self.held | (before - self.asked)


@dataclass(frozen=True)
class Belief:
    myth: str
    level: str
    """The stop of the voyage that helps."""
    holders: list[int]
    """The pupils who still hold it."""
    former: list[int]
    """Those who held it, and no longer do."""


def is_marked(step: Vote) -> bool:
    return bool(step.right) and not step.is_guess


def marked(step: Vote, answer: str) -> Marked:
    """A guess made before throwing is never wrong, and so stands for no misconception."""
    if not is_marked(step):
        return Marked(answer, "guess" if step.is_guess else "opinion", None)
    myth = next((each.myth for each in step.wrong if each.answer == answer), None)
    return Marked(answer, "right" if answer == step.right else "wrong", myth)


def marked_votes(meeting: Meeting) -> Iterator[tuple[Heading | None, Vote]]:
    """Each with its lesson, in the order in which they were begun."""
    for begun in meeting.begun.values():
        if isinstance(begun.step, Vote) and is_marked(begun.step):
            yield begun.lesson, begun.step


def standings(meeting: Meeting) -> Mapping[Heading | None, Standing]:
    """For each lesson of the meeting. They are kept, since the teacher's view needs the whole term's."""
    if meeting not in _standings:
        asked: dict[Heading | None, list[Vote]] = {}
        for lesson, vote in marked_votes(meeting):
            asked.setdefault(lesson, []).append(vote)
        _standings[meeting] = {lesson: _standing(meeting, votes) for lesson, votes in asked.items()}
    return _standings[meeting]


def beliefs(meetings: Iterable[Meeting], pupils: Collection[int]) -> list[Belief]:
    """Every misconception that one of these pupils has held. The commonest today comes first."""
    run = [*meetings]
    latest, ever = _carried_on(_history_of(run[:-1]), run[-1:])
    found = [
        Belief(myth, MYTHS[myth], [id for id in held if holds[id]], [id for id in held if not holds[id]])
        for myth, holds in latest.items()
        if (held := [id for id in pupils if id in ever[myth]])
    ]
    return sorted(found, key=lambda belief: -len(belief.holders))


def _history_of(past: Sequence[Meeting]) -> History:
    """It is kept, so that the teacher's view does not go through the whole year after every vote."""
    if not past:
        return {}, {}
    if len(past) not in (kept := _histories.setdefault(past[-1], {})):
        kept[len(past)] = _carried_on(({}, {}), past)
    return kept[len(past)]


def _carried_on(history: History, meetings: Iterable[Meeting]) -> History:
    latest = {myth: {**holds} for myth, holds in history[0].items()}
    ever = {myth: {*held} for myth, held in history[1].items()}
    for standing in (each for meeting in meetings for each in standings(meeting).values()):
        for myth, stances in standing.items():
            holds = latest.setdefault(myth, {})
            holds.update({id: each.after(holds.get(id, frozenset())) for id, each in stances.items()})
            ever.setdefault(myth, set()).update(filter(holds.get, stances))
    return latest, ever


def _standing(meeting: Meeting, votes: list[Vote]) -> Standing:
    signs: dict[tuple[str, str, int], list[bool]] = {}
    for vote in votes:
        offers = dict.fromkeys(
            (each.myth, _MIRRORED if each.answer == "smaller" else _PLAINLY) for each in vote.wrong
        )
        for pupil, work in meeting.work.items():
            if vote.name in work.votes:
                hers = marked(vote, work.votes[vote.name]).myth
                for myth, way in offers:
                    signs.setdefault((myth, way, pupil), []).append(hers == myth)
    standing: dict[str, dict[int, Stance]] = {}
    for (myth, way, pupil), shown in signs.items():
        stances = standing.setdefault(myth, {})
        was, is_held = stances.get(pupil, Stance()), 2 * sum(shown) + shown[-1] > len(shown)
        stances[pupil] = Stance(was.asked | {way}, was.held | {way} if is_held else was.held)
    return standing
