"""Giving a child an aquarium, and reading what is in it."""

import re
from collections import Counter
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import button
from tests.browser.facts import facts_of, give_facts, with_children
from ulov.table.kinds import draw_kind

SWIMMER = "[data-swimmer]"

_KINDS = (Path(__file__).parents[2] / "web/src/aquarium/kinds.ts").read_text("utf-8")
LETTERS = dict(re.findall(r"^  (\w+): '(\w)',$", _KINDS, re.MULTILINE))

GIVERS = [
    path.stem.removeprefix("gift-") for path in Path(__file__).parents[2].glob("art/aquarium/gift-*.svg")
]

_HAULS = (["small-fish"] * 11 + ["big-fish"] * 2, ["jellyfish"] * 7)


def played(games):
    """The catches of so many good games, on the ice and in the sea by turns."""
    return {
        f"{game:08}-0": [draw_kind(family, str(game), 0, at) for at, family in enumerate(_HAULS[game % 2])]
        for game in range(games)
    }


def give_aquarium(page, games, scenery=None):
    """Оля has this device, and has yet to see any of these catches."""
    written = {name: "".join(LETTERS[kind] for kind in kinds) for name, kinds in games.items()}
    with_children(page, {"id": "olya", "name": "Оля", "colour": "red"})
    give_facts(page, "olya", "catches", written, rank=len)
    give_facts(page, "olya", "scenery", scenery or {})


def kept(page, child="olya"):
    kinds = {letter: kind for kind, letter in LETTERS.items()}
    return Counter(kinds[letter] for game in facts_of(page, child, "catches").values() for letter in game)


def swimming(page):
    """Everybody near the glass but the snail."""
    page.wait_for_selector(SWIMMER)
    kinds = page.eval_on_selector_all(SWIMMER, "all => all.map((each) => each.dataset.swimmer)")
    return Counter(kinds) - Counter(["snail"])


def visit_aquarium(page, url):
    """For the apps that have no server: it opens, and Python answers for the album."""
    give_aquarium(page, {"AAAA2222-0": ["seahorse"]})
    page.goto(f"{url}#/aquarium")
    page.reload()
    assert "seahorse" in swimming(page)
    button(page, "Album").tap()
    expect(page.locator("[data-kind=seahorse]")).to_contain_text("about 1 in 25")
