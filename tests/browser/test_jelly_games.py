"""Whole games of Jellyfish Hunt, and the fullest tables, at every size."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import axe_violations
from tests.browser.driving import (
    NEXT_TAP,
    OVER,
    ROBOT,
    TELEVISION,
    follow_the_hand,
    make_moves,
    make_room,
    open_room,
    people,
    reload_in_mid_game,
    snapshot_of,
    wait_for_turn,
)
from tests.browser.jelly_rooms import crowded, edition, open_record
from tests.browser.jelly_taps import assert_whole, at_step, insist, lift_cover, lit, tap, thing
from tests.browser.voice import with_a_voice
from tests.browser.watching import SAYS, listen, watch
from tests.soak import in_a_soak
from ulov.games.jelly import KIND

DEVICES = [("phone", "uk"), ("sideways", "ru"), ("tablet", "en"), ("desktop", "uk")]


@pytest.mark.parametrize(("size", "language"), [*DEVICES[:2], *(in_a_soak(*each) for each in DEVICES[2:])])
def test_six_play_a_whole_game_by_touch_through_a_reload(device, server, size, language):
    page = with_a_voice(device(size, language))
    rules = edition(jellyfish={"pink": [1, 2, 4, 7], "blue": [2, 3, 5]}, nets={"pink": 15, "blue": 15})
    open_room(page, server.url, game="jelly", edition=rules, seats=people(2) + [ROBOT] * 4)

    make_moves(page, 5, each_tap=lambda: assert_whole(page))
    reload_in_mid_game(page)
    follow_the_hand(page, each_tap=lambda: assert_whole(page))

    expect(page.locator(OVER)).to_be_attached()


@pytest.mark.parametrize(("size", "language"), DEVICES)
def test_30_cards_25_jellyfish_and_eight_dice_fit(device, server, size, language):
    page = with_a_voice(device(size, language))
    on_a_page = 19 if size == "phone" else 25  # A phone turns pages for the rest.
    open_record(page, server.url, crowded(), habits={"red": {"adds": True}}, bots=5)
    at_step(page, "looking")
    expect(page.locator("[data-tap^=jellyfish]")).to_have_count(on_a_page)
    expect(page.locator("[data-tap^=card]")).to_have_count(10)
    assert_whole(page)

    tap(page, "jellyfish 0", *["card pink"] * 7, "card rainbow")
    expect(page.locator("[data-tap^=picked]")).to_have_count(8)
    assert_whole(page)

    tap(page, "main")
    page.wait_for_selector("[data-tap^=answer]")
    expect(page.locator("[data-face]")).to_have_count(8)
    assert_whole(page)


def test_200_jellyfish_are_shown_in_pages_and_the_hand_still_finds_the_way(device, server):
    page = device("phone")
    saved = crowded(on_table=195)
    open_record(page, server.url, saved, bots=5)
    at_step(page, "looking")
    seen = set()
    for _ in range(11):
        assert_whole(page)
        seen.update(
            page.eval_on_selector_all("[data-tap^=jellyfish]", "all => all.map((one) => one.dataset.tap)")
        )
        page.get_by_role("button", name="More jellyfish").tap()
    assert len(seen) == sum(move.startswith("reveal") for move in saved["moves"])

    make_moves(page, 1, most_taps=25)


def test_the_guided_game_explains_each_idea_lights_one_thing_and_is_won(device, server):
    page = with_a_voice(device("phone", "ru"))
    said = watch(page, SAYS)
    room = open_room(
        page, server.url, game="jelly", edition="classic", lesson=True, seats=[*people(1), ROBOT]
    )

    def check():
        assert_whole(page)
        assert len(lit(page)) <= 2  # A net and a rainbow net may both be due.

    follow_the_hand(page, each_tap=check)

    ideas = [f"jelly-guided-{step.note}" for step in KIND.guided_games[1].steps if step.note]
    assert [text for text in dict.fromkeys(said()) if text in ideas] == ideas
    assert snapshot_of(server.url, room["code"])["winners"] == [0]


def test_twenty_turns_by_keyboard_alone_are_all_announced_and_never_lose_the_focus(device, server):
    page = device("desktop", has_touch=False)
    rules = edition(
        jellyfish={"pink": [2, 3] * 5, "blue": [1, 4] * 4 + [1, 48]},
        nets={"pink": 20, "blue": 20},
        actions={},
    )
    open_room(page, server.url, game="jelly", edition=rules, seats=people(1) + [ROBOT] * 4)
    wait_for_turn(page)
    announced = listen(page)
    way_to_suggested = """() => {
        const wanted = document.querySelector('[data-suggested]'), here = document.activeElement;
        if (here === document.body) return 'lost';
        if (here === wanted) return 'Enter';
        if (wanted.closest('[role=group]')?.contains(here)) return 'ArrowRight';
        return here.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
    }"""
    for _ in range(1000):
        if not wait_for_turn(page):
            break
        key = page.evaluate(way_to_suggested)
        assert key != "lost"
        page.keyboard.press(key)

    expect(page.locator(OVER)).to_be_attached()
    assert sum("in a turn" in line for line in announced()) == 20


def test_no_step_of_a_turn_nor_the_rulebook_has_an_axe_violation(device, server):
    page = with_a_voice(device("tablet"))
    open_record(page, server.url, crowded(on_table=7, in_sea=6), habits={"red": {"adds": True}})
    lift_cover(page)
    assert axe_violations(page) == []
    tap(page, "jellyfish 0", "card pink")
    assert axe_violations(page) == []
    insist(page)
    page.wait_for_selector("[data-tap^=answer]")
    assert axe_violations(page) == []
    thing(page, "main").tap()
    page.locator("[data-tap^=answer][data-suggested]").tap()
    insist(page)
    tap(page, "card blue")
    at_step(page, "marking")
    assert axe_violations(page) == []
    page.locator("header button:has([data-sprite*=icon-book])").tap()
    expect(page.locator("dialog h3")).to_have_count(14)
    assert axe_violations(page) == []


def test_a_television_shows_the_table_with_no_hand_and_nothing_to_tap(device, server):
    page = device(TELEVISION)
    room = make_room(server.url, record=crowded(), seats=people(6))
    page.goto(f"{server.url}/#/tv/{room['code']}")
    expect(page.locator("[data-spot^=jellyfish]")).to_have_count(25)
    expect(page.locator(f"[data-tap], [data-spot^=card], {NEXT_TAP}")).to_have_count(0)
    expect(page.locator("header").get_by_text("Тарас", exact=True)).to_be_visible()
