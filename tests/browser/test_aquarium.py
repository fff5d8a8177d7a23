"""Her aquarium: what comes into it, and what she can do there."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.driving import (
    ROBOT,
    api,
    bearing,
    button,
    drawn,
    follow_the_hand,
    make_room,
    open_room,
    people,
    reload_in_mid_game,
    remember,
    resize,
    rev_of,
    says,
    short_edition,
    snapshot_of,
    wait_for_turn,
)
from tests.browser.facts import facts_of, with_children
from tests.browser.hands import Hands, middle
from tests.browser.tank import SWIMMER, give_aquarium, kept, played, swimming

POSES = "all => all.map((each) => each.style.transform)"


def visit(page, server, games, place=""):
    give_aquarium(page, games)
    page.goto(f"{server.url}/#/aquarium{place}")
    page.wait_for_selector(f"{SWIMMER}, [data-kind]")
    return page


def caught(server, room, seat=0):
    return Counter(snapshot_of(server.url, room["code"])["catches"][seat])


def spot_of(page, piece):
    return facts_of(page, "olya", "scenery")[piece]


@pytest.mark.parametrize("seed", [1])
def test_a_catch_counts_once_through_reloads_undo_two_tabs_replays_and_a_record_opened_twice(device, server):
    page = device()
    give_aquarium(page, {})
    room = open_room(page, server.url, game="ice", edition=short_edition("ice", 8), seats=[*people(1), ROBOT])
    follow_the_hand(page, until=lambda: caught(server, room))
    early = caught(server, room)
    assert early
    expect(page.locator("main[data-room]:not([data-over])")).to_be_visible()
    unfinished = api.get(f"{server.url}/api/rooms/{room['code']}/record").content
    reload_in_mid_game(page)
    assert kept(page) == early

    other = page.context.new_page()
    other.goto(page.url)
    assert wait_for_turn(other)
    undo = button(page, "Take back")
    follow_the_hand(page, until=lambda: undo.count() and undo.is_enabled())
    rev = rev_of(page)
    undo.tap()
    assert wait_for_turn(page, after=rev)
    follow_the_hand(page)
    other.wait_for_selector("[data-decided]")
    whole = caught(server, room)
    assert whole > early
    assert kept(page) == kept(other) == whole
    other.close()

    page.goto(f"{server.url}/#/review/{room['code']}")
    button(page, "Watch").tap()
    page.wait_for_selector("[data-replay]")
    page.keyboard.press("End")
    expect(page.locator("[data-replay]")).not_to_have_attribute("data-replay", "0")
    for _ in range(2):
        page.goto(f"{server.url}/#/review")
        file = {"name": "game.json", "mimeType": "application/json", "buffer": unfinished}
        page.locator("input[type=file]").set_input_files(file)
        button(page, "Go on playing").tap()
        page.wait_for_selector("main[data-room]")
    assert kept(page) == whole

    api.delete(f"{server.url}/api/rooms/{room['code']}", headers=bearing(room["host"])).raise_for_status()
    page.goto(f"{server.url}/#/aquarium")
    assert swimming(page) == whole


@pytest.mark.parametrize("seed", [1])
def test_the_ending_leads_each_child_to_her_own_catch_and_back(device, server):
    page = with_children(device("phone", "uk"), {"id": "olya", "name": "Оля"}, {"id": "max", "name": "Max"})
    room = open_room(
        page, server.url, game="jelly", edition=short_edition("jelly", 6), seats=people(2), open_hands=True
    )
    follow_the_hand(page)
    page.wait_for_selector("[data-new-catches] [data-first]")
    assert_fit_for_a_child(page)
    for seat, name in enumerate(("Оля", "Max")):
        page.tap("[data-new-catches]")
        assert_fit_for_a_child(page)
        page.get_by_role("dialog").get_by_role("button", name=name).tap()
        says(page, "aquarium-say-new")
        expect(page.locator("h1")).to_contain_text(name)
        assert swimming(page) == caught(server, room, seat)
        button(page, "Назад").tap()


def test_a_guided_game_gives_its_catches_only_the_first_time(device, server):
    page = device()
    page.goto(server.url)
    give_aquarium(page, {})
    rooms = [make_room(server.url, game="jelly", lesson=True, seats=[*people(1), ROBOT]) for _ in range(2)]
    remember(page, "server-rooms", [{**room, "tokens": room["tokens"][:1]} for room in rooms])
    for room in rooms:
        page.goto(f"{server.url}/#/room/{room['code']}")
        page.reload()
        follow_the_hand(page, until=lambda room=room: caught(server, room))
        assert kept(page) == caught(server, rooms[0]) != Counter()


def test_an_empty_aquarium_has_a_snail_to_feed_and_leads_to_a_game(device, server):
    page = visit(device("phone"), server, {})
    says(page, "aquarium-say-empty")
    assert_fit_for_a_child(page)
    button(page, "Feed them").tap()
    page.wait_for_selector("[data-swimmer=snail] [data-joyful]")
    button(page, "Play Ice Fishing").tap()
    page.wait_for_url("**/#/new/ice")


def test_after_500_games_every_kind_is_there_and_nothing_moves_under_reduced_motion(device, server):
    games = played(500)
    page = visit(device("phone", "ru"), server, games)
    assert set(swimming(page)) == {kind for kinds in games.values() for kind in kinds}
    says(page, "aquarium-say-new")
    page.reload()
    says(page, "aquarium-say-touch")
    for size in ("phone", "sideways", "desktop"):
        resize(page, size)
        assert_fit_for_a_child(page)
    everything = f":has(> {SWIMMER}), {SWIMMER} img"
    before = page.eval_on_selector_all(everything, POSES)
    drawn(page)
    assert page.eval_on_selector_all(everything, POSES) == before


def test_they_swim_eat_and_answer_a_finger_or_a_key(device, server):
    page = visit(device(speed="normal"), server, {"AAAA2222-0": ["pufferfish", "moon", "moon"]})
    moving = f":has(> {SWIMMER}), [data-swimmer=moon] > :first-child > :first-child"
    before = page.eval_on_selector_all(moving, POSES)
    page.wait_for_function(
        f"([moving, before]) => ({POSES})([...document.querySelectorAll(moving)])"
        ".every((pose, at) => pose !== before[at])",
        arg=[moving, before],
    )
    page.focus("[data-swimmer=pufferfish]")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("[data-says]")).to_contain_text("Moon jelly! You have 2.")
    page.touchscreen.tap(*middle(page, "[data-swimmer=snail]"))
    says(page, "aquarium-say-snail")

    button(page, "Feed them").tap()
    page.wait_for_selector("[data-swimmer=pufferfish] [data-joyful]")


def test_scenery_is_arranged_by_taps_by_keys_and_by_dragging_and_stays(device, server):
    page = visit(device("phone"), server, played(1))
    button(page, "Arrange the scenery").tap()
    page.tap("[data-offered=chest]")
    says(page, "aquarium-say-put")
    assert_fit_for_a_child(page)
    x, y = middle(page, "[data-piece=castle]")
    page.touchscreen.tap(x, y)
    says(page, "aquarium-say-choose")
    assert middle(page, "[data-piece=chest]")[0] == pytest.approx(x, abs=2)

    x, y = middle(page, "[data-piece=anemone]")
    Hands(page).swipe((x, y), (x + 90, y))
    assert middle(page, "[data-piece=anemone]") == pytest.approx((x + 90, y), abs=2)

    page.focus("[data-piece=kelp]")
    for key in ("ArrowRight", "ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    button(page, "Move it left").tap()
    assert spot_of(page, "kelp") == [6, 55]
    page.tap("[data-offered=arch]")
    button(page, "Done").tap()

    left = {piece: middle(page, f"[data-piece={piece}]") for piece in ("chest", "anemone", "kelp")}
    page.reload()
    assert {piece: middle(page, f"[data-piece={piece}]") for piece in left} == left
    expect(page.locator("[data-piece=arch]")).to_have_count(0)


def test_the_album_pictures_each_chance_beside_her_own_luck(device, server):
    page = visit(
        device("phone"), server, {"AAAA2222-0": ["perch"] * 5 + ["flyingfish"] * 2 + ["egg"]}, "/album"
    )
    pages = api.get(f"{server.url}/api/aquarium/album").json()["pages"]
    pictured = page.eval_on_selector_all(
        "[data-kind]",
        "all => all.map((card) => [card.dataset.kind, card.querySelectorAll('[data-share] img').length])",
    )
    assert pictured == [[each["kind"], each["one_in"]] for family in pages for each in family["kinds"]]
    expect(page.locator("[data-kind=seahorse]")).to_contain_text("not met yet")
    assert_fit_for_a_child(page)

    page.tap("[data-kind=flyingfish]")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("About 1 in 20 small fish.")
    expect(dialog).to_contain_text("yours: 2 of 7")
    expect(dialog.locator("[data-share]").last.locator("[data-sprite$=flyingfish]")).to_have_count(2)
    assert_fit_for_a_child(page)
