"""One screen: from the start page to the winner, and back to a game that was kept."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_at_every_size, assert_fit_for_a_child
from tests.browser.driving import (
    OVER,
    ROBOT,
    TABLE,
    api,
    button,
    code_of,
    follow_the_hand,
    make_moves,
    make_room,
    open_room,
    own_editions,
    people,
    rev_of,
    short_edition,
    snapshot_of,
    wait_for_turn,
)
from tests.browser.ice_table import FIRST_CATCH, open_position
from tests.browser.watching import holding
from tests.soak import in_a_soak

GAMES = ["ice", "jelly"]


def snapshot(server, page):
    return snapshot_of(server.url, code_of(page))


@pytest.mark.parametrize("game", GAMES)
def test_a_family_sets_up_plays_to_the_winner_and_plays_again(device, server, game):
    page = device()
    own_editions(page, short_edition(game, turns=3))
    page.goto(server.url)
    page.tap(f"[data-game={game}]")
    page.get_by_role("radio", name="Short").check()
    button(page, "Add a player").tap()
    page.get_by_label("Name").fill("<b>Оля</b>")
    button(page, "Done").tap()
    page.get_by_role("radio", name="<b>Оля</b>").check()
    button(page, "Play").tap()
    page.wait_for_selector(TABLE)
    assert snapshot(server, page)["names"] == ["<b>Оля</b>", "Cherry", "Buddy"]

    follow_the_hand(page)
    page.wait_for_selector("[data-decided]")
    ended = snapshot(server, page)
    winners = [ended["names"][seat] for seat in ended["winners"]]
    assert page.locator("[data-won] bdi").all_inner_texts() == winners
    counted = [int(re.match(r"\d+", text)[0]) for text in page.locator("li > [role=img]").all_inner_texts()]
    assert counted == ended["scores"]
    expect(page.get_by_text("<b>Оля</b>", exact=True)).to_be_visible()
    assert_fit_for_a_child(page)

    button(page, "Again!").tap()
    page.wait_for_selector(f"{TABLE}:not([data-room='{ended['code']}'])")
    assert wait_for_turn(page)
    first = snapshot(server, page)["players"][0]
    assert (first["name"], first["wins"]) == (winners[0], 1)


def test_leaving_takes_a_second_step_and_the_game_is_kept(device, server):
    page = device("phone")
    room = open_position(page, server, FIRST_CATCH)
    rev = rev_of(page)

    button(page, "Pause").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Оля is ahead")
    assert_fit_for_a_child(page)
    button(page, "Stop for tonight").tap()

    page.tap(f"[data-saved='{room['code']}']")
    assert wait_for_turn(page)
    assert rev_of(page) == rev


def test_a_finished_game_is_listed_and_can_be_thrown_away(device, server):
    page = device()
    room = open_room(page, server.url, game="ice", edition=short_edition("ice"), seats=[ROBOT] * 2)
    page.wait_for_selector(OVER)
    page.goto(f"{server.url}/#/games")
    expect(page.get_by_role("heading", name="Finished")).to_be_visible()
    assert_fit_for_a_child(page)

    button(page, "Throw this game away").tap()
    button(page, "Throw away").tap()
    expect(page.locator("[data-saved]")).to_have_count(0)
    assert api.get(f"{server.url}/api/rooms/{room['code']}").status_code == 404


def test_only_the_owner_gets_back_a_game_whose_tokens_are_lost(device, server):
    room = make_room(server.url, game="ice", seats=people(2))
    page = device()
    page.goto(f"{server.url}/#/games")
    expect(page.get_by_role("main")).to_contain_text("No games yet")

    owner = page.context.new_page()
    owner.goto(f"{server.url}/#owner={quote(server.owner_secret, safe='')}")
    owner.wait_for_selector("[data-saved]")
    assert owner.url == f"{server.url}/#/"
    owner.tap(f"[data-saved='{room['code']}']")
    make_moves(owner, 2)


def test_the_language_follows_the_device_and_changes_in_mid_game(device, server):
    page = device(language="uk-UA")
    open_room(page, server.url, game="ice", edition="pond", seats=people(2))
    wait_for_turn(page)
    rev, prompt = rev_of(page), page.inner_text("[data-says]")
    button(page, "Перерва").tap()
    button(page, "Налаштування").tap()
    page.get_by_role("radio", name="Русский").check()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    assert_fit_for_a_child(page)
    page.keyboard.press("Escape")
    button(page, "Играть дальше").tap()
    expect(page.locator("[data-says]")).not_to_have_text(prompt, use_inner_text=True)
    assert rev_of(page) == rev


def test_a_move_tapped_twice_and_in_two_tabs_happens_once(device, server):
    page = device()
    open_room(page, server.url, game="ice", edition="pond", seats=people(2))
    other = page.context.new_page()
    other.goto(page.url)
    tabs, sent = (page, other), []
    page.context.on("request", lambda request: request.url.endswith("/moves") and sent.append(request))
    assert all(map(wait_for_turn, tabs))
    rev = rev_of(page)
    with holding(page, "**/moves") as first_is_held, holding(other, "**/moves") as second_is_held:
        for tab in tabs:
            tab.locator("[data-suggested]").evaluate("element => { element.click(); element.click(); }")
        first_is_held()
        second_is_held()
    assert all(wait_for_turn(tab, after=rev) for tab in tabs)
    assert (len(sent), rev_of(page), rev_of(other)) == (2, rev + 1, rev + 1)
    assert snapshot(server, page)["rev"] == rev + 1


@pytest.mark.parametrize("language", ["uk", in_a_soak("ru"), in_a_soak("en")])
def test_the_screens_before_a_game_suit_a_child(device, server, language):
    page = device("phone", language)
    open_room(
        page, server.url, game="jelly", seats=[{"name": "Ш" * 30}, *[{"open": True}] * 4, {"bot": "hard"}]
    )
    page.wait_for_selector("[data-code]")
    assert_fit_at_every_size(page)
    for place, ready in (("", "[data-saved]"), ("join", "input"), ("new/jelly", "button[data-seat]")):
        page.goto(f"{server.url}/#/{place}")
        page.wait_for_selector(ready)
        assert_fit_at_every_size(page)
    page.tap("[data-seat='0']")
    assert_fit_at_every_size(page)


def test_a_room_that_is_not_there_is_said_so(device, server, console_errors):
    page = device()
    page.goto(f"{server.url}/#/room/AAAA2222")
    expect(button(page, "Start page")).to_be_visible()
    assert_fit_for_a_child(page)
    console_errors.expect("404")
