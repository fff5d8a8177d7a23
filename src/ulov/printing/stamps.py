"""A sprite is drawn into a PDF once, and stamped wherever it is wanted.

fpdf2 draws an SVG afresh each time, which is too slow and too big for a thousand cards; only a bitmap is
stored once. So a blank bitmap holds each sprite's place, and pypdf turns it into a form with the drawing.
"""

from dataclasses import dataclass
from functools import cache
from io import BytesIO
from typing import Any
from xml.etree import ElementTree

from fpdf import FPDF
from fpdf.svg import SVGObject
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, RectangleObject

from ulov import assets
from ulov.printing.outline import make_outline

_OVERHANG = 20
"""How far, in its own units, a sprite may reach past its frame."""


@dataclass(frozen=True)
class _Drawing:
    """A sprite in PDF's own terms. It needs nothing from a document, so every document may share it."""

    width: float
    height: float
    stream: bytes
    styles: DictionaryObject


class Stamps:
    def __init__(self, pdf: FPDF, outline: bool) -> None:
        self._pdf = pdf
        self._outline = outline
        self._blanks: dict[str, Image.Image] = {}
        """The first is one pixel wide, the second two, and so on: that tells them apart in the PDF."""

    def place(self, sprite: str, x: float, y: float, width: float, height: float) -> None:
        """As large as fits, in the middle of the box."""
        drawing = _draw(sprite, self._outline)
        if sprite not in self._blanks:
            self._blanks[sprite] = Image.new("L", (len(self._blanks) + 1, 1))
        scale = min(width / drawing.width, height / drawing.height)
        wide, high = drawing.width * scale, drawing.height * scale
        self._pdf.image(self._blanks[sprite], x + (width - wide) / 2, y + (height - high) / 2, wide, high)

    def finish(self) -> bytes:
        """The whole PDF, with the drawings in place of the blanks."""
        writer, sprites = PdfWriter(BytesIO(self._pdf.output()), keep_initial_header=True), list(self._blanks)
        for page in writer.pages:
            resources: Any = page["/Resources"]
            for reference in resources.get("/XObject", {}).values():
                if (blank := reference.get_object())["/Subtype"] == "/Image":
                    self._fill(blank, sprites[blank["/Width"] - 1])
        file = BytesIO()
        writer.write(file)
        return file.getvalue()

    def _fill(self, blank: Any, sprite: str) -> None:
        drawing = _draw(sprite, self._outline)
        width, height = drawing.width, drawing.height
        form = {
            "/Type": NameObject("/XObject"),
            "/Subtype": NameObject("/Form"),
            "/Name": NameObject("/" + sprite.replace("/", ".")),
            "/Filter": NameObject("/FlateDecode"),
            "/BBox": RectangleObject((-_OVERHANG, -_OVERHANG, width + _OVERHANG, height + _OVERHANG)),
            # A bitmap is placed as a square of side 1.
            "/Matrix": ArrayObject(map(FloatObject, (1 / width, 0, 0, 1 / height, 0, 0))),
            "/Resources": DictionaryObject({NameObject("/ExtGState"): drawing.styles}),
        }
        blank.clear()
        blank.update({NameObject(key): value for key, value in form.items()})
        blank.set_data(drawing.stream)


@cache
def _draw(sprite: str, outline: bool) -> _Drawing:
    """On a page of its own, from which the drawing is read back."""
    root = ElementTree.parse(assets.ART / f"{sprite}.svg").getroot()
    _flatten_gradients(root)
    if outline:
        make_outline(root)
    svg = SVGObject(ElementTree.tostring(root, encoding="unicode"))
    assert svg.viewbox
    _, _, width, height = svg.viewbox
    pdf = FPDF(unit="pt", format=(width, height))
    pdf.add_page()
    pdf.draw_path(svg.transform_to_rect_viewport(1, width, height, ignore_svg_top_attrs=True)[2], copy=False)
    page: Any = PdfReader(BytesIO(pdf.output())).pages[0]
    styles = {name: style.get_object() for name, style in page["/Resources"].get("/ExtGState", {}).items()}
    return _Drawing(width, height, page.get_contents().get_data(), DictionaryObject(styles))


def _flatten_gradients(root: ElementTree.Element) -> None:
    """A PDF's gradient is fixed to the page and cannot travel with a stamp, so one colour stands in."""
    flat = {}
    for gradient in root.iterfind(".//{*}linearGradient"):
        stop = gradient[(len(gradient) - 1) // 2]
        flat[f"url(#{gradient.get('id')})"] = (
            "none" if "stop-opacity" in stop.attrib else stop.attrib["stop-color"]
        )
    for shape in root.iter():
        if (fill := shape.get("fill")) in flat:
            shape.set("fill", flat[fill])
