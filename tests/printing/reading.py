"""Reads a PDF back: its words, and which sprite is stamped where."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO

from pypdf import PdfReader

MM = 72 / 25.4

_STAMP = re.compile(rb"q (\S+) 0 0 (\S+) (\S+) (\S+) cm (/I\d+) Do Q")


@dataclass(frozen=True)
class Stamp:
    sprite: str
    x: float
    y: float
    """Its middle, in millimetres from the top left."""
    height: float


class Page:
    def __init__(self, page):
        self._page = page
        self.width, self.height = float(page.mediabox.width) / MM, float(page.mediabox.height) / MM
        self.content = page.get_contents().get_data()
        self.forms = {
            name: form.get_object() for name, form in page["/Resources"].get("/XObject", {}).items()
        }

    @cached_property
    def stamps(self):
        found = []
        for *numbers, name in _STAMP.findall(self.content):
            form, (width, height, left, bottom) = self.forms[name.decode()], map(float, numbers)
            x, y = (left + width / 2) / MM, self.height - (bottom + height / 2) / MM
            found.append(Stamp(form["/Name"][1:].replace(".", "/"), x, y, height / MM))
        return found

    @cached_property
    def words(self):
        """Each run of text, with where it starts."""
        runs = []

        def note(text, _, matrix, *__):
            if text.strip():
                runs.append((text.strip(), matrix[4] / MM, self.height - matrix[5] / MM))

        # Sprites hold no text, and reading each of them again for every stamp is slow.
        for form in self.forms.values():
            form.pop("/Resources", None)
        self._page.extract_text(visitor_text=note)
        return runs

    @property
    def text(self):
        return " ".join(word for text, _, _ in self.words for word in text.split())


def read(pdf):
    return [Page(page) for page in PdfReader(BytesIO(pdf), strict=True).pages]


def count_sprites(pages):
    return Counter(stamp.sprite for page in pages for stamp in page.stamps)


def parts(pages):
    """The fronts, the backs and the one-sided pages, as the first page of an English kit tells them apart."""
    last = int(re.search(r"pages 1–(\d+) two-sided", pages[0].text)[1])
    assert last % 2 == 0
    return pages[2:last:2], pages[3:last:2], pages[last:]
