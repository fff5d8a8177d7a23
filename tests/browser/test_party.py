"""Several devices at one table, on networks as they really are."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.clock import let_time_run, pass_time, stop_animations
from tests.browser.driving import (
    AT_REST,
    NEXT_TAP,
    OVER,
    ROBOT,
    TABLE,
    TELEVISION,
    api,
    bearing,
    button,
    code_of,
    make_moves,
    make_room,
    open_room,
    people,
    rev_of,
    says,
    send_move,
    short_edition,
    snapshot_of,
    tap_suggested,
    wait_for_turn,
)
from tests.browser.proxy import proxy_to
from tests.browser.watching import watch
from tests.serving import serve_apart

OPEN = {"open": True}
CYRILLIC = str.maketrans("ABCEHKMPTXY", "авсенкмртху")
NETWORK_ERRORS = ("net::ERR", "WebSocket")
"""The browser itself reports each request that a dead network loses."""

HAS_MOVED_ON_OR_WAITS = """([table, next, rev]) => {
    const shown = Number(document.querySelector(table)?.dataset.rev);
    return shown > rev || (shown === rev && !!document.querySelector(next));
}"""


def sit_down(page, name):
    page.get_by_label("Name").fill(name)
    button(page, "Sit down").tap()


def play_together(url, pages, until):
    """Each of the first seats has its page. They play in turn, until the server's snapshot is as wanted."""
    code = code_of(pages[0])
    for _ in range(300):
        if until(now := snapshot_of(url, code)):
            return
        page = pages[now["seat"]] if now["seat"] < len(pages) else pages[0]
        page.wait_for_function(HAS_MOVED_ON_OR_WAITS, arg=[TABLE, NEXT_TAP, now["rev"]])
        if rev_of(page) == now["rev"]:
            tap_suggested(page)
    raise AssertionError("the game got stuck")


def seat_menu(page, seat):
    button(page, "Pause").tap()
    button(page, "Players").tap()
    page.tap(f"[data-seat='{seat}'] button")


def seats_link(page):
    return page.locator("[data-link]", has_text=f"/room/{code_of(page)}/").inner_text()


@pytest.fixture
def pair(device, server):
    """A host and a guest on their own devices, at a card table."""
    host, guest = device(), device("phone")
    open_room(host, server.url, game="jelly", edition="quick", seats=[OPEN, *people(1)])
    guest.goto(host.inner_text("[data-link]"))
    sit_down(guest, "Max")
    host.wait_for_selector(TABLE)
    wait_for_turn(guest)
    return host, guest


def test_three_phones_and_a_big_screen_play_through_a_restart_and_a_dead_network(
    device, tmp_path, seed, console_errors
):
    with serve_apart(tmp_path, seed, allowed_hosts=("table.test",)) as server, proxy_to(server.port) as proxy:
        host, by_link, by_code, screen = (
            device("phone"),
            device("phone"),
            device("sideways"),
            device(TELEVISION),
        )
        seats = [*people(1), OPEN, OPEN, ROBOT]
        room = open_room(host, server.url, game="jelly", edition=short_edition("jelly", turns=6), seats=seats)
        code, phones = room["code"], [host, by_link, by_code]

        screen.goto(f"{server.url}/#/join")
        screen.get_by_label("Code").fill(host.inner_text("[data-code]").lower())
        button(screen, "Be the big screen").tap()
        expect(screen.locator("[data-code]")).to_have_attribute("data-code", code)
        by_link.goto(f"{proxy.url}/#/room/{code}")
        sit_down(by_link, "Max")
        by_link.wait_for_selector("[data-code]")
        by_code.goto(f"{server.url}/#/join")
        by_code.get_by_label("Code").fill(code.translate(CYRILLIC))
        button(by_code, "Join").tap()
        sit_down(by_code, "Иван")
        for seat, page in enumerate(phones):
            expect(page.locator(TABLE)).to_have_attribute("data-you", str(seat))

        everybody = [*phones, screen]
        play_together(server.url, phones, until=lambda now: now["seat"] == 1)
        assert wait_for_turn(by_link)
        screen.wait_for_selector(f"{AT_REST}[data-rev='{rev_of(by_link)}']")
        assert screen.get_attribute(TABLE, "data-you") is None
        assert_fit_for_a_child(screen)
        for page in everybody:
            let_time_run(page)
        server.kill()
        host.wait_for_selector("[data-lost]")
        server.start()
        play_together(server.url, phones, until=lambda now: now["seat"] == 2)

        expect(by_link.locator("[data-lost]")).to_have_count(0)
        proxy.go_silent()
        pass_time(by_link, 9)
        by_link.wait_for_selector("[data-lost]")
        proxy.is_down = False
        play_together(server.url, phones, until=lambda now: now["over"])

        ended = snapshot_of(server.url, code)
        winners = ["Sprout" if seat == 3 else ended["names"][seat] for seat in ended["winners"]]
        for page in everybody:
            expect(page.locator("[data-won] bdi")).to_have_text(winners)
        button(by_link, "Again!").tap()
        for page in everybody:
            page.wait_for_selector(f"{TABLE}:not([data-room='{code}'])")
        assert len(set(map(code_of, everybody))) == 1
        assert proxy.strays == []
        for page in everybody:
            page.close()
    console_errors.allow(*NETWORK_ERRORS)


def test_plain_http_behind_a_proxy_still_invites_and_copies(device, server):
    with proxy_to(server.port) as proxy:
        host = device()
        host.goto(f"{proxy.url}/#/new/ice/pond")
        assert host.evaluate("[isSecureContext, !!navigator.clipboard]") == [False, False]
        host.tap("[data-seat='1']")
        host.get_by_role("radio", name="On another device").check()
        button(host, "Done").tap()
        button(host, "Play").tap()

        link = f"{proxy.url}/#/room/{host.get_attribute('[data-code]', 'data-code')}"
        expect(host.locator("[data-qr]")).to_have_attribute("data-qr", link)
        button(host, "Copy the link").tap()
        button(host, "A player at this screen").tap()
        host.get_by_label("Name").focus()
        host.evaluate(
            "addEventListener('paste', (event) => (window.pasted = event.clipboardData.getData('text')))"
        )
        host.keyboard.press("ControlOrMeta+V")
        assert host.evaluate("window.pasted") == link

        sit_down(host, "Max")
        make_moves(host, 2)
        assert proxy.strays == []
        host.close()


def test_a_tablet_that_wakes_with_a_dead_socket_catches_up_at_once(device, server, console_errors):
    with proxy_to(server.port) as proxy:
        tablet = device()
        room = make_room(server.url, game="ice", seats=people(2))
        tablet.goto(f"{proxy.url}/#/room/{room['code']}")
        tablet.wait_for_selector(TABLE)
        proxy.go_silent()
        send_move(server.url, room, 0, "place c4")
        proxy.is_down = False
        assert rev_of(tablet) == 1
        let_time_run(tablet)  # The regular ping was set before and stays held, so only waking can tell.
        tablet.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        tablet.wait_for_selector(f"{TABLE}[data-rev='2']")
        tablet.close()
    console_errors.allow(*NETWORK_ERRORS)


def test_a_host_who_is_not_the_owner_is_told_who_can_let_phones_in(device, server):
    host = device()
    open_room(host, server.url, game="ice", seats=[*people(1), OPEN])
    expect(host.locator("[data-closed]")).to_contain_text("Let other devices join")


def test_the_qr_code_carries_the_best_address_and_another_can_be_picked(device, server):
    host = device()
    addresses = ["http://home.test:8000/", "http://vpn.test:8000/"]
    host.route(
        "**/api/invitation",
        lambda route: route.fulfill(json={"addresses": addresses, "loopback_only": False}),
    )
    code = open_room(host, server.url, game="ice", seats=[*people(1), OPEN])["code"]
    expect(host.locator("[data-qr]")).to_have_attribute("data-qr", f"{addresses[0]}#/room/{code}")
    host.get_by_role("radio", name="vpn.test:8000").check()
    expect(host.locator("[data-qr]")).to_have_attribute("data-qr", f"{addresses[1]}#/room/{code}")


def test_a_guest_who_closes_the_tab_is_missed_and_gets_the_same_seat_back_and_is_cheered(pair):
    host, guest = pair
    link, context = guest.url, guest.context
    guest.close()
    expect(host.get_by_role("img", name="Not connected")).to_be_attached()
    guest = context.new_page()
    guest.goto(link)
    expect(guest.locator(TABLE)).to_have_attribute("data-you", "0")
    expect(host.get_by_role("img", name="Not connected")).to_have_count(0)
    button(host, "Cheer").tap()
    assert_fit_for_a_child(host)
    button(host, "Good luck!").tap()
    expect(guest.locator("header").get_by_role("img", name="Good luck!")).to_be_attached()


def test_the_host_hands_a_seat_to_a_robot_and_back(pair, server):
    host, guest = pair
    seat_menu(host, 0)
    assert_fit_for_a_child(host)
    host.get_by_role("radio", name="Sprout").check()
    host.wait_for_selector(f"{TABLE}[data-turn='1']", state="attached")
    host.get_by_role("radio", name="Max").check()
    expect(host.locator("dialog [data-seat='0']")).to_contain_text("Connected")
    for left in (2, 1, 0):
        host.keyboard.press("Escape")
        expect(host.locator("dialog")).to_have_count(left)
    play_together(server.url, [guest, host], until=lambda now: now["seat"] == 0)
    assert wait_for_turn(guest)
    assert guest.get_attribute(TABLE, "data-you") == "0"


def test_a_seat_that_moves_has_one_holder_and_whoever_loses_it_is_told(pair, device):
    host, guest = pair
    seat_menu(host, 0)
    button(host, "Move to another device").tap()
    button(host, "Move it").tap()
    new = device("phone")
    new.goto(link := seats_link(host))
    expect(new.locator(TABLE)).to_have_attribute("data-you", "0")
    assert new.url == guest.url
    says(guest, "players-lost")
    host.wait_for_selector("[data-moved]")
    assert_fit_for_a_child(host)
    guest.goto(link)
    expect(guest.locator("#announcements")).to_contain_text("no longer gives a seat")
    guest.wait_for_selector(f"{TABLE}:not([data-you])")

    button(host, "Play this seat at this screen").tap()
    says(new, "players-lost")
    expect(host.locator("dialog [data-seat='0']")).to_contain_text("At this screen")
    host.reload()
    button(host, "It's me!").tap()
    expect(host.locator("[data-cover]")).to_have_count(0)
    seat_menu(host, 0)
    button(host, "Move to another device").tap()
    button(host, "Move it").tap()
    guest.goto(seats_link(host))
    assert wait_for_turn(guest)
    assert guest.locator("dialog").count() == 0


def test_no_lost_answer_and_no_swallowed_request_costs_a_guest_her_seat(device, server, console_errors):
    room = make_room(server.url, game="ice", seats=[OPEN, *people(1)])
    guest = device("phone")

    def lose_answers(pattern, **times):
        guest.route(pattern, lambda route: (route.fetch(), route.abort()), **times)

    guest.goto(f"{server.url}/#/join")
    guest.route("**/api/rooms/*", lambda route: None, times=1)
    guest.get_by_label("Code").fill(room["code"])
    with guest.expect_request("**/api/rooms/*"):
        button(guest, "Join").tap()
    pass_time(guest, 9)
    expect(guest.get_by_label("Code")).to_have_attribute("aria-invalid", "true")
    button(guest, "Join").tap()

    lose_answers("**/seats")
    guest.route("**/seats", lambda route: None, times=1)
    sit_down(guest, "Max")
    guest.wait_for_selector(f"{TABLE}:not([data-you])")
    guest.reload()
    expect(guest.locator(TABLE)).to_have_attribute("data-you", "0")

    lose_answers("**/token", times=1)
    seat_menu(guest, 0)
    button(guest, "Move to another device").tap()
    button(guest, "Move it").tap()
    guest.goto(seats_link(guest))
    expect(guest.locator(f"{TABLE}[data-you='0']")).to_be_attached()
    assert guest.locator("dialog").count() == 0
    console_errors.allow("net::ERR", "403")


def test_a_freed_seat_can_be_taken_again_by_its_guest_or_by_another(pair, device):
    host, stranger = pair
    seat_menu(host, 0)
    button(host, "Free the seat").tap()
    button(host, "Free the seat").tap()
    expect(stranger.get_by_role("main")).to_contain_text("You can watch.")
    assert_fit_for_a_child(stranger)
    button(stranger, "Sit down again").tap()
    assert wait_for_turn(stranger)
    assert stranger.locator("dialog").count() == 0
    seat_menu(host, 0)
    button(host, "Free the seat").tap()
    button(host, "Free the seat").tap()
    friend = device("phone")
    friend.goto(host.locator("[data-lobby] [data-link]").inner_text())
    assert_fit_for_a_child(friend)
    sit_down(friend, "Zoe")
    expect(friend.locator(TABLE)).to_have_attribute("data-you", "0")
    stranger.wait_for_selector(f"{TABLE}:not([data-you])")


def test_whoever_is_too_late_for_the_last_seat_is_told_and_may_watch(device, server, console_errors):
    late = device("phone")
    room = open_room(device(), server.url, game="ice", seats=[*people(1), OPEN])

    def let_another_in_first(route):
        api.post(route.request.url, json={"name": "Quick"})
        route.continue_()

    late.route("**/seats", let_another_in_first)
    late.goto(f"{server.url}/#/room/{room['code']}")
    sit_down(late, "Slow")
    late.wait_for_selector(f"{TABLE}:not([data-you])")
    expect(late.locator("#announcements")).to_contain_text("seat")
    console_errors.expect("409")


def test_a_guest_who_looks_elsewhere_is_offered_the_next_game_with_her_seat(device, server):
    host, guest = device(), device("phone")
    room = open_room(host, server.url, game="ice", edition=short_edition("ice", 1), seats=[*people(1), OPEN])
    guest.goto(f"{server.url}/#/join")
    guest.get_by_label("Code").fill(f"Come and play: <{host.inner_text('[data-link]')}>.")
    button(guest, "Join").tap()
    sit_down(guest, "\u2068Max\u2069")
    play_together(server.url, [host, guest], until=lambda now: now["over"])
    assert snapshot_of(server.url, room["code"])["names"] == ["Оля", "Max"]
    button(guest, "Look back").tap()
    host.wait_for_selector("[data-decided]")
    address = host.url
    host.goto("about:blank")
    api.post(f"{server.url}/api/rooms/{room['code']}/again", headers=bearing(room["host"]))

    guest.tap("[data-next-game]")
    guest.wait_for_selector(f"{TABLE}[data-you]:not([data-over])")
    host.goto(address.partition("#")[0])
    host.wait_for_selector(f"[data-saved='{code_of(guest)}']")
    host.goto(f"{guest.url}.")
    seat_menu(host, 1 - int(host.get_attribute(TABLE, "data-you")))
    expect(button(host, "Free the seat")).to_be_visible()


def test_everybody_sees_her_ending_and_reaches_the_next_game(device, server):
    room = make_room(server.url, game="ice", edition=short_edition("ice", 1), seats=[*people(2), OPEN])
    hasty, slow, away = pages = device(), device("phone", speed="normal"), device("phone")
    endings = [watch(page, "() => !!document.querySelector('[data-decided]')") for page in pages]
    away.goto(f"{server.url}/#/room/{room['code']}")
    sit_down(away, "Иван")
    away.wait_for_selector(f"{TABLE}[data-you]")
    [room["tokens"][2]] = away.evaluate("JSON.parse(localStorage['ulov.server-rooms']).data[0].tokens")
    for page, token in zip((hasty, slow), room["tokens"][:2], strict=True):
        page.goto(f"{server.url}/#/room/{room['code']}/{token}")
        page.wait_for_selector(TABLE)
    away.goto(f"{server.url}/#/")
    away.wait_for_selector("[data-saved]")
    slow.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    slow.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    while not (now := snapshot_of(server.url, room["code"]))["over"]:
        seen = api.get(f"{server.url}/api/rooms/{room['code']}", headers=bearing(room["tokens"][now["seat"]]))
        send_move(server.url, room, now["seat"], seen.json()["moves"][0])
    stop_animations(slow)
    slow.evaluate("delete document.hidden, document.dispatchEvent(new Event('visibilitychange'))")

    button(hasty, "Look back").tap()
    hasty.reload()
    button(hasty, "Again!").tap()
    next_game = f"{TABLE}[data-you]:not([data-room='{room['code']}'])"
    hasty.wait_for_selector(next_game)
    away.tap("[data-next-game]")
    away.wait_for_selector(next_game)
    slow.wait_for_selector(f"{OVER}[data-rev='{now['rev'] + 1}'] section:not([data-decided])")
    let_time_run(slow)
    button(slow, "Skip").tap()
    pass_time(slow, 9)
    slow.wait_for_selector(next_game)
    assert [True in ending() for ending in endings[1:]] == [True, True]


def test_each_device_says_what_it_holds(pair):
    host, guest = pair
    seat_menu(host, 0)
    host.get_by_role("radio", name="Sprout").check()
    button(guest, "Play myself").tap()
    expect(button(guest, "Play myself")).to_have_count(0)
    button(host, "Move to another device").tap()
    expect(host.get_by_role("dialog").last).to_contain_text("loses it at once")
    assert guest.get_attribute(TABLE, "data-you") == "0"
    button(host, "Move it").tap()
    says(guest, "players-lost")
