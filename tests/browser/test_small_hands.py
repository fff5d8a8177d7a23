"""Palms, double taps and drumming; the keyboard; and a browser that translates."""

import pytest
from playwright.sync_api import expect

from tests.browser.clock import hasty
from tests.browser.driving import (
    AT_REST,
    ROBOT,
    button,
    drawn,
    open_room,
    people,
    rev_of,
    says,
    wait_for_turn,
)
from tests.browser.hands import Hands, middle
from tests.browser.ice_table import START, WALK, dots, hole, move_by, open_position, position, standing
from tests.browser.jelly_rooms import first_hunt, open_record
from tests.browser.jelly_taps import at_step, lift_cover, tap, thing
from tests.browser.watching import holding


def test_a_control_works_with_a_palm_down_and_a_resting_thumb_presses_nothing(device, server):
    page = device()
    open_position(page, server, START)
    hands, rev = Hands(page), rev_of(page)
    with hands.resting(middle(page, "[aria-label=Pause]")):
        hands.tap(middle(page, "[data-main]"))
        assert wait_for_turn(page, after=rev)
    drawn(page)
    assert page.locator("dialog").count() == 0


@pytest.mark.parametrize("ms", [150, 300])
def test_a_double_tap_or_click_is_one(device, server, ms):
    page = device()
    open_record(page, server.url, first_hunt(["pink", "pink", "pink"], "pink-7"), bots=1)
    at_step(page, "looking")
    Hands(page).drum(middle(page, '[data-tap="jellyfish 0"]'), 2, ms)
    expect(thing(page, "jellyfish 0")).to_have_attribute("aria-pressed", "true")
    spot = middle(page, '[data-tap="card pink"]')
    page.mouse.click(*spot)
    hasty(page, ms)
    page.mouse.click(*spot)
    drawn(page)
    assert page.locator("[data-tap^=picked]").count() == 1


@pytest.mark.parametrize("seed", [1])
def test_drumming_on_the_dice_loses_no_turn(device, server):
    """With no hole open, a throw for fishing would end the turn by itself."""
    page = device()
    open_position(page, server, START)
    rev = rev_of(page)
    Hands(page).drum(middle(page, "[data-main]"), 5, 550, lambda: wait_for_turn(page, after=rev))
    assert wait_for_turn(page)
    assert rev_of(page) == rev + 1 and dots(page) > 0


@pytest.mark.parametrize("other", [people(2)[1], ROBOT])
def test_the_last_dot_can_be_taken_back(device, server, other, monkeypatch):
    monkeypatch.setattr("ulov.service.bots.LINGER_SECONDS", 600)
    page, wish = device(speed="fast"), position([*START, WALK, "step f4", "step g4", "step h4"])
    open_room(page, server.url, **wish | {"seats": [*people(1), other]})
    wait_for_turn(page)
    page.tap(hole("i4"))
    page.tap("[aria-label='Take back']:not([aria-disabled])")
    page.wait_for_selector(f"{AT_REST}[data-rev='3']")
    assert (standing(page), dots(page)) == ("h4", 1)


def test_a_hand_is_put_away_before_the_server_answers(device, server):
    page = device()
    open_record(page, server.url, first_hunt(["pink", "blue", "blue"], "pink-7"))
    lift_cover(page)
    if page.get_attribute("[data-step]", "data-step") == "looking":
        tap(page, "main")
    tap(page, "card pink")
    with holding(page, "**/moves") as held:
        tap(page, "main")
        held()
        assert page.locator("[data-spot^='card '], [data-spot^=picked]").count() == 0
    page.wait_for_selector("[data-cover]")


def test_the_keyboard_never_loses_its_place(device, server):
    page = device("phone")
    page.goto(f"{server.url}/#/new/ice/pond")
    for key, seats in (("Escape", 2), ("Enter", 3), ("Enter", 4)):
        button(page, "Add a player").press("Enter")
        page.get_by_label("Name").press(key)
        expect(page.locator("[data-seat]")).to_have_count(seats)
    expect(page.locator("[data-seat='3']")).to_be_focused()

    open_position(page, server, [*START, WALK])
    page.locator(hole("e4")).focus()
    for key in ("End", "Home"):
        page.keyboard.press(key)
        expect(page.locator("[data-focus-ring]")).to_be_in_viewport(ratio=0.9)
    layers = page.eval_on_selector_all(
        "[data-focus-ring], [data-figure]", "all => all.map((one) => +getComputedStyle(one).zIndex)"
    )
    assert layers[-1] > max(layers[:-1])


def test_texts_keep_changing_in_a_translated_page(device, server):
    """As Chrome's translator does: each text gives way to a `<font>`."""
    page = device()
    open_position(page, server, START)
    says(page, "ice-prompt-throw")
    page.eval_on_selector(
        "[data-says] p",
        "(p) => p.firstChild.replaceWith("
        "Object.assign(document.createElement('font'), { textContent: 'Wirf!' }))",
    )
    move_by(page, "[data-main]")
    expect(page.locator("[data-says] p")).not_to_contain_text("Wirf!")
    expect(page.locator("[data-says] p")).not_to_be_empty()
