"""Sentences for the terminal and for print, from the same Fluent files as the page's.

>>> Wording("en").error(UlovError("game-over"))
'The game is over.'
"""

from contextlib import suppress
from functools import cache
from pathlib import Path

from ulov import assets
from ulov.core.errors import UlovError
from ulov.registry import KINDS
from ulov.wording.languages import ENGLISH, LANGUAGES, Language, choose_language

__all__ = ["LANGUAGES", "Language", "Wording", "choose_language", "wording"]


class Wording:
    """One language's texts, with those of any games from outside. Call it with a text's id and variables.

    A text that the language lacks, or that has a fault, comes in English.
    """

    def __init__(self, language: Language, *outside: Path) -> None:
        from ulov.wording.texts import Texts  # Fluent is slow to import, and `--json` needs no sentence.

        def files(code: Language) -> list[Path]:
            folders = [folder / code for folder in (assets.LOCALES, *outside)]
            return [path for folder in folders for path in sorted(folder.rglob("*.ftl"))]

        self.language = language
        self._english = Texts(ENGLISH, files(ENGLISH))
        self.own = self._english if language == ENGLISH else Texts(language, files(language), self._english)

    def __contains__(self, text_id: str) -> bool:
        return text_id in self.own or text_id in self._english

    def __call__(self, text_id: str, /, **variables: str | float) -> str:
        with suppress(LookupError):
            return self.own.format(text_id, variables)
        return self._english.format(text_id, variables)

    def error(self, error: UlovError) -> str:
        """The error's sentence, and then that of the reason inside it."""
        text_id = f"error-{error.code}"
        if text_id not in self:
            return str(error)
        sentence = self(text_id, **error.params)
        return f"{sentence} {self.error(error.reason)}" if error.reason else sentence


_shared = cache(Wording)


def wording(language: Language) -> Wording:
    return _shared(language, *[kind.locales for kind in KINDS.values() if kind.locales])
