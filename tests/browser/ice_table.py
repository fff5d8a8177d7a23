"""Positions on the ice, and what must be true of its table at every moment."""

from string import ascii_uppercase

from tests.browser.checks import layout_faults
from tests.browser.driving import open_room, people, rev_of, wait_for_turn
from ulov.registry import shipped_edition

WALK, HACK, FISH, ANY = "roll 1 1", "roll 2 1", "roll 3 1", "roll 6 1"
"""Throws of the classic dice, each with four dots."""
DROP, CRYSTAL = "roll 4 5", "roll 4 6"
"""A question mark with one dot, and weather."""

START = ["place e4", "place i7"]
FIRST_CATCH = [*START, HACK, "hack f4", "hack d4", "done", WALK, "done", FISH, "fish f4", "catch 2 1"]
"""Seat 0 has three fish, and three dots to fish with."""

LARGEST_BOARD = "\n".join(
    " ".join(ascii_uppercase[min(row // 5, 4) * 5 + min(column // 5, 4)] for column in range(26))
    for row in range(26)
)

_TABLE_FAULTS = """() => {
    const faults = [];
    const all = (selector) => [...document.querySelectorAll(selector)];
    const name = (element) => element.outerHTML.slice(0, 70);
    const front = document.querySelector('dialog[open]') ? 'dialog[open]' : '[data-table]';
    const parts = all(`${front} :is(header button, [data-seat], [data-gauge],
        [data-board], [data-says], [data-dice], [data-dots], [data-switch], [data-main])`);
    const boxes = parts.map((part) => part.getBoundingClientRect());
    boxes.forEach((one, at) => {
        if (one.left < -1 || one.top < -1 || one.right > innerWidth + 1 || one.bottom > innerHeight + 1)
            faults.push(`clipped: ${name(parts[at])}`);
        boxes.slice(0, at).forEach((other, before) => {
            const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
            const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
            if (across > 1 && down > 1) faults.push(`${name(parts[at])} overlaps ${name(parts[before])}`);
        });
    });
    for (const words of all('[data-says] p'))
        if (words.scrollWidth > words.clientWidth + 1) faults.push(`too long: ${words.textContent}`);

    const suggested = all('[data-suggested]');
    if (suggested.length !== 1) return [...faults, `${suggested.length} things are suggested`];
    // A circle of 44 px round the suggested tap must lie wholly on it.
    const { x, y, width, height } = suggested[0].getBoundingClientRect();
    for (let turn = 0; turn < 12; turn++) {
        const [across, down] = [Math.cos, Math.sin].map((part) => 21 * part((turn * Math.PI) / 6));
        const hit = document.elementFromPoint(x + width / 2 + across, y + height / 2 + down);
        if (hit?.closest('button') !== suggested[0].closest('button'))
            return [...faults, `too small or covered: ${name(suggested[0])}`];
    }
    return faults;
}"""


def classic(board=None, **fish):
    edition = shipped_edition("ice", "classic").to_table()
    return {**edition, "board": board or edition["board"], "fish": {**edition["fish"], **fish}}


def position(moves, edition=None):
    """The wish for a room of two people, after these moves."""
    record = {"format": 1, "rules": 1, "edition": edition or classic(), "players": ["A", "B"], "moves": moves}
    return {"record": record, "seats": people(2)}


def open_position(page, server, moves, edition=None, habits=None):
    room = open_room(page, server.url, habits, **position(moves, edition))
    wait_for_turn(page)
    return room


def assert_table_fits(page):
    faults = page.evaluate(_TABLE_FAULTS) + layout_faults(page)
    assert not faults, faults


def touch(page, selector):
    """Touches the middle of something, whether or not it is willing."""
    box = page.locator(selector).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def hole(name):
    return f"[data-hole={name}]"


def move_by(page, selector):
    """Touches something that makes a move, and waits for the next turn to tap, which may be another's."""
    before = rev_of(page)
    touch(page, selector)
    assert wait_for_turn(page, after=before)


def lit(page):
    """What a tap would do, by hole."""
    pairs = "holes => holes.map(({ dataset }) => [dataset.hole, dataset.lit])"
    return dict(page.eval_on_selector_all("[data-hole][data-lit]", pairs))


def standing(page, seat=0):
    return page.get_attribute(f"[data-figure='{seat}']", "data-on")


def dots(page):
    return int(page.get_attribute("[data-dots]", "data-dots"))


def gauge(page, name):
    return int(page.inner_text(f"[data-gauge={name}]"))
