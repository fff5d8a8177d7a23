"""What each tap on the ice does, and how it is answered."""

from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.clock import pass_time
from tests.browser.driving import (
    AT_REST,
    drawn,
    hold_tokens,
    make_room,
    rev_of,
    says,
    tap_suggested,
    wait_for_turn,
)
from tests.browser.ice_table import (
    ANY,
    CRYSTAL,
    DROP,
    FIRST_CATCH,
    FISH,
    HACK,
    LARGEST_BOARD,
    START,
    WALK,
    assert_table_fits,
    classic,
    dots,
    gauge,
    hole,
    lit,
    move_by,
    open_position,
    position,
    standing,
    touch,
)
from tests.browser.voice import spoken, with_a_voice
from tests.browser.watching import holding

BESIDE_E4 = {"d4", "f4", "e3", "f3", "e5", "f5"}
MAIN = "[data-main]"


def lit_for(page, verb):
    return {name for name, does in lit(page).items() if does == verb}


def test_a_far_hole_is_one_tap_and_one_undo_away(device, server):
    page = device()
    open_position(page, server, [*START, WALK])
    touch(page, hole("j4"))
    says(page, "error-hole-too-far")

    move_by(page, hole("b4"))
    assert (standing(page), dots(page)) == ("b4", 1)

    move_by(page, "header .left button >> nth=1")
    assert (standing(page), dots(page)) == ("e4", 4)


def test_on_a_question_mark_a_tap_beside_her_works_and_the_switch_makes_it_walk(device, server):
    page = device()
    open_position(page, server, [*START, ANY])
    assert lit_for(page, "hack") == BESIDE_E4
    assert lit(page)["b4"] == "step"
    assert_fit_for_a_child(page)

    move_by(page, hole("f4"))
    assert lit(page)["f4"] == "fish"

    touch(page, "[data-switch=boots]")
    assert lit_for(page, "step") > BESIDE_E4
    move_by(page, hole("d4"))
    assert (standing(page), dots(page)) == ("d4", 2)
    expect(page.locator("[data-switch=tools]")).to_have_attribute("aria-pressed", "true")


def test_an_emptied_hole_is_marked_and_unlit_and_the_last_dots_pass_by_themselves(device, server):
    page = device()
    open_position(page, server, FIRST_CATCH)
    assert lit(page) == {"d4": "fish"}
    assert page.get_attribute(hole("f4"), "data-look") == "fished"
    assert "Fish: 3 of 15. Points: 4." in page.text_content("[data-seat='0']")

    touch(page, hole("f4"))
    says(page, "ice-emptied")
    touch(page, hole("e3"))
    says(page, "error-hole-closed")
    assert dots(page) == 3

    move_by(page, hole("d4"))
    assert page.get_attribute("[data-seat='1']", "aria-current") == "true"


def test_a_turn_with_nothing_to_do_says_so_and_passes(device, server):
    """However late the table's script comes: the turn must not pass behind the waiting screen."""
    page = with_a_voice(device())
    room, sent = make_room(server.url, **position([*START, FISH])), []
    hold_tokens(page, {**room, "tokens": room["tokens"][:1]})
    page.on("request", lambda request: request.url.endswith("/moves") and sent.append(request))
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    with holding(page, lambda url: bool(sockets) and url.endswith(".js")) as script_is_held:
        page.goto(f"{server.url}/#/room/{room['code']}", wait_until="commit")
        script_is_held()
        drawn(page)
        assert sent == []
    expect(page.locator("[data-seat='1']")).to_have_attribute("aria-current", "true")
    assert "No hole to fish in here." in spoken(page)


def test_the_tick_is_quiet_while_there_is_work_and_asks_before_it_gives_dots_up(device, server):
    page = device()
    open_position(page, server, [*START, HACK])
    assert page.get_attribute(MAIN, "data-lit") is None

    touch(page, MAIN)
    says(page, "sure-dots")
    assert dots(page) == 4

    move_by(page, "[data-sure]")
    assert page.get_attribute(MAIN, "data-main") == "throw"
    move_by(page, "[data-dice]")


def test_weather_goes_to_and_from_the_supply(device, server):
    page = device()
    open_position(page, server, [*START, DROP, "hack f4", "melt A", DROP, "done"])
    assert (gauge(page, "drop"), lit(page)["a1"], lit(page)["j1"]) == (4, "mend", "melt")
    touch(page, hole("e3"))
    says(page, "error-floe-has-figure")
    move_by(page, hole("b2"))
    assert (gauge(page, "drop"), page.locator("[data-melted]").count()) == (5, 0)

    open_position(page, server, [*START, HACK, "hack f4", "hack d4", "done", CRYSTAL, "done"])
    assert lit(page) == {"d4": "freeze", "f4": "freeze"}
    move_by(page, hole("d4"))
    assert (gauge(page, "crystal"), page.get_attribute(hole("d4"), "data-look")) == (7, "frozen")


def test_the_last_whole_floes_are_flagged(device, server):
    page = device()
    open_position(page, server, ["place b1", "place d2", HACK, "hack a1"], classic("A A B B\nC C D D"))
    assert (gauge(page, "floes"), page.locator("[data-flag]").count()) == (3, 0)
    move_by(page, hole("c1"))
    assert page.eval_on_selector_all("[data-flag]", "all => all.map((flag) => flag.dataset.flag)") == [
        "C",
        "D",
    ]


# All in the page, so that the second tap surely falls while the rod is out.
_TAP_WHILE_FISHING = """async () => {
    const moment = () => new Promise((resolve) => setTimeout(resolve, 10));
    const isFishing = () => document.querySelector('[data-rod]') !== null;
    document.querySelector('[data-hole=f4]').click();
    while (!isFishing()) await moment();
    document.querySelector('[data-hole=d4]').click();
    await moment();
    return isFishing();
}"""


def test_a_tap_during_an_animation_skips_it_and_makes_no_move(device, server):
    page = device(speed="slow")
    open_position(page, server, [*START, ANY, "hack f4"])
    before = rev_of(page)
    assert page.evaluate(_TAP_WHILE_FISHING) is False
    page.wait_for_selector(AT_REST, state="attached")
    assert (rev_of(page), dots(page)) == (before + 1, 2)


def test_a_hint_is_pointed_at_and_suggested(device, server):
    page = device("phone")
    open_position(page, server, [*START, HACK])
    page.locator("header .right button").nth(1).tap()
    page.wait_for_selector("[data-pointing]", state="attached")
    verb, name = page.get_attribute("[data-pointing]", "data-pointing").split()
    assert (verb, page.get_attribute("[data-suggested]", "data-hole")) == ("hack", name)
    assert_table_fits(page)


def test_on_a_phone_the_map_reaches_every_corner_of_the_largest_board(device, server):
    page = device("phone")
    open_position(page, server, [], classic(LARGEST_BOARD))
    for seat, corner in enumerate(["z26", "a1"]):
        assert_table_fits(page)
        touch(page, "[data-map]")
        page.wait_for_selector("[data-board=map]")
        assert_table_fits(page)
        touch(page, hole(corner))
        page.wait_for_selector("[data-board=zoomed]")
        move_by(page, hole(corner))
        assert standing(page, seat) == corner


def test_the_hand_leads_back_from_wherever_the_map_was_left(device, server):
    page = device("phone")
    open_position(page, server, ["place b4", "place i7", HACK])
    touch(page, "[data-map]")
    assert_fit_for_a_child(page)
    touch(page, hole("j4"))
    for expected in ("[data-map]", "[data-zoom] span", "[data-lit=hack]"):
        assert page.locator(f"{expected}[data-suggested]").count() == 1
        assert_table_fits(page)
        tap_suggested(page)
    expect(page.locator("[data-dots]")).to_have_attribute("data-dots", "3")
    assert wait_for_turn(page)


_IN_SIGHT = """() => {
    const window = document.querySelector('[data-board]').getBoundingClientRect();
    const parts = [...document.querySelectorAll('[data-hole], [data-figure] img')];
    return parts.every((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        const [across, down] = [x + width / 2, y + height / 2];
        return across > window.left && across < window.right && down > window.top && down < window.bottom;
    });
}"""


def test_a_phone_shows_the_whole_board_until_she_has_a_hole_to_tap(device, server):
    page = device("phone")
    open_position(page, server, ["place b2", "place j8", WALK])
    assert (page.get_attribute("[data-board]", "data-board"), page.evaluate(_IN_SIGHT)) == ("zoomed", False)
    move_by(page, hole("c2"))
    move_by(page, MAIN)  # She has just walked, so the tick asks nothing.
    assert (page.get_attribute("[data-board]", "data-board"), page.evaluate(_IN_SIGHT)) == ("whole", True)
    assert_table_fits(page)
    touch(page, hole("e4"))
    says(page, "ice-throw-first")


def test_the_voice_leaves_out_what_she_knows_until_she_hesitates_or_asks(device, server):
    page, prompt = with_a_voice(device()), "Tap the yellow ice to hack it!"
    open_position(page, server, [*START, "roll 6 4"])
    for name in ("f4", "f4", "d4", "d4"):
        move_by(page, hole(name))
    assert (page.inner_text("[data-says] p"), spoken(page).count(prompt)) == (prompt, 2)
    pass_time(page, 6.9)
    assert spoken(page).count(prompt) == 2
    pass_time(page, 60)
    assert spoken(page).count(prompt) == 3
    page.get_by_label("Hear it again").tap()
    assert spoken(page).count(prompt) == 4


def test_the_rules_fit_the_edition_and_are_read_aloud(device, server):
    page = device("phone", "uk")
    with_a_voice(page)
    open_position(page, server, START, classic(goal=21))
    page.locator("header .right button").first.tap()
    expect(page.locator("dialog h3")).to_have_count(13)
    page.locator("dialog section", has_text="21 рибку").get_by_role("button").first.tap()
    assert "21 рибку! Наше рішення:" in page.evaluate("spoken.at(-1)")
    assert_fit_for_a_child(page)
