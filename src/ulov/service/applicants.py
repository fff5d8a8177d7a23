"""Devices that wait to be let into a class or a family. Nothing is saved for them, so none can use it up."""

import time
from collections import Counter
from dataclasses import replace
from itertools import cycle
from typing import Any, ClassVar, Generic, Protocol, TypeVar

PATIENCE_SECONDS = 10
"""A device that has not asked again for so long has given up."""
MOST_APPLICANTS = 60


class Numbered(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def key(self) -> str: ...

    @property
    def number(self) -> int: ...


Applicant = TypeVar("Applicant", bound=Numbered)


class Applicants(Generic[Applicant]):
    def __init__(self) -> None:
        self._heard: dict[str, tuple[Applicant, str, float]] = {}
        """By key, each with the address that it came from, and when it last came."""
        self._numbers = cycle(range(1, 100))

    def waiting(self) -> list[Applicant]:
        oldest = time.monotonic() - PATIENCE_SECONDS
        self._heard = {key: each for key, each in self._heard.items() if each[2] > oldest}
        return [applicant for applicant, _, _ in self._heard.values()]

    def hear(self, applicant: Applicant, address: str) -> Applicant:
        """It gets a number if it has none. When too many wait, the address with the most loses its newest."""
        numbers = {each.key: each.number for each in self.waiting()}
        free = (number for number in self._numbers if number not in numbers.values())
        applicant = replace(applicant, number=applicant.number or numbers.get(applicant.key) or next(free))
        self._heard[applicant.key] = applicant, address, time.monotonic()
        if len(self._heard) > MOST_APPLICANTS:
            [(busiest, _)] = Counter(each[1] for each in self._heard.values()).most_common(1)
            del self._heard[next(key for key, each in reversed(self._heard.items()) if each[1] == busiest)]
        return applicant
