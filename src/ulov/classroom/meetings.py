"""What is kept of one meeting of a class: what was asked and dealt, and what each pupil did."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ulov.classroom.lessons.model import Heading, Step
from ulov.classroom.throws import Tally
from ulov.core.setup import Colour

QUIET_SECONDS = 3 * 60 * 60
"""A meeting is over once nothing has happened in it for so long."""


@dataclass(frozen=True)
class PartySeat:
    """A seat at a table. Its colour stays with it when the seats turn for the next game."""

    colour: Colour
    pupil: int | None


@dataclass(frozen=True)
class Party:
    """Those who play at one table. Their later games follow from the first room."""

    room: str
    places: tuple[PartySeat, ...]


@dataclass(frozen=True)
class Deal:
    id: str
    edition: dict[str, Any]
    together: int | None
    help: int
    lesson: Heading | None
    step: str
    """Where the class was when it was dealt."""
    at: int | None
    parties: tuple[Party, ...] = ()
    former: tuple[Party, ...] = ()
    """Tables whose room was lost, so that their pupils were seated anew."""

    @property
    def game(self) -> str:
        return str(self.edition["game"])


@dataclass(frozen=True)
class Begun:
    """A step in which somebody has taken part, as it was at that time."""

    step: Step
    lesson: Heading | None
    at: int | None


@dataclass(frozen=True)
class Work:
    """One pupil's, by step."""

    votes: Mapping[str, str]
    tallies: Mapping[str, Tally]
    finished: frozenset[str]
    """The experiments that she has done to their end."""


@dataclass(frozen=True, eq=False)
class Meeting:
    at: int | None
    """Like every time here, it is in seconds since 1970. Earlier versions kept none."""
    begun: Mapping[str, Begun]
    """In the order in which they were begun."""
    deals: tuple[Deal, ...]
    work: Mapping[int, Work]
    """Of every pupil who came."""
    enrolled: int
    """Pupils are numbered as they join the class. One with a higher number was not in it yet."""

    def was_missed_by(self, pupil: int) -> bool:
        return pupil <= self.enrolled and pupil not in self.work

    @property
    def is_blank(self) -> bool:
        return not self.begun and not self.deals

    @cached_property
    def began(self) -> int | None:
        """One that an earlier version saved goes by the first thing that was done in it."""
        done: list[Begun | Deal] = [*self.begun.values(), *self.deals]
        return self.at or min((each.at for each in done if each.at), default=None)

    @cached_property
    def lessons(self) -> list[Heading | None]:
        """In the order in which they were begun. Tables may have been dealt with no lesson."""
        done: list[Begun | Deal] = [*self.begun.values(), *self.deals]
        return [*dict.fromkeys(each.lesson for each in sorted(done, key=lambda each: each.at or 0))]
