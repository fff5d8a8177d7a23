"""A teacher's own lesson. Whatever in it is just as we ship it keeps our name, and with that our words.

Any other step is named after its contents, so a question that she changes cannot inherit the old one's votes.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count
from typing import Annotated, Any

from ulov import registry
from ulov.classroom.lessons import LESSONS, MYTHS, STEPS
from ulov.classroom.lessons.model import OWN, Activity, Lesson, Step, Throws, Usual, Vote, Watch
from ulov.classroom.lessons.written import (
    FORMAT,
    MOST_STEPS,
    WrittenLesson,
    faults_in_step,
    read_step,
    table_of,
)
from ulov.core.errors import UlovError
from ulov.core.files import check_length, parse_toml, write_toml
from ulov.core.plain import dumps
from ulov.core.shapes import Extensible, one_of, read_typed, version_up_to
from ulov.core.tidy import tidy_words
from ulov.voyage.levels import islands

MOST_BYTES = 512 * 1024
"""The longest lesson fits, even if all its texts are emoji."""

BLANK = Lesson(OWN, "", "lesson", False, (), (), ())

_ACTIVITIES = [activity for lesson in LESSONS.values() for activity in lesson.activities]
_LINKS = sorted(
    {
        *(link for each in _ACTIVITIES for link in each.links),
        *(link for each in LESSONS.values() for link in each.further),
    }
)


@dataclass(frozen=True)
class _Kind(Extensible):
    """It is read first, so that another kind of file, or a newer one, is not blamed for its keys."""

    format: Annotated[int, version_up_to(FORMAT)] = FORMAT
    game: Any = None


def open_file(data: bytes) -> Lesson:
    return read_lesson(parse_toml(data, MOST_BYTES, UlovError))


def file_text(lesson: Lesson) -> str:
    return write_toml(table_of(lesson), lists=("activities", "steps"))


def read_lesson(table: object) -> Lesson:
    """From the keys of a file, or from a lesson that was read before."""
    check_length(table, MOST_BYTES, UlovError)
    if read_typed(_Kind, table, UlovError).game:
        raise UlovError("lesson-file-is-edition")
    lesson: Lesson = read_typed(WrittenLesson, table, UlovError).made()
    _check_room(len([*lesson.steps()]))
    taken: set[str] = set()
    activities = tuple(_activity(part, each, taken) for part, each in enumerate(lesson.activities, 1))
    name, title = _ours_or_title(lesson.name, lesson.title, [OWN, *LESSONS])
    ours = LESSONS.get(name)
    keeps_aims = ours and ours.role == lesson.role and any(step.name in taken for step in ours.steps())
    return replace(
        lesson,
        name=name if keeps_aims else OWN,
        title=title,
        activities=activities,
        myths=_each_of("myths", lesson.myths, [*MYTHS]),
        further=_each_of("further", lesson.further, _LINKS),
    )


def _activity(part: int, given: Activity, taken: set[str]) -> Activity:
    steps = []
    for number, step in enumerate(given.steps, 1):
        with faults_in_step(part, number, (isinstance(step, Vote) and step.ask) or step.name or step.kind):
            steps.append(_named(step, taken))
        taken.add(steps[-1].name)
    name, title = _ours_or_title(given.name, given.title, [each.name for each in _ACTIVITIES])
    keeps_notes = any(_notes_fit(each, steps) for each in _ACTIVITIES if each.name == name)
    links = _each_of("activities.links", given.links, _LINKS)
    return replace(given, name=name if keeps_notes else "", title=title, steps=tuple(steps), links=links)


def _notes_fit(ours: Activity, steps: list[Step]) -> bool:
    """Our notes give answers and counts. They hold if she adds or drops steps, but not if she changes one."""
    then, now = (
        {(_subject(step), isinstance(step, Throws) and step.times) for step in each}
        for each in (ours.steps, steps)
    )
    return then <= now or (bool(now) and now <= then)


def _subject(step: Step) -> Step:
    """As much of a step as our words tell of. They hold for any number of throws, and for a guess."""
    if isinstance(step, Vote):
        return replace(step, name="", wrong=(), is_guess=False)
    return replace(step, name="", times=1) if isinstance(step, Throws) else replace(step, name="")


_WORDED = {_subject(step) for step in STEPS.values()}


def read_added_step(table: dict[str, Any], lesson: Lesson, used: Collection[str]) -> Step:
    """One more for a lesson that is going on. It takes no name that the lesson has, or that is `used`."""
    check_length(table, MOST_BYTES, UlovError)
    names = [step.name for step in lesson.steps()]
    _check_room(len(names) + 1)
    return _named(read_typed(Annotated[Step, read_step], table, UlovError), {*names, *used})


def _named(step: Step, taken: Collection[str]) -> Step:
    if isinstance(step, Vote | Throws) and _subject(step) not in _WORDED:
        step = replace(step, words="")
    _check(step)
    if step == STEPS.get(step.name) and step.name != step.kind and step.name not in taken:
        return step
    mark = sha256(dumps(replace(step, name="")).encode()).hexdigest()[:10]
    return replace(step, name=next(name for n in count(1) if (name := f"{OWN}-{mark}-{n}") not in taken))


def _check(step: Step) -> None:
    if isinstance(step, Vote):
        if not (step.words or step.ask or step.about):
            raise UlovError("lesson-question-needed", key="ask", answers=", ".join(step.answers))
        _each_of("wrong.myth", (each.myth for each in step.wrong), [*MYTHS])
    elif isinstance(step, Watch):
        experiments = [stop.experiment for island in islands() for stop in island.stops if stop.experiment]
        one_of("experiment", step.experiment, experiments)
    elif isinstance(step, Usual) and step.game:
        game = one_of("game", step.game, [*registry.KINDS])
        one_of("edition", step.edition, [*registry.KINDS[game].shipped])


def _check_room(steps: int) -> None:
    if not 1 <= steps <= MOST_STEPS:
        raise UlovError("lesson-steps-out-of-range", most=MOST_STEPS, count=steps)


def _ours_or_title(name: str, title: str, ours: Collection[str]) -> tuple[str, str]:
    """Somebody who copies our file will write her title over its name."""
    return (tidy_words(name), title) if tidy_words(name) in ours else ("", title or name)


def _each_of(key: str, given: Iterable[str], allowed: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(one_of(key, each, allowed) for each in given))
