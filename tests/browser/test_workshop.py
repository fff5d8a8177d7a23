"""Making an edition of each game, trying it, playing it and taking it away."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_at_every_size, assert_fit_for_a_child
from tests.browser.driving import (
    OVER,
    behind_the_door,
    button,
    downloaded,
    follow_the_hand,
    own_editions,
    short_edition,
    wait_for_turn,
)
from tests.browser.links import send
from tests.browser.static import READY
from tests.browser.watching import holding
from ulov.links.envelope import seal

LARGEST = Path(__file__).parents[1] / "data/editions"
TRIED = "[data-tryout=over]"


def start_from(page, url, edition):
    page.goto(f"{url}/#/workshop")
    page.tap(f"[data-start={edition}]")
    page.wait_for_selector("[data-faults]")


def choose(page, name):
    page.get_by_role("radio", name=name).check()


def field(page, name):
    return page.get_by_role("textbox", name=name)


def tap_places(page, *places):
    for place in places:
        page.tap(f"[data-place={place}]")


def board_of(page):
    labels = page.locator("[role=row]").evaluate_all(
        "rows => rows.map(row => [...row.children].map(place => place.textContent.trim() || '.').join(''))"
    )
    return " ".join(labels)


def close_dialog(page):
    page.get_by_role("dialog").last.get_by_role("button", name="Close").tap()


def complains(page, *faults):
    """Waits until just these faults are shown. An earlier draft's stay until the engine answers."""
    expect(page.get_by_role("alert")).to_have_text([re.compile(re.escape(fault)) for fault in faults])


def exported(page, folder):
    """The edition as `ulov check` reads it from its file."""
    button(page, "Print and share").tap()
    path = downloaded(page, "Save as a file", folder)
    close_dialog(page)
    command = [sys.executable, "-m", "ulov", "check", str(path), "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def try_it(page):
    button(page, "Try it").tap()
    page.wait_for_selector(TRIED)
    expect(page.get_by_role("dialog")).to_contain_text("Done! Games: 300")
    expect(page.get_by_role("img", name="probably between")).to_have_count(4)


def play_it(page, name):
    button(page, "Play").tap()
    expect(page.get_by_role("radio", name=name)).to_be_checked()
    with page.expect_request("**/api/rooms") as opening:
        button(page, "Play").tap()
    follow_the_hand(page)
    expect(page.locator(OVER)).to_be_attached()
    return opening.value.post_data_json["edition"]


def open_file(page, name, data):
    page.set_input_files("input[type=file]", {"name": name, "mimeType": "text/plain", "buffer": data})


def test_a_sea_is_painted_tried_exported_and_played(device, server, tmp_path):
    page, name = device(), 'Олин "ставок" \\ #1'
    page.goto(server.url)
    behind_the_door(page, "Workshop").tap()
    page.tap("[data-start=ice-pond]")
    field(page, "Name").fill(name)
    button(page, "Clear").tap()
    complains(page, "Board: every player needs a floe")
    tap_places(page, "a1", "b1", "a2")
    choose(page, "New floe")
    tap_places(page, "c1", "b2", "c2", "f6")
    choose(page, "Fish")
    field(page, "A full tub").fill("3")
    button(page, "Big fish: more").tap()
    choose(page, "Dice")
    page.get_by_role("button", name="Face 1").last.tap()
    choose(page, "Crystal")
    button(page, "Done").tap()
    try_it(page)
    assert_fit_for_a_child(page)
    close_dialog(page)

    edition = exported(page, tmp_path)
    assert "".join(edition["board"].split()).replace(".", "") == "AABABBC"
    assert (edition["name"], edition["fish"]["goal"]) == (name, 3)
    assert edition["dice"]["blue"][0].startswith("crystal")
    assert play_it(page, "Олин") == edition


def test_a_hunt_is_made_tried_exported_and_played(device, server, tmp_path):
    page = device("phone")
    start_from(page, server.url, "jelly-quick")
    for colour in ("Pink", "Blue", "Green", "Yellow"):
        choose(page, colour)
        button(page, "Take this colour out").tap(force=True)
    complains(page, "Jellyfish: there must be 1 to 200")
    choose(page, "Purple")
    for size in (4, 2, 9, 3):
        button(page, f"Add size {size}").tap()
    button(page, "Let go: purple jellyfish, size 9").tap()
    field(page, "Nets").fill("20")
    choose(page, "Cards")
    button(page, "Chest: more").tap()
    choose(page, "Tracks")
    button(page, "Space 1: more").first.tap()
    choose(page, "Catching")
    choose(page, "Torn net")
    try_it(page)
    close_dialog(page)

    edition = exported(page, tmp_path)
    assert (edition["jellyfish"], edition["nets"]) == ({"purple": [2, 3, 4]}, {"purple": 20})
    assert (edition["catch"], edition["actions"]["supply"], edition["tracks"]["draw"][0]) == ("torn", 1, 3)
    assert play_it(page, "My game 1") == edition


def test_a_broken_draft_says_why_survives_a_reload_and_is_mended_by_keyboard(device, server):
    page = device(language="uk")
    start_from(page, server.url, "ice-pond")
    page.focus("[data-place=a1]")
    for key in ("Enter", "ArrowRight", "Space", "ArrowRight", "Space", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    assert board_of(page).startswith("M.MBCC ")
    choose(page, "Рибки")
    field(page, "Малі рибки").fill("999")
    field(page, "Повне відерце").fill("")
    page.reload()

    complains(page, "Малі рибки: ", "Повне відерце: ")
    expect(page.get_by_role("img", name="Треба виправити")).to_have_count(2)
    assert_fit_for_a_child(page)
    with holding(page, "**/workshop/check") as check_is_held:
        field(page, "Малі рибки").fill("9")
        field(page, "Повне відерце").fill("5")
        button(page, "Грати").press("Enter")
        check_is_held()
        complains(page, "Малі рибки: ", "Повне відерце: ")
    complains(page, "Поле: крижина")

    broken = board_of(page)
    button(page, "Розмір поля").press("Enter")
    for name in ["Висота: більше"] + ["Ширина: менше"] * 5 + ["Ширина: більше"]:
        button(page, name).press("Enter")
    assert_fit_for_a_child(page)
    button(page, "Готово").press("Enter")
    assert board_of(page) == "M. AA DD DD GG GG JJ JJ .."
    for _ in range(7):
        page.keyboard.press("Control+z")
    assert board_of(page) == broken
    page.press("[data-place=c1]", "Enter")
    button(page, "Зберегти").press("Enter")
    expect(button(page, "Збережено")).to_be_visible()

    mended = board_of(page)
    button(page, "Очистити").press("Enter")
    button(page, "Повернути збережений набір").press("Enter")
    assert board_of(page) == mended


def test_a_file_is_opened_printed_offered_to_a_guest_and_thrown_away(
    device, server, tmp_path, console_errors
):
    page = device()
    page.goto(f"{server.url}/#/workshop")
    open_file(page, "broken.toml", b'format = 1\nname = "Oops')
    complains(page, "Line 2 is not valid TOML")
    console_errors.expect("422")
    close_dialog(page)
    open_file(page, "notepad.toml", (LARGEST / "ice-largest.toml").read_text("utf-8").encode("utf-16"))
    expect(page.get_by_role("gridcell")).to_have_count(26 * 26)
    assert page.locator("[data-place=z26]").bounding_box()["height"] >= 44

    button(page, "Print and share").tap()
    button(page, "Invite others to play").tap()
    expect(page.locator("[data-seat='1']")).to_contain_text("Guest")
    button(page, "Print").tap()
    choose(page, "A worksheet")
    choose(page, "Letter")
    assert_fit_for_a_child(page)
    pdf = downloaded(page, "Make the PDF", tmp_path)
    assert (pdf.name, pdf.read_bytes()[:5]) == ("ulov-ice-the-largest-sea-worksheet-en-letter.pdf", b"%PDF-")
    close_dialog(page)
    button(page, "Play").tap()
    page.wait_for_selector("[data-lobby]", state="attached")

    page.goto(f"{server.url}/#/workshop")
    for answer, left in (("Keep it", 1), ("Throw away", 0)):
        button(page, "Throw away: The largest sea").tap()
        button(page, answer).tap()
        page.reload()
        page.wait_for_selector("[data-start]")
        expect(button(page, "Play: The largest sea")).to_have_count(left)


@pytest.mark.parametrize("edition", ["ice-classic", "jelly-classic"])
def test_every_tab_fits_every_screen(device, server, edition):
    page = device("phone", "ru")
    start_from(page, server.url, edition)
    for tab in page.get_by_role("radiogroup", name="Части игры").get_by_role("radio").all():
        tab.check()
        assert_fit_at_every_size(page)
    button(page, "Назад").tap()
    page.wait_for_selector("[data-start]")
    assert_fit_for_a_child(page)


def test_an_edition_goes_by_link_to_a_browser_that_has_never_seen_it(device, server, console_errors):
    maker, friend = device(), device("phone")
    own_editions(maker, short_edition("ice"))
    maker.goto(f"{server.url}/#/workshop/own-ice")
    button(maker, "Print and share").tap()
    link = send(maker)["text"]

    for guide in ("somebody has made a game for you", "You have this game already"):
        friend.goto(link)
        expect(friend.locator("[data-box]")).to_contain_text("Short")
        expect(friend.get_by_role("main")).to_contain_text(guide)
        button(friend, "Play").tap()
        expect(friend.get_by_role("radio", name="Short")).to_be_checked()

    friend.goto(f"{server.url}/#/open/{seal('edition', 1, short_edition('ice') | {'goal': 0})}")
    expect(friend.get_by_role("main").get_by_role("alert")).to_contain_text("goal")
    console_errors.expect("422")


def test_offline_the_workshop_works_and_shows_the_way_to_invite(device, server, tmp_path):
    page = device()
    page.goto(f"{server.url}/app/")
    page.wait_for_selector(READY)
    page.context.set_offline(True)
    behind_the_door(page, "Workshop").tap()
    page.tap("[data-start=ice-pond]")
    choose(page, "Fish")
    field(page, "A full tub").fill("0")
    complains(page, "A full tub: must be a whole number from 1")
    button(page, "A full tub: more").tap()
    button(page, "Try it").tap()
    expect(page.get_by_role("img", name="probably between")).to_have_count(4)
    close_dialog(page)

    button(page, "Print and share").tap()
    button(page, "On several devices").tap()
    expect(page.get_by_role("dialog").last).to_contain_text("Let other devices join")
    close_dialog(page)
    path = downloaded(page, "Save as a file", tmp_path)
    close_dialog(page)
    button(page, "Back").tap()
    open_file(page, path.name, path.read_bytes())
    button(page, "Play").tap()
    expect(page.get_by_role("radio", name="My game 2")).to_be_checked()
    button(page, "Play").tap()
    assert wait_for_turn(page)
