"""The logs of long-lived classes, written as the server writes them, but with no server."""

from itertools import count, cycle
from random import Random

from ulov.classroom import events
from ulov.classroom.lessons import LESSONS
from ulov.classroom.lessons.model import Throws, Vote
from ulov.classroom.register import Register
from ulov.core.dice import roll
from ulov.service.access import key_of

WEEK = 7 * 24 * 60 * 60
TAUGHT = [lesson for lesson in LESSONS.values() if lesson.role == "lesson"][:4]


class Chronicle:
    """Each request is an entry of its own, which is the most that a class can have."""

    def __init__(self, pupils):
        self.register, self.entries, self.rng, self.now, self.ids = Register(), [], Random(0), 0, count()
        self.save(events.Opened("salt"), events.Entrusted(self.key(), self.key()), events.Named("2B"))
        for number in range(pupils):
            self.save(events.Joined(self.key(), f"Pupil {number}", *self.register.free_sign(None), False))

    def key(self):
        return key_of(str(next(self.ids)))

    def save(self, *made):
        for event in made:
            event.apply(self.register)
        self.entries.append(events.write_entry(made))

    def meet(self):
        self.now += WEEK
        self.save(events.Met(self.now))
        for pupil in self.register.pupils:
            self.save(events.Admitted(self.key(), True, pupil))

    def teach(self, lesson, is_cleared_first=False):
        self.save(events.Staged({"lesson": lesson.name}))
        for step in lesson.steps():
            self.save(events.Staged({"step": step.name}))
            if is_cleared_first:
                self.save(events.Cleared(step.name))
            if isinstance(step, Vote | Throws):
                self.save(events.Began(step.name, self.now))
                for pupil in [*self.register.pupils] * (step.times if isinstance(step, Throws) else 1):
                    self.save(self.deed(pupil, step))
            if isinstance(step, Vote):
                self.save(events.Showed(step.name, "answer"))

    def deed(self, pupil, step):
        mark = f"{next(self.ids):016}"
        if isinstance(step, Vote):
            return events.Voted(pupil, mark, step.name, self.rng.choice(step.answers))
        return events.Threw(pupil, mark, step.name, roll(step.cast.dice, self.rng))


def weekly(lessons, pupils):
    """A meeting a week, to which everybody comes on another tablet."""
    chronicle = Chronicle(pupils)
    for _, lesson in zip(range(lessons), cycle(TAUGHT)):
        chronicle.meet()
        chronicle.teach(lesson)
    return chronicle


def in_one_meeting(lessons, pupils):
    """Every step is cleared and done again."""
    chronicle = Chronicle(pupils)
    chronicle.meet()
    for _, lesson in zip(range(lessons), cycle(TAUGHT)):
        chronicle.teach(lesson, is_cleared_first=True)
    return chronicle
