"""The way in: the start page, its lists of games, the question of age, and a party."""

from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child, controls_of_start_page
from tests.browser.clock import pass_time
from tests.browser.driving import (
    ROBOT,
    TABLE,
    api,
    bearing,
    behind_the_door,
    button,
    code_of,
    follow_the_hand,
    hold_tokens,
    make_moves,
    make_room,
    people,
    remember,
    resize,
    snapshot_of,
    wait_for_turn,
)
from tests.browser.facts import children_of, with_children
from tests.browser.static import start_game

CHILDREN = [
    {"id": "olya", "name": "Олександра", "colour": "rose"},
    {"id": "max", "name": "Maximilian", "colour": "teal"},
    {"id": "ivan", "name": "Константин", "colour": "orange"},
    {"id": "zoe", "name": "Zoe", "colour": "lime"},
    {"id": "taras", "name": "Тарас", "colour": "red"},
]


def test_the_start_page_has_nine_controls_at_most_all_on_a_phones_first_screen(device, server):
    page = device("phone", "ru")
    page.goto(server.url)
    button(page, "Присоединиться").wait_for()
    assert controls_of_start_page(page) == 7
    assert_fit_for_a_child(page)
    room, counts = make_room(server.url, game="jelly", seats=people(6)), []
    hold_tokens(page, room)
    for count in (1, 3, 5):
        with_children(page, *CHILDREN[:count], chosen=count - 1).reload()
        page.wait_for_selector(f"[data-saved='{room['code']}']")
        page.wait_for_selector(f"[data-profile={CHILDREN[count - 1]['id']}][aria-pressed=true]")
        counts.append(controls_of_start_page(page))
    assert counts == [8, 9, 9]


def test_so_has_the_offline_apps_with_its_longest_advice_and_a_waiting_game(device, server):
    page, url = with_children(device("phone"), *CHILDREN), f"http://table.test:{server.port}/app/"
    page.add_init_script("navigator.standalone = false")
    start_game(page, url, "ice", "pond")
    page.goto(f"{url}#/")
    behind_the_door(page, "Settings").tap()
    page.get_by_role("radio", name="Русский").check()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    page.go_back()
    page.wait_for_selector("[data-saved]")
    page.wait_for_selector("[data-road=insecure] button")
    assert controls_of_start_page(page) == 9


def test_each_child_is_one_tap_from_her_own_waiting_game(device, server):
    page = with_children(device(), *CHILDREN[:2])
    rooms = [make_room(server.url, game="ice", seats=[seat, ROBOT]) for seat in people(2)]
    remember(page, "server-rooms", [{**room, "tokens": room["tokens"][:1]} for room in rooms])
    page.goto(server.url)
    expect(page.locator("[data-saved]")).to_have_attribute("data-saved", rooms[0]["code"])
    page.tap("[data-profile=max]")
    page.tap(f"[data-saved='{rooms[1]['code']}']")
    assert wait_for_turn(page)


def test_a_child_tells_her_age_once_and_a_grown_up_can_change_it(device, server):
    page = device("phone")
    page.goto(f"{server.url}/#/new/ice")
    button(page, "5 years old").wait_for()
    assert_fit_for_a_child(page)
    button(page, "5 years old").tap()
    button(page, "Play").tap()
    make_moves(page, 2)
    game = snapshot_of(server.url, code_of(page))
    assert (game["helps"], game["edition"]["shipped"], game["players"][1]["bot"]) == ([2, 0], "pond", "buddy")

    page.goto(f"{server.url}/#/")
    behind_the_door(page, "Family").tap()
    button(page, "Change").tap()
    page.get_by_role("radio", name="8 years old").check()
    expect(page.get_by_role("switch", name="By myself")).to_be_checked()
    expect(page.get_by_role("radio", name="None")).to_be_checked()
    page.get_by_role("radio", name="More").check()
    button(page, "Done").tap()
    [hers] = children_of(page).values()
    assert (hers["help"], hers.get("habits")) == (2, None)
    page.goto(f"{server.url}/#/new/ice")
    expect(page.get_by_role("radio", name="Classic")).to_be_checked()
    assert page.locator("[data-age]").count() == 0


def test_a_child_who_plays_without_telling_her_age_is_not_asked_again(device, server):
    page = with_children(device(), CHILDREN[0])
    page.goto(f"{server.url}/#/new/ice")
    page.wait_for_selector("[data-age]")
    button(page, "Play").tap()
    page.wait_for_selector(TABLE)
    page.goto(f"{server.url}/#/new/jelly")
    page.wait_for_selector("[data-seat]")
    assert page.locator("[data-age]").count() == 0


def test_a_party_begins_with_one_tap_and_its_guests_are_not_kept(device, server):
    page = with_children(device("phone"), CHILDREN[0] | {"help": 2})
    page.goto(server.url)
    behind_the_door(page, "A party").tap()
    page.wait_for_selector("[data-party]")
    assert_fit_for_a_child(page)
    resize(page, "tablet")
    page.tap("[data-party='3']")
    follow_the_hand(page)
    game = snapshot_of(server.url, code_of(page))
    assert (game["view"]["turns"], game["helps"], game["secret"]) == (15, [0] * 3, False)
    page.wait_for_selector("[data-take-home]")
    assert [*children_of(page)] == ["olya"]

    page.goto(f"{server.url}/#/party")
    page.get_by_role("switch", name="Guests have their own phones").tap()
    page.get_by_role("switch", name="We throw real dice").tap()
    page.tap("[data-party='2']")
    guest = device("phone")
    guest.goto(server.url)
    button(guest, "Join a game").tap()
    guest.get_by_label("Code").fill(page.inner_text("[data-code]"))
    button(guest, "Join").tap()
    button(guest, "Sit down").tap()
    assert wait_for_turn(page)
    assert snapshot_of(server.url, code_of(page))["real_dice"]
    assert [*children_of(page)] == ["olya"]


def test_a_list_on_show_drops_a_deleted_game_and_its_tokens(device, server, console_errors):
    page, rooms = device(), [make_room(server.url, game="ice", seats=people(2)) for _ in range(2)]
    remember(page, "server-rooms", [{**room, "host": None} for room in rooms])
    for place, left, room in (("", 1, rooms[0]), ("games", 0, rooms[1])):
        page.goto(f"{server.url}/#/{place}")
        saved = f"[data-saved='{room['code']}']"
        page.wait_for_selector(saved if left else "li [aria-label='Throw this game away']")
        api.delete(f"{server.url}/api/rooms/{room['code']}", headers=bearing(room["host"]))
        pass_time(page, 5)
        expect(page.locator(saved)).to_have_count(0)
        expect(page.locator("[data-saved]")).to_have_count(left)
        page.wait_for_function("code => !localStorage['ulov.server-rooms'].includes(code)", arg=room["code"])
    console_errors.expect("404")


def test_show_me_survives_a_swallowed_request(device, server, console_errors):
    page = device()
    page.goto(f"{server.url}/#/new/ice")
    page.route("**/api/rooms", lambda route: None, times=1)
    with page.expect_request("**/api/rooms"):
        button(page, "Show me").tap()
    pass_time(page, 9)
    button(page, "Show me").tap()
    page.wait_for_selector(TABLE)
    console_errors.allow("net::ERR")
