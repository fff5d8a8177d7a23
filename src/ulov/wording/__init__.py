"""Sentences for the terminal and for print, from the same Fluent files as the page's.

>>> Wording("en").error(UlovError("game-over"))
'The game is over.'
"""

from __future__ import annotations

import re
from functools import cache
from threading import Lock

from ulov import assets
from ulov.core.errors import UlovError
from ulov.wording.languages import LANGUAGES, Language, choose_language

__all__ = ["LANGUAGES", "Language", "Wording", "choose_language", "wording"]

_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?:[ }].*)?$)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")


class Wording:
    """One language's texts. Call it with a text's id and variables."""

    def __init__(self, language: Language) -> None:
        from fluent.runtime import FluentBundle  # Slow to import, and `--json` needs no sentence.

        self.language = language
        # Isolation marks cannot be written to a cp1251 console, and a PDF would draw them.
        self._bundle = FluentBundle([language], use_isolating=False)
        self._lock = Lock()
        # Parsing every file takes most of a second, so an entry is parsed when it is first wanted.
        self._unparsed = {
            entry[1]: entry[0]
            for path in sorted((assets.LOCALES / language).glob("*.ftl"))
            for entry in _ENTRY.finditer(path.read_text(encoding="utf-8"))
        }
        self._ids = frozenset(self._unparsed)

    def __contains__(self, text_id: str) -> bool:
        return text_id in self._ids

    def __call__(self, text_id: str, /, **variables: str | float) -> str:
        with self._lock:
            self._parse(text_id)
        pattern = self._bundle.get_message(text_id).value
        assert pattern is not None
        text, faults = self._bundle.format_pattern(pattern, variables)
        if faults:
            raise LookupError(f"{text_id} cannot be worded in {self.language}: {faults[0]}")
        return str(text)

    def error(self, error: UlovError) -> str:
        """The error's sentence, and then that of the reason inside it."""
        text_id = f"error-{error.code}"
        if text_id not in self:
            return str(error)
        sentence = self(text_id, **error.params)
        return f"{sentence} {self.error(error.reason)}" if error.reason else sentence

    def _parse(self, text_id: str) -> None:
        from fluent.runtime import FluentResource

        if source := self._unparsed.pop(text_id, None):
            self._bundle.add_resource(FluentResource(source))
            for other in _REFERENCE.findall(source):
                self._parse(other)


@cache
def wording(language: Language) -> Wording:
    return Wording(language)
