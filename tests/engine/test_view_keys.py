"""The manual describes every key of a view, and no other."""

import re
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

import ulov

PAGE = (Path(__file__).parents[2] / "docs/views.md").read_text("utf-8")


def rows_under(heading):
    """Each key, with what is said of it."""
    section = PAGE.split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| (`.*?) \| (.+) \|$", section, re.MULTILINE)
    return {key: meaning for keys, meaning in rows for key in re.findall("`(.*?)`", keys)}


def keys_inside(shape):
    if not is_dataclass(shape):
        return {key for inner in get_args(shape) for key in keys_inside(inner)}
    inner = [keys_inside(hint) for hint in get_type_hints(shape).values()]
    return {each.name for each in fields(shape)}.union(*inner)


@pytest.mark.parametrize(("name", "heading"), [("ice", "Ice Fishing"), ("jelly", "Jellyfish Hunt")])
def test_every_key_of_a_view_is_in_the_manual(name, heading):
    game, rows = ulov.load(name), rows_under("Both games") | rows_under(heading)
    assert rows.keys() == game.start().view(0).to_json().keys()
    shapes = get_type_hints(game.kind.facts)
    inner = [(key, each) for key, shape in shapes.items() for each in keys_inside(shape)]
    assert inner
    assert [(key, each) for key, each in inner if f"`{each}`" not in rows[key]] == []
    assert [phase for phase in get_args(shapes["phase"]) if f"`{phase}`" not in rows["phase"]] == []
