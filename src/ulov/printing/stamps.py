"""A sprite is drawn into a PDF once, and stamped wherever it is wanted.

fpdf2 draws an SVG afresh each time, which is too slow and too big for a thousand cards. It has no public way
to reuse a drawing, so this module alone reaches inside it, and pyproject.toml holds it to one series.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any
from xml.etree import ElementTree

from fpdf import FPDF
from fpdf.drawing import DrawingContext, GraphicsStyle
from fpdf.drawing_primitives import Point
from fpdf.output import ResourceCatalog
from fpdf.svg import SVGObject
from fpdf.syntax import Name, PDFArray, PDFContentStream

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
    resources: str


class Stamps:
    def __init__(self, pdf: FPDF, outline: bool) -> None:
        self._pdf = pdf
        self._outline = outline
        self._numbers: dict[str, int] = {}

    def place(self, sprite: str, x: float, y: float, width: float, height: float) -> None:
        """As large as fits, in the middle of the box."""
        drawing, pdf = _draw(sprite, self._outline), self._pdf
        if sprite not in self._numbers:
            self._numbers[sprite] = self._add(sprite, drawing)
        scale = min(width / drawing.width, height / drawing.height)
        left, bottom = x + (width - drawing.width * scale) / 2, y + (height + drawing.height * scale) / 2
        size, across, up = scale * pdf.k, left * pdf.k, (pdf.h - bottom) * pdf.k
        command = f"q {size:.5f} 0 0 {size:.5f} {across:.2f} {up:.2f} cm /I{self._numbers[sprite]} Do Q"
        pdf._resource_catalog.index_stream_resources(command, pdf.page)
        pdf._out(command)

    def _add(self, sprite: str, drawing: _Drawing) -> int:
        form: Any = PDFContentStream(contents=drawing.stream, compress=True)
        form.type, form.subtype, form.name = Name("XObject"), Name("Form"), Name(sprite.replace("/", "."))
        form.b_box = PDFArray([-_OVERHANG, -_OVERHANG, drawing.width + _OVERHANG, drawing.height + _OVERHANG])
        form.resources = drawing.resources
        catalog = self._pdf._resource_catalog
        number = catalog.next_xobject_index
        catalog.next_xobject_index += 1
        catalog.form_xobjects.append((number, form))
        return number


@cache
def _draw(sprite: str, outline: bool) -> _Drawing:
    root = ElementTree.parse(assets.ART / f"{sprite}.svg").getroot()
    _flatten_gradients(root)
    if outline:
        make_outline(root)
    svg = SVGObject(ElementTree.tostring(root, encoding="unicode"))
    assert svg.viewbox
    _, _, width, height = svg.viewbox
    context, catalog, style = DrawingContext(), ResourceCatalog(), GraphicsStyle()
    context.add_item(svg.transform_to_rect_viewport(1, width, height, ignore_svg_top_attrs=True)[2], False)
    style.allow_transparency = True
    stream = context.render(catalog, Point(0, 0), 1, height, style)
    styles = "".join(f"/{name} {entries}" for entries, name in catalog.graphics_styles.items())
    return _Drawing(width, height, stream.encode("latin-1"), f"<</ExtGState <<{styles}>>>>")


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
