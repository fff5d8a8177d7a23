"""With speech off and every word hidden. `ULOV_PICTURES=FOLDER` keeps a picture of each step."""

import os
from pathlib import Path

import pytest

from tests.browser.driving import button, follow_the_hand, open_room, people, says, wait_for_turn
from tests.browser.engines import PlaywrightGlass
from tests.browser.tour import EXPERIMENTS, MAP, steps_of_story, visit
from tests.browser.voice import with_a_voice

# These only tell what the child is watching, and their one picture names it.
SHOWN_BY_THE_TABLE = ("jelly-markers-still", "ice-watch-", "jelly-turn-of")


def look(page, name, wordless):
    said = page.get_attribute("[data-says]", "data-says")
    if not (
        page.locator("[data-says] :is([data-rebus], .chance)").count() or said.startswith(SHOWN_BY_THE_TABLE)
    ):
        wordless.add(said)
    if folder := os.environ.get("ULOV_PICTURES"):
        style = ":is(p, h1, h2, small, bdi, [data-fit]) { color: transparent !important }"
        page.screenshot(path=Path(folder) / f"silent-{name}-{said}.png", style=style, animations="disabled")


@pytest.mark.parametrize("game", ["ice", "jelly"])
def test_each_step_of_a_guided_game_is_said_in_pictures(device, server, game):
    page, wordless, taps = device(bypass_csp=True), set(), []
    page.goto(f"{server.url}/#/new/{game}")
    button(page, "Show me").tap()
    follow_the_hand(page, each_tap=lambda: taps.append(look(page, f"{game}-{len(taps):02}", wordless)))
    assert len(taps) >= 15 and wordless == set()


def test_each_step_of_the_lab_is_said_in_pictures(device, server):
    page, wordless = device(bypass_csp=True), set()
    glass = PlaywrightGlass(page)
    glass.open(server.url)
    for name in EXPERIMENTS:
        visit(glass, "voyage", MAP)
        visit(glass, f"lab/{name}", ".story")
        for step in steps_of_story(glass, name):
            look(page, step, wordless)
    assert wordless == set()


def test_a_refusal_is_shown_and_the_hand_points_at_once(device, server):
    page = with_a_voice(device())
    open_room(page, server.url, game="jelly", seats=[*people(1), {"bot": "easy"}])
    wait_for_turn(page)
    page.locator("[data-spot^='card ']").first.tap()
    says(page, "jelly-draw-first")
    assert page.locator("[data-rebus]").count() == 0
    page.locator("header button:has([data-sprite$=icon-sound])").tap()
    page.wait_for_selector("[data-rebus] [data-sprite='signs/no']")
    page.wait_for_selector("[data-pointer]")
