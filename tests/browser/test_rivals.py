"""Climbing a ladder, and the gifts that it and the voyage bring to the aquarium."""

from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.clock import pass_time
from tests.browser.driving import api, bearing, button, code_of, remember, resize, says, snapshot_of
from tests.browser.facts import children_of, facts_of, give_facts, with_children
from tests.browser.real_dice import is_pad_next, tap_in

OLYA = {"id": "olya", "name": "Оля", "colour": "red"}
ROWS = "all => new Set(all.map((one) => Math.round((one.offsetTop + one.offsetHeight / 2) / 20))).size"


def play_as_advised(page, url):
    """From another device, so that no test waits for a whole game of taps."""
    code = code_of(page)
    rooms = page.evaluate("JSON.parse(localStorage['ulov.server-rooms']).data")
    token = bearing(next(room for room in rooms if room["code"] == code)["tokens"][0])
    page.goto("about:blank")
    while not (seen := api.get(f"{url}/api/rooms/{code}", headers=token).json())["over"]:
        if seen["moves"]:
            move = seen["coach"]["suggested"][0] if seen["moves"] != ["throw"] else "throw"
            body = {"id": str(seen["rev"]), "rev": seen["rev"], "move": move}
            api.post(f"{url}/api/rooms/{code}/moves", json=body, headers=token).raise_for_status()
    page.goto(f"{url}/#/room/{code}")
    return seen


def test_she_beats_a_rival_lets_its_gift_in_and_goes_on_to_the_next(device, server):
    page = with_children(device("phone"), {**OLYA, "help": 3})
    page.goto(f"{server.url}/#/new/jelly/quick")
    button(page, "Rivals").tap()
    button(page, "Skip").tap()
    page.tap("[data-rival=jumbo][data-suggested]")
    says(page, "rivals-say-quirk")
    end = play_as_advised(page, server.url)
    assert (end["edition"]["shipped"], end["helps"], end["winners"]) == ("quick", [3, 0], [0])

    for size in "sideways", "tablet", "phone":
        resize(page, size)
        expect(page.locator("[data-gift=jumbo]")).to_be_in_viewport(ratio=0.9)
        assert page.eval_on_selector_all("footer button", ROWS) <= 2
    page.tap("[data-gift=jumbo]")
    page.tap("[data-parcel]")
    expect(page.locator("[data-piece=gift-jumbo]")).to_be_visible()
    button(page, "Back").tap()
    page.tap("[data-next-rival=pinch]")
    says(page, "rivals-say-quirk")
    assert snapshot_of(server.url, code_of(page))["players"][1]["bot"] == "pinch"

    page.goto(f"{server.url}/#/rivals/jelly/quick")
    expect(page.locator("[data-beaten]")).to_have_attribute("data-rival", "jumbo")
    expect(page.locator("[data-best=score] b")).to_have_text(str(end["scores"][0]))
    assert len(facts_of(page, "olya", "scores")) == 1


def test_a_newcomer_takes_her_age_to_the_ladder_where_it_sets_her_help_and_edition(device, server):
    page = device("phone")
    page.goto(f"{server.url}/#/new/jelly")
    button(page, "5 years old").tap()
    button(page, "Rivals").tap()
    page.wait_for_selector("[data-rival]")
    page.goto(f"{server.url}/#/rivals/ice")
    page.tap("[data-rival=muddle]")
    says(page, "rivals-say-quirk")
    game = snapshot_of(server.url, code_of(page))
    assert (game["edition"]["shipped"], game["helps"], len(children_of(page))) == ("pond", [2, 0], 1)


def test_the_ladder_asks_her_age_once_and_its_rival_takes_real_dice_and_shows_its_quirk(device, server):
    page = with_children(device("phone"), OLYA)
    page.goto(f"{server.url}/#/rivals/ice")
    page.wait_for_selector("[data-age]")
    assert_fit_for_a_child(page)
    button(page, "6 years old").tap()
    page.get_by_role("switch", name="We throw real dice").tap()
    page.tap("[data-rival=dozy]")
    while is_pad_next(page) and not page.locator("[data-quirk=dozy]").count():
        tap_in(page, 1)
    expect(page.locator("[data-quirk=dozy]")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-quirk]")).to_have_css("opacity", "1")
    pass_time(page, 3)
    expect(page.locator("[data-quirk]")).to_have_count(0)
    assert snapshot_of(server.url, code_of(page))["helps"] == [1, 0]

    page.goto(f"{server.url}/#/")
    expect(page.locator("[data-saved] [data-sprite='rivals/dozy']")).to_be_visible()
    page.tap("[data-place=voyage]")
    says(page, "voyage-welcome")


def test_real_dice_on_the_ladder_stay_on_for_her_and_not_for_her_brother(device, server):
    page = with_children(device("phone"), OLYA, {"id": "max", "name": "Max", "colour": "teal"})
    for child in "olya", "max":
        give_facts(page, child, "passed", {"age": 1})
    remember(page, "chosen", "olya")
    page.goto(f"{server.url}/#/rivals/ice")
    switch = page.get_by_role("switch", name="We throw real dice")
    switch.tap()
    page.reload()
    expect(switch).to_be_checked()
    remember(page, "chosen", "max")
    page.reload()
    expect(switch).not_to_be_checked()


def test_an_idea_that_she_got_earlier_brings_its_gift_once(device, server):
    page = with_children(device(), OLYA)
    give_facts(page, "olya", "stars", {"ice-friend": 9, "ice-water": 9, "ice-walk": 9})
    page.goto(f"{server.url}/#/aquarium")
    page.tap("[data-parcel]")
    expect(page.locator("[data-piece^=gift]")).to_have_attribute("data-piece", "gift-jumping")
    button(page, "Album").tap()
    expect(page.locator("[data-earned]")).to_have_attribute("data-gift", "jumping")
    expect(page.locator("[data-gift=walking]")).to_contain_text("Get every star in “To the hole”")
    page.tap("[data-gift=pinch]")
    button(page, "Skip").tap()
    expect(page.locator("[data-rival=pinch]")).to_be_visible()
    page.goto(f"{server.url}/#/aquarium")
    expect(page.locator("[data-piece=gift-jumping]")).to_be_visible()
    expect(page.locator("[data-parcel]")).to_have_count(0)
