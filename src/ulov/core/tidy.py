"""Words and names as people type and paste them."""

import re
import unicodedata

# Controls, and halves of a character.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# Marks of direction and spaces of no width, which come along with a pasted name.
_PADDING = re.compile("[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]")
_BLANK_LETTERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_JOINERS = "\u200c\u200d"
"""They mean something inside a name, as in a family of emoji, and nothing at its ends."""


def tidy_words(text: str) -> str:
    """Lower case, with single spaces between words, and each accent joined to its letter."""
    return " ".join(unicodedata.normalize("NFC", text).lower().split())


def without_invisible_marks(pasted: str) -> str:
    """A messenger puts these into a link."""
    return "".join(letter for letter in pasted if unicodedata.category(letter) != "Cf")


def tidy_name(text: str) -> str:
    """A name on one line, with nothing that a terminal or a database would obey. Empty if nothing shows.

    >>> tidy_name("\\u2068Оля\\u2069 "), tidy_name("\\u200b")
    ('Оля', '')
    """
    name = " ".join(_BLANK_LETTERS.sub(" ", _PADDING.sub("", text)).split()).strip(" " + _JOINERS)
    shows = any(unicodedata.category(letter) not in ("Cf", "Mn", "Me", "Zs") for letter in name)
    return _UNPRINTABLE.sub("\ufffd", name) if shows else ""
