"""Each child's place: picking a face, and a grown-up's care of it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.driving import (
    TABLE,
    behind_the_door,
    button,
    code_of,
    downloaded,
    make_moves,
    make_room,
    people,
    remember,
    resize,
    snapshot_of,
)
from tests.browser.facts import all_that_is_kept, children_of, facts_of, give_facts, with_children
from tests.browser.static import start_game
from tests.serving import serve
from ulov.service.access import tag_of

FIRST_RELEASE = Path(__file__).parents[1] / "data/browser/first-release"
LITTLE = {"little": True, "coach": "numbers", "adds": False}
OLYA = {"id": "olya", "name": "Оля", "colour": "rose", "habits": LITTLE, "help": 2}
FAMILY = [OLYA, {"id": "taras", "name": "Тарас", "colour": "teal"}, {"id": "long", "name": "Maximilian"}]


def saved(page, name):
    return json.loads(page.evaluate(f"localStorage['ulov.{name}']"))["data"]


def owners(server, page):
    """The colour and the name of each child of this device who sits at the table that it shows."""
    names = {tag_of(id): child["name"] for id, child in children_of(page).items()}
    players = snapshot_of(server.url, code_of(page))["players"]
    return {each["colour"]: names[each["child"]] for each in players if each["child"] in names}


def test_the_first_releases_saves_open_whole(device, tmp_path):
    saves = json.loads(FIRST_RELEASE.with_suffix(".json").read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / "ulov.db")) as database:
        database.executescript(FIRST_RELEASE.with_suffix(".sql").read_text("utf-8"))
    with serve(tmp_path) as server, closing(device()) as page:
        page.add_init_script(f"localStorage['ulov.lab'] || Object.assign(localStorage, {json.dumps(saves)})")
        page.goto(server.url)
        expect(page.locator("[data-profile] bdi")).to_have_text(["Cherry", "Оля"])
        expect(behind_the_door(page, "Turn the sound on")).to_be_visible()
        page.go_back()
        hers = [*children_of(page).values()][1]
        assert (hers["colour"], hers.get("help")) == ("rose", None)
        assert {"little": False, "coach": "pictures", "adds": False} | hers["habits"] == LITTLE
        page.wait_for_function("() => !localStorage['ulov.unnamed-seats'].includes('server')")

        page.tap("[data-saved]")
        page.wait_for_selector(TABLE)
        assert owners(server, page) == {"red": "", "rose": "Оля"}
        make_moves(page, 2)

        page.goto(f"{server.url}/#/new/ice")
        page.reload()
        expect(page.locator("[data-seat] bdi")).to_have_text(["Cherry", "Sprout", "Оля"])
        expect(page.locator("footer [data-suggested]")).to_have_text("Play")
        page.goto(f"{server.url}/#/workshop")
        expect(page.get_by_text("My game 1")).to_be_visible()
        now = page.evaluate("({ ...localStorage })")
        assert [key for key in saves if now.get(key) != saves[key]] == [
            "ulov.company",
            "ulov.editions",
            "ulov.server-rooms",
        ]
        assert len(children_of(page)) == 2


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
    assert [player["name"] for player in players] == ["Pea 2", "Buddy", "Pea"]
    first, second = children = children_of(page)
    assert [each["child"] for each in players[::2]] == [tag_of(second), tag_of(first)]
    assert players[0]["colour"] == "lime"
    assert [child["colour"] for child in children.values()] == ["lime", "lime"]


def test_a_tablet_shows_the_whole_start_page(device, server):
    page = with_children(device(language="ru"), *FAMILY)
    remember(
        page, "server-rooms", [make_room(server.url, game=game, seats=people(2)) for game in ("ice", "jelly")]
    )
    for path, shown in (("/", "[data-saved]"), ("/app/", "[data-road]")):
        page.goto(f"http://table.test:{server.port}{path}")
        page.wait_for_selector(shown)
        for size in ("tablet", (768, 1024)):
            resize(page, size)
            assert_fit_for_a_child(page)
            assert page.eval_on_selector(".scroller", "page => page.scrollHeight - page.clientHeight") == 0


def test_a_grown_up_renames_a_child_and_moves_her_and_a_bad_file_harms_nobody(device, server, tmp_path):
    page = with_children(device("phone"), *FAMILY)
    give_facts(page, "olya", "stars", {"walk": 3})
    page.goto(f"{server.url}/#/family")
    tab = page.context.new_page()
    tab.goto(server.url)
    page.wait_for_selector("[data-keeping=browser]")
    assert_fit_for_a_child(page)
    button(page.locator("[data-child=olya]"), "Change").tap()
    page.get_by_label("Name").fill("<b>Ольга</b>")
    page.keyboard.press("Enter")
    expect(tab.locator("[data-profile=olya]")).to_have_text("<b>Ольга</b>")
    file = downloaded(page, "Save everybody as a file", tmp_path)

    other = with_children(device(), {"id": "apart", "name": "Olya"}, FAMILY[1])
    give_facts(other, "apart", "stars", {"hack": 1})
    other.goto(f"{server.url}/#/family")
    other.wait_for_selector("[data-keeping]")
    whole, before = json.loads(file.read_bytes()), other.evaluate("({ ...localStorage })")
    newer = json.dumps(whole | {"format": 3}).encode()
    for content, words in ((file.read_bytes()[:-30], "damaged or cut short"), (newer, "A newer Ulov")):
        other.set_input_files("input[type=file]", {"name": "a.json", "mimeType": "", "buffer": content})
        expect(other.get_by_role("dialog").get_by_role("alert")).to_contain_text(words)
        button(other, "Done").tap()
    assert other.evaluate("({ ...localStorage })") == before

    whole["sheets"]["child/long/self"] = None
    file.write_text(json.dumps(whole))
    other.set_input_files("input[type=file]", file)
    expect(other.get_by_role("dialog").get_by_role("alert")).to_contain_text("child/long/self")
    assert_fit_for_a_child(other)
    button(other, "Bring in").tap()
    expect(other.locator("[data-child] h2")).to_have_text(["Olya", "<b>Ольга</b>", "Тарас"])
    assert facts_of(other, "olya", "stars") == {"walk": 3}

    button(other.locator("[data-child=olya]"), "Change").tap()
    button(other, "Here twice?").tap()
    other.get_by_role("radio", name="Olya").check()
    other.get_by_label("For a grown-up").fill("56")
    assert_fit_for_a_child(other)
    button(other, "Join them").tap()
    expect(other.locator("[data-child] h2")).to_have_text(["<b>Ольга</b>", "Тарас"])


def test_deleting_a_child_from_the_offline_app_leaves_her_name_nowhere_and_her_brothers_game(device, server):
    page, url = device(), f"http://table.test:{server.port}/app/"
    page.goto(url)
    with_children(page, *FAMILY).reload()
    start_game(page, url, "ice", "pond")
    page.goto(f"{url}#/new/jelly/quick")
    button(page, "Add a player").tap()
    page.get_by_role("dialog").get_by_role("radio", name="Тарас").check()
    button(page, "Done").tap()
    button(page, "Play").tap()
    page.wait_for_selector(TABLE)
    page.goto(f"{url}#/family")
    assert all_that_is_kept(page).count("Оля") > 2
    button(page, "Delete: Оля").tap()
    button(page, "Keep").tap()
    button(page, "Delete: Оля").tap()
    button(page, "Delete for good").tap()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("right number")
    assert_fit_for_a_child(page)
    page.get_by_label("For a grown-up").fill("56")
    button(page, "Delete for good").tap()
    expect(page.get_by_text("Deleted: Оля").first).to_be_attached()
    expect(page.locator("[data-child] h2")).to_have_text(["Тарас", "Maximilian"])
    assert "Оля" not in all_that_is_kept(page)
    page.goto(f"{url}#/")
    expect(page.locator("[data-saved] bdi")).to_have_text(["Raspberry", "Sprout", "Тарас"])
