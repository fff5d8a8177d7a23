"""Errors carry a code and its params. The page and the terminal word them as `error-CODE`."""

from __future__ import annotations

import json
import reprlib
from typing import Any, Self

Params = dict[str, str | int]

_SHOWN = 60


class UlovError(Exception):
    """Something that a person got wrong and can put right."""

    def __init__(self, code: str, /, **params: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.params: Params = params
        self.reason: UlovError | None = None
        """The fault inside this one, such as why a record's move is illegal."""
        self.others: list[UlovError] = []
        """Further faults of the same input."""

    def because(self, reason: UlovError) -> Self:
        self.reason = reason
        return self

    def __str__(self) -> str:
        details = ", ".join(f"{name}={value!r}" for name, value in self.params.items())
        text = self.code.replace("-", " ") + (f": {details}" if details else "")
        return f"{text} ({self.reason})" if self.reason else text

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code,), self.__dict__


class EditionError(UlovError, ValueError):
    """An edition, or a number of players, that cannot be played."""


class IllegalMove(UlovError, ValueError):
    """A move that the rules do not allow now. The state is as it was."""


class RecordError(UlovError, ValueError):
    """A record that cannot be read or replayed."""


class LinkError(UlovError, ValueError):
    """A link that carries no whole game, or a game that no link can carry."""


class ViewError(UlovError, ValueError):
    """JSON that is not a view of this game."""


def shown(value: object) -> str:
    """Somebody's input, short and printable enough to quote in an error."""
    if value is None or isinstance(value, bool):
        return json.dumps(value)  # As it stood in the file.
    try:
        text = value if isinstance(value, str) else reprlib.repr(value)
    except ValueError:  # It holds a number with too many digits to print.
        return "…"
    short = text if len(text) <= _SHOWN else text[:_SHOWN] + "…"
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in short)
