"""The probability lab, as a child, a teacher and a screen reader meet it."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import axe_violations, layout_faults
from tests.browser.clock import stop_animations
from tests.browser.driving import TELEVISION, says
from tests.browser.voice import with_a_voice
from tests.browser.voyaging import with_a_child

SUGGESTED = "[data-suggested]"
MAIN = "[data-main]"

LOOK = """() => {
    const next = document.querySelector('[data-suggested]');
    if (location.hash === '#/voyage') return { isOver: true };
    if (!next) return null;
    const box = (element) => element.getBoundingClientRect();
    const bubble = document.querySelector('[data-says] .bubble');
    const [words, stage, target] = [bubble, document.querySelector('.stage'), next].map(box);
    return {
        says: document.querySelector('[data-says]').dataset.says,
        isSpoken: spoken.includes(bubble.querySelector('p').textContent),
        isWhole: words.top >= 0 && words.bottom <= innerHeight
            && (words.bottom <= stage.top || words.top >= stage.bottom),
        spills: [...document.querySelectorAll('.board img')].some((picture) => {
            const [inner, outer] = [picture, picture.closest('.board')].map(box);
            return inner.bottom > outer.bottom || inner.right > outer.right;
        }),
        spot: [target.x + target.width / 2, target.y + target.height / 2],
    };
}"""


@pytest.fixture
def visit(device, server):
    def open_lab(place, *options, **more):
        page = device(*options, **more)
        with_a_child(with_a_voice(page))
        page.goto(f"{server.url}/#/lab/{place}")
        page.wait_for_selector("main h1", state="attached")
        return page

    return open_lab


def follow_the_turtle(page, until=None, checks=None):
    """Taps where the hand would point, to the end or until a line is said. Gives the lines heard."""
    heard = []
    for _ in range(80):
        seen = page.wait_for_function(LOOK).json_value()
        if seen.get("isOver"):
            return heard
        says = seen["says"]
        assert (seen["isSpoken"], seen["isWhole"], seen["spills"]) == (True, True, False), says
        assert layout_faults(page) == [], says
        if says not in heard and says in (checks or {}):
            checks[says](page)
        heard.append(says)
        if says == until:
            return heard
        page.touchscreen.tap(*seen["spot"])
    raise AssertionError(f"the story does not end: {heard}")


def is_accessible(page):
    assert axe_violations(page) == []


def table_of(page):
    rows = page.locator("tbody tr").evaluate_all("rows => rows.map((row) => row.innerText.split('\\t'))")
    return [[float(cell.replace(",", "")) for cell in row] for row in rows]


@pytest.mark.parametrize(
    ("name", "size", "language", "checked"),
    [
        ("seven", "phone", "ru", ["lab-seven-find-seven", "lab-seven-moral"]),
        ("more", "sideways", "uk", ["lab-contest-ten", "lab-contest-best"]),
        ("due", "desktop", "ru", ["lab-due-result"]),
        ("exact", "tablet", "uk", ["lab-exact-pick"]),
        ("torn", TELEVISION, "en", ["lab-contest-ask"]),
    ],
)
def test_a_child_who_cannot_read_finishes_an_experiment(visit, name, size, language, checked):
    page = visit(name, size, language)
    heard = follow_the_turtle(page, checks=dict.fromkeys(checked, is_accessible))
    assert set(checked) <= set(heard)
    assert heard[-1] == f"lab-{name}-moral"
    expect(page.locator("[data-stop]:has([data-stars='1'])")).to_have_attribute("data-stop", f"lab-{name}")


def test_a_finding_follows_the_faces_of_the_die_and_not_ten_lucky_throws(visit):
    page = visit("sure", "phone")
    six = {"dice": [6], "total": 6, "hit": True, "counted": [0], "torn": []}
    page.route("**/api/lab/throws", lambda route: route.fulfill(json=[six] * 10), times=1)

    def shows(size, faces_that_catch):
        def check(page):
            expect(page.get_by_label(f"A jellyfish of size {size}")).to_be_visible()
            expect(page.locator("[data-jar=true]")).to_have_count(faces_that_catch)

        return check

    checks = {
        "lab-sure-count": shows(4, 10),
        "lab-sure-finding-sometimes": shows(4, 3),
        "lab-sure-finding-always": shows(1, 6),
        "lab-sure-finding-never": shows(7, 0),
        "lab-sure-moral": is_accessible,
    }
    assert checks.keys() <= set(follow_the_turtle(page, checks=checks))
    page.wait_for_selector("[data-stop=lab-sure] [data-stars='1']")
    assert axe_violations(page) + layout_faults(page) == []


def test_by_keyboard_a_race_that_twelve_wins_is_called_rare_and_seven_still_has_more_ways(visit):
    page = visit("seven")
    twelve = {"dice": [6, 6], "total": 12, "hit": True, "counted": [0, 1], "torn": []}
    page.route("**/api/lab/throws", lambda route: route.fulfill(json=[twelve] * 100))

    def press(keys, then):
        for key in keys.split():
            page.keyboard.press(key)
        says(page, then)
        assert page.evaluate("document.activeElement !== document.body"), then

    says(page, "lab-seven-meet")
    page.focus(MAIN)
    press("Enter", "lab-seven-ask")
    press("Enter Tab Tab Tab Enter", "lab-seven-faster")
    press("Enter", "lab-seven-result")
    expect(page.locator("[data-says]")).to_contain_text("Sevens: 0. Twelves: 100. What a rare race!")
    press("Enter", "lab-seven-find-twelve")
    press("Enter", "lab-seven-other")
    press("ArrowDown ArrowRight " * 5 + "Enter", "lab-seven-find-seven")
    press("ArrowUp " * 5 + "Enter " + "ArrowDown ArrowLeft Enter " * 5, "lab-seven-found")
    press("Enter", "lab-seven-moral")
    expect(page.locator("[data-says]")).to_contain_text("Surprise! 7 has six ways")


def test_the_free_lab_counts_every_throw_and_compares_the_guess_with_the_exact_chance(visit):
    page = visit("free", "sideways")
    page.get_by_label("Torn net").check()
    page.get_by_label("Size: less").tap()
    is_accessible(page)
    heard = follow_the_turtle(page, "lab-free-verdict-close", {"lab-free-guess": is_accessible})
    assert heard.index("lab-free-guess") < heard.index("lab-free-throw")
    expect(page.locator("[data-chance]")).to_have_attribute("aria-label", "The chance is 61% (11/18)")
    is_accessible(page)

    page.locator("[data-times='1']").tap()
    page.wait_for_selector("[data-says^=lab-free-one]")
    totals, seen, caught, expected = zip(*table_of(page), strict=True)
    assert (totals, sum(seen)) == (tuple(range(2, 13)), 1112)
    assert expected == pytest.approx([1112 * (6 - abs(7 - total)) / 36 for total in totals], abs=0.06)
    assert (caught[:4], caught[6:]) == ((0, 0, 0, 0), seen[6:])
    assert 0 < caught[5] < seen[5]
    is_accessible(page)


def test_a_lost_connection_costs_no_throws_and_a_tap_skips_the_tumbling(visit, console_errors):
    page = visit("free/exact/8/28", "phone", speed="slow")
    follow_the_turtle(page, "lab-free-throw")
    page.route("**/api/lab/throws", lambda route: route.abort(), times=1)
    page.locator("[data-times='10']").tap()
    says(page, "error-no-connection")
    console_errors.expect("ERR_FAILED")
    stop_animations(page)
    page.locator(MAIN).tap()
    page.wait_for_selector(".rolling", state="attached")
    page.get_by_label("Skip").tap()
    says(page, "lab-free-tally")
    assert sum(row[1] for row in table_of(page)) == 10


def test_a_teacher_opens_an_experiment_from_her_lesson_and_comes_back_to_her_place(visit):
    page = visit("teacher/8-10", "phone")
    expect(page.get_by_text("have not been tried in a class")).to_be_visible()
    expect(page.get_by_text("27–30 min")).to_be_attached()
    assert axe_violations(page) + layout_faults(page) == []

    with page.expect_download() as saving:
        page.get_by_role("button", name="Worksheets").tap()
    assert saving.value.path().read_bytes().startswith(b"%PDF")

    page.get_by_role("button", name="The sleepy six").tap()
    says(page, "lab-due-meet")
    page.get_by_label("Back").tap()
    expect(page.get_by_role("button", name="The sleepy six")).to_be_focused()
    page.locator("[data-to='new/jelly/torn']").tap()
    expect(page.get_by_role("radio", name="Torn net")).to_be_checked()
