"""Nunito for a PDF. The page's package has it as a variable font, cut up by alphabet."""

import unicodedata
from functools import cache
from io import BytesIO

from fontTools.merge import Merger
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from ulov import assets
from ulov.core.errors import UlovError

_ALPHABETS = ("latin", "cyrillic", "latin-ext", "cyrillic-ext", "vietnamese")
# fpdf2 sets letters side by side without these, and they are the slow part of both steps.
_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "HVAR", "MVAR", "STAT")


@cache
def nunito(weight: int) -> bytes:
    """One weight with all the alphabets, as a TrueType file."""
    merged = Merger().merge([_fixed(alphabet, weight) for alphabet in _ALPHABETS])
    for record in merged["name"].names:
        if record.nameID in (4, 6):  # A PDF tells its fonts apart by these two names.
            record.string = f"Nunito-{weight}"
    return _saved(merged).getvalue()


def unprintable(text: str) -> str:
    """The letters that Nunito lacks, each once."""
    return "".join(
        dict.fromkeys(each for each in unicodedata.normalize("NFC", text) if ord(each) not in _letters())
    )


@cache
def _letters() -> frozenset[int]:
    return frozenset(letter for alphabet in _ALPHABETS for letter in _opened(alphabet).getBestCmap())


def _opened(alphabet: str) -> TTFont:
    path = assets.FONTS / f"nunito-{alphabet}-wght-normal.woff2"
    if not path.is_file():
        raise UlovError("font-missing")
    return TTFont(BytesIO(path.read_bytes()))


def _fixed(alphabet: str, weight: int) -> BytesIO:
    font = _opened(alphabet)
    font.flavor = None
    for table in _UNUSED_TABLES:
        if table in font:
            del font[table]
    return _saved(instantiateVariableFont(font, {"wght": weight}, inplace=True))


def _saved(font: TTFont) -> BytesIO:
    file = BytesIO()
    font.save(file)
    file.seek(0)
    return file
