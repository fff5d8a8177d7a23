"""What a child has gathered outlives the browser in which she gathered it."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.driving import (
    ROBOT,
    TABLE,
    api,
    button,
    downloaded,
    enter_room,
    make_room,
    own_editions,
    people,
    remember,
    sheet_number,
    short_edition,
    snapshot_of,
)
from tests.browser.facts import all_that_is_kept, children_of, give_facts
from tests.browser.static import start_game
from tests.browser.tank import give_aquarium, kept, played, swimming
from tests.server.clients import eventually
from tests.serving import serve
from ulov.cli import keeping
from ulov.service.access import code_for

GAMES = played(2)
CAUGHT = Counter(kind for kinds in GAMES.values() for kind in kinds)
GROWN_UP = "For a grown-up"


@pytest.fixture
def computer(tmp_path, built_page, console_errors):
    """`with computer() as server` starts Ulov at home, each time on another port."""
    console_errors.allow("net::ERR")

    def start(folder=tmp_path):
        return serve(folder, has_door=True, page=built_page, allowed_hosts=("table.test",))

    return start


def elsewhere(server):
    """To the server, a request under this name is from another device."""
    return f"http://table.test:{server.port}"


def with_her_place(page, url):
    page.goto(f"{url}/THIRD-PARTY.txt")
    give_aquarium(page, GAMES, {"chest": [30, 40]})
    give_facts(page, "olya", "stars", {"ice-walk": 2})
    give_facts(page, "olya", "passed", {"age": 1})
    own_editions(page, short_edition("ice"))
    return page


def assert_her_place(page, url, caught=CAUGHT):
    page.goto(f"{url}/#/aquarium")
    expect(page.locator("h1")).to_contain_text("Оля")
    assert swimming(page) == caught
    expect(page.locator("[data-piece=chest]")).to_be_visible()
    page.goto(f"{url}/#/voyage")
    expect(page.locator("[data-stop=ice-walk]")).to_have_accessible_name(re.compile("2 of 3"))
    page.goto(f"{url}/#/workshop")
    expect(page.locator("li bdi")).to_have_text(["Short"])


def at_the_table(server):
    answer = api.post(f"{server.url}/api/family/sync", json={"sheets": {}, "marks": {}})
    return json.dumps(answer.json()["sheets"], ensure_ascii=False)


def let_in(owner, tablet):
    number = tablet.get_attribute("[data-visiting]", "data-visiting")
    button(owner.locator(f"[data-device='{number}']"), "It is ours").tap()


def test_she_is_there_on_another_port_in_another_browser_after_clearing_and_from_a_backup(
    device, computer, tmp_path
):
    with computer() as first, closing(device()) as page:
        with_her_place(page, first.url).goto(f"{first.url}/#/family")
        expect(page.locator("[data-keeping]")).to_have_attribute("data-keeping", "computer")
        eventually(lambda: "Short" in at_the_table(first))
        assert_her_place(device(), first.url)

        page.goto("about:blank")
        wish = {"origin": first.url, "storageTypes": "all"}
        page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", wish)
        page.goto(f"{first.url}/THIRD-PARTY.txt")
        assert children_of(page) == {}
        assert_her_place(page, first.url)

        (restored := tmp_path / "restored").mkdir()
        keeping.backup(str(restored / "ulov.db"), str(tmp_path / "ulov.db"))
        for folder in tmp_path, restored:
            with computer(folder) as later:
                assert_her_place(page, later.url)


def test_one_tap_gives_a_tablet_its_children_at_a_new_address_and_a_guest_sees_none(device, computer):
    owner, tablet, guest = device("desktop"), device(), device("phone")
    with computer() as server:
        with_her_place(tablet, elsewhere(server)).goto(elsewhere(server))
        owner.goto(f"{server.url}/#/family")
        let_in(owner, tablet)
        expect(owner.locator("[data-child] h2")).to_have_text(["Оля"])

    with computer() as server:
        owner.goto(f"{server.url}/#/family")
        for page in guest, tablet:
            page.goto(elsewhere(server))
        expect(owner.locator("[data-device]")).to_have_count(2)
        expect(tablet.locator("[data-profile]")).to_have_count(0)
        for page in owner, guest:
            assert_fit_for_a_child(page)
        let_in(owner, tablet)
        expect(tablet.locator("[data-profile]")).to_have_text(["Оля"])
        assert_her_place(tablet, elsewhere(server))

        room = enter_room(tablet, elsewhere(server), make_room(server.url, game="ice", seats=people(2)))
        button(owner, "Change").tap()
        owner.get_by_label("Name").fill("Ольга")
        button(owner, "Done").tap()
        expect(tablet.locator(TABLE)).to_contain_text("Ольга")

        button(owner, "Delete: Ольга").tap()
        owner.get_by_label(GROWN_UP).fill("56")
        button(owner, "Delete for good").tap()
        expect(tablet.locator(TABLE)).not_to_contain_text("Ольга")
        eventually(lambda: "child/olya" not in all_that_is_kept(tablet))
        guest.reload()
        guest.wait_for_selector("[data-visiting]")
        everything = [
            *map(all_that_is_kept, (owner, tablet, guest)),
            at_the_table(server),
            str(snapshot_of(server.url, room["code"])),
        ]
        assert [text for text in everything if "Ол" in text] == []
        assert "Short" not in all_that_is_kept(guest)


def test_a_hosted_table_keeps_a_family_for_its_link_until_a_grown_up_ends_it(device, server, console_errors):
    console_errors.allow("403")
    page = with_her_place(device("phone"), server.url)
    page.goto(f"{server.url}/#/family")
    expect(page.locator("[data-keeping]")).to_have_attribute("data-keeping", "browser")
    button(page, "Keep them at this table too").tap()
    link = page.inner_text("[data-link]")
    assert_fit_for_a_child(page)

    other = device()
    other.goto(link)
    expect(other.locator("[data-brought]")).to_have_text(["Оля"])
    assert (other.url, children_of(other)) == (f"{server.url}/#/open/held", {})
    assert_fit_for_a_child(other)
    button(other, "Bring in").tap()
    other.wait_for_selector("[data-profile]")
    assert_her_place(other, server.url)

    button(page, "End it").tap()
    page.get_by_label(GROWN_UP).fill("56")
    button(page, "End the link").tap()
    other.goto(f"{server.url}/#/family")
    for each in page, other:
        expect(each.locator("[data-keeping]")).to_have_attribute("data-keeping", "browser")
        assert kept(each) == CAUGHT
    other.goto(link)
    expect(other.get_by_role("main")).to_contain_text("it has been ended")


def test_a_hosted_familys_damaged_copy_is_replaced_under_a_new_link(device, server, console_errors):
    console_errors.allow("422", "403")
    page = with_her_place(device(), server.url)
    page.goto(f"{server.url}/#/family")
    button(page, "Keep them at this table too").tap()
    first = page.inner_text("[data-link]")
    code = code_for(json.loads(page.evaluate("localStorage['ulov.keeper']"))["data"]["token"])
    with closing(sqlite3.connect(server.settings.database)) as database, database:
        database.execute("UPDATE entries SET entry = '{' WHERE code = ?", [code])
    server.backend.journals.forget(code)
    button(page, "Done").tap()
    page.reload()
    button(page, "Replace it with this device's copy").tap()
    link, other = page.inner_text("[data-link]"), device()
    other.goto(link)
    expect(other.locator("[data-brought]")).to_have_text(["Оля"])
    assert link != first


def test_a_deleted_edition_comes_back_from_a_file_if_it_is_asked_for(device, server, tmp_path):
    page = with_her_place(device("phone"), server.url)
    page.goto(f"{server.url}/#/family")
    file = downloaded(page, "Save everybody as a file", tmp_path)
    remember(page, f"facts.editions/{sheet_number('own-ice/first')}", {"facts": {"own-ice/first": [1, None]}})
    page.reload()
    page.set_input_files("input[type=file]", file)
    page.get_by_role("switch", name="Bring back: Short").tap()
    assert_fit_for_a_child(page)
    button(page, "Bring in").tap()
    page.goto(f"{server.url}/#/workshop")
    expect(page.locator("li bdi")).to_have_text(["Short"])


def test_a_deletion_finds_her_older_games_though_their_seats_do_not_name_her_yet(device, server):
    page = device()
    rooms = [
        make_room(server.url, game="ice", seats=[{"name": "Оля", "colour": "red"}, other])
        for other in ({"name": "Max"}, ROBOT)
    ]
    remember(page, "server-rooms", [{**room, "profiles": {"red": "olya"}} for room in rooms])
    remember(page, "unnamed-seats", ["server"])
    remember(page, "facts.gone", {"facts": {"olya": [1, 1]}})
    page.goto(f"{server.url}/#/family")
    page.wait_for_function("() => localStorage['ulov.server-names']")
    shared, alone = (api.get(f"{server.url}/api/rooms/{room['code']}") for room in rooms)
    assert (shared.json()["names"], alone.status_code) == (["red", "Max"], 404)


@contextmanager
def on_an_ipad(device, is_installed):
    page = device(permissions=["clipboard-read", "clipboard-write"], service_workers="allow")
    page.add_init_script(
        f"""navigator.standalone = {json.dumps(is_installed)};
        navigator.storage.persist = async () => (document.documentElement.dataset.asked = 'yes', false);"""
    )
    with closing(page):
        yield page


def test_a_safari_tab_leads_to_the_home_screen_and_everything_comes_along_once(device, server, tmp_path):
    app = f"{server.url}/app"
    with on_an_ipad(device, is_installed=False) as tab:
        with_her_place(tab, server.url).goto(f"{app}/#/voyage")
        tab.wait_for_selector("[data-stop]")
        expect(tab.locator("html")).not_to_have_attribute("data-asked", "yes")
        tab.goto(f"{app}/#/aquarium")
        expect(tab.locator("html")).to_have_attribute("data-asked", "yes")
        start_game(tab, f"{app}/", "jelly", "quick")
        tab.goto(f"{app}/#/")
        button(tab, "Put on the home screen").tap()
        expect(tab.locator("[data-keeping]")).to_have_attribute("data-keeping", "safari")
        expect(button(tab, "Copy everything")).to_be_enabled()
        assert_fit_for_a_child(tab)
        button(tab, "Copy everything").tap()
        expect(tab.get_by_text("Everything is copied").first).to_be_attached()
        tab.keyboard.press("Escape")
        copied = tab.evaluate("navigator.clipboard.readText()")
        file = downloaded(tab, "Save everybody as a file", tmp_path)

    with on_an_ipad(device, is_installed=True) as installed:
        installed.goto(f"{app}/")
        installed.evaluate("text => navigator.clipboard.writeText(text)", copied)
        button(installed, "Bring the children here").tap()
        button(installed, "Paste").tap()
        expect(installed.get_by_role("dialog")).to_contain_text("Editions in the file: 1. Waiting games: 1.")
        button(installed, "Bring in").tap()
        installed.wait_for_selector("[data-saved]")
        assert_her_place(installed, app)

        installed.goto(f"{app}/#/family")
        installed.set_input_files("input[type=file]", file)
        button(installed, "Bring in").tap()
        expect(installed.get_by_role("dialog")).to_have_count(0)
        installed.goto(f"{app}/#/games")
        expect(installed.locator("[data-saved]")).to_have_count(1)
        installed.tap("[data-saved]")
        expect(installed.locator(TABLE)).to_contain_text("Оля")
