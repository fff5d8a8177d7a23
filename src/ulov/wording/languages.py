"""Which language to speak."""

import locale
import os
import re
import sys
from collections.abc import Iterator
from typing import Literal, get_args

from ulov.core.errors import UlovError, shown

Language = Literal["en", "uk", "ru"]

LANGUAGES: tuple[Language, ...] = get_args(Language)

# Windows names a locale in English, and many people type their country's code for Ukrainian.
_SPELLINGS: dict[str, Language] = {
    **{language: language for language in LANGUAGES},
    "english": "en",
    "ukrainian": "uk",
    "ua": "uk",
    "russian": "ru",
}


def choose_language(asked: str | None = None) -> Language:
    """The language asked for; else that of `ULOV_LANG`; else the system's; else English."""
    if asked is not None:
        if language := _parse(asked):
            return language
        raise UlovError("not-one-of", key="--lang", allowed=", ".join(LANGUAGES), value=shown(asked))
    return next(filter(None, map(_parse, _preferences())), "en")


def _parse(name: str) -> Language | None:
    return _SPELLINGS.get(re.split(r"[-_.@]", name.strip().lower())[0])


def _preferences() -> Iterator[str]:
    yield os.environ.get("ULOV_LANG", "")
    yield from os.environ.get("LANGUAGE", "").split(":")
    # The first of these that is set overrules the rest, even when it names a language that we lack.
    yield next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32":
        yield locale.getlocale()[0] or ""
