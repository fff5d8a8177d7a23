"""Palms, double taps and drumming; the keyboard; and a browser that translates."""

import pytest
from playwright.sync_api import expect

from tests.browser.clock import hasty, keep_undo_time, pass_time, stop_animations
from tests.browser.driving import (
    AT_REST,
    OVER,
    ROBOT,
    TABLE,
    api,
    bearing,
    button,
    drawn,
    open_room,
    people,
    rev_of,
    says,
    short_edition,
    snapshot_of,
    wait_for_turn,
)
from tests.browser.hands import PALMS, Hands, middle
from tests.browser.ice_table import START, WALK, dots, hole, move_by, open_position, position, standing
from tests.browser.jelly_rooms import first_hunt, open_record
from tests.browser.jelly_taps import at_step, insist, lift_cover, tap, thing
from tests.browser.watching import holding
from tests.server.clients import eventually

_MAT = """([x, y]) => {
    window.mat = document.body.appendChild(document.createElement('div'));
    mat.style = `position: fixed; z-index: 999; left: ${x - 9}px; top: ${y - 9}px; padding: 9px`;
}"""


def requests_of(page):
    """What the page posts from here on."""
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    return sent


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
    open_record(page, server.url, first_hunt(["pink"] * 4, "pink-2"), bots=1)
    at_step(page, "looking")
    Hands(page).drum(middle(page, '[data-tap="jellyfish 0"]'), 2, ms)
    expect(thing(page, "jellyfish 0")).to_have_attribute("aria-pressed", "true")
    spot = middle(page, '[data-tap="card pink"]')
    page.mouse.click(*spot)
    hasty(page, ms)
    page.mouse.click(*spot)
    drawn(page)
    assert page.locator("[data-tap^=picked]").count() == 2


@pytest.mark.parametrize("seed", [1])
def test_drumming_on_the_dice_loses_no_turn(device, server):
    """With no hole open, a throw for fishing would end the turn by itself."""
    page = device()
    open_position(page, server, START)
    rev = rev_of(page)
    Hands(page).drum(middle(page, "[data-main]"), 5, 550, lambda: wait_for_turn(page, after=rev))
    assert wait_for_turn(page)
    assert rev_of(page) == rev + 1 and dots(page) > 0


def test_a_palm_that_is_laid_on_the_board_and_lifted_does_nothing(device, server):
    page = device()
    open_position(page, server, [*START, WALK])
    hands, sent = Hands(page), requests_of(page)
    for felt_as in PALMS:
        with hands.palm(middle(page, hole("f4")), felt_as):
            pass
        drawn(page)
        assert sent == [], felt_as
    move_by(page, hole("f4"))


def test_a_palm_that_lies_wholly_on_one_card_picks_nothing(device, server):
    page = device()
    open_record(page, server.url, first_hunt(["pink", "pink", "rainbow"], "pink-2"), bots=1)
    at_step(page, "looking")
    tap(page, "jellyfish 0")
    hands, (x, y) = Hands(page), middle(page, '[data-tap="card pink"]')
    for finger in range(3):
        hands.press(finger, (x + 8 * finger, y))
        hasty(page, 20)
    for finger in range(3):
        hands.lift(finger)
    drawn(page)
    assert page.locator("[data-tap^=picked]").count() == 0
    hasty(page)
    hands.tap((x, y))
    expect(page.locator("[data-tap^=picked]")).to_have_count(1)


def test_no_rhythm_gives_up_dots_and_the_answer_is_never_under_a_drumming_finger(device, server):
    page = device()
    open_position(page, server, [*START, WALK])
    hands, rev, tick = Hands(page), rev_of(page), middle(page, "[data-main]")
    hands.drum(tick, 4, 850, lambda: drawn(page))
    drawn(page)
    assert (rev_of(page), dots(page)) == (rev, 4)
    for _ in range(3):
        answer = middle(page, "[data-sure]")
        button(page, "Keep playing").tap()
        # The other hand is where that answer was, on a mat that keeps it off the board.
        page.evaluate(_MAT, answer)
        hands.tap(answer)
        page.evaluate("mat.remove()")
        for spot in (tick, answer):
            hands.tap(spot)
            drawn(page)
        assert rev_of(page) == rev
        if not page.locator("[data-sure]").count():
            hands.tap(tick)
            drawn(page)
    move_by(page, "[data-sure]")
    assert page.get_attribute("[data-main]", "data-main") == "throw"


def test_drumming_ends_no_hunt(device, server):
    page = device()
    open_record(page, server.url, first_hunt(["pink", "pink", "pink"], "pink-2"), bots=1)
    at_step(page, "looking")
    hands, rev = Hands(page), rev_of(page)
    for spot in [middle(page, f'[data-tap="{name}"]') for name in ("main", "card pink")] * 2:
        hands.tap(spot)
        drawn(page)
    assert page.get_attribute("[data-step]", "data-step") == "looking"
    assert rev_of(page) == rev


@pytest.mark.parametrize(
    ("other", "speed", "habits"),
    [(people(2)[1], "instant", {}), (ROBOT, "fast", {}), (ROBOT, "instant", {"little": True})],
)
def test_a_walk_can_be_taken_back_once_she_has_seen_it_end(device, server, other, speed, habits):
    """A little one's walk is over with dots to spare."""
    steps = [] if habits else ["step f4", "step g4", "step h4"]
    page, wish = device(speed=speed), position([*START, WALK, *steps])
    open_room(page, server.url, {"red": habits}, **wish | {"seats": [*people(1), other]})
    wait_for_turn(page)
    keep_undo_time(page)
    before = standing(page), dots(page)
    page.tap(hole("f4" if habits else "i4"))
    page.wait_for_selector(f"{TABLE}[data-rev='2']")
    pass_time(page, 2.7)
    page.tap("[aria-label='Take back']")
    page.wait_for_selector(f"{AT_REST}[data-rev='3']")
    assert (standing(page), dots(page)) == before


def test_a_robot_waits_through_a_pause_and_a_night(device, server):
    page, wish = device(), position([*START, WALK, "step f4", "step g4", "step h4"])
    room = open_room(page, server.url, **wish | {"seats": [*people(1), ROBOT]})
    wait_for_turn(page)
    keep_undo_time(page)
    page.tap(hole("i4"))
    page.wait_for_selector(f"{TABLE}[data-rev='2']")
    button(page, "Pause").tap()
    pass_time(page, 60)
    button(page, "Stop for tonight").tap()
    page.wait_for_selector("[data-saved]")
    assert snapshot_of(server.url, room["code"])["rev"] == 2
    page.tap("[data-saved]")
    page.wait_for_selector(TABLE)
    pass_time(page, 3)
    assert wait_for_turn(page, after=2)


def test_an_ending_that_nobody_saw_is_shown_and_drumming_does_not_sweep_it_away(device, server):
    page = device()
    room = open_room(page, server.url, game="ice", edition=short_edition("ice", 2), seats=[*people(1), ROBOT])
    wait_for_turn(page)
    page.goto(f"{server.url}/#/")
    page.wait_for_selector("[data-saved]")
    stand_in = f"{server.url}/api/rooms/{room['code']}/seats/0/bot"
    api.put(stand_in, json=ROBOT, headers=bearing(room["host"])).raise_for_status()
    eventually(lambda: snapshot_of(server.url, room["code"])["over"])
    page.reload()
    stop_animations(page, from_ms=2500)
    page.tap("[data-saved]")
    page.wait_for_selector(f"{OVER} [data-suggested]")

    hands, sent, again = Hands(page), requests_of(page), middle(page, "[data-suggested]")
    hands.tap((5, 300))
    hasty(page, 900)
    for spot in [(5, 300), (5, 300), again, again]:
        hands.tap(spot)
    drawn(page)
    assert sent == []
    hasty(page)
    page.goto(f"{server.url}/#/games")
    page.tap("[data-saved]")
    page.wait_for_url("**/review/*")

    # Once it has been shown whole, a child who taps until something happens gets her next game.
    page.goto(f"{server.url}/#/room/{room['code']}")
    page.wait_for_selector(f"{OVER} [data-suggested]")
    drawn(page)
    pass_time(page, 2.5)
    hasty(page, 900)
    for spot in [(5, 300), (5, 300), (5, 300), again]:
        hands.tap(spot)
    page.wait_for_url(lambda url: room["code"] not in url)


def test_a_hand_is_put_away_before_the_server_answers(device, server):
    page = device()
    open_record(page, server.url, first_hunt(["pink", "blue", "blue"], "pink-7"))
    lift_cover(page)
    if page.get_attribute("[data-step]", "data-step") == "looking":
        insist(page)
    with holding(page, "**/moves") as held:
        tap(page, "card pink")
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
        "(p) => [...p.childNodes].find((node) => node.nodeType === 3 && node.data.trim()).replaceWith("
        "Object.assign(document.createElement('font'), { textContent: 'Wirf!' }))",
    )
    move_by(page, "[data-main]")
    expect(page.locator("[data-says] p")).not_to_contain_text("Wirf!")
    expect(page.locator("[data-says] p")).not_to_be_empty()
