"""What a class has been set to do at home, and what has come back. No name from a result is kept."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Self

from ulov.links.homework import HomeworkLink
from ulov.voyage.levels import islands

MOST_STOPS = 6
MOST_HOMEWORK = 100
"""Of one class, besides what has been withdrawn."""

Stars = Mapping[str, int]
"""By each stop that she has finished."""


@cache
def most_stars() -> dict[str, int]:
    """By each stop that can be set. A guided game cannot, since it judges no choice and ends in a room."""
    return {stop.name: stop.stars for island in islands() for stop in island.stops if not stop.teaches}


def best_of(*results: Stars) -> dict[str, int]:
    """
    >>> best_of({"ice-walk": 3, "ice-rod": 0}, {"ice-walk": 1, "lab-due": 1})
    {'ice-walk': 3, 'ice-rod': 0, 'lab-due': 1}
    """
    return {stop: max(each.get(stop, 0) for each in results) for stars in results for stop in stars}


@dataclass(frozen=True)
class Handed:
    pupil: int
    stars: Stars


@dataclass(frozen=True)
class Assignment:
    link: HomeworkLink
    handed: Mapping[str, Handed] = field(default_factory=dict)
    """By sender, the latest last. A pupil who played on two devices is two senders."""

    def allows(self, stars: Stars) -> bool:
        return all(stop in self.link.stops and 0 <= stars[stop] <= most_stars()[stop] for stop in stars)


@dataclass(frozen=True)
class HomeworkRow:
    pupil: int
    stars: list[int | None]
    """For each stop, unless she has not finished it."""
    sender: str
    """Of her latest result. It is by this that the teacher takes one back."""


@dataclass(frozen=True)
class HomeworkReport:
    id: str
    at: int
    """When it was set, in seconds since 1970."""
    stops: tuple[str, ...]
    most: list[int]
    """The stars that each stop can give."""
    envelope: str
    rows: list[HomeworkRow]
    """Of the pupils who have handed in."""


@dataclass(frozen=True)
class Homework:
    """All of one class's."""

    assignments: Mapping[str, Assignment] = field(default_factory=dict)
    withdrawn: frozenset[str] = frozenset()
    senders: Mapping[str, int | None] = field(default_factory=dict)
    """Whom each has turned out to be. It is `None` once the teacher has taken that back."""

    def with_assignment(self, assignment: Assignment) -> Self:
        return replace(self, assignments={**self.assignments, assignment.link.id: assignment})

    def without(self, id: str) -> Self:
        kept = {key: each for key, each in self.assignments.items() if key != id}
        return replace(self, assignments=kept, withdrawn=self.withdrawn | {id})

    def with_result(self, id: str, sender: str, result: Handed | None) -> Self:
        """It takes the place of this sender's earlier one."""
        assignment = self.assignments[id]
        handed = {key: each for key, each in assignment.handed.items() if key != sender}
        changed = replace(assignment, handed=handed | {sender: result} if result else handed)
        senders = {**self.senders, sender: result.pupil if result else None}
        return replace(self.with_assignment(changed), senders=senders)

    def reports(self, pupils: Collection[int]) -> list[HomeworkReport]:
        """The oldest comes first. The results of a pupil who has been removed are in none."""
        return [_report(each, pupils) for each in self.assignments.values()]


def _report(assignment: Assignment, pupils: Collection[int]) -> HomeworkReport:
    link, rows = assignment.link, []
    for pupil in pupils:
        if hers := {sender: each.stars for sender, each in assignment.handed.items() if each.pupil == pupil}:
            stars = best_of(*hers.values())
            rows.append(HomeworkRow(pupil, [stars.get(stop) for stop in link.stops], [*hers][-1]))
    most = [most_stars()[stop] for stop in link.stops]
    return HomeworkReport(link.id, link.at, link.stops, most, link.seal(), rows)
