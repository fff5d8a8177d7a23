"""What `ulov site` writes: the one file, opened from the disk with no server at all, and the kits."""

import re
import subprocess
import sys
from contextlib import ExitStack
from io import BytesIO

import pytest
from filelock import FileLock
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.checks import assert_fit_for_a_child, controls_of_start_page
from tests.browser.driving import (
    AT_REST,
    NEXT_TAP,
    OVER,
    TABLE,
    behind_the_door,
    button,
    downloaded,
    follow_the_hand,
    make_moves,
    rev_of,
    wait_for_turn,
)
from tests.browser.engines import ENGINES
from tests.browser.static import READY, file_server, start_game
from tests.browser.tank import visit_aquarium
from tests.browser.tour import press, start, tap_next, visit


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """Written once for all the workers of a run."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    folder = shared / "Мій Улов"
    with FileLock(shared / "site.lock"):
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "ulov", "site", folder], check=True)
    return folder


def first_page_of(pdf):
    return PdfReader(BytesIO(pdf.read_bytes())).pages[0].extract_text()


def test_the_one_file_plays_prints_and_goes_on_after_the_browser_is_closed(own_browser, site, tmp_path):
    file = site / "Ulov.html"
    assert file.stat().st_size < 14_000_000
    with own_browser() as page:
        page.context.set_offline(True)
        fetched = []
        page.context.on("request", lambda request: fetched.append(request.url))
        page.goto(file.as_uri())
        page.wait_for_selector("[data-road=file]")
        assert_fit_for_a_child(page)
        page.tap("[data-game=jelly]")
        button(page, "Print").tap()
        page.get_by_role("radio", name="Українська").check()
        assert "Швидкі лови" in first_page_of(downloaded(page, "Make the PDF", tmp_path))
        page.keyboard.press("Escape")
        page.locator("button.add").tap()
        button(page, "Done").tap()
        page.reload()
        expect(page.locator("[data-seat]")).to_have_count(3)
        page.goto(f"{file.as_uri()}#/lab/teacher/5-7")
        page.locator("[data-second-language]").get_by_role("radio", name="Polski").check()
        sheet = first_page_of(downloaded(page, re.compile("^Worksheets"), tmp_path))
        assert "Will it happen?" in sheet and "Czy to się zdarzy?" in sheet
        start_game(page, file.as_uri(), "ice", "pond", robot="Professor")
        make_moves(page, 4)
        rev = rev_of(page)
        assert {url for url in fetched if not url.startswith(("data:", "blob:"))} == {file.as_uri()}
    with own_browser() as page:
        page.context.set_offline(True)
        page.goto(file.as_uri())
        page.tap("[data-saved]")
        assert wait_for_turn(page) and rev_of(page) == rev
        follow_the_hand(page)
        page.wait_for_selector("[data-decided]")
        visit_aquarium(page, file.as_uri())


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_other_engines_play_the_one_file_and_keep_its_game(engine, site, tmp_path):
    url, rev = (site / "Ulov.html").as_uri(), f"document.querySelector('{TABLE}').dataset.rev"
    with ExitStack() as browser:
        glass = browser.enter_context(ENGINES[engine](tmp_path))
        start(glass, url)
        glass.wait_for("[data-road=file]")
        visit(glass, "new/jelly/own-jelly", "footer [data-suggested]")
        tap_next(glass, "footer [data-suggested]")
        glass.wait_for(NEXT_TAP)
        tap_next(glass)
        glass.until(f"{rev} > 1 && document.querySelector('{NEXT_TAP}')")
        left_at = glass.run(rev)
        if (
            engine == "firefox"
        ):  # A driven WebKit keeps nothing when it ends, so there only the page is closed.
            browser.close()
            glass = browser.enter_context(ENGINES[engine](tmp_path))
        glass.open(url)
        press(glass, "[data-saved]")
        glass.wait_for(AT_REST)
        assert glass.run(rev) == left_at
        while not glass.run(f"!!document.querySelector('{OVER}')"):
            glass.wait_for(f"{NEXT_TAP}, {OVER}")
            tap_next(glass)
        glass.check()


def test_a_browser_that_saves_nothing_is_named_before_play_and_still_plays(device, site, tmp_path):
    strict = b"IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
    file = tmp_path / "Ulov.html"
    file.write_bytes((site / "Ulov.html").read_bytes().replace(b'id="worker">', b'id="worker">' + strict))
    page = device("phone")
    page.goto(file.as_uri())
    expect(page.locator("[data-road=unsaved]")).to_contain_text("games end when the page closes")
    start_game(page, file.as_uri(), "jelly", "quick")
    make_moves(page, 6)
    page.evaluate("location.hash = '#/'")
    page.wait_for_selector("[data-saved]")
    assert controls_of_start_page(page) == 8


def test_a_file_that_was_cut_short_says_so(device, site, tmp_path):
    file = tmp_path / "Ulov.html"
    file.write_bytes((site / "Ulov.html").read_bytes()[:-1_000_000])
    page = device()
    page.goto(file.as_uri())
    expect(page.locator("[data-road=cut]")).to_contain_text("may not have arrived whole")


def test_a_site_has_the_one_file_and_its_app_prints_on_the_road(device, site, tmp_path, console_errors):
    page = device()
    with file_server(site.parent) as host:
        page.goto(f"{host}/{site.name}/")
        page.wait_for_selector(READY)
        page.tap("[data-grown-ups]")
        assert (
            downloaded(page, "Ulov as one file", tmp_path).read_bytes() == (site / "Ulov.html").read_bytes()
        )
    page.goto(f"{host}/{site.name}")  # With the host gone, and no slash.
    behind_the_door(page, "Workshop").tap()
    page.tap("[data-start=ice-classic]")
    button(page, "Print and share").tap()
    button(page, "Print").tap()
    expect(page.get_by_role("dialog").last).to_contain_text("Your own game is printed by the Ulov program")
    page.get_by_role("radio", name="Little pond").check()
    assert "A kit for tonight" in first_page_of(downloaded(page, "Make the PDF", tmp_path))
    expect(page.get_by_role("radio", name="One part")).to_have_count(0)
    page.get_by_role("radio", name=re.compile("^The full kit")).check()
    expect(page.get_by_role("dialog").last).to_contain_text("Need only one part?")
    cover = first_page_of(downloaded(page, "Make the PDF", tmp_path))
    assert "Little pond" in cover and "Need only one part?" in cover
    page.get_by_role("radio", name="Українська").check()
    button(page, "Make the PDF").tap()
    expect(page.get_by_role("dialog").last).to_contain_text("This PDF is not on the device yet")
    console_errors.allow("404", "net::ERR")


def test_the_served_page_offers_the_one_file_with_its_kits(device, server, tmp_path, monkeypatch, is_soak):
    """`site` draws every kit, so outside a soak the server draws only the one that is asked for."""
    kit = "ice-pond-small-en-a4.pdf"
    if not is_soak:
        monkeypatch.setattr("ulov.server.takeaway.ready_kits", lambda: [kit])
    page = device()
    page.goto(f"{server.url}/#/grown-ups")
    file = downloaded(page, "Ulov as one file", tmp_path)
    page.goto(f"{file.as_uri()}#/new/ice/pond")
    button(page, "Print").tap()
    assert "Little pond" in first_page_of(downloaded(page, "Make the PDF", tmp_path))
    page.keyboard.press("Escape")
    button(page, "Play").tap()
    assert wait_for_turn(page)
    # Only an earlier version of itself is overwritten.
    (notes := tmp_path / "notes.HTML").write_text("ours")
    done = subprocess.run([sys.executable, "-m", "ulov", "site", notes], capture_output=True)
    assert (done.returncode, notes.read_text()) == (1, "ours")
