"""One turn of Jellyfish Hunt on the page: what is lit, what a tap does, and how the dice are shown."""

import pytest
from playwright.sync_api import expect

from tests.browser.clock import pass_time, stop_animations
from tests.browser.driving import (
    AT_REST,
    OVER,
    TABLE,
    open_room,
    people,
    rev_of,
    says,
    snapshot_of,
    wait_for_turn,
)
from tests.browser.jelly_rooms import edition, first_hunt, open_record, record
from tests.browser.jelly_taps import at_step, insist, lift_cover, lit, tap, thing
from tests.browser.test_house import pass_until
from tests.browser.watching import SAYS, watch

PINKS = ["pink", "pink", "pink", "retry"]

THROW_SO_FAR = """() => ({
    faces: [...document.querySelectorAll('[data-face]')].map((die) => Number(die.dataset.face)),
    counted: [...document.querySelectorAll('[data-face].counts')].map((die) => Number(die.dataset.face)),
    total: Number(document.querySelector('[data-total]')?.textContent ?? 0),
    torn: !!document.querySelector('[data-close-up] [data-sprite*=net-torn]'),
    says: document.querySelector('[data-says]')?.dataset.says,
    caught: document.querySelector('[data-spot="jar 0"]')?.textContent.trim(),
})"""


def last_move(server, room):
    """The kind and facts of the newest happening of seat 0's own."""
    events = snapshot_of(server.url, room["code"])["events"]
    return next(event["what"] for event in reversed(events) if event["what"].get("seat") == 0)


def test_each_net_changes_the_chance_and_a_hopeless_cast_is_unlit_but_legal(device, server):
    page = device()
    room = open_record(page, server.url, first_hunt(PINKS, "pink-7"), {"red": {"coach": "numbers"}}, bots=1)
    at_step(page, "looking")
    assert lit(page) == {"jellyfish 0"}
    for chance, is_lit in [("0%", False), ("58%", False), ("91%", True)]:
        tap(page, "card pink")
        expect(page.locator("[data-chance]")).to_contain_text(chance)
        assert ("main" in lit(page)) == is_lit

    tap(page, "picked 0", "picked 0", "main")
    says(page, "jelly-hopeless-warning")
    page.tap("[data-sure]")
    at_step(page, "looking")
    assert lit(page) == {"jellyfish 0"}
    assert len(last_move(server, room)["dice"]) == 1

    tap(page, "card retry")
    at_step(page, "throwing")
    page.reload()
    at_step(page, "throwing")
    rev = rev_of(page)
    tap(page, "main")
    page.wait_for_function("rev => document.querySelector('main').dataset.rev > rev", arg=rev)


def test_a_card_that_is_laid_out_goes_by_itself_unless_she_takes_it_back(device, server):
    page = device("phone", speed="normal")
    room = open_record(page, server.url, first_hunt(PINKS, "pink-2"), bots=1)
    at_step(page, "looking")
    start = rev_of(page)
    stop_animations(page)
    insist(page)
    tap(page, "card pink")
    says(page, "jelly-pass-going")
    thing(page, "side").tap()
    at_step(page, "looking")
    pass_time(page, 2)
    insist(page)
    with page.expect_response("**/moves") as answer:
        tap(page, "card retry")
        pass_until(page, f"{TABLE}:not([data-rev='{start}'])")
    assert answer.value.request.post_data_json["move"] == "pass retry"
    assert last_move(server, room)["outcome"] == "rest"


def test_her_cards_are_drawn_for_her_unless_she_stops_to_take_fewer(device, server):
    page = device("phone", speed="normal")
    page.add_init_script("addEventListener('DOMContentLoaded', () => (testClock.heldFrom = 1500))")
    deals = "deal pink, deal pink, deal pink, deal blue, deal blue, deal blue, reveal pink-2"
    open_record(page, server.url, record(edition(), deals), bots=1)
    says(page, "jelly-draw-for-you")
    thing(page, "side").tap()
    pass_time(page, 2)
    tap(page, "move draw 1")
    expect(page.locator("li[aria-current]")).to_contain_text("Cards: 4.")


def test_a_jellyfish_takes_the_nets_that_it_cannot_be_caught_without(device, server):
    page = device()
    open_record(page, server.url, first_hunt(PINKS, "pink-7"), bots=1)
    tap(page, "jellyfish 0")
    expect(page.locator("[data-tap^=picked]")).to_have_count(2)


def test_the_last_catch_leads_straight_to_the_ending_with_no_cover_and_no_other_hand(device, server):
    page = device()
    others = watch(page, "() => !!document.querySelector(\"[data-spot='card retry']\")")
    rules = edition(jellyfish={"pink": [1]}, nets={"pink": 3}, actions={"retry": 6})
    deals = ["deal pink"] * 3 + ["deal retry"] * 6
    room = open_record(page, server.url, record(rules, [*deals, "reveal pink-1", "draw 0"], players=3))
    lift_cover(page)
    tap(page, "jellyfish 0", "main")
    page.wait_for_selector(OVER)
    assert snapshot_of(server.url, room["code"])["view"]["turns"] == 3
    assert others() == [False]


def test_a_little_one_sees_her_cards_drawn_and_her_marker_moved(device, server):
    page = device(speed="fast")
    said = watch(page, SAYS)
    missed = first_hunt(PINKS, "pink-7", "cast pink-7 1 0", "die 3")
    open_record(page, server.url, missed, {"red": {"little": True}}, bots=1)
    insist(page)
    tap(page, "card retry")
    page.wait_for_selector(f"{AT_REST} :is([data-step=looking], [data-step=passing])")
    chores = ["jelly-marker-for-you", "jelly-moved-miss", "jelly-gift-for-you"]
    assert [text for text in dict.fromkeys(said()) if text in chores] == chores


def test_with_open_hands_she_sees_her_cards_and_the_sea_while_she_chooses_a_marker(device, server):
    page = device("phone")
    missed = first_hunt(PINKS, "pink-7", "cast pink-7 1 0", "die 3", "pass retry")
    open_room(page, server.url, record={**missed, "open_hands": True}, seats=people(2))
    at_step(page, "marking")
    for name in "card pink", "jellyfish 0":
        thing(page, name).tap(trial=True)


def test_an_ending_too_long_for_the_screen_shows_its_winner_though_she_sits_last(device, server):
    page = device((360, 480))
    rules = edition(hand=2, jellyfish={"pink": [1]}, nets={"pink": 20}, actions={})
    turn = ["draw 0", "pass pink"]
    moves = [*["deal pink"] * 12, "reveal pink-1", *turn * 5, "draw 0", "cast pink-1 1 0", "die 3"]
    open_record(page, server.url, record(rules, moves, players=6))
    page.wait_for_selector("[data-fair]")
    expect(page.locator("li[data-won]:last-child bdi")).to_be_in_viewport(ratio=0.9)


def test_a_hint_lays_its_nets_ready(device, server):
    page = device()
    open_record(page, server.url, first_hunt(["pink"] * 4, "pink-2"), bots=1)
    at_step(page, "looking")
    page.locator("header button:has([data-sprite*=icon-hint])").tap()
    at_step(page, "aiming")
    expect(thing(page, "jellyfish 0").locator("[data-hinted]")).to_be_visible()
    assert lit(page) == {"main"}


@pytest.mark.parametrize(("rule", "seed"), [("exact", 1), ("torn", 1)])
def test_dice_land_one_by_one_and_show_why_they_hit_or_tore(device, server, rule):
    page = device(speed="fast")
    shown = watch(page, THROW_SO_FAR)
    tracks = {"draw": [2], "play": [8]}
    saved = first_hunt([*["pink"] * 7, "retry"], "pink-7", catch=rule, tracks=tracks)
    room = open_record(page, server.url, saved, bots=1)
    tap(page, "jellyfish 0", *["card pink"] * 3, "main")
    wait_for_turn(page)
    dice, frames = last_move(server, room)["dice"], shown()

    landed = [frame["faces"] for frame in frames]
    totals = {frame["total"] for frame in frames}
    assert all(dice[:count] in landed and sum(dice[:count]) in totals for count in range(1, 6))
    if rule == "exact":
        hit = next(frame for frame in frames if frame["says"] == "jelly-hit-exact")
        assert sum(hit["counted"]) == hit["total"] == 7
    else:
        assert next(frame for frame in frames if frame["says"] == "jelly-miss-torn")["torn"]
        assert all(1 in frame["faces"] for frame in frames if frame["torn"])


def test_a_child_who_adds_is_told_nothing_until_she_has_the_total(device, server):
    page = device()
    frames = watch(page, THROW_SO_FAR)
    open_record(page, server.url, first_hunt(PINKS, "pink-2"), {"red": {"adds": True}}, bots=1)
    tap(page, "jellyfish 0", "card pink", "main")
    says(page, "jelly-add-ask")
    total = sum(page.evaluate(THROW_SO_FAR)["faces"])
    assert page.get_attribute("[data-suggested]", "data-tap") == "main"

    page.locator("[data-close-up] [data-face]").first.tap()
    page.keyboard.press("Escape")
    page.locator(f'[data-tap^=answer]:not([data-tap="answer {total}"])').first.tap()
    says(page, "jelly-add-again")
    assert not any(frame["total"] or frame["counted"] or frame["caught"] == "1" for frame in frames())

    thing(page, f"answer {total}").tap()
    expect(page.locator('[data-spot="jar 0"]')).to_have_text("1")
