"""Playing by link, between browsers that share nothing."""

import json
from contextlib import contextmanager
from itertools import count, cycle
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.driving import (
    NEXT_TAP,
    OVER,
    ROBOT,
    button,
    code_of,
    downloaded,
    open_room,
    own_editions,
    people,
    says,
    short_edition,
)
from tests.browser.engines import ENGINES, PlaywrightGlass
from tests.browser.facts import facts_of, with_children
from tests.browser.links import SEND, SHARE_SHEET, play_turn, send, take_turn
from tests.browser.static import READY, file_server
from tests.browser.tour import start, stop_painting, tap_next, visit
from ulov.cli.site import write_site
from ulov.links.game import GameLink

OLYA, GRANDMA = people(1)[0], {"name": "Бабуся", "device": 1}
TABLE = "main[data-room]:not([data-rev^='-']):not([data-rev='0'])"


def link_after_turn(glass):
    """Taps what the hand points at, of which the last is Send."""
    glass.run(f"void (() => {{ window.shared = null; {SHARE_SHEET} }})()")
    for _ in range(60):
        glass.until(f"window.shared || document.querySelector({json.dumps(f'{NEXT_TAP}, {SEND}')})")
        if shared := glass.run("window.shared"):
            return shared["text"]
        tap_next(glass, f"{NEXT_TAP}, {SEND}")
    raise AssertionError("no link is sent")


@pytest.mark.parametrize("engine", ["chromium", "firefox", "webkit"])
def test_each_game_is_played_to_its_end_from_a_static_host_and_one_browser_forgets_all(
    engine, device, built_page, tmp_path, is_soak
):
    """Each of Grandma's turns starts a browser and an engine, so slow ones play the ice only in a soak."""
    profiles = (tmp_path / f"profile-{number}" for number in count())

    @contextmanager
    def new_browser():
        (folder := next(profiles)).mkdir()
        if engine == "chromium":
            with device().context as context:
                yield PlaywrightGlass(context.pages[0])
        else:
            with ENGINES[engine](folder) as glass:
                yield glass
                glass.check()

    write_site(built_page / "app", tmp_path / "host/ulov")
    with file_server(tmp_path / "host") as host, new_browser() as hers:
        start(hers, f"{host}/ulov/", ready=READY, turns=2)
        for game in ("ice", "jelly") if is_soak or engine == "chromium" else ("jelly",):
            visit(hers, f"new/{game}/own-{game}/far", "footer [data-suggested]")
            hers.run("[...document.querySelectorAll('footer button')].pop().click()")
            while not GameLink.unseal(link := link_after_turn(hers)).record.replay().is_over:
                assert link.startswith(f"{host}/ulov/#/open/game.")
                with new_browser() as grandmas:
                    grandmas.open(link)
                    stop_painting(grandmas)
                    grandmas.wait_for(TABLE)
                    link = link_after_turn(grandmas)
                hers.run(f"void (location.href = {json.dumps(link)})")
                hers.until("!document.querySelector('[data-awaiting]')")
                if GameLink.unseal(link).record.replay().is_over:
                    break
            hers.wait_for(f"{OVER} [data-decided] [data-won]")
            assert GameLink.unseal(link).record.game.kind.name == game


def test_a_catch_reaches_each_childs_aquarium_once_and_the_start_page_says_whose_turn_it_is(device, server):
    hers = with_children(device("phone"), {"id": "olya", "name": "Оля"})
    cousins = with_children(device("phone"), {"id": "max", "name": "Max", "colour": "teal"})
    own_editions(hers, short_edition("jelly", 6))
    hers.goto(f"{server.url}/#/new/jelly/own-jelly/far")
    hers.tap("[data-seat='1']")
    hers.get_by_label("Name").fill("<b>Max")
    button(hers, "Done").tap()
    button(hers, "Play").tap()
    play_turn(hers)
    expect(hers.locator("[data-awaiting]")).to_contain_text("Send this to <b>Max!")
    assert_fit_for_a_child(hers)
    button(hers, "Cheer").tap()
    button(hers, "Hugs!").tap()
    link = send(hers)["text"]
    hers.goto(f"{server.url}/#/")
    expect(hers.locator("[data-saved]")).to_contain_text("Next: <b>Max")

    cousins.goto(link)
    cousins.get_by_role("radio", name="Max").tap()
    cousins.wait_for_selector("[data-sprite='common/cheer-heart']")
    # That tap has lifted his cover too.
    cousins.wait_for_selector("main[data-you='1']")
    link = take_turn(cousins)
    for page in (hers, cousins, hers, cousins):
        page.goto(link)
        page.wait_for_selector("[data-cover]")
        assert page.locator("main[data-you]").count() == 0
        page.reload()
        link = take_turn(page)
    hers.goto(link)
    hers.wait_for_selector("[data-decided]")
    scores = GameLink.unseal(link).record.replay().scores
    kept = facts_of(hers, "olya", "catches"), facts_of(cousins, "max", "catches")
    assert [[len(letters) for letters in facts.values()] for facts in kept] == [[score] for score in scores]
    hers.wait_for_function("() => JSON.parse(localStorage['ulov.server-rooms']).data.length === 1")


def test_an_old_link_her_own_one_a_cut_one_and_a_turn_played_twice_are_each_told(device, server):
    hers, grandmas, elsewhere = device(), device(), device()
    open_room(hers, server.url, game="ice", edition="pond", seats=[OLYA, ROBOT, GRANDMA])
    first = take_turn(hers)
    says(hers, "link-sent-prompt")
    hers.goto(first)
    says(hers, "link-send-prompt")
    # It has gone all the same, so the answer can be pasted.
    expect(button(hers, "Paste the answer")).to_be_visible()

    answer = take_turn(grandmas, f"{first}?utm_source=chat")
    grandmas.reload()
    says(grandmas, "link-sent-prompt")
    elsewhere.goto(first)
    elsewhere.wait_for_selector(NEXT_TAP)
    elsewhere.locator("[data-hole=a1]").tap()
    elsewhere.wait_for_selector(SEND)
    other_answer = send(elsewhere)["text"]
    assert other_answer != answer

    hers.goto(answer[:-9])
    says(hers, "error-link-damaged")
    button(hers, "Paste a link").tap()
    hers.get_by_role("textbox").fill(f"Бабуся: here you are! <{answer}> Kisses")
    hers.keyboard.press("Enter")
    hers.wait_for_selector(f"{TABLE}[data-turn='0']")
    newest = code_of(hers)
    for link, said, way in (
        (first, "link-old", "Open the newest"),
        (other_answer, "link-forked", "Keep our game"),
    ):
        hers.goto(link)
        says(hers, said)
        button(hers, way).tap()
        assert code_of(hers) == newest

    last = take_turn(hers)
    button(hers, "Other ways to send").tap()
    button(hers, "Бабуся plays at this screen").tap()
    hers.wait_for_selector(f"{TABLE}[data-you='2']")
    hers.goto(take_turn(grandmas, last))
    hers.wait_for_selector(f"{TABLE}[data-you='0']")


def test_a_link_brings_back_neither_a_childs_old_name_nor_a_child_who_was_deleted(device, server):
    hers, grandmas = with_children(device(), {"id": "olya", "name": "Оля"}), device()
    open_room(hers, server.url, game="ice", edition="pond", seats=[OLYA, GRANDMA])
    answer = take_turn(grandmas, take_turn(hers))
    hers.goto(f"{server.url}/#/family")
    button(hers.locator("[data-child=olya]"), "Change").tap()
    hers.get_by_label("Name").fill("Ольга")
    hers.keyboard.press("Enter")
    hers.goto(answer)
    expect(hers.locator(TABLE)).to_contain_text("Ольга")
    link = take_turn(hers)
    assert GameLink.unseal(link).record.names == ("Ольга", "Бабуся")

    answer = take_turn(grandmas, link)
    hers.goto(f"{server.url}/#/family")
    button(hers, "Delete: Ольга").tap()
    hers.get_by_label("For a grown-up").fill("56")
    button(hers, "Delete for good").tap()
    expect(hers.get_by_text("Deleted: Ольга").first).to_be_attached()
    hers.goto(answer)
    hers.wait_for_selector(TABLE)
    expect(hers.locator(TABLE)).not_to_contain_text("Ольга")


def test_again_leads_to_the_next_game_if_its_link_has_come_already(device, server):
    hers, grandmas = device(), device()
    open_room(hers, server.url, game="ice", edition=short_edition("ice", 2), seats=[OLYA, GRANDMA])
    link, pages = take_turn(hers), cycle([grandmas, hers])
    while not GameLink.unseal(link).record.replay().is_over:
        (last := next(pages)).goto(link)
        last.wait_for_selector(NEXT_TAP)
        play_turn(last)
        if last.locator(OVER).count():
            expect(last.locator(OVER)).to_contain_text("so that everybody sees how it ended")
        link = send(last)["text"]
    other = next(pages)
    button(last, "Again!").tap()
    last.wait_for_selector(NEXT_TAP)
    other.goto(take_turn(last))
    other.wait_for_selector(NEXT_TAP)
    begun = code_of(other)
    other.goto(link)
    button(other, "Again!").tap()
    other.wait_for_selector(NEXT_TAP)
    assert code_of(other) == begun


def test_a_game_that_came_in_the_familys_file_is_replaced_by_its_next_link(device, server, tmp_path):
    hers, new_tablet, grandmas = with_children(device(), {"id": "olya", "name": "Оля"}), device(), device()
    open_room(hers, server.url, game="ice", edition="pond", seats=[GRANDMA, OLYA])
    link = send(hers)["text"]
    for page in (hers, new_tablet):
        page.goto(f"{server.url}/#/family")
    new_tablet.set_input_files("input[type=file]", downloaded(hers, "Save everybody as a file", tmp_path))
    button(new_tablet, "Bring in").tap()
    expect(new_tablet.get_by_role("dialog")).to_have_count(0)

    grandmas.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw Error() } })")
    grandmas.goto(link)
    grandmas.wait_for_selector(NEXT_TAP)
    assert "does not let Ulov save" not in grandmas.text_content("body")
    new_tablet.goto(take_turn(grandmas))
    new_tablet.wait_for_selector(NEXT_TAP)
    new_tablet.wait_for_function("() => JSON.parse(localStorage['ulov.server-rooms']).data.length === 1")


def test_with_no_share_sheet_a_link_is_copied_and_one_that_is_too_long_goes_as_a_file(
    device, server, tmp_path
):
    hers, grandmas = device(permissions=["clipboard-read", "clipboard-write"]), device()
    open_room(hers, server.url, game="jelly", seats=[GRANDMA, OLYA])
    button(hers, "Other ways to send").tap()
    hers.get_by_label("The address of a site").fill("family.example.org/ulov/")
    button(hers, "Copy the link").tap()
    says(hers, "link-sent-prompt")
    button(hers, "Close").tap()
    hers.evaluate("navigator.clipboard.writeText('')")
    button(hers, "Send again").tap()
    hers.get_by_text("Paste it into a message").first.wait_for()
    assert hers.evaluate("navigator.clipboard.readText()").startswith(
        "https://family.example.org/ulov/#/open/game.1."
    )

    rng = Random(1)
    names = ["".join(chr(rng.randrange(0x4E00, 0x9000)) for _ in range(30)) for _ in range(13)]
    cards = {key: {"name": names.pop(), "count": 1, "effect": "steal"} for key in "abcdefgh"}
    sea = {colour: [rng.randint(1, 48) for _ in range(100)] for colour in ("pink", "blue")}
    edition = short_edition("jelly") | {"format": 2, "cards": cards, "jellyfish": sea}
    open_room(hers, server.url, game="jelly", edition=edition, seats=[GRANDMA, *({"name": n} for n in names)])
    file = downloaded(hers, "Send", tmp_path)
    assert len(file.read_text("utf-8")) > 2000
    grandmas.goto(f"{server.url}/#/open")
    grandmas.set_input_files("input[type=file]", file)
    grandmas.wait_for_selector("[data-cover]")
