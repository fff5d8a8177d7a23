"""The columns of a class's spreadsheets. Programs read them, so a heading and its cells are for good."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from ulov.classroom.checks import ComparedChecks
from ulov.classroom.lessons.model import Throws, Vote
from ulov.classroom.results import PupilsWork, Results, Section, TablesResult, ThrowsResult, VoteResult
from ulov.classroom.thinking import Belief
from ulov.classroom.throws import totals_of
from ulov.wording import Wording
from ulov.wording.lessons import answer_words, lesson_title, step_title

Cell = str | int | float | None
Column = list[Cell]
"""Its heading, and then a cell for each pupil."""


class Typed(str):
    """It begins with words that the teacher typed, which a spreadsheet must not take for anything else."""


def followed(text: str, rest: str) -> str:
    return Typed(text + rest) if isinstance(text, Typed) else text + rest


def distinct(columns: Sequence[Column]) -> list[Column]:
    headings = _numbered(words if isinstance(words, str) else str(words) for words, *_ in columns)
    return [[heading, *column[1:]] for heading, column in zip(headings, columns, strict=True)]


def section_titles(sections: Iterable[Section], say: Wording) -> list[str]:
    def title(section: Section) -> str:
        words = lesson_title(section.lesson, say) if section.lesson else say("sheet-no-lesson")
        words = Typed(words) if section.lesson and section.lesson.title else words
        return followed(words, f", {section.day}" if section.day else "")

    return _numbered(map(title, sections))


def pupil_columns(results: Results, say: Wording) -> list[Column]:
    return [
        [say("class-column-name"), *(pupil.name for pupil in results.pupils)],
        [say("class-column-animal"), *(say(f"class-animal-{pupil.animal}") for pupil in results.pupils)],
    ]


def work_columns(section: Section, say: Wording) -> Iterator[Column]:
    """What each pupil answered, threw and caught."""
    for title, found in _titled(section, say):
        if isinstance(found, VoteResult):
            votes = (pupil.votes.get(found.step.name) for pupil in section.pupils)
            yield [title, *(_answer(found.step, vote.answer, say) if vote else None for vote in votes)]
        else:
            yield from _throw_columns(section, found, title, say)
    for number, tables in enumerate(section.tables, 1):
        which = f" {number}, {say(f'game-name-{tables.game}')}" if len(section.tables) > 1 else ""
        yield from _table_columns(tables, say("class-step-tables") + which, say)


def mark_columns(section: Section, say: Wording) -> Iterator[Column]:
    """Who came, and what her answers show. A number is left out for a pupil who was absent."""
    works = section.pupils
    yield [
        say("sheet-present"),
        *(int(work.came) if work.came or work.was_absent else None for work in works),
    ]
    if any(work.marked for work in works):
        yield [say("thinking-right-answers"), *(work.right if work.came else None for work in works)]
        yield [say("sheet-marked"), *(work.marked if work.came else None for work in works)]
    for title, found in _titled(section, say):
        if isinstance(found, VoteResult):
            yield from _vote_columns(works, found.step, title, say)
    for step in section.experiments:
        heading = say("sheet-finished", title=say(f"lab-title-{step.experiment}"))
        yield [heading, *(int(step.name in work.finished) if work.came else None for work in works)]
    for myth, held in section.myths.items():
        holds = (int(work.pupil in held.holders) if work.pupil in held.asked else None for work in works)
        yield [_thinks(myth, say), *holds]


def term_columns(results: Results, say: Wording) -> Iterator[Column]:
    yield [say("thinking-meetings"), *(own.meetings for own in results.term)]
    yield [say("thinking-right-answers"), *(own.right for own in results.term)]
    yield [say("sheet-marked"), *(own.marked for own in results.term)]
    yield [say("thinking-experiments"), *(own.finished for own in results.term)]
    for checks in results.checks:
        yield from _check_columns(results, checks, say)
    for belief in results.beliefs:
        yield _belief_column(results, belief, say)


def homework_columns(results: Results, say: Wording) -> Iterator[Column]:
    """A stop that she has not finished has an empty cell."""
    titles = _numbered(f"{say('homework-title')}, {each.day}" for each in results.homework)
    for title, homework in zip(titles, results.homework, strict=True):
        yield [f"{title}: {say('homework-is-in')}", *(int(hers is not None) for hers in homework.stars)]
        for place, stop in enumerate(homework.stops):
            experiment = stop.removeprefix("lab-")
            words = say(f"voyage-level-{stop}") if experiment == stop else say(f"lab-title-{experiment}")
            heading = f"{title}: {say('homework-stars-at', stop=words)}"
            yield [heading, *(hers[place] if hers else None for hers in homework.stars)]


def _numbered(texts: Iterable[str]) -> list[str]:
    """
    >>> _numbered(["Name", "name", "Name (2)", "Name"])
    ['Name', 'name (2)', 'Name (2) (2)', 'Name (3)']
    """
    taken: dict[str, str] = {}
    for text in texts:
        choices = (followed(text, f" ({number})" if number > 1 else "") for number in count(1))
        free = next(each for each in choices if each.casefold() not in taken)
        taken[free.casefold()] = free
    return [*taken.values()]


def _titled(section: Section, say: Wording) -> Iterator[tuple[str, VoteResult | ThrowsResult]]:
    def title(step: Vote | Throws) -> str:
        return Typed(step.ask) if isinstance(step, Vote) and step.ask else step_title(step, say)

    return zip(_numbered(title(found.step) for found in section.steps), section.steps, strict=True)


def _answer(step: Vote, answer: str, say: Wording) -> Cell:
    words = answer_words(step, answer, say)
    return Typed(answer) if words == answer else words


def _thinks(myth: str, say: Wording) -> str:
    return say("sheet-thinks", that=say(f"lab-myth-that-{myth}"))


def _vote_columns(works: Sequence[PupilsWork], step: Vote, title: str, say: Wording) -> Iterator[Column]:
    votes = [work.votes.get(step.name) for work in works]
    marks = (
        vote.mark if vote else "unanswered" if work.came else "absent" if work.was_absent else None
        for vote, work in zip(votes, works, strict=True)
    )
    yield [
        followed(title, f": {say('sheet-mark')}"),
        *(mark and say(f"thinking-mark-{mark}") for mark in marks),
    ]
    if step.wrong and not step.is_guess:
        myths = (say(f"lab-myth-that-{vote.myth}") if vote and vote.myth else None for vote in votes)
        yield [followed(title, f": {say('sheet-myth')}"), *myths]


def _check_columns(results: Results, checks: ComparedChecks, say: Wording) -> Iterator[Column]:
    """Only a pupil who took both has any."""
    compared = {each.pupil: each for each in checks.pupils}
    rows = [compared.get(pupil.id) for pupil in results.pupils]
    age = say("thinking-age", little="yes" if checks.is_for_little else "no")
    for when, scores in (
        (say("thinking-before"), [row.before if row else None for row in rows]),
        (say("thinking-after"), [row.after if row else None for row in rows]),
    ):
        yield [f"{when}, {age}: {say('thinking-right-answers')}", *(s.right if s else None for s in scores)]
        yield [f"{when}, {age}: {say('sheet-marked')}", *(s.answered if s else None for s in scores)]


def _belief_column(results: Results, belief: Belief, say: Wording) -> Column:
    """It is empty for a pupil who was never asked."""
    asked = {
        id for each in results.sections if belief.myth in each.myths for id in each.myths[belief.myth].asked
    }
    words = {
        **dict.fromkeys(asked, say("sheet-not-seen")),
        **dict.fromkeys(belief.former, say("thinking-no-longer")),
        **dict.fromkeys(belief.holders, say("thinking-still")),
    }
    return [_thinks(belief.myth, say), *(words.get(pupil.id) for pupil in results.pupils)]


def _throw_columns(section: Section, found: ThrowsResult, title: str, say: Wording) -> Iterator[Column]:
    tallies = [pupil.tallies[found.step.name] for pupil in section.pupils]
    yield [f"{title}: {say('class-column-throws')}", *(tally.throws for tally in tallies)]
    if found.step.chart == "catches":
        yield [f"{title}: {say('class-column-caught')}", *(tally.hits for tally in tallies)]
    for place, total in enumerate(totals_of(found.step.cast)):
        yield [f"{title}: {total}", *(tally.counts[place] for tally in tallies)]


def _table_columns(tables: TablesResult, title: str, say: Wording) -> Iterator[Column]:
    yield [f"{title}: {say('class-column-tries')}", *(own.tries for own in tables.pupils)]
    yield [f"{title}: {say('class-column-expected')}", *(own.expected for own in tables.pupils)]
    yield [f"{title}: {say(f'sheet-hits-{tables.game}')}", *(own.caught for own in tables.pupils)]
    if tables.missing:
        lost = (say("sheet-incomplete") if own.is_incomplete else None for own in tables.pupils)
        yield [f"{title}: {say('sheet-note')}", *lost]
