"""Ice Fishing with its rulings read the other way: from the workshop to the end of a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    OVER,
    behind_the_door,
    button,
    follow_the_hand,
    says,
    wait_for_turn,
)
from tests.browser.ice_table import (
    ANY,
    START,
    WALK,
    assert_table_fits,
    dots,
    hole,
    lit,
    move_by,
    open_position,
    standing,
    touch,
)
from tests.browser.static import READY
from tests.browser.test_workshop import choose, close_dialog, exported, open_file
from tests.browser.voice import with_a_voice
from tests.engine.builders import changed_edition, toml_of
from ulov.registry import shipped_edition

CHANGED = changed_edition("ice")
READINGS = ["Weather first", "Weather is a choice", "A jump for one dot", "Walk every dot"]

SMALL = {
    **shipped_edition("ice", "pond").to_table(),
    "name": "Our box",
    "turn_limit": 6,
    "dice": {"white": ["walk 2", "any 2"] * 3, "blue": ["drop 0"] * 6},
    "supply": {"drops": 3, "crystals": 0},
}
"""Every turn has weather."""


@pytest.mark.parametrize("is_offline", [False, True], ids=["served", "offline"])
def test_every_ruling_is_changed_in_the_workshop_and_played_to_the_end(device, server, tmp_path, is_offline):
    page = with_a_voice(device("phone"))
    page.goto(f"{server.url}/app/" if is_offline else server.url)
    if is_offline:
        page.wait_for_selector(READY)
        page.context.set_offline(True)
    behind_the_door(page, "Workshop").tap()
    page.wait_for_selector("[data-start]")
    open_file(page, "ours.toml", toml_of(SMALL).encode())
    choose(page, "How we play")
    choose(page, READINGS[0])
    expect(button(page, "Save")).to_be_visible()
    choose(page, "Dots first")
    expect(button(page, "Saved")).to_be_visible()
    for reading in reversed(READINGS):
        choose(page, reading)
    assert exported(page, tmp_path) == {**SMALL, "format": 2, "rulings": CHANGED["rulings"]}
    button(page, "Save").tap()
    expect(button(page, "Saved")).to_be_visible()
    button(page, "Back").tap()
    expect(page.locator("[data-readings] > *")).to_have_text(READINGS)
    button(page, "Play: Our box").tap()
    expect(page.get_by_text("Made in our workshop.")).to_contain_text("A jump costs one dot")
    button(page, "Play").tap()
    asked = []

    def look():
        assert_table_fits(page)
        asked.append((page.get_attribute("[data-main]", "data-main"), dots(page)))

    follow_the_hand(page, each_tap=look)

    expect(page.locator(OVER)).to_be_attached()
    assert asked.count(("leave", 2)) == 3


def test_the_umbrella_comes_before_the_dots_and_can_be_taken_back(device, server):
    page = device("phone")
    open_position(page, server, [*START, "roll 6 5"], CHANGED)
    says(page, "ice-prompt-may-melt")
    assert set(lit(page).values()) == {"melt"}

    move_by(page, "[data-main=leave]")
    assert (dots(page), page.locator("[data-melted]").count(), lit(page)["f4"]) == (3, 0, "hack")
    button(page, "Take back").tap()
    says(page, "ice-prompt-may-melt")


def test_one_tap_walks_every_dot_and_no_button_ends_the_turn_early(device, server):
    page = device()
    open_position(page, server, [*START, WALK], CHANGED)
    says(page, "ice-prompt-walk-all")
    expect(button(page, "End the turn")).to_have_count(0)

    move_by(page, hole("f4"))
    assert (standing(page), page.get_attribute("[data-main]", "data-main")) == ("f4", "throw")


def test_a_jump_over_a_friend_spends_one_dot(device, server):
    page = device()
    open_position(page, server, ["place e4", "place f4", ANY], CHANGED)
    move_by(page, hole("g4"))
    assert (standing(page), dots(page)) == ("g4", 3)


def test_a_hole_at_which_no_whole_walk_ends_is_refused_with_its_reason(device, server):
    page = device()
    strip = {**CHANGED, "board": "A A A B B B C C C D D D"}
    open_position(page, server, ["place e1", "place l1", WALK], strip)
    assert sorted(lit(page)) == ["a1", "c1", "e1", "g1", "i1"]

    touch(page, hole("f1"))
    says(page, "ice-cannot-stop-there")


def test_the_rulebook_says_what_holds_in_the_order_of_a_turn(device, server):
    page = device()
    open_position(page, server, START, CHANGED)
    assert wait_for_turn(page)
    button(page, "Rules").tap()
    book = page.get_by_role("dialog")
    expect(book.get_by_role("heading", level=3)).to_contain_text(["The drop", "The umbrella", "The boot"])
    expect(book.get_by_text("In this box:")).to_have_count(5)
    for words in ("comes before your dots.", "It costs one dot", "you must walk all your dots"):
        expect(book).to_contain_text(words)
    for words in ("after your dots", "must make it", "dots unused"):
        expect(book).not_to_contain_text(words)
    close_dialog(page)
