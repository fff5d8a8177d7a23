"""Looking back at a game, as a family does."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.driving import code_of, make_room, wait_for_turn
from tests.browser.voice import wait_until_spoken, with_a_voice
from tests.browser.watching import watch
from tests.soak import in_a_soak
from ulov.coach.ideas import all_ideas
from ulov.records import parse_record
from ulov.service import review

SAMPLES = Path(__file__).parents[1] / "data" / "records"

DICE_SHOWN_AT = (
    """() => document.querySelector('[data-replay][data-busy]:has(img[data-sprite*=die-])')?.dataset.replay"""
)


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))


def pick(page, data):
    file = {"name": "<b>game.json", "mimeType": "application/json", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def open_file(page, server, record):
    page.goto(f"{server.url}/#/review")
    pick(page, json.dumps(record).encode())
    page.wait_for_selector("[data-fortune]")


def at_step(page, step):
    page.wait_for_selector(f"[data-replay='{step}']:not([data-busy])")


@pytest.mark.parametrize(
    ("size", "language", "name"),
    [
        ("phone", "uk", "jelly-classic"),
        ("tablet", "ru", "ice-pond"),
        in_a_soak("sideways", "ru", "jelly-torn"),
        in_a_soak("desktop", "en", "ice-classic"),
    ],
)
def test_an_idea_is_one_tap_away_on_the_games_own_table(device, server, size, language, name):
    page = with_a_voice(device(size, language))
    open_file(page, server, sample(name))
    assert page.locator("[data-fortune]").count() == len(sample(name)["players"])
    step = page.locator("[data-look]").first.get_attribute("data-look")
    idea = page.locator(f"[data-look='{step}']")
    words = idea.inner_text().splitlines()[0]
    idea.tap()
    at_step(page, step)
    expect(page.locator("[data-says^=hint-]")).to_contain_text(words)
    wait_until_spoken(page, words)
    assert_fit_for_a_child(page)
    page.go_back()
    expect(idea).to_be_focused()
    expect(idea).to_be_in_viewport()


def test_ideas_fill_in_and_a_lost_request_loses_none_of_them(device, server, console_errors):
    page, record, asked = device("phone"), sample("ice-pond"), []

    def lose_the_second(route):
        asked.append(route.request.url)
        route.abort() if len(asked) == 2 else route.continue_()

    page.route("**/choices*", lose_the_second)
    open_file(page, server, record)
    page.get_by_role("button", name="Try again").first.tap()
    page.wait_for_selector("[data-judged]")
    assert asked[0] != asked[1] == asked[2]
    steps = [int(each.get_attribute("data-look")) for each in page.locator("[data-look]").all()]
    assert sorted(steps) == [look.step for look in all_ideas(parse_record(record))] != []
    assert_fit_for_a_child(page)
    console_errors.expect("ERR_FAILED")


def test_the_review_opens_before_any_idea_and_stops_thinking_when_it_is_left(device, server):
    page, held = device(), []
    page.route("**/choices*", lambda route: held.append(route))
    open_file(page, server, sample("jelly-exact"))
    expect(page.get_by_text("Let me think")).to_have_count(2)
    page.get_by_label("Back").tap()
    page.wait_for_selector("input[type=file]", state="attached")
    with page.expect_request_finished(lambda request: "/choices" in request.url):
        held[0].continue_()
    open_file(page, server, sample("ice-pond"))
    expect(page.get_by_text("Let me think")).to_have_count(2)
    assert {route.request.url.partition("resume=")[2] for route in held} == {""}
    page.unroute("**/choices*")
    page.wait_for_selector("[data-judged]")


def test_a_rooms_game_shows_its_luck_and_the_luckiest_moment_can_be_watched(device, server):
    page = with_a_voice(device(speed="fast"))
    dice_shown_at = watch(page, DICE_SHOWN_AT)
    seats = [{"name": "<i>Оля", "colour": "lime"}, {"bot": "hard"}]
    room = make_room(server.url, record=sample("jelly-exact"), seats=seats)
    page.goto(f"{server.url}/#/review/{room['code'].lower()}")
    row = page.locator("[data-fortune=lucky]")
    row.get_by_label("Read it to me").tap()
    wait_until_spoken(page, "<i>Оля. 11 tries. That usually brings about 7. This time: 10.")
    expect(row).to_contain_text("<i>Оля")
    assert row.locator("img[data-sprite*=badge-lime]").count() == 1

    moment = page.locator("[data-lucky]").first
    step, story = int(moment.get_attribute("data-lucky")), moment.inner_text().splitlines()[0]
    moment.tap()
    page.wait_for_selector("[data-says=review-luck-coming]")
    page.get_by_label("One step on").tap()
    at_step(page, step + 1)
    assert str(step) in dice_shown_at()
    expect(page.locator("[data-says]")).to_contain_text(story)

    page.wait_for_url(f"**/{step + 1}")
    page.reload()
    at_step(page, step + 1)


def test_the_replay_is_steered_by_keyboard_alone(device, server):
    page, record = device("desktop"), sample("ice-pond")
    last = review.review(json.dumps(record).encode()).steps
    open_file(page, server, record)
    page.get_by_role("button", name="Watch").press("Enter")
    at_step(page, 0)
    for key, step in [
        ("Enter", 1),
        ("ArrowRight", 2),
        ("ArrowLeft", 1),
        ("End", last),
        ("Enter", last),
        ("Home", 0),
    ]:
        page.keyboard.press(key)
        at_step(page, step)
    page.get_by_role("slider").fill(str(review.WINDOW - 2))
    at_step(page, review.WINDOW - 2)
    page.get_by_label("Play", exact=True).press("Enter")
    at_step(page, last)
    expect(page.get_by_label("Play", exact=True)).to_be_focused()


def test_a_broken_file_says_why_and_a_mended_one_is_saved_again_and_played_on(device, server, console_errors):
    page, record = device("phone"), sample("ice-pond")
    record["moves"] = record["moves"][:12]
    page.goto(f"{server.url}/#/review")
    for data, why in [
        (json.dumps({**record, "moves": ["place z9"]}).encode(), "Move 1, “place z9”"),
        (b" " * (9 << 20), "8,192"),
    ]:
        pick(page, data)
        expect(page.get_by_role("alert").filter(has_text="<b>game.json")).to_contain_text(why)
    assert_fit_for_a_child(page)
    console_errors.expect("422")

    pick(page, json.dumps(record, ensure_ascii=False).encode("utf-16"))
    with page.expect_download() as saving:
        page.get_by_label("Save").tap()
    assert saving.value.suggested_filename == "ulov-ice-Оля-Max.json"
    assert json.loads(Path(saving.value.path()).read_text("utf-8"))["moves"] == record["moves"]

    page.get_by_role("button", name="Go on playing").tap()
    assert wait_for_turn(page)
    code = code_of(page)
    assert page.request.get(f"{server.url}/api/rooms/{code}/record").json()["moves"] == record["moves"]


def test_a_lost_connection_leaves_the_replay_where_it_was(device, server, console_errors):
    page = device()
    open_file(page, server, sample("jelly-exact"))
    page.get_by_role("button", name="Watch").tap()
    at_step(page, 0)
    page.route("**/window*", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        page.get_by_label("To the end").tap()
    expect(page.get_by_role("slider")).to_have_value("0")
    page.unroute("**/window*")
    page.get_by_label("To the end").tap()
    page.wait_for_selector("[data-replay]:not([data-replay='0'], [data-busy])")
    console_errors.expect("ERR_FAILED")
