"""Checked reading of a table from a file. Every complaint names the key and what would be right."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from ulov.core.errors import UlovError, shown

Word = TypeVar("Word", bound=str)

# Controls, and halves of a character.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# Marks of direction and spaces of no width, which come along with a pasted name.
_PADDING = re.compile("[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]")
_BLANK_LETTERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_JOINERS = "\u200c\u200d"
"""They mean something inside a name, as in a family of emoji, and nothing at its ends."""

LONGEST_EDITION_NAME = 60


@dataclass(frozen=True)
class Limits:
    """What a game's editions may hold. Its checks read them here, and so does the workshop."""

    numbers: dict[str, tuple[int, int]]
    """The least and the most."""
    words: dict[str, tuple[str, ...]]


def tidy_words(text: str) -> str:
    """Lower case, with single spaces between words."""
    return " ".join(text.lower().split())


def tidy_name(text: str) -> str:
    """A name on one line, with nothing that a terminal or a database would obey. Empty if nothing shows.

    >>> tidy_name("\\u2068Оля\\u2069 "), tidy_name("\\u200b")
    ('Оля', '')
    """
    name = " ".join(_BLANK_LETTERS.sub(" ", _PADDING.sub("", text)).split()).strip(" " + _JOINERS)
    shows = any(unicodedata.category(letter) not in ("Cf", "Mn", "Me", "Zs") for letter in name)
    return _UNPRINTABLE.sub("\ufffd", name) if shows else ""


class Fields:
    """One table of a file. Letter case and spacing in its keys do not matter."""

    def __init__(self, table: object, fault: type[UlovError], path: str = "") -> None:
        self._fault = fault
        self._path = path
        if not isinstance(table, Mapping):
            raise fault("not-a-table", key=path) if path else fault("file-not-a-table")
        self._values: dict[str, Any] = {}
        self._repeated: set[str] = set()
        for raw, value in table.items():
            key = tidy_words(str(raw)).replace(" ", "_")
            if key in self._values:
                self._repeated.add(key)
            self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def names(self) -> list[str]:
        return list(self._values)

    def complaint(self, code: str, key: str, /, **params: str | int) -> UlovError:
        return self._fault(code, key=self._full(key), **params)

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self._values:
            if key not in keys:
                raise self.complaint("unknown-key", key, allowed=", ".join(keys))

    def value(self, key: str) -> Any:
        if key not in self._values:
            raise self.complaint("missing-key", key)
        if key in self._repeated:
            raise self.complaint("repeated-key", key)
        return self._values[key]

    def table(self, key: str) -> Fields:
        return Fields(self.value(key), self._fault, self._full(key))

    def version(self, key: str, known: int) -> None:
        """Any from 1 to `known`. It may stand in quotes. Only a greater number is blamed on a newer Ulov."""
        value = self.value(key)
        digits = re.fullmatch(r" *([0-9]{1,9})(\.0)? *", shown(value))
        if digits and int(digits[1]) > known:
            raise self.complaint("unknown-version", key, known=known, value=digits[1])
        if not digits or int(digits[1]) < 1:
            raise self.complaint("not-a-version", key, known=1, value=_quoted(value))

    def number(self, key: str, least: int, most: int) -> int:
        return self._checked_number(key, self.value(key), least, most)

    def items(self, key: str, least: int, most: int) -> list[Any]:
        values = self.value(key)
        if not isinstance(values, list | tuple):
            raise self.complaint("not-a-list", key, value=shown(values))
        if not least <= len(values) <= most:
            if least == most:
                raise self.complaint("list-not-of-length", key, length=least, count=len(values))
            raise self.complaint("list-length-out-of-range", key, least=least, most=most, count=len(values))
        return list(values)

    def numbers(self, key: str, length: tuple[int, int], least: int, most: int) -> tuple[int, ...]:
        return tuple(self._checked_number(key, value, least, most) for value in self.items(key, *length))

    def text(self, key: str) -> str:
        return self._checked_text(key, self.value(key))

    def name(self, key: str, longest: int) -> str:
        return self.checked_name(key, self.value(key), longest)

    def word(self, key: str, allowed: Sequence[Word]) -> Word:
        return self.checked_word(key, self.value(key), allowed)

    def checked_name(self, key: str, value: object, longest: int) -> str:
        """Earlier versions saved names that show nothing. Such a file still opens, with a question mark."""
        text = self._checked_text(key, value)
        name = tidy_name(text) or ("?" if text.strip() else "")
        if not 1 <= len(name) <= longest:
            raise self.complaint("name-length-out-of-range", key, most=longest, count=len(name))
        return name

    def checked_word(self, key: str, value: object, allowed: Sequence[Word]) -> Word:
        for word in allowed:
            if isinstance(value, str) and tidy_words(value) == word:
                return word
        raise self.complaint("not-one-of", key, allowed=", ".join(allowed), value=shown(value))

    def _checked_text(self, key: str, value: object) -> str:
        if not isinstance(value, str):
            raise self.complaint("not-a-text", key, value=shown(value))
        return value

    def _checked_number(self, key: str, value: object, least: int, most: int) -> int:
        if type(value) is not int or not least <= value <= most:
            raise self.complaint("number-out-of-range", key, least=least, most=most, value=_quoted(value))
        return value

    def _full(self, key: str) -> str:
        return shown(f"{self._path}.{key}" if self._path else key)


def _quoted(value: object) -> str:
    """Where a number is wanted, quotes are the fault, so they are shown."""
    return f'"{shown(value)}"' if isinstance(value, str) else shown(value)
