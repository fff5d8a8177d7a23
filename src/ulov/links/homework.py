"""Homework on its way home, and its result on the way back. `docs/formats.md` has the keys."""

import re
from dataclasses import dataclass
from typing import Annotated, Self

from ulov.core.errors import LinkError, UlovError
from ulov.core.record import LONGEST_NAME
from ulov.core.shapes import Extensible, name_up_to, read_sent
from ulov.links import envelope

HOMEWORK, RESULT = "homework", "result"
VERSION = 1

LONGEST_RESULT = 2000
"""The longest that the page writes has about a quarter of that."""
ID = re.compile(r"[0-9a-f]{12}")


@dataclass(frozen=True)
class HomeworkLink:
    """A whole parents' group sees it, so it tells nothing of the class."""

    id: str
    at: int
    stops: tuple[str, ...]
    desk: str
    """The address of the teacher's page, to which a result can lead her back."""

    def seal(self) -> str:
        return envelope.seal(HOMEWORK, VERSION, vars(self))


@dataclass(frozen=True)
class ResultLink(Extensible):
    id: str
    """The homework's."""
    child: str
    """It tells apart children of one name, and stays the same from one homework to the next."""
    name: Annotated[str, name_up_to(LONGEST_NAME)]
    stars: dict[str, int]
    """By each stop that she has finished."""

    @classmethod
    def unseal(cls, sealed: str) -> Self:
        if len(sealed) > LONGEST_RESULT:
            raise LinkError("homework-result-too-long", most=LONGEST_RESULT)
        contents = envelope.unseal(RESULT, VERSION, sealed)
        try:
            result: Self = read_sent(cls, contents, LinkError)
        except UlovError:
            raise LinkError("homework-result-changed") from None
        return result


def results_in(text: str) -> list[str]:
    """The envelope of each result in a message or a whole chat, whole or not, and each once."""
    found = envelope.envelopes_in(text)
    results = [each for each in found if each.startswith(f"{RESULT}.")]
    if not results:
        is_own = any(each.startswith(f"{HOMEWORK}.") for each in found)
        raise LinkError("homework-not-a-result") if is_own else LinkError("homework-no-results")
    return [*dict.fromkeys(results)]
