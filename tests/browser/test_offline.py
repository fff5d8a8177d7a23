"""The offline app, as `ulov site` writes it, with the real engine in Pyodide."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chance import digest_of
from tests.browser.checks import assert_fit_for_a_child
from tests.browser.driving import (
    AT_REST,
    OVER,
    TABLE,
    behind_the_door,
    button,
    downloaded,
    follow_the_hand,
    make_moves,
    open_room,
    own_editions,
    people,
    reload_in_mid_game,
    rev_of,
    says,
    short_edition,
    tap_suggested,
    wait_for_turn,
)
from tests.browser.links import link_after
from tests.browser.static import READY, WAKING, engine_held_back, file_server, start_game
from tests.browser.tank import visit_aquarium
from tests.browser.voyaging import go_on, in_phase, with_a_child
from ulov import load
from ulov.cli.site import entry_files, write_site
from ulov.takeaway.addresses import Addresses

SAVED_V1 = Path(__file__).parents[1] / "data/browser/indexeddb-1.json"
HOSTED_TABLE = "https://games.example/ulov/"


def ulov(*arguments):
    done = subprocess.run(
        [sys.executable, "-m", "ulov", *arguments, "--json"], capture_output=True, check=True
    )
    return json.loads(done.stdout)


def break_storage(page, how):
    """Changes IndexedDB inside the engine's worker, as a full disk or a strict browser does."""
    page.workers[0].evaluate(f"() => {{ {how} }}")


def visit_coach_lab_and_guided_game(page, url):
    start_game(page, url, "ice", "pond")
    button(page, "Give me a hint").tap()
    expect(page.locator("[data-says]")).to_contain_text("Start here")
    page.goto(f"{url}#/lab/free/torn/2/6")
    for line in ("choose", "guess", "guessed"):
        says(page, f"lab-free-{line}")
        page.locator("[data-suggested]").tap()
    page.locator("[data-times='1']").tap()
    expect(page.locator("[data-says^=lab-free-one]")).to_be_visible()
    with_a_child(page).goto(f"{url}#/voyage/ice-walk")
    page.reload()
    in_phase(page, "meet")
    go_on(page, "ask")
    page.tap("[data-hole=d2]")
    says(page, "voyage-why-ice-holes")
    page.goto(f"{url}#/voyage/fresh")
    says(page, "voyage-ask-hole")
    page.goto(f"{url}#/new/jelly")
    button(page, "Show me").tap()
    make_moves(page, 2)


@pytest.fixture
def site(tmp_path, built_page):
    app = built_page / "app"
    write_site(app, tmp_path / "host/family/ulov", entry_files(app, Addresses(table=HOSTED_TABLE)))
    assert "MPL-2.0" in (tmp_path / "host/family/ulov/THIRD-PARTY.txt").read_text("utf-8")
    return tmp_path / "host"


def test_both_games_are_played_with_no_server_after_the_browser_restarts(own_browser, site, tmp_path):
    with file_server(site) as host, own_browser() as page:
        url = f"{host}/family/ulov/"
        page.goto(url)
        page.wait_for_selector(READY)
        assert_fit_for_a_child(page)
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        page.evaluate("() => { window.open = (address) => (window.opened = address) }")
        behind_the_door(page, "On several devices").tap()
        button(page, "Play at the same time").tap()
        assert page.evaluate("window.opened") == HOSTED_TABLE
        page.get_by_role("dialog").get_by_role("button", name="Ice Fishing").tap()
        page.wait_for_url("**/#/new/ice/far")

    with own_browser() as page:
        page.goto(url)
        page.wait_for_selector(READY)
        own_editions(page, short_edition("ice"), short_edition("jelly"))
        for game in ("ice", "jelly"):
            start_game(page, url, game, f"own-{game}", robot="Professor")
            make_moves(page, 2)
            if game == "ice":  # Python takes seconds to start, and a later test reloads the other game.
                reload_in_mid_game(page)
            follow_the_hand(page)
            page.wait_for_selector("[data-decided]")
            won = [row.get_attribute("data-won") is not None for row in page.locator(f"{OVER} li").all()]

            button(page, "Look back").tap()
            page.wait_for_selector("[data-judged]")
            record = downloaded(page, "Save", tmp_path)
            assert json.loads(record.read_bytes())["bots"] == [None, "hard"]
            replayed = ulov("replay", str(record))
            assert replayed["over"]
            assert [seat in replayed["winners"] for seat in range(2)] == won

        page.goto(f"{url}#/games")
        expect(page.locator("[data-saved]")).to_have_count(2)
        visit_coach_lab_and_guided_game(page, url)
        visit_aquarium(page, url)
        page.goto(f"{url}#/")
        behind_the_door(page, "Settings").tap()
        page.get_by_role("radio", name="Українська").check()
        page.go_back()
        expect(page.locator(READY)).to_contain_text("Можна в дорогу")


def next_version(app, folder):
    """The built app with every file under a new name, as after a release."""
    shutil.copytree(app, folder)
    (folder / "assets").rename(folder / "next")
    entry, worker = folder / "index.html", folder / "service-worker.js"
    before = digest_of(entry)
    entry.write_bytes(entry.read_bytes().replace(b"assets/", b"next/"))
    after = digest_of(entry)
    worker.write_bytes(worker.read_bytes().replace(b"assets/", b"next/").replace(before, after))
    return folder


def test_an_update_waits_for_the_game_and_never_mixes_versions(device, site, built_page, tmp_path):
    def folders_used(page):
        used = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        return {name.split("/")[5] for name in used if name.endswith((".js", ".css"))} - {"age-check.js"}

    with file_server(site) as host:
        page, url = device(), f"{host}/family/ulov/"
        own_editions(page, short_edition("jelly"))
        start_game(page, url, "jelly", "own-jelly")
        make_moves(page, 1)
        write_site(next_version(built_page / "app", tmp_path / "next"), site / "family/ulov")
        page.evaluate("navigator.serviceWorker.getRegistration().then((kept) => kept.update())")

        other = page.context.new_page()
        other.goto(url)
        button(other, "Start it").tap()
        expect(other.locator("#announcements")).to_contain_text("other tabs")
        other.close()
        reload_in_mid_game(page)
        make_moves(page, 1)
        assert folders_used(page) == {"assets"}

        rev = rev_of(page)
        button(page, "Pause").tap()
        button(page, "Stop for tonight").tap()
        with page.expect_navigation():
            button(page, "Start it").tap()
        page.tap("[data-saved]")
        assert wait_for_turn(page)
        assert rev_of(page) == rev
        follow_the_hand(page)
        assert folders_used(page) == {"next"}


def test_a_game_travels_from_the_server_to_the_app_where_two_tabs_share_it(device, server, tmp_path):
    page, fetched = device(), []
    page.context.on("request", lambda request: fetched.append(request.url))
    open_room(page, server.url, game="ice", edition="pond", seats=people(2))
    make_moves(page, 4)
    button(page, "Pause").tap()
    record = downloaded(page, "Save as a file", tmp_path)
    button(page, "Stop for tonight").tap()
    assert not [url for url in fetched if "/app/" in url or "pyodide" in url]

    behind_the_door(page, "For the road").tap()
    page.wait_for_selector(READY)
    assert page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)") == f"{server.url}/app/"
    page.goto(f"{server.url}/app/#/review")
    page.set_input_files("input[type=file]", record)
    button(page, "Go on playing").tap()
    assert wait_for_turn(page)

    other = page.context.new_page()
    other.goto(page.url)
    assert wait_for_turn(other)
    for _ in range(3):
        tap_suggested(page)
        tap_suggested(other)
        assert wait_for_turn(page) and wait_for_turn(other)
    assert wait_for_turn(page, after=rev_of(other) - 1)
    make_moves(page, 1)
    other.wait_for_selector(f"{AT_REST}[data-rev='{rev_of(page)}']")
    button(page, "Pause").tap()
    earlier = json.loads(record.read_bytes())["moves"]
    later = downloaded(page, "Save as a file", tmp_path / "later")
    assert json.loads(later.read_bytes())["moves"][: len(earlier)] == earlier
    assert ulov("replay", str(later))["scores"]


def test_plain_http_plays_and_says_so_and_a_move_that_cannot_be_saved_is_not_made(device, server):
    page, url = device("phone"), f"http://table.test:{server.port}/app/"
    page.goto(url)
    expect(page.locator("[data-road=insecure]")).to_contain_text("https://")
    start_game(page, url, "ice", "pond")
    rev = rev_of(page)
    for fault, code in (("QuotaExceededError", "device-full"), ("SecurityError", "device-forbidden")):
        break_storage(
            page, f"IDBObjectStore.prototype.add = () => {{ throw new DOMException('', '{fault}'); }};"
        )
        tap_suggested(page)
        page.wait_for_selector(f"{AT_REST} [data-says=error-{code}]")
        assert rev_of(page) == rev


def test_a_saved_game_is_shown_before_the_engine_starts_and_a_tap_is_kept(device, server, tmp_path):
    page, url = device("phone"), f"http://table.test:{server.port}/app/"
    start_game(page, url, "ice", "pond")
    rev = rev_of(page)
    page.goto(f"{url}#/")
    with engine_held_back(page):
        page.reload()
        page.tap("[data-saved]")
        assert wait_for_turn(page) and rev_of(page) == rev
        hole = page.locator("[data-hole][data-lit]:not([data-suggested])").first
        place = hole.get_attribute("data-hole")
        hole.tap()
        page.wait_for_selector(f"{WAKING} [data-kept-tap]")
        assert rev_of(page) == rev
    assert wait_for_turn(page, after=rev)
    expect(page.locator(WAKING)).to_have_count(0)
    button(page, "Pause").tap()
    moves = json.loads(downloaded(page, "Save as a file", tmp_path).read_bytes())["moves"]
    assert moves.count(f"place {place}") == 1


WITHOUT_STORAGE = """delete Navigator.prototype.serviceWorker;
for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches', 'BroadcastChannel'])
    Object.defineProperty(globalThis, name, { value: null });
"""


def test_a_link_shows_its_table_before_the_engine_in_a_browser_that_saves_nothing(device, site):
    (worker,) = site.glob("**/worker-*.js")
    worker.write_text(WITHOUT_STORAGE.partition("\n")[2] + worker.read_text("utf-8"), "utf-8")
    page = device("phone")
    page.add_init_script(WITHOUT_STORAGE)
    with file_server(site) as host:
        url = f"{host}/family/ulov/"
        with engine_held_back(page):
            page.goto(f"{url}#/open/{link_after(load('jelly', 2, 'classic'), 3)}")
            expect(page.locator("[data-sketch]")).to_contain_text("Max, a game has come for you")
            page.tap("[data-suggested]")
            page.wait_for_selector(f"{WAKING} [data-kept-tap]")
        # That tap has lifted the cover.
        page.wait_for_selector(f"{AT_REST}[data-you='1']")
        expect(page.locator("[data-sketch], [data-cover]")).to_have_count(0)
        tap_suggested(page)
        page.goto(f"{url}#/")
        expect(page.locator("[data-road=unsaved]")).to_contain_text("games end when the page closes")
        page.wait_for_selector("[data-saved]")


def test_a_game_saved_in_format_1_opens_and_goes_on(device, server):
    page, url = device(), f"http://table.test:{server.port}/app/"
    saved = json.loads(SAVED_V1.read_bytes())
    page.goto(f"{url}#/games")
    expect(page.get_by_role("main")).to_contain_text("No games yet")
    page.evaluate(
        """(saved) => new Promise((resolve) => {
            indexedDB.open('ulov', 1).onsuccess = ({ target }) => {
                const change = target.result.transaction(Object.keys(saved), 'readwrite');
                for (const name in saved) for (const row of saved[name]) change.objectStore(name).add(row);
                change.oncomplete = resolve;
            };
        })""",
        saved,
    )
    page.goto(f"{url}#/")
    page.tap("[data-saved]")
    page.wait_for_selector(TABLE)
    assert rev_of(page) >= len(saved["entries"])
    make_moves(page, 3)
