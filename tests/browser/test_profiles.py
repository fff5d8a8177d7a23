"""Each child's place: picking a face, taking it to a party, and a grown-up's care of it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.driving import (
    ROBOT,
    TABLE,
    button,
    code_of,
    downloaded,
    follow_the_hand,
    make_moves,
    make_room,
    people,
    remember,
    resize,
    snapshot_of,
    wait_for_turn,
)
from tests.browser.static import start_game
from tests.serving import serve

FIRST_RELEASE = Path(__file__).parents[1] / "data/browser/first-release"
LITTLE = {"little": True, "coach": "numbers", "adds": False}
OLYA = {"id": "olya", "name": "Оля", "colour": "rose", "habits": LITTLE, "help": 2}
FAMILY = [OLYA, {"id": "taras", "name": "Тарас", "colour": "teal"}, {"id": "long", "name": "Maximilian"}]

_ALL_THAT_IS_KEPT = """async () => {
    const kept = [{ ...localStorage }, { ...sessionStorage }];
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    for (const { name } of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        for (const store of database.objectStoreNames)
            kept.push(await done(database.transaction(store).objectStore(store).getAll()));
    }
    return JSON.stringify(kept);
}"""


def saved(page, name):
    return json.loads(page.evaluate(f"localStorage['ulov.{name}']"))["data"]


def with_family(page, children=FAMILY):
    remember(page, "profiles", children)
    remember(page, "chosen", children[0]["id"])
    return page


def owners(page):
    """Of the latest room's seats, by colour."""
    names = {child["id"]: child["name"] for child in saved(page, "profiles")}
    return {colour: names[owner] for colour, owner in saved(page, "server-rooms")[0]["profiles"].items()}


def test_the_first_releases_saves_open_whole(device, tmp_path):
    saves = json.loads(FIRST_RELEASE.with_suffix(".json").read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / "ulov.db")) as database:
        database.executescript(FIRST_RELEASE.with_suffix(".sql").read_text("utf-8"))
    with serve(tmp_path) as server, closing(device()) as page:
        page.add_init_script(f"localStorage['ulov.lab'] || Object.assign(localStorage, {json.dumps(saves)})")
        page.goto(server.url)
        expect(page.locator("[data-profile] bdi")).to_have_text(["Cherry", "Оля"])
        expect(button(page, "Turn the sound on")).to_be_visible()
        assert saved(page, "profiles")[1] | {"id": "olya"} == OLYA | {"help": 0}

        page.tap("[data-saved]")
        page.wait_for_selector(TABLE)
        assert owners(page) == {"red": "", "rose": "Оля"}
        assert saved(page, "server-rooms")[0]["habits"]["rose"] == LITTLE
        make_moves(page, 2)

        page.goto(f"{server.url}/#/new/ice")
        page.reload()
        expect(page.locator("[data-seat] bdi")).to_have_text(["Cherry", "Sprout", "Оля"])
        expect(page.locator("footer [data-suggested]")).to_have_text("Play")
        page.goto(f"{server.url}/#/workshop")
        expect(page.get_by_text("My game 1")).to_be_visible()
        now = page.evaluate("({ ...localStorage })")
        assert [key for key in saves if now[key] != saves[key]] == ["ulov.company", "ulov.server-rooms"]
        assert len(saved(page, "profiles")) == 2


def test_two_children_who_cannot_read_pick_one_face_and_each_plays_as_herself(device, server):
    page = device("phone")
    page.goto(server.url)
    page.tap("[data-place=voyage]")
    page.wait_for_selector("[data-face]")
    assert_fit_for_a_child(page)
    page.tap("[data-face=lime]")
    page.tap("[data-profile-button]")
    page.tap("[data-new-face]")
    page.tap("[data-face=lime]")
    page.go_back()
    page.reload()
    expect(page.locator("[data-profile][aria-pressed=true]")).to_have_text("Pea\u00a02")

    page.tap("[data-game=ice]")
    button(page, "Add a player").tap()
    page.get_by_role("dialog").get_by_role("radio", name="Pea", exact=True).check()
    button(page, "Done").tap()
    button(page, "Play").tap()
    page.wait_for_selector(TABLE)
    players = snapshot_of(server.url, code_of(page))["players"]
    assert [player["name"] for player in players] == ["Pea 2", "Sprout", "Pea"]
    first, second = saved(page, "profiles")
    assert saved(page, "server-rooms")[0]["profiles"] == {"lime": second["id"], "red": first["id"]}
    assert (first["colour"], second["colour"]) == ("lime", "lime")


def test_a_tablet_shows_the_whole_start_page(device, server):
    page = with_family(device(language="ru"))
    remember(
        page, "server-rooms", [make_room(server.url, game=game, seats=people(2)) for game in ("ice", "jelly")]
    )
    for path, shown in (("/", "[data-saved]"), ("/app/", "[data-road]")):
        page.goto(f"http://table.test:{server.port}{path}")
        page.wait_for_selector(shown)
        page.wait_for_selector("button.edition")
        for size in ("tablet", (768, 1024)):
            resize(page, size)
            assert_fit_for_a_child(page)
            assert page.eval_on_selector(".scroller", "page => page.scrollHeight - page.clientHeight") == 0


def test_she_comes_to_a_party_at_another_address_as_herself(device, server, console_errors):
    console_errors.allow("404")
    room = make_room(server.url, game="ice", edition="pond", seats=[{"open": True}, {"name": "Max"}])
    page, asked = device("phone"), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"http://table.test:{server.port}/app/#/join")
    with_family(page).reload()
    page.get_by_label("The invitation's link").fill(room["code"])
    button(page, "Join").tap()
    expect(page.get_by_role("alert")).to_contain_text("whole link")
    page.get_by_label("The invitation's link").fill(f"Come! {server.url}/#/room/{room['code']}")
    button(page, "Join").tap()

    expect(page.get_by_role("radio", name="Оля")).to_be_checked()
    assert page.url == f"{server.url}/#/room/{room['code']}"
    assert page.evaluate("localStorage['ulov.profiles']") is None
    assert_fit_for_a_child(page)
    button(page, "Sit down").tap()
    assert wait_for_turn(page)
    shown = snapshot_of(server.url, room["code"])
    assert (shown["names"][0], shown["players"][0]["colour"], shown["helps"]) == ("Оля", "rose", [2, 0])
    assert (saved(page, "profiles"), owners(page)) == ([OLYA], {"rose": "Оля"})
    assert not [url for url in asked if "child=" in url]

    button(page, "Pause").tap()
    button(page, "Players").tap()
    page.tap("[data-seat='0'] button")
    page.get_by_role("switch", name="Little one").tap()
    assert saved(page, "profiles")[0]["habits"] == LITTLE | {"little": False}


def test_a_seat_that_moves_here_under_another_spelling_can_be_given_to_her(device, server):
    page = with_family(device())
    room = make_room(server.url, game="ice", edition="pond", seats=[{"name": "Olya"}, ROBOT])
    page.goto(f"{server.url}/#/room/{room['code']}/{room['tokens'][0]}")
    follow_the_hand(page, until=lambda: snapshot_of(server.url, room["code"])["scores"][0])
    assert owners(page) == {"red": "Olya"}
    guessed = f"profile.{saved(page, 'profiles')[-1]['id']}.aquarium"
    caught = saved(page, guessed)["games"]
    button(page, "Pause").tap()
    button(page, "Players").tap()
    page.tap("[data-seat='0'] button")
    page.get_by_role("radio", name="Оля").check()
    expect(page.get_by_role("switch", name="Little one")).to_be_checked()
    assert (saved(page, "profile.olya.aquarium")["games"], saved(page, guessed)["games"]) == (caught, {})
    page.reload()
    page.wait_for_selector(TABLE)
    assert owners(page) == {"red": "Оля"}


def test_a_grown_up_renames_a_child_and_moves_her_and_a_bad_file_harms_nobody(device, server, tmp_path):
    page, log = with_family(device("phone")), {"stars": {"walk": 3}, "solved": {}}
    remember(page, "profile.olya.voyage", log)
    page.goto(server.url)
    tab = page.context.new_page()
    tab.goto(server.url)
    button(page, "Family").tap()
    page.wait_for_selector("[data-keeping=unasked]")
    assert_fit_for_a_child(page)
    button(page.locator("[data-child=olya]"), "Change").tap()
    page.get_by_label("Name").fill("<b>Ольга</b>")
    page.keyboard.press("Enter")
    expect(tab.locator("[data-profile=olya]")).to_have_text("<b>Ольга</b>")
    file = downloaded(page, "Save everybody as a file", tmp_path)

    other = with_family(device(), FAMILY[1:2])
    other.goto(f"http://table.test:{server.port}/#/family")
    other.wait_for_selector("[data-keeping=insecure]")
    whole, before = json.loads(file.read_bytes()), other.evaluate("({ ...localStorage })")
    newer = json.dumps(whole | {"format": 2}).encode()
    for content, words in ((file.read_bytes()[:-30], "damaged or cut short"), (newer, "A newer Ulov")):
        other.set_input_files("input[type=file]", {"name": "a.json", "mimeType": "", "buffer": content})
        expect(other.get_by_role("dialog").get_by_role("alert")).to_contain_text(words)
        button(other, "Done").tap()
    assert other.evaluate("({ ...localStorage })") == before

    whole["children"][2]["parts"]["aquarium"]["data"] = None
    file.write_text(json.dumps(whole))
    other.set_input_files("input[type=file]", file)
    expect(other.get_by_role("dialog").get_by_role("alert")).to_contain_text(
        "Maximilian cannot be brought in"
    )
    assert_fit_for_a_child(other)
    button(other, "Bring in").tap()
    expect(other.locator("[data-child] h2")).to_have_text(["Тарас", "<b>Ольга</b>"])
    assert saved(other, "profiles")[1] == OLYA | {"name": "<b>Ольга</b>"}
    assert saved(other, "profile.olya.voyage") == log


def test_deleting_a_child_from_the_offline_app_leaves_her_name_nowhere(device, server):
    page, url = with_family(device()), f"http://table.test:{server.port}/app/"
    start_game(page, url, "ice", "pond")
    page.goto(f"{url}#/")
    page.tap("[data-profile=taras]")
    start_game(page, url, "jelly", "quick")
    page.goto(f"{url}#/family")
    assert page.evaluate(_ALL_THAT_IS_KEPT).count("Оля") > 1
    button(page, "Delete: Оля").tap()
    button(page, "Keep").tap()
    button(page, "Delete: Оля").tap()
    button(page, "Delete for good").tap()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("right number")
    assert_fit_for_a_child(page)
    page.get_by_label("For a grown-up").fill("56")
    button(page, "Delete for good").tap()
    expect(page.locator("[data-child] h2")).to_have_text(["Тарас", "Maximilian"])
    assert "Оля" not in page.evaluate(_ALL_THAT_IS_KEPT)
    button(page, "Back").tap()
    expect(page.locator("[data-saved] bdi")).to_have_text(["Тарас", "Sprout"])
