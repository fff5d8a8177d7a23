"""Whole games of Ice Fishing: by touch on each screen, as a learner, and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import axe_violations, settle
from tests.browser.driving import (
    OVER,
    ROBOT,
    api,
    code_of,
    follow_the_hand,
    make_room,
    open_room,
    people,
    reload_in_mid_game,
    resize,
    rev_of,
    send_move,
    snapshot_of,
    wait_for_turn,
)
from tests.browser.ice_table import assert_table_fits, classic, lit
from tests.browser.voice import with_a_voice
from tests.browser.watching import listen
from tests.soak import in_a_soak
from ulov.games.ice import KIND

_DRAWN = """() => [...document.querySelectorAll('[data-hole], [data-figure], [data-floe], [data-dots]')]
    .map(({ dataset }) => ({ ...dataset }))"""


@pytest.mark.parametrize(
    ("size", "language"),
    [("phone", "uk"), ("sideways", "ru"), in_a_soak("tablet", "uk"), in_a_soak("desktop", "en")],
)
def test_four_play_to_the_end_by_touch_through_a_reload(device, server, size, language):
    page = with_a_voice(device(size, language))
    # Six turns with weather in each. With a rod the first would pass by itself, and leave nothing to reload.
    dice = {"white": ["walk 2", "hack 2", *["any 2"] * 4], "blue": ["drop 1", "crystal 1"] * 3}
    edition = {**classic(small=150, big=30), "dice": dice, "turn_limit": 6}
    room = open_room(page, server.url, game="ice", edition=edition, seats=[*people(2), ROBOT, ROBOT])

    def play(**until):
        follow_the_hand(page, each_tap=lambda: assert_table_fits(page), **until)

    play(until=lambda: page.locator("[data-phase=roll]").count() > 0)
    play(until=lambda: page.locator("[data-phase=act]").count() > 0)
    drawn = page.evaluate(_DRAWN)
    reload_in_mid_game(page)
    assert page.evaluate(_DRAWN) == drawn
    for other in ("tablet", "desktop", size):
        resize(page, other)
        settle(page)
        assert_table_fits(page)
    play()

    assert snapshot_of(server.url, room["code"])["over"]


def test_a_child_who_cannot_read_is_led_from_the_start_page_through_each_idea_to_a_win(device, server):
    page = with_a_voice(device("phone", "ru"))
    page.goto(server.url)
    page.tap("[data-game=ice]")
    page.tap("[data-age='5']")
    page.wait_for_selector("[data-pointer]", state="attached")
    page.tap("[data-suggested]")
    heard = []

    def look():
        assert_table_fits(page)
        heard.append(page.get_attribute("[data-says]", "data-says"))
        assert page.inner_text("[data-says] p") in page.evaluate("spoken")
        is_floe = heard[-1] == "ice-guided-drop"
        assert page.locator("[data-lit]").count() == (4 if is_floe else 1)

    follow_the_hand(page, each_tap=look)

    ideas = [f"ice-guided-{step.note}" for step in KIND.guided_games[0].steps if step.note]
    assert [said for said in heard if said.startswith("ice-guided-")] == ideas
    ended = snapshot_of(server.url, code_of(page))
    assert ended["winners"] == [0]
    expect(page.locator("[data-won] bdi")).to_have_text([ended["names"][0]])
    page.tap("[data-decided] [data-suggested]")
    page.wait_for_url("**/new/ice/pond")
    expect(page.locator("footer [data-suggested]")).to_have_text(["Играть"])


_NEXT_KEY = """() => {
    const [focused, wanted] = [document.activeElement, document.querySelector('[data-suggested]')];
    if (focused === document.body) throw new Error('The focus is lost.');
    if (focused === wanted) return 'Enter';
    const [from, to] = [focused.dataset.hole, wanted.dataset.hole];
    const isAhead = focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (!from || !to) return isAhead ? 'Tab' : 'Shift+Tab';
    const down = to.slice(1) - from.slice(1);
    if (down) return down > 0 ? 'ArrowDown' : 'ArrowUp';
    return to > from ? 'ArrowRight' : 'ArrowLeft';
}"""


def test_a_game_by_keyboard_alone_is_announced_for_twenty_turns_and_keeps_the_focus(device, server):
    page = device("desktop", has_touch=False)
    # Nobody can fill this tub, and twenty turns of few dots cannot reach every floe.
    dice = {"white": ["walk 1", "hack 1", "fish 1", "any 1", "any 1", "any 1"], "blue": ["0"] * 4}
    dice["blue"] += ["drop 0", "crystal 0"]
    edition = {**classic(goal=1000), "dice": dice, "turn_limit": 20}
    room = open_room(page, server.url, game="ice", edition=edition, seats=people(1) + [ROBOT] * 3)
    wait_for_turn(page)
    announced = listen(page)

    while wait_for_turn(page):
        before = rev_of(page)
        for _ in range(40):
            page.keyboard.press(key := page.evaluate(_NEXT_KEY))
            if key == "Enter":
                break
        wait_for_turn(page, after=before)

    assert page.locator(OVER).count() == 1
    moves = api.get(f"{server.url}/api/rooms/{room['code']}/record").json()["moves"]
    told = announced()
    assert sum(" throws " in line for line in told) == sum(move.startswith("roll") for move in moves) == 20
    for verb, words in {
        "hack": "hacks",
        "step": "goes to",
        "melt": "melts floe",
        "freeze": "freezes",
    }.items():
        for target in (move.split()[1] for move in moves if move.startswith(verb)):
            assert any(line.endswith(f" {words} {target}.") for line in told)


def test_a_television_shows_the_whole_table_and_no_control(device, server):
    television = device((1280, 720))
    room = make_room(server.url, game="ice", seats=people(4))
    television.goto(f"{server.url}/#/tv/{room['code']}")
    television.wait_for_selector("[data-board=whole]")

    for seat, hole in enumerate(["b2", "e4", "i7", "b7"]):
        send_move(server.url, room, seat, f"place {hole}")

    television.wait_for_selector("[data-figure='3']", state="attached")
    assert [name["name"] in television.inner_text("header") for name in people(4)] == [True] * 4
    assert lit(television) == {}
    assert television.locator("[data-table] button:not(header button)").count() == 0
    assert axe_violations(television) == []
