"""Whole games of Ice Fishing: by touch on each screen, as a learner, and by keyboard."""

import httpx
import pytest

from tests.browser.checks import axe_violations
from tests.browser.driving import OVER, follow_the_hand, open_room, people, rev_of, wait_for_turn
from tests.browser.ice_table import assert_table_fits, classic, lit
from tests.browser.voice import with_a_voice
from ulov.games.ice.lessons import LESSON

ROBOT = {"bot": "easy"}

_DRAWN = """() => [...document.querySelectorAll('[data-hole], [data-figure], [data-floe], [data-dots]')]
    .map(({ dataset }) => JSON.stringify({ ...dataset }))"""


@pytest.mark.parametrize(
    ("size", "language"), [("phone", "uk"), ("sideways", "ru"), ("tablet", "uk"), ("desktop", "en")]
)
def test_four_play_to_the_end_by_touch_through_a_reload(device, server, size, language):
    page = device(size, language)
    with_a_voice(page)
    edition = classic(small=150, big=30, goal=6)
    # With a rod the first turn would pass by itself, and the robots might win before the reload.
    edition["dice"]["white"] = ["walk 3", "hack 3", "any 1", "any 2", "any 3", "any 3"]
    room = open_room(page, server.url, game="ice", edition=edition, seats=[*people(2), ROBOT, ROBOT])

    def play(**until):
        follow_the_hand(page, each_tap=lambda: assert_table_fits(page), most_taps=300, **until)

    play(until=lambda: page.locator("[data-phase=roll]").count() > 0)
    play(until=lambda: page.locator("[data-phase=act]").count() > 0)
    drawn = page.evaluate(_DRAWN)
    page.reload()
    assert wait_for_turn(page)
    assert page.evaluate(_DRAWN) == drawn
    play()

    assert httpx.get(f"{server.url}/api/rooms/{room['code']}").json()["over"]


def test_a_learner_hears_each_idea_with_one_thing_lit_and_wins(device, server):
    page = device("phone", "ru")
    with_a_voice(page)
    room = open_room(page, server.url, game="ice", lesson=True, seats=[*people(1), ROBOT])
    heard = []

    def look():
        assert_table_fits(page)
        heard.append(page.get_attribute("[data-says]", "data-says"))
        assert page.inner_text("[data-says] p") in page.evaluate("spoken")
        is_floe = heard[-1] == "ice-lesson-drop"
        assert page.locator("[data-lit]").count() == (4 if is_floe else 1)

    follow_the_hand(page, each_tap=look)

    ideas = [f"ice-lesson-{step.note}" for step in LESSON.steps if step.note]
    assert [said for said in heard if said.startswith("ice-lesson-")] == ideas
    assert httpx.get(f"{server.url}/api/rooms/{room['code']}").json()["winners"] == [0]


_LISTEN = """() => {
    window.region = document.getElementById('announcements');
    window.told = [];
    const note = ({ addedNodes }) => told.push(...[...addedNodes].map((node) => node.textContent));
    new MutationObserver((changes) => changes.forEach(note)).observe(region, { childList: true });
}"""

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
    room = open_room(page, server.url, game="ice", edition=edition, seats=[*people(1), ROBOT])
    wait_for_turn(page)
    page.evaluate(_LISTEN)

    while wait_for_turn(page):
        before = rev_of(page)
        for _ in range(40):
            page.keyboard.press(key := page.evaluate(_NEXT_KEY))
            if key == "Enter":
                break
        page.wait_for_selector(f"main[data-rev]:not([data-rev='{before}'])", state="attached")

    assert page.locator(OVER).count() == 1
    moves = httpx.get(f"{server.url}/api/rooms/{room['code']}/record").json()["moves"]
    told = page.evaluate("told")
    assert sum(" throws " in line for line in told) == sum(move.startswith("roll") for move in moves) == 20
    for verb, words in {
        "hack": "hacks",
        "step": "goes to",
        "melt": "melts floe",
        "freeze": "freezes",
    }.items():
        for target in (move.split()[1] for move in moves if move.startswith(verb)):
            assert any(line.endswith(f" {words} {target}.") for line in told)
    assert page.evaluate("region === document.getElementById('announcements')")


def test_a_television_shows_the_whole_table_and_no_control(device, server):
    player, television = device(), device((1280, 720))
    room = open_room(player, server.url, game="ice", seats=people(4))
    television.goto(f"{server.url}/#/tv/{room['code']}")
    television.wait_for_selector("[data-board=whole]")

    follow_the_hand(player, until=lambda: player.locator("[data-figure]").count() == 4)

    television.wait_for_selector("[data-figure='3']", state="attached")
    assert [name["name"] in television.inner_text("header") for name in people(4)] == [True] * 4
    assert lit(television) == {}
    assert television.locator("[data-table] button:not(header button)").count() == 0
    assert axe_violations(television) == []
