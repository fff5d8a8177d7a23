"""The drawings keep the rules of docs/art.md, so the page and the printer both show them whole."""

import gzip
import re
from collections import Counter
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest

from ulov.table.kinds import Kind

ART = Path(__file__).parent.parent / "art"
SPRITES = {
    path.relative_to(ART).with_suffix("").as_posix(): path.read_text(encoding="utf-8")
    for path in sorted(ART.rglob("*.svg"))
}

SVG = "{http://www.w3.org/2000/svg}"
ELEMENTS = {"svg", "g", "path", "circle", "ellipse", "rect", "linearGradient", "stop"}
ATTRIBUTES = {
    *("viewBox", "preserveAspectRatio", "id", "transform", "opacity"),
    *("d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"),
    *("fill", "fill-opacity", "fill-rule"),
    *("stroke", "stroke-width", "stroke-opacity", "stroke-linecap", "stroke-linejoin"),
    *("stroke-dasharray", "stroke-dashoffset"),
    *("x1", "y1", "x2", "y2", "offset", "stop-color", "stop-opacity"),
}
PAINTS = {"fill", "stroke", "stop-color"}
SUN = "#FFC93C"

SEATS = ["red", "teal", "violet", "orange", "lime", "rose"]
JELLYFISH = ["pink", "blue", "green", "yellow", "purple", "orange"]
MOODS = ["joy", "surprise", "brave"]
CAST = {
    **{f"ice/angler-{seat}": MOODS for seat in SEATS},
    **{f"jelly/diver-{seat}": MOODS for seat in SEATS},
    **{f"jelly/jelly-{colour}": ["joy", "surprise"] for colour in JELLYFISH},
    **{f"common/bot-{level}": MOODS for level in ("random", "easy", "medium", "hard")},
    "house/robot": MOODS,
    "common/seal": MOODS,
    "common/turtle": MOODS,
}


def view_box(text):
    return [float(number) for number in ElementTree.fromstring(text).get("viewBox", "").split()]


def faults(text):
    """Whatever in one drawing is not a plain shape with plain attributes."""
    elements = list(ElementTree.fromstring(text).iter())
    plain_paints = {"none", *(f"url(#{each.get('id')})" for each in elements if each.get("id"))}
    box = view_box(text)
    found = [] if len(box) == 4 and min(box[2:]) > 0 else ["viewBox"]
    for element in elements:
        if element.tag not in {SVG + name for name in ELEMENTS}:
            found.append(element.tag.removeprefix(SVG))
        for name, value in element.items():
            if name not in ATTRIBUTES or "var(" in value:
                found.append(name)
            elif name in PAINTS and not (value in plain_paints or is_colour(value)):
                found.append(value)
    return found


def is_colour(value):
    return re.fullmatch("#[0-9A-F]{6}", value) is not None


def test_every_sprite_is_plain():
    assert SPRITES
    assert {name: faults(text) for name, text in SPRITES.items() if faults(text)} == {}


@pytest.mark.parametrize(
    ("box", "inside", "fault"),
    [
        ("", "", "viewBox"),
        ("0 0 9 9", "<text/>", "text"),
        ("0 0 9 9", "<style/>", "style"),
        ("0 0 9 9", "<filter/>", "filter"),
        ("0 0 9 9", '<g mask="none"/>', "mask"),
        ("0 0 9 9", '<g style="fill:none"/>', "style"),
        ("0 0 9 9", '<g opacity="var(--faint)"/>', "opacity"),
        ("0 0 9 9", '<g fill="currentColor"/>', "currentColor"),
        ("0 0 9 9", '<g fill="url(#elsewhere)"/>', "url(#elsewhere)"),
    ],
)
def test_a_sprite_that_is_not_plain_is_noticed(box, inside, fault):
    assert faults(f'<svg xmlns="{SVG[1:-1]}" viewBox="{box}">{inside}</svg>') == [fault]


def test_only_the_tap_here_arrow_wears_the_sun():
    assert [name for name, text in SPRITES.items() if SUN in text] == ["common/arrow"]


def test_no_id_is_used_twice_so_sprites_can_share_a_page():
    ids = Counter(found for text in SPRITES.values() for found in re.findall(' id="(.*?)"', text))
    assert [name for name, count in ids.items() if count > 1] == []


def test_each_mood_is_its_own_drawing_in_the_calm_frame():
    for name, moods in CAST.items():
        drawings = [SPRITES[name], *(SPRITES[f"{name}-{mood}"] for mood in moods)]
        assert len(set(drawings)) == len(drawings), name
        assert all(view_box(each) == view_box(drawings[0]) for each in drawings), name


def test_every_seat_has_a_badge_and_a_marker():
    wanted = {f"{kind}-{seat}" for kind in ("common/badge", "jelly/marker") for seat in SEATS}
    assert wanted <= SPRITES.keys()


def test_every_shipped_edition_has_an_emblem():
    editions = ART.parent.glob("src/ulov/games/*/editions/*.toml")
    wanted = {f"{path.parent.parent.name}/edition-{path.stem}" for path in editions}
    assert wanted
    assert wanted <= SPRITES.keys()


def test_sprites_stay_small():
    for name, text in SPRITES.items():
        limit = 12_000 if name.endswith("/cover") else 3_000
        assert len(gzip.compress(text.encode())) < limit, name


def test_every_kind_in_the_aquarium_has_two_faces_and_a_limb_that_moves():
    motions = (ART.parent / "web/src/aquarium/limbs.ts").read_text("utf-8")
    known = set(re.findall(r"^  (\w+): \(angle\)", motions, re.MULTILINE))
    for name, text in SPRITES.items():
        assert set(re.findall(r'id="\w+-(\w+)" transform="rotate\(0 ', text)) <= known, name
    for kind in get_args(Kind):
        text = SPRITES[f"aquarium/{kind}"]
        assert f'<g id="{kind}-calm">' in text
        assert f'<g id="{kind}-joy" opacity="0">' in text
        assert 'transform="rotate(0 ' in text, kind
