"""Jellyfish Hunt by a family's own rulings, and with cards of its own."""

import json
import re

from playwright.sync_api import expect

from tests.browser.checks import assert_fit_at_every_size, axe_violations
from tests.browser.driving import (
    OVER,
    ROBOT,
    SIZES,
    button,
    open_room,
    own_editions,
    people,
    resize,
    says,
    tap_suggested,
    wait_for_turn,
)
from tests.browser.jelly_rooms import COLOURS, KINDS, edition, first_hunt, open_record, record
from tests.browser.jelly_taps import assert_whole, at_step, insist, lift_cover, tap, thing
from tests.browser.static import READY
from tests.browser.voice import spoken, wait_until_spoken, with_a_voice
from tests.browser.watching import listen, watch
from tests.engine.builders import changed_edition, own_cards
from ulov import assets

ALONE = {colour: {"alone": True} for colour in ("red", "teal", "violet")}


def play_every_effect(page, cards):
    """Follows the hand to the end, but plays each kind of card as soon as it is lit."""
    assert wait_for_turn(page)
    heard, unplayed = listen(page), set(cards)
    for _ in range(300):
        if not wait_for_turn(page):
            break
        lit = page.eval_on_selector_all("[data-lit]", "all => all.map((one) => one.dataset.tap)")
        is_looking = page.locator("[data-step=looking]").count()
        if card := next((key for key in sorted(unplayed) if is_looking and f"card {key}" in lit), None):
            unplayed.remove(card)
            tap(page, f"card {card}")
        else:
            tap_suggested(page)
    expect(page.locator(OVER)).to_be_attached()
    played = {name for line in heard() for name in re.findall("plays: “(.+)” card", line)}
    assert played == {card["name"] for card in cards.values()}
    assert any(re.search("passes: .+ gets it", line) for line in heard())


def small_box():
    """The first two players draw all but two cards at once, so they get every kind."""
    sea, tracks = {"pink": [1, 2, 3, 4, 5, 6]}, {"draw": [8, 2], "play": [2, 3]}
    cards = {"nets": {"pink": 4}, "actions": {"rainbow": 3}, "hand": 2}
    return changed_edition("jelly") | cards | {"jellyfish": sea, "tracks": tracks}


def test_a_served_hunt_is_played_to_its_end_by_other_rulings_and_with_every_effect(device, server):
    page, box = device("phone"), small_box()
    open_room(page, server.url, game="jelly", edition=box, seats=[*people(2), ROBOT])
    play_every_effect(page, box["cards"])


def test_so_is_an_offline_one(device, server):
    page, box = device("phone"), small_box()
    page.goto(f"{server.url}/app/")
    page.wait_for_selector(READY)
    page.context.set_offline(True)
    own_editions(page, box)
    page.goto(f"{server.url}/app/#/new/jelly/own-jelly")
    page.tap("[data-seat='1']")
    page.get_by_role("radio", name="At this screen").check()
    button(page, "Done").tap()
    button(page, "Play").tap()
    play_every_effect(page, box["cards"])


def test_extra_dice_and_shrinking_show_until_the_cast_and_then_in_its_throw(device, server):
    page = with_a_voice(device("phone"))
    cards = own_cards(constructor="dice 2", null="shrink 3")
    rules = {"format": 2, "catch": "exact", "cards": cards, "rulings": {"limit": "cast"}}
    hand = ["constructor", "null", "pink", "pink", "pink"]
    saved = first_hunt(hand, "pink-7", **rules, tracks={"draw": [0], "play": [1]})
    open_record(page, server.url, saved, habits={"red": {"adds": True, "alone": True}}, bots=1)

    tap(page, "card null")
    expect(thing(page, "jellyfish 0")).to_have_accessible_name("pink jellyfish, size 7, shrunk to 4")
    expect(thing(page, "jellyfish 0")).to_have_text("4")
    wait_until_spoken(page, "Null! The jellyfish shrink by 3!")
    tap(page, "jellyfish 0", "card pink")
    says(page, "error-play-limit-reached")
    tap(page, "card constructor")
    expect(page.locator("[data-extra-die]")).to_have_count(2)
    expect(page.locator("[data-tap^=picked]")).to_have_count(1)
    expect(page.locator("[data-boost]")).to_have_count(2)
    expect(page.locator("[data-tap^=card]")).to_have_count(1)
    assert axe_violations(page) == []

    button(page, "Throw 3 dice").tap()
    expect(page.locator("[data-says]")).to_contain_text("Can some of the dice make exactly 4?")
    expect(page.locator("[data-face]")).to_have_count(3)
    expect(page.locator("[data-boost]")).to_have_count(0)


def test_eighteen_kinds_of_card_with_the_widest_names_fit_every_screen(device, server):
    page = with_a_voice(device())
    keys = ["draw", "back", "hand", "length", "play", "stay", "main", "constructor"]
    effects = ["take 4", "reveal 3", "dice 3", "shrink 6", "steal"] * 2
    cards = own_cards(**dict(zip(keys, effects, strict=False)))
    cards["draw"]["name"], cards["back"]["name"] = "Ш" * 30, "<b>{ $x }</b>"
    sea, nets = {colour: [7] for colour in COLOURS}, dict.fromkeys(COLOURS, 12)
    rules = edition(
        format=2, hand=10, jellyfish=sea, nets=nets, cards=cards, tracks={"draw": [8], "play": [8]}
    )
    dealt = [f"deal {card}" for card in [*KINDS, *["blue"] * 10]]
    moves = [*dealt, "reveal pink-7", "draw 8", *(f"deal {key}" for key in keys)]
    open_record(page, server.url, record(rules, moves), bots=1)
    at_step(page, "looking")
    expect(page.locator("[data-tap^=card]")).to_have_count(18)
    expect(thing(page, "card back")).to_have_accessible_name(
        re.compile(re.escape("“<b>{ $x }</b>” card: 1."))
    )
    for size in reversed(SIZES):
        resize(page, size)
        at_step(page, "looking")
        assert_whole(page)

    faces = [thing(page, f"card {key}").locator("img").get_attribute("src") for key in keys]
    page.locator("header button:has([data-sprite*=icon-book])").tap()
    book = page.get_by_role("dialog")
    expect(book.get_by_role("heading", name="Ш" * 30)).to_be_visible()
    assert book.locator(".card img").evaluate_all("all => all.map((one) => one.getAttribute('src'))") == faces
    assert book.locator(".scroller").evaluate("book => book.scrollWidth - book.clientWidth") == 0


def test_a_stolen_card_is_seen_by_its_two_holders_and_by_nobody_else(device, server):
    drawing = json.dumps((assets.ART / "jelly/net-green.svg").read_text("utf-8"))
    who_sees_green = f"""() => {{
        const address = {drawing}.replace(/[%#"\\n]/g, encodeURIComponent);
        const isDrawn = [...document.images].some((image) => image.getAttribute('src')?.endsWith(address));
        const isNamed = document.querySelector('[aria-label*="green net"]') ||
            document.body?.textContent.includes('green net');
        const you = document.querySelector('main')?.dataset.you ?? 'anybody';
        return isDrawn ? you : isNamed && `${{you}} by name`;
    }}"""
    page, television = with_a_voice(device("phone", speed="fast")), device("sideways", speed="fast")
    seers, onlookers = watch(page, who_sees_green), watch(television, who_sees_green)
    sea, nets = {"pink": [48] * 4, "green": [48]}, {"pink": 9, "green": 3}
    rules = edition(format=2, jellyfish=sea, nets=nets, actions={}, cards=own_cards(eel="steal"))
    rules["tracks"]["draw"] = [0]
    dealt = [f"deal {card}" for card in ["eel", *["pink"] * 5, *["green"] * 3]]
    room = open_record(page, server.url, record(rules, [*dealt, "reveal pink-48"], players=3), ALONE)
    television.goto(f"{server.url}/#/tv/{room['code']}")
    television.wait_for_selector("[data-spot='jellyfish 0']")
    told = listen(television)

    lift_cover(page)
    assert not any(seers())
    tap(page, "card eel")
    expect(thing(page, "card green")).to_be_visible()
    for _ in range(2):
        insist(page)
        tap(page, "card pink")
        page.wait_for_selector("[data-cover]")
        lift_cover(page)
    expect(page.locator("[data-lost]")).to_have_accessible_name("Оля took from your hand: green net.")

    assert {"0", "2"} <= set(filter(None, seers())) <= {"0", "2", "0 by name", "2 by name"}
    assert not any(onlookers())
    assert "Оля takes a card unseen. Иван loses it." in told()
    assert "green" not in " ".join(spoken(page))


def test_the_rulebook_and_the_clock_tell_of_this_editions_rulings(device, server):
    page = device()
    rulings = {"end": "clear", "tie": "shared", "pass": "shown", "actions": "free"}
    rules = edition(format=2, jellyfish={"pink": [48]}, nets={"pink": 9}, actions={}, rulings=rulings)
    moves = [*["deal pink"] * 6, "reveal pink-48", *["draw 0", "pass pink"] * 6]
    open_record(page, server.url, record(rules, moves), ALONE, bots=1)
    expect(page.get_by_role("img", name="Rounds left, with this one: 1")).to_be_visible()
    button(page, "Rules").tap()
    book = page.get_by_role("dialog")
    for words in ("Everybody sees", "only nets count", "three more at most", "win together"):
        expect(book).to_contain_text(words)
    expect(book.get_by_text("In this box:")).to_have_count(3)
    untrue = ("face down", "every card counts", "as many turns", "add up the sizes")
    assert [words for words in untrue if words in book.inner_text()] == []


def test_a_card_is_made_in_the_workshop_and_played(device, server):
    """On Android any voice may use the network, so it is never given the card's name."""
    page = with_a_voice(device("phone", user_agent="Android"))
    page.goto(f"{server.url}/#/workshop")
    page.tap("[data-start=jelly-quick]")
    page.get_by_role("radio", name="Our own").check()
    for _ in range(2):
        button(page, "A new card").tap()
    button(page, "Take this card out").tap()
    name = page.get_by_role("textbox", name="The card's name")
    page.get_by_role("radio", name="Snail").check()
    expect(name).to_have_value("Snail")
    name.fill("Ш" * 31)
    expect(page.get_by_role("alert")).to_contain_text("The card's name: ")
    name.fill("Zoe's snail")
    page.get_by_role("radio", name="More dice").check()
    button(page, "Extra dice: more").tap()
    expect(page.locator("[data-preview]")).to_have_text("Your next cast gets 3 more dice.")
    face = page.locator("[data-preview] img").get_attribute("src")
    assert_fit_at_every_size(page)

    page.get_by_role("radio", name="Jellyfish", exact=True).check()
    for colour in ("Blue", "Yellow"):
        page.get_by_role("radio", name=colour).check()
        button(page, "Take this colour out").tap()
    page.get_by_role("radio", name="Pink").check()
    page.get_by_role("textbox", name="Nets").fill("0")
    page.get_by_role("radio", name="Cards", exact=True).check()
    page.get_by_role("textbox", name="Rainbow net").fill("3")  # She gets four of the six cards.
    page.get_by_role("textbox", name="First hand").fill("2")
    button(page, "Play").tap()
    page.wait_for_selector("[data-seat]")
    button(page, "Play").tap()
    at_step(page, "looking")

    card = page.get_by_role("button", name="“Zoe's snail” card")
    expect(card.locator("img").first).to_have_attribute("src", face)
    card.tap()
    expect(page.locator("[data-boost=dice]")).to_have_text("+3")
    wait_until_spoken(page, "3 more dice")
    button(page, "Rules").tap()
    page.get_by_role("dialog").get_by_role("button", name="Zoe's snail").tap()
    wait_until_spoken(page, "More dice. Your next cast")
    assert "snail" not in " ".join(spoken(page))
