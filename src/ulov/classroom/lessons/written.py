"""A lesson's file: the keys as people write them, and the lesson that they make. Ours are read so too."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, Literal

from ulov.classroom.lessons.model import (
    OWN,
    About,
    Activity,
    Chart,
    KeptAs,
    Lesson,
    Role,
    Step,
    Throws,
    Usual,
    Vote,
    Watch,
    WrongAnswer,
)
from ulov.classroom.lessons.questions import solve
from ulov.core.dice import Cast
from ulov.core.errors import UlovError, shown
from ulov.core.plain import plain
from ulov.core.shapes import BadValue, Between, read_typed, version_up_to
from ulov.core.tidy import tidy_name, tidy_words

FORMAT = 1
MOST_STEPS = 40
MOST_THROWS = 60

_DRAWN = re.compile(
    r"yes|no|sure|possible|impossible|bigger|same|smaller"
    r"|size-([1-9]|[1-3][0-9]|4[0-8])|face-[1-6]|(0|[1-9][0-9]{0,2})(/[1-9][0-9]{0,2})?"
)


def are_drawn(answers: Iterable[str]) -> bool:
    """Whether the page can draw them all. Otherwise every one is shown as the teacher typed it."""
    return all(map(_DRAWN.fullmatch, answers))


def _text(text: str, longest: int) -> str:
    tidy = "\n".join(filter(None, map(tidy_name, text.splitlines())))
    if len(tidy) > longest:
        raise BadValue("lesson-text-too-long", most=longest, count=len(tidy), start=shown(tidy[:20]))
    return tidy


def _name(text: str) -> str:
    return _text(tidy_name(text), 60)


def _question(text: str) -> str:
    return _text(tidy_name(text), 160)


def _notes(text: str) -> str:
    return _text(text, 1000)


def _answer(given: str | int) -> str:
    return _text(tidy_name(str(given)), 40)


Name = Annotated[str, _name]
Answer = Annotated[str, _answer]


def _cast(table: dict[str, Any]) -> Cast:
    """With no rule it has the usual one."""
    usual = {} if "rule" in map(tidy_words, table) else {"rule": "sum"}
    cast: Cast = read_typed(Cast, usual | table, BadValue)
    return cast


_Cast = Annotated[Cast, _cast]


@dataclass(frozen=True)
class _Wrong:
    answer: Answer
    myth: Name


@dataclass(frozen=True)
class _Vote:
    name: Name = ""
    words: Name = ""
    ask: Annotated[str, _question] = ""
    about: About | None = None
    answers: Annotated[tuple[Answer, ...], Between(0, 12)] = ()
    right: Answer = ""
    wrong: Annotated[tuple[_Wrong, ...], Between(0, 12)] = ()
    is_guess: bool = False
    cast: _Cast | None = None
    other: _Cast | None = None

    def made(self) -> Vote:
        answers, right, myths = self._solved(self.about) if self.about else self._given()
        wrong = tuple(WrongAnswer(each, myth) for each in answers if (myth := myths.get(each)))
        name, is_guess = tidy_words(self.name), self.is_guess or self.about == "how-many"
        words, other = tidy_words(self.words) or name, self.other if self.about == "easier" else None
        return Vote(
            "vote", name, words, self.ask, self.about, answers, right, wrong, is_guess, self.cast, other
        )

    def _solved(self, about: About) -> tuple[tuple[str, ...], str, dict[str, str | None]]:
        if self.cast is None:
            raise BadValue("missing-key", "cast")
        found = solve(about, self.cast, self.other)
        if self.right and tidy_words(self.right) != found.right:
            raise BadValue("lesson-dice-disagree", "right", value=self.right, right=found.right)
        if self.answers and [*map(tidy_words, self.answers)] != [*found.myths]:
            given, right = ", ".join(self.answers), ", ".join(found.myths)
            raise BadValue("lesson-dice-disagree", "answers", value=given, right=right)
        for each in self.wrong:
            if (myth := found.myths.get(tidy_words(each.answer))) != tidy_words(each.myth):
                raise BadValue("lesson-dice-disagree", "wrong", value=each.myth, right=myth or "—")
        return tuple(found.myths), found.right, found.myths

    def _given(self) -> tuple[tuple[str, ...], str, dict[str, str | None]]:
        spelt = {tidy_words(answer): answer for answer in self.answers if answer}
        if len(spelt) < max(2, len(self.answers)):
            raise BadValue("lesson-answers-must-differ", "answers", value=shown(", ".join(self.answers)))
        if not self.ask or are_drawn(spelt):
            spelt = {word: word for word in spelt}
        right = _among(spelt, "right", self.right) if self.right else ""
        others = {word: answer for word, answer in spelt.items() if answer != right}
        myths: dict[str, str | None] = {
            _among(others, "wrong.answer", each.answer): tidy_words(each.myth) for each in self.wrong
        }
        if myths and not right:
            raise BadValue("missing-key", "right")
        return tuple(spelt.values()), right, myths


@dataclass(frozen=True)
class _Throws:
    cast: _Cast
    name: Name = ""
    words: Name = ""
    times: Annotated[int, Between(1, MOST_THROWS)] = 10
    chart: Chart = "catches"

    def made(self) -> Throws:
        if self.chart == "faces" and self.cast.dice != 1:
            raise BadValue("number-out-of-range", "cast.dice", least=1, most=1, value=self.cast.dice)
        name = tidy_words(self.name)
        return Throws("throw", name, tidy_words(self.words) or name, self.cast, self.times, self.chart)


@dataclass(frozen=True)
class _Watch:
    experiment: Name
    name: Name = ""

    def made(self) -> Watch:
        return Watch("watch", tidy_words(self.name), tidy_words(self.experiment))


@dataclass(frozen=True)
class _Tables:
    name: Name = ""
    game: Name | None = None
    edition: Name | None = None

    def made(self) -> Usual:
        game, edition = (each and tidy_words(each) for each in (self.game, self.edition))
        return Usual("tables", tidy_words(self.name), game or None, (edition or "classic") if game else None)


class _Casts(_Tables):
    def made(self) -> Usual:
        return Usual("casts", tidy_words(self.name))


_KINDS = {"vote": _Vote, "throw": _Throws, "watch": _Watch, "tables": _Tables, "casts": _Casts}


def read_step(table: dict[str, Any]) -> Step:
    kinds = [key for key in table if tidy_words(key) == "kind"]
    if not kinds:
        raise BadValue("missing-key", "kind")
    kind = read_typed(Literal[tuple(_KINDS)], table[kinds[0]], BadValue, "kind")
    step: Step = read_typed(
        _KINDS[kind], {key: table[key] for key in table if key != kinds[0]}, BadValue
    ).made()
    return step


@contextmanager
def faults_in_step(part: int, number: int, words: str) -> Iterator[None]:
    """A fault is told with its step's place, and with the words by which she knows the step."""
    try:
        yield
    except UlovError as error:
        fault = UlovError("lesson-fault-in-step", part=part, number=number, words=shown(words))
        raise fault.because(error) from None


@dataclass(frozen=True)
class _Activity:
    name: Name = ""
    title: Name = ""
    notes: Annotated[str, _notes] = ""
    minutes: Annotated[int, Between(1, 90)] = 5
    links: Annotated[tuple[Name, ...], Between(0, 8)] = ()
    steps: Annotated[tuple[dict[str, Any], ...], Between(0, MOST_STEPS)] = ()


def _read_activity(part: int, table: dict[str, Any]) -> Activity:
    try:
        given: _Activity = read_typed(_Activity, table, BadValue)
    except UlovError as error:
        raise UlovError("lesson-fault-in-part", part=part).because(error) from None
    steps = []
    for number, step in enumerate(given.steps, 1):
        keys = {tidy_words(key): value for key, value in step.items()}
        words = next(filter(None, map(keys.get, ("ask", "name", "about", "experiment", "kind"))), "?")
        with faults_in_step(part, number, str(words)):
            steps.append(read_step(step))
    return Activity(given.name, given.title, given.notes, given.minutes, tuple(steps), given.links)


@dataclass(frozen=True)
class _KeptAs:
    id: Name
    at: Annotated[int, Between(0, 2**53)]


@dataclass(frozen=True)
class WrittenLesson:
    activities: Annotated[tuple[dict[str, Any], ...], Between(1, MOST_STEPS)]
    format: Annotated[int, version_up_to(FORMAT)] = FORMAT
    name: Name = OWN
    title: Name = ""
    role: Role = "lesson"
    is_for_little: bool = False
    myths: Annotated[tuple[Name, ...], Between(0, 20)] = ()
    further: Annotated[tuple[Name, ...], Between(0, 8)] = ()
    kept_as: _KeptAs | None = None

    def made(self) -> Lesson:
        activities = tuple(_read_activity(part, each) for part, each in enumerate(self.activities, 1))
        kept_as = KeptAs(**vars(self.kept_as)) if self.kept_as else None
        return Lesson(
            self.name,
            self.title,
            self.role,
            self.is_for_little,
            activities,
            self.myths,
            self.further,
            kept_as,
        )


def table_of(lesson: Lesson) -> dict[str, Any]:
    """The keys of its file, without those that are as usual or that Ulov works out."""
    activities = [
        {**_unusual(_Activity, each), "minutes": each.minutes, "steps": [*map(_step_table, each.steps)]}
        for each in lesson.activities
    ]
    return {
        "format": FORMAT,
        **_unusual(WrittenLesson, replace(lesson, kept_as=None)),
        "activities": activities,
    }


def _step_table(step: Step) -> dict[str, Any]:
    table = {"kind": step.kind, **_unusual(_KINDS[step.kind], step)}
    spare = ["name"] if step.name.startswith(f"{OWN}-") else []
    if isinstance(step, Vote | Throws) and step.words == step.name:
        spare += ["words"]
    if isinstance(step, Vote) and step.about:
        spare += ["answers", "right", "wrong", *["is_guess"] * (step.about == "how-many")]
    if isinstance(step, Throws):
        table["times"] = step.times
    return {key: value for key, value in table.items() if key not in spare}


def _unusual(shape: Any, value: object) -> dict[str, Any]:
    usual = {each.name: each.default for each in fields(shape)}
    return {key: plain(each) for key, each in vars(value).items() if each != usual.get(key, each)}


def _among(spelt: dict[str, str], key: str, answer: str) -> str:
    if tidy_words(answer) not in spelt:
        raise BadValue("not-one-of", key, allowed=", ".join(spelt.values()), value=answer)
    return spelt[tidy_words(answer)]
