"""Using the page as a person does: opening it on a device, and tapping what the hand points at."""

import json
import os
import shutil

import httpx

SIZES = {"phone": (360, 640), "sideways": (844, 390), "tablet": (1024, 768), "desktop": (1440, 900)}
TELEVISION = (1920, 1080)

TABLE = "main[data-room]"
AT_REST = f"{TABLE}:not([data-busy])"
OVER = f"{TABLE}[data-over]"
NEXT_TAP = f"{AT_REST}:not([data-over]) [data-suggested]"

_BLANK = '<link rel="icon" href="data:,">'

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--host-resolver-rules=MAP table.test 127.0.0.1",
]


def launch_options():
    path = os.environ.get("ULOV_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    return {"executable_path": path, "args": CHROMIUM_FLAGS}


def device_options(size="tablet", language="en", **options):
    width, height = SIZES.get(size, size)
    return {"viewport": {"width": width, "height": height}, "locale": language, "has_touch": True, **options}


def new_page(context, speed="instant", errors=None):
    """A page that starts at this speed, and adds what goes wrong in it to `errors`."""
    context.set_default_timeout(60_000)
    settings = json.dumps(json.dumps({"version": 1, "data": {"speed": speed}}))
    context.add_init_script(
        f"try {{ localStorage['ulov.settings'] ??= {settings} }} catch {{ /* a blank page has none */ }}"
    )
    page = context.new_page()
    if errors is not None:
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
    return page


def people(count):
    return [{"name": name} for name in ("Оля", "Max", "Иван", "Zoe", "Тарас", "Lee")[:count]]


def make_room(url, **wish):
    answer = httpx.post(f"{url}/api/rooms", json=wish, timeout=60)
    assert answer.status_code == 201, answer.text
    return answer.json()


def enter_room(page, url, room, habits=None):
    """Opens a room on a device that holds all its tokens. `habits` are by colour."""
    saved = {**room, "tokens": [token for token in room["tokens"] if token], "habits": habits or {}}
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=_BLANK), times=1)
    page.goto(f"{url}/blank")
    page.evaluate(
        "save => localStorage['ulov.server-rooms'] = save", json.dumps({"version": 1, "data": [saved]})
    )
    page.goto(f"{url}/#/room/{room['code']}")
    page.wait_for_selector("main[data-room], [data-lobby]", state="attached")
    return room


def open_room(page, url, habits=None, **wish):
    """`open_room(page, server.url, game="ice", edition="pond", seats=people(2))`"""
    return enter_room(page, url, make_room(url, **wish), habits)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def rev_of(page):
    return int(page.get_attribute(TABLE, "data-rev"))


def wait_for_turn(page):
    """Waits until the player can act. False if the game is over."""
    page.wait_for_selector(f"{NEXT_TAP}, {OVER}", state="attached")
    return page.locator(OVER).count() == 0


def tap_suggested(page):
    """Touches the middle of what the hand would point at. False if there is nothing just now."""
    spot = page.evaluate(
        """selector => {
            const box = document.querySelector(selector)?.getBoundingClientRect();
            return box && [box.x + box.width / 2, box.y + box.height / 2];
        }""",
        NEXT_TAP,
    )
    if spot:
        page.touchscreen.tap(*spot)
    return bool(spot)


def follow_the_hand(page, until=lambda: False, each_tap=lambda: None, most_taps=3000):
    """Plays as a child who only ever taps where the hand points, until the game is over or `until()`."""
    for _ in range(most_taps):
        if not wait_for_turn(page) or until():
            return
        each_tap()
        tap_suggested(page)
    raise AssertionError(f"the game is not over after {most_taps} taps")
