"""Help, teams, guesses and gestures, as a child meets them. The clock stands while a gesture is made."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import axe_violations
from tests.browser.clock import pass_time, stop_animations
from tests.browser.driving import (
    OVER,
    ROBOT,
    TABLE,
    api,
    button,
    code_of,
    enter_room,
    follow_the_hand,
    make_room,
    open_room,
    people,
    remember,
    rev_of,
    send_move,
    short_edition,
    snapshot_of,
    tap_suggested,
    wait_for_turn,
)
from tests.browser.facts import with_children
from tests.browser.hands import Hands, middle
from tests.browser.ice_table import (
    FIRST_CATCH,
    HACK,
    START,
    classic,
    hole,
    open_position,
    position,
    touch,
)
from tests.browser.jelly_rooms import first_hunt, open_record

TO_FISH = FIRST_CATCH[:-2]
TEEMING = classic(board="A A A A A A B B B\n" * 7, small=200, big=50)

_SHAKE = """() => {
    let now = 0;
    const clock = performance.now;
    performance.now = () => now;
    for (; now < 600; now += 200)
        dispatchEvent(new DeviceMotionEvent('devicemotion', { acceleration: { x: 20, y: 0, z: 0 } }));
    performance.now = clock;
}"""

_PASS_UNTIL = """async (selector) => {
    while (!document.querySelector(selector)) {
        await new Promise(requestAnimationFrame);
        if (!document.querySelector(selector)) testClock.pass(100);
    }
}"""


def pass_until(page, selector):
    page.evaluate(_PASS_UNTIL, selector)


def by_hand(device):
    """A page whose clock the test turns, and which notes each vibration."""
    page = device(speed="normal")
    page.add_init_script("window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern)")
    return page, Hands(page)


def is_gone(page, selector):
    """With the clock standing, only the child can have ended it."""
    page.wait_for_selector(selector, state="detached")


def test_a_child_alone_gets_help_and_beats_the_tide_in_ukrainian_through_a_reload(device, server):
    page = device("phone", "uk")
    page.goto(f"{server.url}/#/new/jelly/quick")
    page.get_by_text("Усі разом").tap()
    page.tap("[data-seat='1']")
    page.locator("dialog footer button").first.tap()
    page.tap("[data-seat='0']")
    page.get_by_label("Багато").tap()
    page.locator("dialog footer button").last.tap()
    page.reload()
    page.tap("footer [data-suggested]")
    page.wait_for_selector("[data-help='3']")
    page.wait_for_selector("[data-race='0/4 0/6']")
    assert axe_violations(page) == []

    follow_the_hand(page)

    ended = snapshot_of(server.url, code_of(page))
    assert (ended["helps"], ended["together"], ended["winners"]) == ([3], 1, [0])
    expect(page.locator("[data-won]")).to_have_count(1)
    page.goto(f"{server.url}/#/review/{ended['code']}/3")
    page.wait_for_selector("[data-replay] [data-race]")
    page.goto(f"{server.url}/#/review/{ended['code']}")
    page.wait_for_selector("[data-fortune]")
    expect(page.locator(f"[data-race^='{ended['race']['caught']}/4']")).to_be_visible()


def test_open_hands_show_a_parent_the_cards_of_the_child_on_turn(device, server):
    shown = []
    for is_open in (True, False):
        page = device("phone")
        room = make_room(server.url, game="jelly", edition="quick", seats=people(2), open_hands=is_open)
        enter_room(page, server.url, {**room, "tokens": room["tokens"][1:]})
        page.wait_for_selector("main[data-you='1']")
        shown.append(sum(map(int, page.locator("[data-open-hand] b").all_inner_texts())))
    assert shown == [3, 0]


def test_three_losses_bring_an_offer_and_only_taking_it_changes_the_next_game(device, server):
    page = with_children(device(), {"id": "olya", "name": "Оля"})
    hopeless = short_edition("ice", 1) | {"dice": {"white": ["walk 1"] * 6, "blue": ["0"] * 6}}
    open_room(page, server.url, game="ice", edition=hopeless, together=2, seats=people(1))

    def lose_and_tap(offers, selector="footer [data-suggested]"):
        follow_the_hand(page)
        page.reload()
        page.locator("footer [data-suggested]").first.wait_for()
        assert page.locator("[data-offer]").count() == offers
        code = code_of(page)
        page.tap(selector)
        page.wait_for_selector(f"{TABLE}:not([data-room='{code}'])")
        return snapshot_of(server.url, code_of(page))["together"]

    assert [lose_and_tap(0), lose_and_tap(0), lose_and_tap(1), lose_and_tap(1, "[data-offer]")] == [
        2,
        2,
        2,
        1,
    ]


def test_the_buddy_starts_from_how_she_did_last_time(device, server):
    page = device()
    company = [{"kind": "here", "name": "Оля"}, {"kind": "bot", "level": "buddy", "colour": "teal"}]
    remember(page, "company", company)
    remember(page, "form", [{"who": "ice Оля", "run": 1, "terms": "", "skill": 1, "rooms": []}])
    page.goto(f"{server.url}/#/new/ice/pond")
    page.tap("footer [data-suggested]")
    wait_for_turn(page)
    assert snapshot_of(server.url, code_of(page))["players"][1]["skill"] == 1


def test_a_guess_on_her_own_phone_changes_nothing_and_is_praised_at_the_end(device, server):
    page = device("phone")
    room = make_room(server.url, **position(TO_FISH, TEEMING | {"fish": TEEMING["fish"] | {"goal": 1}}))
    enter_room(page, server.url, {**room, "tokens": room["tokens"][1:]})
    before = snapshot_of(server.url, room["code"])
    page.tap("[data-guess=true]")
    expect(page.locator("[data-guess=true]")).to_have_attribute("aria-pressed", "true")
    assert snapshot_of(server.url, room["code"]) == before

    send_move(server.url, room, 0, "fish f4")
    if not snapshot_of(server.url, room["code"])["over"]:
        send_move(server.url, room, 0, "done")

    page.wait_for_selector(OVER)
    page.reload()
    expect(page.locator("[data-guessed]")).to_have_text(["guessed 1 of 1"])
    assert snapshot_of(server.url, room["code"])["scores"][1] == 0


@pytest.mark.parametrize("way", ["shake", "tap", "key"])
def test_the_box_is_shaken_before_the_game_and_the_touch_places_nobody(device, server, way):
    page, hands = by_hand(device)
    open_room(page, server.url, game="ice", edition="pond", seats=[*people(1), ROBOT])
    page.wait_for_selector("[data-box='0']")
    before = rev_of(page)
    if way == "shake":
        hands.press(1, (500, 400))
        for x in (600, 400, 600, 400):
            hands.move(1, (x, 400))
        page.wait_for_selector("[data-box='4']")
        hands.lift(1)
    elif way == "tap":
        hands.tap((500, 400))
    else:
        page.wait_for_selector("[data-hole]:focus")
        page.keyboard.press("Enter")
    is_gone(page, "[data-box]")
    assert wait_for_turn(page)
    assert rev_of(page) == before


@pytest.mark.parametrize("way", ["hold", "shake"])
def test_rattled_dice_are_thrown_once(device, server, way):
    page, hands = by_hand(device)
    room = open_position(page, server, START)
    before = rev_of(page)
    if way == "hold":
        hands.press(1, middle(page, "[data-main]"))
        page.wait_for_selector("[data-rattling]")
        assert rev_of(page) == before
        hands.lift(1)
    else:
        button(page, "Pause").tap()
        page.wait_for_selector("dialog[open]")
        page.evaluate(_SHAKE)
        assert page.evaluate("buzzes") == []
        page.keyboard.press("Escape")
        is_gone(page, "dialog[open]")
        page.evaluate(_SHAKE)
    page.wait_for_selector(f"{TABLE}:not([data-rev='{before}'])")
    moves = api.get(f"{server.url}/api/rooms/{room['code']}/record").json()["moves"]
    assert moves[len(START)].startswith("roll")
    assert page.evaluate("buzzes.length") > 0


def test_each_punch_cracks_the_ice_further_and_makes_no_other_move(device, server):
    page, hands = by_hand(device)
    room = open_position(page, server, [*START, HACK])
    before = rev_of(page)
    stop_animations(page)
    touch(page, hole("f4"))
    for blows in (1, 2):
        pass_until(page, f"[data-by-hand=punch] [data-blows='{blows}']")
        hands.tap(middle(page, hole("d4")))
        is_gone(page, "[data-by-hand]")
    pass_until(page, "[data-suggested]")
    assert snapshot_of(server.url, room["code"])["rev"] == rev_of(page) == before + 1
    assert page.evaluate("buzzes") == [[20], [40], [60]]


@pytest.mark.parametrize("way", ["drag", "tap", "wait"])
def test_the_rod_is_lowered_and_pulled_after_the_catch_is_drawn(device, server, way):
    page, hands = by_hand(device)
    room = open_position(page, server, TO_FISH, TEEMING)
    x, y = middle(page, hole("f4"))
    stop_animations(page)
    touch(page, hole("f4"))
    pass_until(page, "[data-by-hand=lower]")
    drawn = snapshot_of(server.url, room["code"])
    for gesture, reach in (("lower", 60), ("pull", -60)):
        pass_until(page, f"[data-by-hand={gesture}]")
        if way == "drag":
            hands.press(1, (x, y))
            hands.move(1, (x, y + reach))
            is_gone(page, "[data-by-hand]")
            hands.lift(1)
        elif way == "tap":
            hands.tap((x, y))
        else:
            pass_time(page, 1.5)
        is_gone(page, f"[data-by-hand={gesture}]")
    pass_until(page, "[data-suggested]")
    assert snapshot_of(server.url, room["code"]) == drawn


def test_the_net_is_swept_over_a_jellyfish_that_was_hit(device, server):
    page, hands = by_hand(device)
    open_record(page, server.url, first_hunt(["pink"] * 3, "pink-1", "cast pink-1 1 0"), bots=1)
    wait_for_turn(page)
    stop_animations(page)
    tap_suggested(page)
    pass_until(page, "[data-by-hand=sweep]")
    hands.press(1, (400, 300))
    hands.move(1, (520, 300))
    is_gone(page, "[data-by-hand]")
    hands.lift(1)
    pass_until(page, "[data-says=jelly-hit]")


def test_at_the_end_the_ice_is_lifted_from_the_fish_that_are_left(device, server):
    page, _ = by_hand(device)
    room = open_position(page, server, [*START, HACK, "hack f4"], classic(small=3, big=0) | {"turn_limit": 1})
    assert snapshot_of(server.url, room["code"])["unveiled"] == {}
    send_move(server.url, room, 0, "done")
    expect(page.locator("[data-unveiled] [data-sprite='ice/fish-small']")).to_have_count(3)
    pass_time(page, 4)
    page.wait_for_selector(OVER)
