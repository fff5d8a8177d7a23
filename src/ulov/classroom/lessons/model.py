"""What a lesson is made of, whether it is ours or a teacher's own.

Our words are in the language files, under the names given here. A teacher's own stand in the lesson itself.
A class's log holds her lessons in this shape, so a new field needs a default.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, Self

from ulov.core.dice import Cast

Chart = Literal["catches", "totals", "faces"]
About = Literal["how-sure", "how-many", "chance", "easier", "after-misses", "after-catches"]
Role = Literal["lesson", "before", "after"]

OWN = "own"
"""The name of a lesson that takes no words from one of ours."""


@dataclass(frozen=True)
class WrongAnswer:
    """An answer, and the misconception that it stands for."""

    answer: str
    myth: str


@dataclass(frozen=True)
class Vote:
    kind: Literal["vote"]
    name: str
    words: str
    """The name under which the language files may have its question."""
    ask: str
    """The question in a teacher's own words, if she gave any."""
    about: About | None
    """What is asked of the `cast`, where Ulov has worked the answers out."""
    answers: tuple[str, ...]
    """Each is one of our words, a number, a fraction, `size-N` for a jellyfish, `face-N` for a side of the
    die, or her own text."""
    right: str
    """It is empty where she asks for opinions."""
    wrong: tuple[WrongAnswer, ...]
    is_guess: bool
    """The dice are to settle it, so it is not marked, and the class is not told the answer with the votes."""
    cast: Cast | None
    other: Cast | None
    """The second of two casts that are compared."""


@dataclass(frozen=True)
class Throws:
    kind: Literal["throw"]
    name: str
    words: str
    cast: Cast
    times: int
    """For each device."""
    chart: Chart


@dataclass(frozen=True)
class Watch:
    """One of the lab's experiments."""

    kind: Literal["watch"]
    name: str
    experiment: str


@dataclass(frozen=True)
class Usual:
    """What any lesson can have: coming in, playing at tables, the tables' casts pooled, and going home."""

    kind: Literal["gather", "tables", "casts", "end"]
    name: str
    game: str | None = None
    edition: str | None = None
    """What the lesson suggests for its tables."""


Step = Vote | Throws | Watch | Usual


@dataclass(frozen=True)
class Activity:
    name: str
    """It is empty unless the activity has our notes."""
    title: str
    notes: str
    minutes: int
    steps: tuple[Step, ...]
    links: tuple[str, ...]
    """Addresses in the page."""


@dataclass(frozen=True)
class Heading:
    """What a lesson is called: by her `title` if it has one, and otherwise by our words for its `name`."""

    name: str
    title: str
    role: Role
    """A check is given before the unit or after it."""
    is_for_little: bool
    """Its children are helped at a table as little ones are."""


@dataclass(frozen=True)
class KeptAs:
    """Which of a teacher's lessons a class has a copy of, and how old that copy is."""

    id: str
    at: int
    """It grows with each change that she makes."""


@dataclass(frozen=True)
class Lesson(Heading):
    activities: tuple[Activity, ...]
    myths: tuple[str, ...]
    further: tuple[str, ...]
    """Addresses in the page."""
    kept_as: KeptAs | None = None

    @property
    def heading(self) -> Heading:
        return Heading(self.name, self.title, self.role, self.is_for_little)

    def steps(self) -> Iterator[Step]:
        return (step for activity in self.activities for step in activity.steps)

    def is_version_of(self, other: Self) -> bool:
        return bool(self.kept_as and other.kept_as and self.kept_as.id == other.kept_as.id)

    def in_place_of(self, name: str, earlier: Self) -> str:
        """Where a class goes on that was at this step of an earlier version, even if the step has gone."""
        then, now = ([step.name for step in each.steps()] for each in (earlier, self))
        if name in now or name not in then:
            return name
        done = [now.index(each) for each in then[: then.index(name)] if each in now]
        return now[min(done[-1] + 1, len(now) - 1) if done else 0]

    def with_step(self, step: Step, after: str) -> Self:
        """It follows the step of that name. After `gather` it comes first, and after the tables last."""
        activities = [*self.activities]
        for number, activity in enumerate(activities):
            if after in (names := [each.name for each in activity.steps]):
                place = names.index(after) + 1
                steps = (*activity.steps[:place], step, *activity.steps[place:])
                activities[number] = replace(activity, steps=steps)
                break
        else:
            activities.insert(
                0 if after == GATHER.name else len(activities), Activity("", "", "", 2, (step,), ())
            )
        return replace(self, activities=tuple(activities))


GATHER, TABLES, CASTS, END = (
    Usual("gather", "gather"),
    Usual("tables", "tables"),
    Usual("casts", "casts"),
    Usual("end", "end"),
)
