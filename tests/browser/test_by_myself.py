"""By myself, the table shows what is legal and never what is best. The ending honours a game with no hint."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.driving import AT_REST, OVER, ROBOT, drawn, open_room, people, says, short_edition
from tests.browser.ice_table import classic
from tests.browser.jelly_rooms import first_hunt, open_record
from tests.browser.jelly_taps import at_step, lit, tap
from tests.browser.voice import with_a_voice

ALONE = {"alone": True}

# What the page never reads cannot reach her by a glow, the hand, the focus, the camera, the voice or a label.
_NOTE_ADVICE_READ = """{
    window.adviceRead = 0;
    const parse = JSON.parse;
    const watched = (message) => {
        for (const key of message?.coach?.chances ? ['suggested', 'ranked'] : []) {
            const moves = message.coach[key];
            Object.defineProperty(message.coach, key, { get: () => (adviceRead++, moves) });
        }
        return message;
    };
    JSON.parse = (...given) => watched(parse(...given));
    Response.prototype.json = async function () { return JSON.parse(await this.text()); };
}"""

_OPEN = f"[data-sure], {AT_REST} :is([data-lit], [data-main=done]:not([aria-disabled]))"

_TAP_AT_RANDOM = """([open, luck]) => {
    const all = [...document.querySelectorAll(document.querySelector('[data-sure]') ? '[data-sure]' : open)];
    const pointedAt = document.querySelector('main [data-suggested], dialog [data-suggested]');
    const isChoice = all.length > 1 && !document.querySelector('[data-over]');
    all[Math.floor(luck * all.length)]?.click();
    return isChoice && pointedAt ? pointedAt.outerHTML : null;
}"""


def play_at_random(page, until=OVER):
    """Taps anything that is lit. Gives what the hand pointed at while she had a choice."""
    rng, pointed_at = Random(0), set()
    for _ in range(300):
        page.wait_for_selector(f"{until}, {_OPEN}", state="attached")
        if page.locator(until).count():
            return pointed_at - {None}
        pointed_at.add(page.evaluate(_TAP_AT_RANDOM, [_OPEN, rng.random()]))
    raise AssertionError("the game does not end")


def weathery_ice():
    dice = {"white": ["walk 2", "hack 2", *["any 2"] * 4], "blue": ["drop 1", "crystal 1"] * 3}
    return {**classic(), "dice": dice, "turn_limit": 6}


@pytest.mark.parametrize(
    ("game", "habits"), [("ice", ALONE), ("jelly", {"coach": "off"}), ("ice", {}), ("jelly", {})]
)
def test_a_whole_game_reads_the_coachs_advice_only_if_she_is_led(device, server, game, habits):
    page = with_a_voice(device("phone"))
    page.add_init_script(_NOTE_ADVICE_READ)
    edition = weathery_ice() if game == "ice" else short_edition("jelly", 8)
    open_room(page, server.url, {"red": habits}, game=game, edition=edition, seats=[*people(1), ROBOT])

    pointed_at = play_at_random(page)

    page.wait_for_selector("[data-decided]")
    is_led = not habits
    assert (page.evaluate("adviceRead") > 0, bool(pointed_at)) == (is_led, is_led)
    assert page.locator("[data-unaided]").count() == (not is_led)


def test_every_legal_number_of_nets_looks_the_same_until_she_asks_the_bulb(device, server):
    page = device("phone")
    open_record(page, server.url, first_hunt(["pink"] * 4, "pink-7"), {"red": {"coach": "off"}}, bots=1)
    at_step(page, "looking")
    assert lit(page) == {"jellyfish 0", "main"}
    for nets, thing in enumerate(["jellyfish 0", "card pink"], 1):
        tap(page, thing)
        expect(page.locator("[data-tap^=picked]")).to_have_count(nets)
        says(page, "jelly-nets-or-throw")
        assert lit(page) == {"card pink", "main"}
    page.tap("[data-bulb]")
    page.wait_for_selector("[data-hinted]")
    assert page.locator("[data-suggested]").count() == 1


def test_of_two_at_one_screen_the_one_who_never_asked_is_honoured_after_a_reload(device, server):
    page = device("phone", "uk")
    habits = {"red": ALONE, "teal": ALONE}
    open_room(page, server.url, habits, game="ice", edition=short_edition("ice", 2), seats=people(2))
    page.wait_for_selector(f"{AT_REST} [data-lit]")
    page.tap("[data-bulb]")
    page.wait_for_selector("[data-pointing]", state="attached")
    play_at_random(page, until="[data-phase=act]")
    page.reload()
    play_at_random(page)
    page.reload()
    expect(page.locator("li:has([data-unaided]) bdi")).to_have_text(["Max"])
    drawn(page)
    assert_fit_for_a_child(page)


def test_a_guided_game_leads_her_all_the_same(device, server):
    page = device()
    open_room(page, server.url, {"red": ALONE}, game="jelly", lesson=True, seats=[*people(1), ROBOT])
    tap(page, "main")
    page.wait_for_selector("[data-tap='jellyfish 0'][data-suggested]")
