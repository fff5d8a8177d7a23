"""A class as it stands: its pupils, the meeting that is going on, and those before it.

Only an event changes it. An event replaces a value where that is small, so a copy is cheap. What grows over
the year is changed in place instead, so that loading a class takes no longer than reading its log. A copy
shares that until either changes it, so that a vote costs the same in June as in September.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import dropwhile
from typing import Literal, Self, get_args

from ulov.classroom.homework import Homework
from ulov.classroom.lessons import LESSON_OF, STEPS
from ulov.classroom.lessons.model import GATHER, Lesson, Step, Throws
from ulov.classroom.meetings import QUIET_SECONDS, Begun, Deal, Meeting, Party, PartySeat, Work
from ulov.classroom.names import labels, plain
from ulov.classroom.throws import Run, no_throws
from ulov.core.setup import COLOURS, Colour

Animal = Literal["fox", "cat", "owl", "frog", "bear", "rabbit", "penguin", "pig", "lion", "mouse"]
Shown = Literal["nothing", "votes", "answer"]
Wish = Literal["pupil", "projector"]

ANIMALS: tuple[Animal, ...] = get_args(Animal)

MOST_CHANGES = 120
"""One pupil's votes, throws and undos in one step. The longest step takes 60 throws."""


@dataclass(frozen=True, eq=False)
class Pupil:
    """One device's child, or pair of children."""

    id: int
    key: str
    """The hash of her token, which also holds her seat at a table."""
    name: str
    label: str
    """Her name, with a number if an earlier pupil has the same."""
    animal: Animal
    badge: Colour
    """With the animal, it tells her from all others where names are hidden."""
    help: int = 0
    has_come: bool = True
    """Like all that follows, it is of the latest meeting."""
    votes: Mapping[str, str] = field(default_factory=dict)
    throws: Mapping[str, Run] = field(default_factory=dict)
    """Both by step."""
    finished: frozenset[str] = frozenset()
    marks: tuple[str, ...] = ()
    """Her device's own for her latest votes and throws, by which a repeat is known."""
    changes: Mapping[str, int] = field(default_factory=dict)
    """How many votes and throws she has sent in each step."""

    def marked(self, mark: str, step: str) -> Self:
        changes = {**self.changes, step: self.changes.get(step, 0) + 1}
        return replace(self, has_come=True, marks=(mark, *self.marks[:MOST_CHANGES]), changes=changes)

    def at_home(self) -> Self:
        return type(self)(self.id, self.key, self.name, self.label, self.animal, self.badge, self.help, False)

    @property
    def work(self) -> Work:
        return Work(self.votes, {step: run.tally for step, run in self.throws.items()}, self.finished)

    def run_in(self, step: Throws) -> Run:
        return self.throws.get(step.name) or no_throws(step.cast)


@dataclass(frozen=True)
class Stage:
    """What the teacher has set."""

    lesson: str | None = None
    step: str = GATHER.name
    paused: bool = False
    door_open: bool = True
    names_hidden: bool = False
    real_dice: bool = False
    own_pace: bool = True
    """Each pupil does an experiment on her own device. Otherwise it runs on the projector."""
    second_language: str | None = None
    """The projector shows it beside its own."""


@dataclass
class Register:
    salt: str = ""
    name: str | None = None
    teacher_keys: tuple[str, ...] = ()
    projector_keys: tuple[str, ...] = ()
    ended_keys: set[str] = field(default_factory=set)
    """Of removed pupils, swapped tablets and refused applicants. A retry must not let them in again."""
    pupils: Mapping[int, Pupil] = field(default_factory=dict)
    ids: dict[str, int] = field(default_factory=dict)
    """By every key that a pupil has had."""
    stored_applicants: dict[int, str] = field(default_factory=dict)
    """The keys of those that a log of format 1 has, by number."""
    arrivals: int = 0
    """It numbers the next pupil."""
    homework: Homework = field(default_factory=Homework)
    past: list[Meeting] = field(default_factory=list)
    """The meetings before the latest, of which the rest of these fields tell."""
    met_at: int | None = None
    active_at: int | None = None
    """When something last happened in it, to within some minutes."""
    stage: Stage = Stage()
    lesson: Lesson | None = None
    reached: str | None = None
    """The last step of the lesson at which the class has been."""
    resume: str | None = None
    """The step at which an earlier meeting broke this lesson off."""
    enrolled: int = 0
    """The number of the latest pupil who was in the class when a step began, or tables were dealt."""
    own_steps: dict[str, Step] = field(default_factory=dict)
    asked: frozenset[str] = frozenset()
    """The ids of the requests that added a step, by which a repeat is known."""
    shown: Mapping[str, Shown] = field(default_factory=dict)
    begun: Mapping[str, Begun] = field(default_factory=dict)
    deals: tuple[Deal, ...] = ()
    _is_sharing: bool = field(default=False, compare=False)

    def copy(self) -> Self:
        self._is_sharing = True
        return replace(self)

    def unshare(self) -> None:
        """It comes before any change in place."""
        if self._is_sharing:
            self.ended_keys, self.ids, self.past = {*self.ended_keys}, {**self.ids}, [*self.past]
            self.stored_applicants, self.own_steps = {**self.stored_applicants}, {**self.own_steps}
            self._is_sharing = False

    @property
    def step(self) -> Step:
        return self.step_named(self.stage.step) or GATHER

    def step_named(self, name: str) -> Step | None:
        return STEPS.get(name) or self.own_steps.get(name)

    @property
    def present(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if pupil.has_come]

    @property
    def meeting(self) -> Meeting:
        work = {pupil.id: pupil.work for pupil in self.present}
        return Meeting(self.met_at, self.begun, self.deals, work, self.enrolled)

    @property
    def is_under_way(self) -> bool:
        """Whether the chosen lesson has been taught at this meeting, and not only looked through."""
        done: list[Begun | Deal] = [*self.begun.values(), *self.deals]
        heading = self.lesson and self.lesson.heading
        return bool(self.reached) and any(each.lesson == heading for each in done)

    @property
    def unfinished_step(self) -> str | None:
        """Where the lesson would go on after a break. Another meeting has none of these tables to pool."""
        if not self.lesson or not self.is_under_way:
            return self.resume
        rest = [*dropwhile(lambda step: step.name != self.reached, self.lesson.steps())]
        if len(rest) == 1:
            return None
        left = (step for step in rest if step.kind != "casts" and self.shown_of(step.name) == "nothing")
        return next((step.name for step in left), None)

    @property
    def meetings(self) -> list[Meeting]:
        """Those in which anything was done."""
        latest = self.meeting
        return [*self.past] if latest.is_blank else [*self.past, latest]

    @property
    def last_met(self) -> int | None:
        """When the latest meeting began in which anything was done."""
        if self.begun or self.deals:
            return self.met_at or self.meeting.began
        return self.past[-1].began if self.past else None

    def is_over(self, now: float) -> bool:
        """Whether the latest meeting is. One that an earlier version saved has no time, and goes on."""
        return self.active_at is not None and now - self.active_at > QUIET_SECONDS

    def is_led(self, now: float) -> bool:
        """Whether the teacher is shown a meeting. One with no time may be months old, so she begins anew."""
        return self.active_at is not None and not self.is_over(now)

    def roll(self, now: float) -> list[Pupil]:
        """Those whom any device may come in as. Outside a meeting, the code alone shows no name."""
        is_open = self.stage.door_open and self.step.kind != "end" and not self.is_over(now)
        return [pupil for pupil in self.pupils.values() if is_open and not pupil.has_come]

    @property
    def is_dealt(self) -> bool:
        """A lesson's own step at the tables waits for its own deal."""
        step = self.step
        is_lessons = step.kind == "tables" and step.name != step.kind
        return bool(self.deals) and (not is_lessons or self.deals[-1].step == step.name)

    def begin(self, name: str, at: int | None) -> None:
        step, lesson = self.step_named(name), self.lesson
        if step is None:
            raise LookupError("no such step")
        if lesson is None or step not in lesson.steps():
            lesson = LESSON_OF.get(name, lesson)
        self.begun = {**self.begun, name: Begun(step, lesson.heading if lesson else None, at)}
        self.enrolled = self.arrivals

    @property
    def parties(self) -> tuple[Party, ...]:
        return self.deals[-1].parties if self.deals else ()

    def shown_of(self, step: str) -> Shown:
        return self.shown.get(step, "nothing")

    def pupil_with(self, key: str) -> Pupil | None:
        pupil = self.pupils.get(self.ids.get(key, 0))
        return pupil if pupil and pupil.key == key else None

    def id_with(self, keys: Iterable[str]) -> int | None:
        """Whose these are or were."""
        return next((self.ids[key] for key in keys if key in self.ids), None)

    @property
    def removed_keys(self) -> frozenset[str]:
        return frozenset(key for key, id in self.ids.items() if id not in self.pupils)

    def knows(self, key: str) -> bool:
        return bool(self.pupil_with(key)) or key in (*self.teacher_keys, *self.projector_keys)

    def party_of(self, pupil: int) -> Party | None:
        return next((each for each in self.parties if pupil in (seat.pupil for seat in each.places)), None)

    def may_leave(self, pupil: Pupil) -> bool:
        """Only the teacher may hand a pupil's votes or cards to another device."""
        seats = (seat for deal in self.deals for party in deal.parties for seat in party.places)
        return not pupil.changes and all(seat.pupil != pupil.id for seat in seats)

    def pupil_at(self, place: PartySeat) -> Pupil | None:
        """Nobody, where a robot has always played or her pupil has been removed."""
        return None if place.pupil is None else self.pupils.get(place.pupil)

    def namesakes(self, name: str) -> list[Pupil]:
        """Those whom she may mean. One whose label it is comes first."""
        found = [
            each for each in self.pupils.values() if plain(name) in (plain(each.name), plain(each.label))
        ]
        return sorted(found, key=lambda pupil: plain(pupil.label) != plain(name))

    def free_sign(self, wanted: Animal | None) -> tuple[Animal, Colour]:
        """Her own animal while it has a badge left, and otherwise the rarest."""
        taken = [(pupil.animal, pupil.badge) for pupil in self.pupils.values()]
        worn = [animal for animal, _ in taken]
        signs = [
            (animal, COLOURS[(place + turn) % len(COLOURS)])
            for place, animal in enumerate(ANIMALS)
            for turn in range(len(COLOURS))
        ]
        free = [sign for sign in signs if sign not in taken]
        return min(free, key=lambda sign: (sign[0] != wanted, worn.count(sign[0])))

    def put(self, pupil: Pupil) -> None:
        self.pupils = {**self.pupils, pupil.id: pupil}
        if pupil.key not in self.ids:
            self.unshare()
            self.ids[pupil.key] = pupil.id

    def end_key(self, key: str) -> None:
        self.unshare()
        self.ended_keys.add(key)

    def relabel(self) -> None:
        """Labels follow from the names as they are now, so a removed pupil's name is needed for nothing."""
        pupils = [*self.pupils.values()]
        for pupil, label in zip(pupils, labels(pupil.name for pupil in pupils), strict=True):
            if label != pupil.label:
                self.put(replace(pupil, label=label))
