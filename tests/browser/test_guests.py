"""A guest is not kept, and her catch goes home with her."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.driving import (
    ROBOT,
    TABLE,
    api,
    bearing,
    button,
    code_of,
    follow_the_hand,
    make_room,
    open_room,
    own_editions,
    people,
    remember,
    send_move,
    short_edition,
    snapshot_of,
)
from tests.browser.facts import children_of, with_children
from tests.browser.tank import kept, swimming

LITTLE = {"little": True, "coach": "numbers", "adds": False}
OLYA = {"id": "olya", "name": "Оля", "colour": "rose", "habits": LITTLE, "help": 2}
EASY_SEA = {**short_edition("jelly"), "jellyfish": {"pink": [2, 2], "blue": [2, 2]}}


def caught_by(server, code, name):
    shown = snapshot_of(server.url, code)
    return Counter(shown["catches"][shown["names"].index(name)])


def test_a_guest_takes_the_evenings_catch_home_once_or_joins_the_family(device, server):
    page = with_children(device("phone"), OLYA)
    own_editions(page, EASY_SEA)
    page.goto(f"{server.url}/#/new/jelly/own-jelly")
    page.tap("[data-seat='1']")
    page.get_by_role("radio", name="At this screen").check()
    page.get_by_label("Name").fill("Zoe")
    expect(page.get_by_role("radio", name="A guest")).to_be_checked()
    assert_fit_for_a_child(page)
    button(page, "Done").tap()
    button(page, "Play").tap()
    follow_the_hand(page)
    first = code_of(page)
    button(page, "Again!").tap()
    page.wait_for_selector(f"{TABLE}:not([data-room='{first}'])")
    follow_the_hand(page)
    hers, olyas = (
        caught_by(server, first, name) + caught_by(server, code_of(page), name) for name in ("Zoe", "Оля")
    )
    page.wait_for_selector("[data-take-home]")
    assert_fit_for_a_child(page)
    page.tap("[data-take-home]")
    link = page.get_attribute("[data-qr]", "data-qr")
    assert_fit_for_a_child(page)
    assert (list(children_of(page)), kept(page)) == (["olya"], olyas)
    assert not re.search(r"\bZoe\b", page.evaluate("JSON.stringify(localStorage)"))

    home = with_children(device("phone"), {"id": "lee", "name": "Lee"}, {"id": "zoe", "name": "Zoya"})
    for pasted in link[:-3], f"Look what she caught! {link} 🐟", link:
        home.goto(f"http://table.test:{server.port}/#/join")
        home.get_by_label("Code").fill(pasted)
        button(home, "Join").tap()
        if link not in pasted:
            expect(home.get_by_role("alert")).to_contain_text("not a whole link")
            continue
        if pasted != link:
            home.get_by_role("radio", name="Zoya").check()
            assert_fit_for_a_child(home)
        button(home, "To the aquarium!").tap()
        assert swimming(home) == kept(home, "zoe") == hers != Counter()

    button(page, "Zoe is one of our family").tap()
    page.get_by_role("radio", name="New in the family").check()
    button(page, "To the aquarium!").tap()
    assert swimming(page) == hers
    page.goto(f"{server.url}/#/new/jelly")
    page.tap("[data-seat='1']")
    expect(page.get_by_role("dialog").get_by_role("radio", name="Zoe")).to_be_checked()


def test_she_comes_to_a_party_as_herself_and_takes_her_catch_to_her_own_app(device, server, console_errors):
    console_errors.allow("404")
    room = make_room(
        server.url, game="jelly", edition=EASY_SEA, seats=[{"open": True}, ROBOT], open_hands=True
    )
    page, asked, app = device("phone"), [], f"http://table.test:{server.port}/app/"
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{app}#/join")
    with_children(page, OLYA).reload()
    page.get_by_label("The invitation's link").fill(room["code"])
    button(page, "Join").tap()
    expect(page.get_by_role("alert")).to_contain_text("whole link")
    page.get_by_label("The invitation's link").fill(f"Come! {server.url}/#/room/{room['code']}")
    button(page, "Join").tap()

    expect(page.get_by_role("radio", name="Оля")).to_be_checked()
    assert page.url == f"{server.url}/#/room/{room['code']}"
    assert_fit_for_a_child(page)
    button(page, "Sit down").tap()
    page.wait_for_selector(TABLE)
    shown = snapshot_of(server.url, room["code"])
    assert (shown["names"][0], shown["players"][0]["colour"], shown["helps"]) == ("Оля", "rose", [2, 0])
    button(page, "Pause").tap()
    button(page, "Players").tap()
    page.tap("[data-seat='0'] button")
    expect(page.get_by_role("switch", name="Little one")).to_be_checked()
    page.reload()
    follow_the_hand(page)
    assert children_of(page) == {}
    assert not [url for url in asked if "child." in url]

    page.tap("[data-take-home]")
    button(page, "Home!").tap()
    button(page, "To the aquarium!").tap()
    assert swimming(page) == caught_by(server, room["code"], "Оля") != Counter()
    assert page.url == f"{app}#/aquarium"


def test_a_seat_that_names_nobody_is_a_guests_until_it_is_given_to_a_child(device, server):
    page = with_children(device(), OLYA)
    room = open_room(page, server.url, game="jelly", edition="quick", seats=[{"name": "Оля"}, ROBOT])
    follow_the_hand(page, until=lambda: caught_by(server, room["code"], "Оля"))
    assert (list(children_of(page)), kept(page)) == (["olya"], Counter())
    button(page, "Pause").tap()
    button(page, "Players").tap()
    page.tap("[data-seat='0'] button")
    page.get_by_role("radiogroup", name="Whose seat is it?").get_by_role("radio", name="Оля").tap()
    expect(page.get_by_role("switch", name="Little one")).to_be_checked()
    assert kept(page) == caught_by(server, room["code"], "Оля") != Counter()


def test_what_she_caught_while_her_page_was_away_is_hers_when_it_comes_back(device, server):
    room = make_room(server.url, game="jelly", edition=EASY_SEA, seats=people(2))
    while not (shown := snapshot_of(server.url, room["code"]))["over"]:
        hers = api.get(
            f"{server.url}/api/rooms/{room['code']}", headers=bearing(room["tokens"][shown["seat"]])
        ).json()
        send_move(server.url, room, shown["seat"], (hers["coach"]["suggested"] or hers["moves"])[0])
    page = with_children(device(), OLYA)
    remember(page, "server-rooms", [{**room, "awaitsEnding": True}])
    page.goto(f"{server.url}/#/aquarium")
    page.wait_for_selector("[data-swimmer]:not([data-swimmer=snail])")
    assert swimming(page) == caught_by(server, room["code"], "Оля")
