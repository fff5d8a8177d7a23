"""A teacher's own lesson. Whatever in it is just as we ship it keeps our name, and with that our words.

Any other step is named after its contents, so a question that she changes cannot inherit the old one's votes.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from hashlib import sha256
from itertools import count
from typing import Annotated, Any

from ulov import registry
from ulov.classroom.lessons import LESSONS, MYTHS, STEPS
from ulov.classroom.lessons.model import OWN, Activity, Lesson, Step, Throws, Usual, Vote, Watch
from ulov.classroom.lessons.written import MOST_STEPS, WrittenLesson, read_step
from ulov.core.errors import UlovError
from ulov.core.files import check_length
from ulov.core.plain import dumps
from ulov.core.shapes import one_of, read_typed
from ulov.core.tidy import tidy_words
from ulov.voyage.levels import islands

MOST_BYTES = 128 * 1024

BLANK = Lesson(OWN, "", "lesson", False, (), (), ())

_ACTIVITIES = [activity for lesson in LESSONS.values() for activity in lesson.activities]
_LINKS = sorted(
    {
        *(link for each in _ACTIVITIES for link in each.links),
        *(link for each in LESSONS.values() for link in each.further),
    }
)


def read_lesson(table: object) -> Lesson:
    """From the keys of a file, or from a lesson that was read before."""
    check_length(table, MOST_BYTES, UlovError)
    lesson: Lesson = read_typed(WrittenLesson, table, UlovError).made()
    _check_room(len([*lesson.steps()]))
    taken: set[str] = set()

    def activity(given: Activity) -> Activity:
        steps = []
        for step in given.steps:
            steps.append(_named(step, taken, "activities.steps."))
            taken.add(steps[-1].name)
        name, title = _ours_or_title(given.name, given.title, [each.name for each in _ACTIVITIES])
        links = _each_of("activities.links", given.links, _LINKS)
        return replace(given, name=name, title=title, steps=tuple(steps), links=links)

    name, title = _ours_or_title(lesson.name, lesson.title, [OWN, *LESSONS])
    return replace(
        lesson,
        name=name or OWN,
        title=title,
        activities=tuple(map(activity, lesson.activities)),
        myths=_each_of("myths", lesson.myths, [*MYTHS]),
        further=_each_of("further", lesson.further, _LINKS),
    )


def read_added_step(table: dict[str, Any], lesson: Lesson, used: Collection[str]) -> Step:
    """One more for a lesson that is going on. It takes no name that the lesson has, or that is `used`."""
    check_length(table, MOST_BYTES, UlovError)
    names = [step.name for step in lesson.steps()]
    _check_room(len(names) + 1)
    return _named(read_typed(Annotated[Step, read_step], table, UlovError), {*names, *used}, "")


def _named(step: Step, taken: Collection[str], path: str) -> Step:
    if isinstance(step, Vote | Throws):
        ours = STEPS.get(step.words)
        if ours is None or replace(step, name=ours.name) != ours:
            step = replace(step, words="") if step != STEPS.get(step.name) else step
    _check(step, path)
    if step == STEPS.get(step.name) and step.name != step.kind and step.name not in taken:
        return step
    mark = sha256(dumps(replace(step, name="")).encode()).hexdigest()[:10]
    return replace(step, name=next(name for n in count(1) if (name := f"{OWN}-{mark}-{n}") not in taken))


def _check(step: Step, path: str) -> None:
    if isinstance(step, Vote):
        if not (step.words or step.ask or step.about):
            raise UlovError("lesson-question-needed", key=f"{path}ask", answers=", ".join(step.answers))
        _each_of(f"{path}wrong.myth", (each.myth for each in step.wrong), [*MYTHS])
    elif isinstance(step, Watch):
        experiments = [stop.experiment for island in islands() for stop in island.stops if stop.experiment]
        one_of(f"{path}experiment", step.experiment, experiments)
    elif isinstance(step, Usual) and step.game:
        game = one_of(f"{path}game", step.game, [*registry.KINDS])
        one_of(f"{path}edition", step.edition, [*registry.KINDS[game].shipped])


def _check_room(steps: int) -> None:
    if steps > MOST_STEPS:
        raise UlovError("list-length-out-of-range", key="steps", least=1, most=MOST_STEPS, count=steps)


def _ours_or_title(name: str, title: str, ours: Collection[str]) -> tuple[str, str]:
    """Somebody who copies our file will write her title over its name."""
    return (tidy_words(name), title) if tidy_words(name) in ours else ("", title or name)


def _each_of(key: str, given: Iterable[str], allowed: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(one_of(key, each, allowed) for each in given))
