"""Turns a sprite into a line drawing to colour in, so that the art need not be drawn twice."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ulov.palette import PALETTE

INK, WHITE = PALETTE["ink"], PALETTE["white"]

_DETAIL = PALETTE["ink-soft"]
_DETAIL_WIDTH = 0.55
_THINNING = 0.5
_BROAD = 12
_SQUARE_STROKES = re.compile(r"(M[-\d. ]+[HhVv][-\d.]+){2}")
_INHERITED = ("fill", "stroke", "stroke-width", "opacity")

Paint = dict[str, str]


def make_outline(root: Element) -> None:
    shapes = list(_shapes(root, {"fill": INK, "stroke": "none", "stroke-width": "1", "opacity": "1"}))
    # A handle or a tentacle is a coloured line laid over a wider ink one of the same course.
    rims = {_course(shape): float(paint["stroke-width"]) for shape, paint in shapes if _is_line(paint, INK)}
    cored = {_course(shape) for shape, paint in shapes if _is_line(paint) and paint["stroke"] != INK}
    is_on_broad_ink = False
    for shape, paint in shapes:
        fill, stroke, width = paint["fill"], paint["stroke"], float(paint["stroke-width"])
        course = _course(shape)
        if paint["opacity"] != "1" or "fill-opacity" in shape.attrib:
            fill = stroke = "none"
        elif stroke == INK:
            is_on_broad_ink = _is_line(paint) and width > _BROAD and course not in cored
            width *= 1 if is_on_broad_ink or (_is_line(paint) and course in cored) else _THINNING
        elif _is_line(paint) and rims.get(course, 0) > width:
            stroke, width = WHITE, rims[course] - (rims[course] - width) * _THINNING
        elif _is_line(paint) and is_on_broad_ink:  # The bands of a rainbow.
            stroke, width = WHITE, width * 0.85
        elif _is_line(paint, WHITE) and _SQUARE_STROKES.fullmatch(shape.get("d", "")):  # A sign, not a glint.
            stroke, width = INK, width * _THINNING
        elif fill not in (INK, WHITE) and not (fill == "none" and stroke in (WHITE, "none")):
            stroke, width = _DETAIL, _DETAIL_WIDTH
        shape.set("fill", fill if fill in (INK, "none") else WHITE)
        shape.set("stroke", stroke if stroke in (INK, _DETAIL, "none") else WHITE)
        shape.set("stroke-width", f"{width:.2f}")


def _shapes(element: Element, inherited: Paint) -> Iterator[tuple[Element, Paint]]:
    paint = {name: element.get(name, inherited[name]) for name in _INHERITED}
    if element.tag.rpartition("}")[2] in ("path", "circle", "ellipse", "rect"):
        yield element, paint
    for child in element:
        yield from _shapes(child, paint)


def _is_line(paint: Paint, colour: str | None = None) -> bool:
    return paint["fill"] == "none" and paint["stroke"] != "none" and colour in (None, paint["stroke"])


def _course(shape: Element) -> tuple[str | None, ...]:
    return tuple(map(shape.get, ("d", "cx", "cy", "r", "rx", "ry", "x", "y", "width", "height")))
