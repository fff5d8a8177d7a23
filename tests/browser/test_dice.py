"""Real dice tapped in at a table, and "Are the dice fair?" at its ending."""

from playwright.sync_api import expect

from tests.browser.checks import assert_fit_at_every_size
from tests.browser.driving import (
    ROBOT,
    SIZES,
    api,
    button,
    code_of,
    enter_room,
    make_room,
    open_room,
    people,
    resize,
    says,
    send_move,
    short_edition,
    snapshot_of,
)
from tests.browser.facts import facts_of, give_facts, with_children
from tests.browser.real_dice import PAD, is_pad_next, tap_in

FAIR = "[data-fair]"
OLYA = {"id": "olya", "name": "Оля", "colour": "red"}


def moves_of(page, server):
    return api.get(f"{server.url}/api/rooms/{code_of(page)}/record").json()["moves"]


def test_she_taps_in_her_dice_and_the_robots_and_puts_a_wrong_one_right(device, server):
    page = device("phone")
    open_room(page, server.url, game="ice", seats=[*people(1), ROBOT], real_dice=True)
    assert is_pad_next(page)
    says(page, "real-dice-throw")
    assert_fit_at_every_size(page)
    for size in (768, 1024), *reversed(SIZES):
        resize(page, size)
        pad, board = (page.locator(part).bounding_box() for part in (PAD, "[data-board]"))
        assert max(pad["y"] - board["y"] - board["height"], pad["x"] - board["x"] - board["width"]) > -2, size
    button(page, "Our dice have pictures").tap()
    page.get_by_role("button", name="White die: Fish, dots: 3").tap()
    expect(page.locator(f"{PAD} [data-side]")).to_have_count(5)
    page.locator(PAD).get_by_role("button", name="Take back").tap()
    tap_in(page, 1, 6)
    assert moves_of(page, server)[-1] == "roll 1 6"
    button(page, "Take back").tap()
    button(page, "Our dice have only dots").tap()
    tap_in(page, 2, 2)
    assert is_pad_next(page)
    says(page, "real-dice-throw-for")
    resize(page, (1440, 900))
    assert page.locator(f"{PAD} .bubble p").bounding_box()["width"] > 300
    resize(page, "phone")
    page.reload()
    assert is_pad_next(page)
    tap_in(page, 4, 2)
    assert is_pad_next(page)
    says(page, "real-dice-throw")
    assert [move for move in moves_of(page, server) if "roll" in move] == ["roll 2 2", "roll 4 2"]


def test_a_hunt_with_secret_hands_is_played_with_real_dice_and_a_loaded_die_is_shown_up(device, server):
    page = with_children(device("phone"), OLYA)
    wish = {"game": "jelly", "edition": short_edition("jelly", 6), "seats": [*people(2), ROBOT]}
    room = open_room(page, server.url, real_dice=True, **wish)
    throwers = set()
    while is_pad_next(page):
        throwers.add(page.get_attribute(PAD, "data-real-dice"))
        tap_in(page, *[6] * page.locator(f"{PAD} li").count())
    thrown = snapshot_of(server.url, room["code"])["thrown"]
    hers, guests, robots = thrown["counts"]
    assert throwers == {"0", "1", "2"}
    assert facts_of(page, "olya", "throws") == {
        f"{room['code']}-0": [thrown["dice"], True, hers, robots, guests]
    }

    earlier = {"REAL-0": [True, [40] * 5 + [100]], "DRAWN-0": [False, [50] * 6]}
    give_facts(page, "olya", "throws", {key: [thrown["dice"], *row, [], []] for key, row in earlier.items()})
    page.reload()
    page.tap(FAIR)
    expect(page.locator("[data-throws]")).to_have_count(3)
    band, well = (page.locator(f"[data-throws] {part}").first.bounding_box() for part in (".band", ".well"))
    assert band["height"] > 0.9 * well["height"], "a few throws must look as wide as the guide says"
    page.get_by_role("radio", name="All my games").check()
    expect(page.locator("[data-fairness=far]")).to_contain_text("Try another die")
    expect(page.locator("[data-throws]").first).to_have_attribute("data-throws", str(300 + sum(hers)))
    expect(page.locator("[data-throws]").first.locator("[data-outside]")).to_have_attribute(
        "data-outside", "5"
    )
    assert_fit_at_every_size(page)

    button(page, "Throw the dice 600 times").tap()
    for throws in 12, 600:
        counts = page.locator(f"[data-throws='{throws}'] td:first-of-type")
        expect(counts).to_have_count(6)
        assert sum(map(int, counts.all_text_contents())) == throws
    expect(page.get_by_text("Only the computer's dice are counted here.")).to_be_attached()


def test_at_a_party_every_phone_is_asked_for_the_robots_dice_and_only_hers_for_her_own(device, server):
    room = make_room(server.url, game="ice", edition="pond", seats=[*people(2), ROBOT], real_dice=True)
    send_move(server.url, room, 0, "place a1")
    send_move(server.url, room, 1, "place f8")
    hers, his = device("phone"), device("phone")
    for page, token in zip((hers, his), room["tokens"], strict=False):
        enter_room(page, server.url, {**room, "tokens": [token]})
    for seat, (page, other) in enumerate([(hers, his), (his, hers)]):
        expect(page.locator(PAD)).to_have_attribute("data-real-dice", str(seat))
        expect(other.locator(PAD)).to_have_count(0)
        tap_in(page, 1)
        send_move(server.url, room, seat, "done")
    for page in hers, his:
        expect(page.locator(PAD)).to_have_attribute("data-real-dice", "2")
    tap_in(his, 5)
    expect(hers.locator(PAD)).to_have_attribute("data-real-dice", "0")
    assert [move for move in moves_of(hers, server) if "roll" in move][-1] == "roll 5 1"


def test_real_dice_are_chosen_at_the_set_up_and_told_in_the_rulebook(device, server):
    page = device()
    page.goto(f"{server.url}/#/new/ice/pond")
    page.get_by_role("switch", name="We throw real dice").tap()
    button(page, "Play").tap()
    assert is_pad_next(page)
    expect(page.locator(f"{PAD} li")).to_have_count(1)
    expect(page.locator(f"{PAD} [data-side]")).to_have_count(6)
    button(page, "Our dice have pictures").tap()
    expect(page.locator(f"{PAD} [data-side]")).to_have_count(2)
    button(page, "Rules").tap()
    expect(page.get_by_role("heading", name="We throw real dice")).to_be_visible()
