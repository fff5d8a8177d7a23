"""Using the page as a person does: opening it on a device, and tapping what the hand points at."""

import json
import os
import shutil
from functools import reduce

import httpx

from tests.browser.clock import HAND_CLOCK
from ulov.registry import shipped_edition
from ulov.service.access import tag_of

SIZES = {"phone": (360, 640), "sideways": (844, 390), "tablet": (1024, 768), "desktop": (1440, 900)}
TELEVISION = (1920, 1080)

TABLE = "main[data-room]"
AT_REST = f"{TABLE}:not([data-busy])"
OVER = f"{TABLE}[data-over]"
NEXT_TAP = f"{AT_REST}:not([data-over]) [data-suggested]"

ROBOT = {"bot": "easy"}

PATIENCE_MS = int(os.environ.get("ULOV_PATIENCE", 90)) * 1000
"""Only a test that fails waits so long. `ULOV_PATIENCE=10` shortens the wait while one is being written."""

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--host-resolver-rules=MAP table.test 127.0.0.1",
]

api = httpx.Client(
    timeout=PATIENCE_MS / 1000, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0)
)

# Parts that measure themselves are laid out a frame after they appear.
_DRAWN = "new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))"


# Devices


def launch_options(whole=False):
    """Chromium's headless shell, which is twice as quick to open a page, if it lies beside the browser.

    The `whole` browser is for what the shell lacks, such as installing an app.
    """
    path = os.environ.get("ULOV_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    shell = path and not whole and shutil.which(f"{path}-headless-shell")
    return {"executable_path": shell or path, "args": CHROMIUM_FLAGS}


def device_options(size="tablet", language="en", **options):
    width, height = SIZES.get(size, size)
    return {"viewport": {"width": width, "height": height}, "locale": language, "has_touch": True, **options}


def new_page(context, speed="instant"):
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(HAND_CLOCK)
    context.add_init_script(_before_the_page(_saving("settings", {"speed": speed}, "??=")))
    return context.new_page()


def drawn(page):
    page.evaluate(_DRAWN)


def resize(page, size):
    page.set_viewport_size(device_options(size)["viewport"])
    drawn(page)


def remember(page, name, data):
    """Puts one of the page's saves into the browser, before or after the page is opened."""
    if page.url == "about:blank":
        page.add_init_script(_before_the_page(_saving(name, data, "??=")))
    else:
        page.evaluate(_saving(name, data, "="))
        page.evaluate("dispatchEvent(new StorageEvent('storage'))")


def _before_the_page(script):
    """On a file, Chromium sometimes drops all that a page saves if storage is touched before it is parsed."""
    return f"""{{
        const run = () => {{ {script} }};
        if (location.protocol !== 'file:') run();
        else document.addEventListener('readystatechange', run, {{ once: true }});
    }}"""


def _saving(name, data, operator):
    text = json.dumps(json.dumps({"version": 1, "data": data}))
    return f"try {{ localStorage['ulov.{name}'] {operator} {text} }} catch {{ /* a blank page has none */ }}"


# Rooms


def people(count):
    """Each is a guest, unless the device has the child with her id."""
    names = {"olya": "Оля", "max": "Max", "ivan": "Иван", "zoe": "Zoe", "taras": "Тарас", "lee": "Lee"}
    return [{"name": name, "child": tag_of(id)} for id, name in names.items()][:count]


def short_edition(game, turns=4):
    """A game that is over after so many turns in all, whatever the dice do."""
    if game == "ice":
        return {**shipped_edition("ice", "pond").to_table(), "name": "Short", "turn_limit": turns}
    sea = {"pink": [2, 3, 4, 5, 6, 7][: turns // 2], "blue": [2, 3, 4, 5, 6, 7][: turns - turns // 2]}
    quick = shipped_edition("jelly", "quick").to_table()
    return {**quick, "name": "Short", "jellyfish": sea, "nets": {"pink": 18, "blue": 18}}


def own_editions(page, *tables):
    """As if made in the workshop. The set-up offers each by its name, and as `#/new/GAME/own-GAME`."""
    for rank, table in enumerate(reversed(tables)):
        key, version = (
            f"own-{table['game']}/first",
            {"draft": table, "saved": {"table": table, "mostPlayers": 4}},
        )
        remember(page, f"facts.editions/{sheet_number(key)}", {"facts": {key: [2 * rank, version]}})


def sheet_number(key):
    """Which of a kind's sheets holds a fact, as `sheetFor` in the page has it."""
    return reduce(lambda sum, letter: (31 * sum + ord(letter)) % 65_521, key, 0) % 16


def bearing(token):
    return {"Authorization": f"Bearer {token}"}


def make_room(url, **wish):
    answer = api.post(f"{url}/api/rooms", json=wish)
    assert answer.status_code == 201, answer.text
    return answer.json()


def snapshot_of(url, code):
    """The room as the server shows it to an onlooker."""
    return api.get(f"{url}/api/rooms/{code}").raise_for_status().json()


def send_move(url, room, seat, move):
    """A move from a player whose device the test has no need to look at."""
    rev = snapshot_of(url, room["code"])["rev"]
    body, token = {"id": str(rev), "rev": rev, "move": move}, bearing(room["tokens"][seat])
    api.post(f"{url}/api/rooms/{room['code']}/moves", json=body, headers=token).raise_for_status()


def hold_tokens(page, room, habits=None):
    """Makes this the device that opened the room. `habits` are by colour."""
    tokens = [token for token in room["tokens"] if token]
    remember(page, "server-rooms", [{**room, "tokens": tokens, "habits": habits or {}}])


def enter_room(page, url, room, habits=None):
    hold_tokens(page, room, habits)
    page.goto(f"{url}/#/room/{room['code']}")
    page.wait_for_selector(f"main[data-room='{room['code']}'], [data-lobby]", state="attached")
    return room


def open_room(page, url, habits=None, **wish):
    """`open_room(page, server.url, game="ice", edition="pond", seats=people(2))`"""
    return enter_room(page, url, make_room(url, **wish), habits)


# Tapping


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def behind_the_door(page, name):
    """Goes from the start page through the door for grown-ups, and gives the button of this name there."""
    page.tap("[data-grown-ups]")
    return button(page, name)


def says(page, text_id):
    """Waits until the guide says this."""
    page.wait_for_selector(f'[data-says="{text_id}"]')


def downloaded(page, label, folder):
    """Taps a button that saves a file, and gives the file."""
    with page.expect_download() as saving:
        button(page, label).tap()
    path = folder / saving.value.suggested_filename
    saving.value.save_as(path)
    return path


def rev_of(page):
    return page.evaluate("table => Number(document.querySelector(table).dataset.rev)", TABLE)


def code_of(page):
    return page.get_attribute(TABLE, "data-room")


def wait_for_turn(page, after=0):
    """Waits until the player can act, at a `rev` above `after`. False if the game is over."""
    outcome = page.wait_for_function(
        f"""([table, next, after]) => {{
            const {{ rev, over }} = document.querySelector(table)?.dataset ?? {{}};
            if (over) return 'over';
            return Number(rev) > after && document.querySelector(next) && {_DRAWN}.then(() => 'turn');
        }}""",
        arg=[TABLE, NEXT_TAP, after],
    )
    return outcome.json_value() == "turn"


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


def follow_the_hand(page, until=lambda: False, each_tap=lambda: None, most_taps=300):
    """Plays as a child who only ever taps where the hand points, until the game is over or `until()`."""
    for _ in range(most_taps):
        if not wait_for_turn(page) or until():
            return
        each_tap()
        tap_suggested(page)
    raise AssertionError(f"the game is not over after {most_taps} taps")


def make_moves(page, count, **options):
    """Follows the hand until the game, which must not end, is at least so many entries further on."""
    assert wait_for_turn(page)
    goal = rev_of(page) + count
    follow_the_hand(page, until=lambda: rev_of(page) >= goal, **options)
    assert wait_for_turn(page)


def reload_in_mid_game(page):
    """The game must come back at the very turn that was waiting."""
    assert wait_for_turn(page)
    rev = rev_of(page)
    page.reload()
    assert wait_for_turn(page)
    assert rev_of(page) == rev
