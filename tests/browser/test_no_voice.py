"""With speech off. `ULOV_PICTURES=FOLDER` keeps a picture of each step, with every word hidden.

The lab's steps are checked on the Ukrainian tour of `test_layout.py`.
"""

import pytest

from tests.browser.driving import button, follow_the_hand, says, wait_for_turn
from tests.browser.jelly_rooms import first_hunt, open_record
from tests.browser.voice import unpictured, with_a_voice


@pytest.mark.parametrize("game", ["ice", "jelly"])
def test_each_step_of_a_guided_game_is_said_in_pictures(device, server, game):
    page, steps = device(bypass_csp=True), []
    page.goto(f"{server.url}/#/new/{game}")
    button(page, "Show me").tap()
    follow_the_hand(page, each_tap=lambda: steps.append(unpictured(page, f"{game}-{len(steps):02}")))
    assert len(steps) >= 15 and [faults for faults in steps if faults] == []


def test_a_refusal_is_shown_and_the_hand_points_at_once(device, server):
    page = with_a_voice(device())
    open_record(page, server.url, first_hunt(["pink", "blue", "blue"], "pink-2"), bots=1)
    wait_for_turn(page)
    page.tap("[data-tap='card blue']")
    says(page, "jelly-keep-for-later")
    assert page.locator("[data-rebus]").count() == 0
    page.locator("header button:has([data-sprite$=icon-sound])").tap()
    page.wait_for_selector("[data-rebus] [data-sprite='signs/no']")
    page.wait_for_selector("[data-pointer]")
