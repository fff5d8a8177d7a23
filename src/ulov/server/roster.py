"""Reading a pasted roster. Only a server has every language's words for its headings."""

from dataclasses import dataclass
from functools import cache

from ulov.classroom.roster import Roster, Words, read_roster, words_in
from ulov.core.errors import UlovError, shown
from ulov.service.classes.calls import ClassCall
from ulov.service.classes.routes import route
from ulov.service.classes.teacher import newcomers
from ulov.service.refusals import Problem, problem_of
from ulov.service.work import Rank
from ulov.wording import LANGUAGES, wording

_AS_REQUESTS = 10
_EXAMPLES = 2
_MOST_LEFT_OUT = 20


@dataclass(frozen=True)
class PastedRoster:
    text: str
    reading: int = 0
    """Which of the answer's `readings` to take, if it has so many."""


@dataclass(frozen=True)
class RosterPreview:
    readings: list[str]
    """The first names of each column that may hold them. The likeliest comes first."""
    reading: int
    names: list[str]
    """What to send to `POST …/roster`."""
    new: list[str]
    """Those of them whom the class lacks."""
    left_out: list[str]
    """The first of the rows that gave no name."""
    problem: Problem | None
    """Why nobody can be added from this column."""


async def preview_roster(call: ClassCall, pasted: PastedRoster) -> RosterPreview:
    """Who would be added from this text. Nothing is saved."""
    register = await call.look()
    call.call.count_as(_AS_REQUESTS)
    roster = await call.call.work(Rank.BRIEF, roster_in, pasted.text)
    reading = pasted.reading if pasted.reading in range(len(roster.readings)) else 0
    readings = [_examples(roster, columns) for columns in roster.readings]
    columns = roster.readings[reading]
    try:
        names = roster.names(columns)
        new = newcomers(register, names)
    except UlovError as error:
        return RosterPreview(readings, reading, [], [], [], problem_of(error))
    return RosterPreview(readings, reading, names, new, roster.left_out(columns)[:_MOST_LEFT_OUT], None)


ROSTER_ROUTES = (route("POST", "/classes/{code}/roster/preview", "teacher", PastedRoster, preview_roster),)


def roster_in(text: str) -> Roster:
    return read_roster(text, _heading_words())


@cache
def _heading_words() -> Words:
    """A list may be in any language, whichever the teacher's page is in."""

    def words(kind: str) -> frozenset[str]:
        return words_in(" ".join(wording(language)(f"roster-words-{kind}") for language in LANGUAGES))

    return Words(*map(words, ("first", "name", "surname", "other", "joining")))


def _examples(roster: Roster, columns: tuple[int, ...]) -> str:
    names = [name for row in roster.body if (name := row.name_in(columns))]
    return ", ".join(map(shown, names[:_EXAMPLES]))
