"""The coach at a real table: the meter, the bulb, and what is not said aloud."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.driving import open_room, people, rev_of, tap_suggested, wait_for_turn
from tests.browser.jelly_rooms import first_hunt, open_record
from tests.browser.voice import spoken, wait_until_spoken, with_a_voice
from tests.soak import in_a_soak

ADVICE = "**/coach"
HINT = "[data-says^=hint-]"
LONG = 60_000


def at_a_seven(page, server, level="pictures", bots=1):
    """She holds four pink nets, and a pink 7 is on the table."""
    open_record(page, server.url, first_hunt(["pink"] * 4, "pink-7"), {"red": {"coach": level}}, bots)
    if not bots:
        page.tap("[data-cover] [data-suggested]")
    page.wait_for_selector("[data-you='0'] [data-tap='jellyfish 0']")


def pick_a_net(page):
    page.tap("[data-tap='card pink']")


@pytest.mark.parametrize(
    ("level", "language", "labels"),
    [
        in_a_soak("pictures", "en", ["Impossible", "About 6 times in 10", "About 9 times in 10"]),
        ("pictures", "uk", ["Неможливо", "Приблизно 6 разів із 10", "Приблизно 9 разів із 10"]),
        ("numbers", "ru", ["Шанс: 0%", "Шанс: 58% (7/12)", "Шанс: 91% (49/54)"]),
    ],
)
def test_the_chance_changes_with_each_net(device, server, level, language, labels):
    page = device("phone", language)
    at_a_seven(page, server, level)
    for label in labels:
        pick_a_net(page)
        expect(page.locator("[data-chance]")).to_have_attribute("aria-label", label, timeout=LONG)
    assert_fit_for_a_child(page)


def test_with_chances_off_none_is_shown_and_the_bulb_still_answers(device, server):
    page = device()
    at_a_seven(page, server, "off")
    page.tap("[data-bulb]")
    page.wait_for_selector(HINT)
    assert page.locator("[data-chance]").count() == 0


@pytest.mark.parametrize("bots", [0, 1])
def test_a_hint_about_the_hand_is_read_aloud_only_where_no_other_person_plays(device, server, bots):
    page = with_a_voice(device())
    at_a_seven(page, server, bots=bots)
    page.tap("[data-bulb]")
    hint = page.inner_text(f"{HINT} p")
    page.get_by_label("Hear it again").tap()
    wait_until_spoken(page, hint if bots else "it's a secret")
    assert (hint in spoken(page)) == bool(bots)


def test_on_the_ice_a_hint_is_shown_and_following_it_makes_its_move(device, server):
    page = device()
    open_room(page, server.url, game="ice", edition="pond", seats=people(2))
    wait_for_turn(page)
    with page.expect_response(ADVICE) as answer:
        page.get_by_label("Give me a hint").press("Enter")
    (move,) = answer.value.json()["hint"]["moves"]
    expect(page.locator(HINT)).to_contain_text("Start here: 6 holes to hack!", timeout=LONG)
    with page.expect_request("**/moves") as sent:
        tap_suggested(page)
    assert sent.value.post_data_json["move"] == move
    expect(page.locator(HINT)).to_have_count(0, timeout=LONG)


def test_the_coach_is_asked_only_at_the_bulb_and_again_after_a_failure(device, server, console_errors):
    page, asked = device(), []
    page.route(ADVICE, lambda route: asked.append(route))
    open_room(page, server.url, game="ice", edition="pond", seats=people(2))
    wait_for_turn(page)
    rev = rev_of(page)
    tap_suggested(page)
    page.wait_for_selector(f"[data-rev='{rev + 1}'][data-you='1']:not([data-busy]) [data-suggested]")
    assert asked == []

    with page.expect_request(ADVICE):
        page.tap("[data-bulb]")
    page.wait_for_selector("[data-says=coach-thinking]")
    (request,) = asked
    request.abort()
    page.wait_for_selector("[data-says=coach-silent]")
    page.unroute(ADVICE)
    page.tap("[data-bulb]")
    page.wait_for_selector(HINT)
    console_errors[:] = [error for error in console_errors if "ERR_FAILED" not in error]
