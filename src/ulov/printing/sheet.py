"""The paper, and the few ways of marking it. Lengths are millimetres from the top left; type is in points."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import Literal, cast

from fpdf import FPDF
from fpdf.drawing import PaintedPath
from fpdf.enums import StrokeJoinStyle
from fpdf.fonts import TTFFont
from fpdf.prefs import ViewerPreferences

from ulov.palette import PALETTE
from ulov.printing.choices import Paper
from ulov.printing.fonts import nunito
from ulov.printing.outline import INK, WHITE
from ulov.printing.stamps import Stamps
from ulov.printing.wrapping import wrap
from ulov.wording import Wording

__all__ = ["CREAM", "DEEP", "FAINT", "ICE", "INK", "SEA", "SHALLOWS", "UNPRINTED", "WHITE", "WIDTH", "Sheet"]

PagePainter = Callable[[], None]
"""Draws on a fresh page."""

DEEP, SEA, SHALLOWS = PALETTE["deep"], PALETTE["sea"], PALETTE["shallows"]
ICE, CREAM, FAINT = PALETTE["ice"], PALETTE["cream"], PALETTE["ink-soft"]

WIDTH = 190
"""What home printers reach on both kinds of paper. It stands in the middle of the page."""
TOP = 12
UNPRINTED = 6.4
"""The edge that many printers leave blank: a quarter of an inch."""

_MM_PER_POINT = 25.4 / 72
_LEADING = 1.3
_CAPTION_LEADING = 0.88
"""A share of the usual leading."""


class Sheet:
    def __init__(self, words: Wording, paper: Paper, outline: bool, font_folder: Path) -> None:
        self.say = words
        self.outline = outline
        self.pdf = pdf = FPDF(unit="mm", format=paper)
        self.width, self.height = pdf.w, pdf.h
        self.left, self.top, self.bottom = (pdf.w - WIDTH) / 2, TOP, pdf.h - TOP
        self._stamps = Stamps(pdf, outline)
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # Or an edition named "{nb}" would turn into the number of pages.
        pdf.set_lang(words.language)
        pdf.set_creator("Ulov")
        pdf.viewer_preferences = ViewerPreferences(display_doc_title=True, print_scaling="None")
        pdf.c_margin = 0
        for style, weight in (("", 600), ("B", 800)):
            path = font_folder / f"nunito-{weight}.ttf"
            path.write_bytes(nunito(weight))
            pdf.add_font("nunito", cast(Literal["", "B"], style), path)
        self._letters = cast(TTFFont, pdf.fonts["nunito"]).cmap
        pdf.add_page()  # fpdf2 measures no text without one.

    def worded_by(self, words: Wording) -> "Sheet":
        """The same paper in another language."""
        other = copy(self)
        other.say = words
        return other

    def finish(self) -> bytes:
        return self._stamps.finish()

    # Pictures

    def sprite(self, name: str, x: float, y: float, width: float, height: float | None = None) -> None:
        self._stamps.place(name, x, y, width, height or width)

    # Shapes. In outline, every fill but ink is left white.

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str | None = None,
        *,
        edge: float = 0,
        radius: float = 0,
    ) -> None:
        if radius:
            with self._path(fill, edge) as path:
                path.rectangle(x, y, width, height, radius, radius)
        elif fill or edge:
            with self._pen(fill, edge) as style:
                self.pdf.rect(x, y, width, height, style)

    def dots(self, centres: Iterable[tuple[float, float]], radius: float) -> None:
        """Ink dots, of which a kit may have ten thousand: too many to style one by one."""
        with self.pdf.local_context(fill_color=INK):
            for x, y in centres:
                self.pdf.circle(x, y, radius, "F")

    def disc(self, x: float, y: float, radius: float, fill: str | None, *, edge: float = 0) -> None:
        with self._pen(fill, edge) as style:
            self.pdf.circle(x, y, radius, style)

    def blob(self, loops: Sequence[Sequence[complex]], fill: str, *, edge: float = 0) -> None:
        """A shape with softened corners. A loop inside another is a gap in it."""
        with self._path(fill, edge) as path:
            for loop in loops:
                for at, corner in enumerate(loop):
                    enter = corner + (loop[at - 1] - corner) * 0.42
                    leave = corner + (loop[(at + 1) % len(loop)] - corner) * 0.42
                    (path.line_to if at else path.move_to)(enter.real, enter.imag)
                    path.quadratic_curve_to(corner.real, corner.imag, leave.real, leave.imag)
                path.close()

    def line(self, *points: tuple[float, float], width: float = 0.2, dashed: bool = False) -> None:
        """Solid lines are for cutting, and dashed ones for folding."""
        with self.pdf.local_context(line_width=width, draw_color=INK):
            self.pdf.set_dash_pattern(*((1.2, 1.2) if dashed else (0, 0)))
            self.pdf.polyline(points)

    @contextmanager
    def _pen(self, fill: str | None, edge: float) -> Iterator[str]:
        """Gives the style of a plain shape. A page has hundreds, and this is far quicker than a path each."""
        fill, width = self._inks(fill, edge)
        with self.pdf.local_context(fill_color=fill or WHITE, draw_color=INK, line_width=width):
            yield ("D" if edge else "") + ("F" if fill else "")

    @contextmanager
    def _path(self, fill: str | None, edge: float) -> Iterator[PaintedPath]:
        path = PaintedPath()
        path.style.fill_color, path.style.stroke_width = self._inks(fill, edge)
        path.style.stroke_color = INK if edge else None
        path.style.stroke_join_style = StrokeJoinStyle.ROUND
        yield path
        with self.pdf.drawing_context() as drawing:
            drawing.add_item(path, clone=False)

    def _inks(self, fill: str | None, edge: float) -> tuple[str | None, float]:
        if self.outline:
            return fill if fill in (None, INK) else WHITE, min(edge, 0.45)
        return fill, edge

    # Words

    def text(
        self,
        text: str,
        x: float,
        middle: float,
        width: float,
        size: float,
        *,
        align: Literal["left", "centre"] = "centre",
        colour: str = INK,
        bold: bool = True,
    ) -> None:
        """One line, centred on the height `middle`, and made smaller if it would not fit its width."""
        text = self._printable(text)
        self._set_type(size, bold, colour)
        if (needed := self.pdf.get_string_width(text)) > width:
            size, needed = size * width / needed, width
            self._set_type(size, bold, colour)
        left = x if align == "left" else x + (width - needed) / 2
        self.pdf.text(left, middle + size * _MM_PER_POINT * 0.355, text)

    def paragraph(self, text: str, x: float, y: float, width: float, size: float, colour: str = INK) -> float:
        """Wrapped lines from `y` down. Gives the height that they took."""
        lines, height = self._wrap(text, width, size, bold=False), line_height(size)
        self._set_type(size, False, colour)
        for row, line in enumerate(lines):
            self.pdf.text(x, y + (row + 0.5) * height + size * _MM_PER_POINT * 0.3, line)
        return len(lines) * height

    def paragraph_height(self, text: str, width: float, size: float) -> float:
        return len(self._wrap(text, width, size, bold=False)) * line_height(size)

    def caption(
        self, text: str, x: float, y: float, width: float, height: float, size: float, *, bold: bool = False
    ) -> None:
        """Wrapped lines in the middle of a box, made smaller until they fit it."""
        size, lines = self._fit(text, width, height, size, bold)
        for row, line in enumerate(lines):
            middle = y + height / 2 + (row - (len(lines) - 1) / 2) * line_height(size) * _CAPTION_LEADING
            self.text(line, x, middle, width, size, bold=bold)

    def heading(self, text: str, sprite: str) -> float:
        """A page's title. Gives the height at which the rest may start."""
        self.sprite(sprite, self.left, self.top, 18)
        self.text(text, self.left + 22, self.top + 9, WIDTH - 22, 23, align="left", colour=DEEP)
        return self.top + 22

    def _fit(
        self, text: str, width: float, height: float, size: float, bold: bool
    ) -> tuple[float, list[str]]:
        """A word is broken only if it would otherwise be very small."""
        self._set_type(size, bold, INK)
        longest = max(map(self.pdf.get_string_width, self._printable(text).split()))
        if longest > width * 0.99:
            size *= max(0.7, width * 0.99 / longest)
        while (
            len(lines := self._wrap(text, width, size, bold)) * line_height(size) * _CAPTION_LEADING > height
        ):
            size *= 0.94
        return size, lines

    def _wrap(self, text: str, width: float, size: float, bold: bool) -> list[str]:
        widths = cast(TTFFont, self.pdf.fonts["nunitoB" if bold else "nunito"]).cw
        return wrap(self._printable(text), 1000 * width / (size * _MM_PER_POINT), widths)

    def _set_type(self, size: float, bold: bool, colour: str) -> None:
        self.pdf.set_font("nunito", "B" if bold else "", size)
        self.pdf.set_text_color(INK if self.outline and colour != FAINT else colour)

    def _printable(self, text: str) -> str:
        """The name of an edition or a card may hold anything. What Nunito lacks becomes a question mark."""
        composed = unicodedata.normalize("NFC", text)
        return "".join(
            letter if ord(letter) in self._letters or letter == "\n" else "?" for letter in composed
        )


def line_height(size: float) -> float:
    return size * _MM_PER_POINT * _LEADING
