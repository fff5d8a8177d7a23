"""Which languages there are, and which to speak. Each folder of `locales/` is one."""

import json
import locale
import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Literal, TypedDict

from ulov import assets
from ulov.core.errors import UlovError, shown

ENGLISH = "en"
"""It has every text, and lends those that another language lacks."""

_CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_FOUND = [path.name for path in assets.LOCALES.iterdir() if path.is_dir() and _CODE.fullmatch(path.name)]

LANGUAGES = tuple(sorted(_FOUND, key=lambda code: (code != ENGLISH, code)))

if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[LANGUAGES]  # A request is checked against it, and the API's schema lists it.


class Facts(TypedDict, total=False):
    """A folder's `language.json`."""

    name: str
    spellings: list[str]
    complete: bool


def facts_of(language: Language) -> Facts:
    path = assets.LOCALES / language / "language.json"
    try:
        facts: Facts = json.loads(path.read_bytes()) if path.is_file() else {}
    except ValueError as fault:
        raise ValueError(f"{path} is not JSON: {fault}") from None
    if not isinstance(facts.get("spellings", []), list):
        raise ValueError(f'{path}: "spellings" must be a list, such as ["slovak", "slk"].')
    return facts


def has_decimal_comma(language: Language) -> bool:
    from babel.numbers import get_decimal_symbol  # Babel is slow to import.

    return get_decimal_symbol(conventions_of(language)) == ","


@cache
def month_names() -> frozenset[str]:
    """In every language and form, in small letters and with no full stop."""
    from babel import Locale

    calendars = (Locale.parse(conventions_of(language)).months for language in LANGUAGES)
    forms = (
        each[width] for months in calendars for each in months.values() for width in ("wide", "abbreviated")
    )
    return frozenset(name.casefold().rstrip(".") for names in forms for name in names.values())


def conventions_of(language: Language) -> str:
    """Babel's name for the language's plurals and numbers. One that it does not know has those of English."""
    from babel.localedata import exists

    return next(filter(exists, [language.replace("-", "_"), language.partition("-")[0]]), ENGLISH)


def choose_language(asked: str | None = None) -> Language:
    """The language asked for; else that of `ULOV_LANG`; else the system's; else English."""
    if asked is not None:
        return named_language(asked, "--lang")
    return next(filter(None, map(_parse, _preferences())), ENGLISH)


def named_language(name: str, key: str) -> Language:
    if language := _parse(name):
        return language
    raise UlovError("not-one-of", key=key, allowed=", ".join(LANGUAGES), value=shown(name))


def _parse(name: str) -> Language | None:
    """Reads a tag such as `uk-UA` or `ru_RU.UTF-8`, or a name in English, as Windows gives it."""
    tag = re.split(r"[.@]", name.strip().lower().replace("_", "-"))[0]
    word = tag.partition("-")[0]
    found = (
        [code for code in LANGUAGES if code.lower() == tag]
        or [code for code in LANGUAGES if code.partition("-")[0] == word]
        or [code for code in LANGUAGES if word in map(str.lower, facts_of(code).get("spellings", []))]
    )
    return found[0] if found else None


def _preferences() -> Iterator[str]:
    yield os.environ.get("ULOV_LANG", "")
    yield from os.environ.get("LANGUAGE", "").split(":")
    # The first of these that is set overrules the rest, even when it names a language that we lack.
    yield next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32":
        yield locale.getlocale()[0] or ""
