"""The page in Chromium: the weight and the time of its first screen, and frames a second on a slowed CPU.

python -m benchmarks.page [--against DIR]        (after `make page`, on an idle machine)

With another checkout, the frames are left out.
"""

import tempfile
from contextlib import ExitStack
from functools import partial
from itertools import product
from pathlib import Path
from statistics import quantiles

import httpx
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.checkouts import Figures, Served, by_turns, checkouts_of, option_parser, show
from tests.browser.driving import (
    TABLE,
    device_options,
    hold_tokens,
    launch_options,
    make_room,
    new_page,
    people,
)
from tests.browser.facts import with_children
from tests.serving import serve
from ulov.wording import LANGUAGES

SLOWDOWN = 4
SECONDS = 20

FRAME_GAPS = """(seconds) => new Promise((resolve) => {
    const times = [];
    requestAnimationFrame(function frame(now) {
        times.push(now);
        if (now - times[0] < seconds * 1000) requestAnimationFrame(frame);
        else resolve(times.slice(1).map((time, at) => time - times[at]));
    });
})"""

LOADED = """() => {
    const entries = ['navigation', 'resource'].flatMap((kind) => performance.getEntriesByType(kind));
    return {
        KB: entries.reduce((sum, entry) => sum + entry.transferSize, 0) / 1000,
        files: entries.length,
        'ms to the last byte': Math.max(...entries.map((entry) => entry.responseEnd)),
    };
}"""

APPEARED_AT = """(selector) => new Promise((resolve) => {
    const look = () => document.querySelector(selector) && resolve(performance.now());
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
    look();
})"""


def ms_until(page: Page, url: str, selector: str) -> float:
    page.goto(url, wait_until="commit")
    return page.evaluate(APPEARED_AT, selector)


def give_a_family(page: Page, url: str) -> None:
    """Three children, and a game in which they have caught something."""
    children = [{"id": "olya"}, {"id": "max"}, {"id": "ivan", "colour": "teal"}]
    room = make_room(url, game="jelly", seats=people(3))
    play_ahead(url, room, 3)
    hold_tokens(with_children(page, *children), room)


def first_screen(browser: Browser, language: str, has_family: bool, url: str) -> Figures:
    """With an empty cache. Headers, fonts and pictures are weighed too."""
    with browser.new_context(**device_options("tablet", language)) as context:
        page = new_page(context)
        if has_family:
            give_a_family(page, url)
        shown = ms_until(page, url, "[data-game]")
        page.wait_for_load_state("networkidle")
        return {**page.evaluate(LOADED), "ms to the games": shown}


def first_visits(browser: Browser, served: Served) -> Figures:
    """The server's CPU for a new tablet that opens the start page and sits down at a game."""
    before, fetched = served.cpu_seconds(), []
    for game in ("ice", "jelly") * 3:
        with browser.new_context(**device_options()) as context:
            page = new_page(context)
            page.on("request", lambda request: fetched.append(request.url.startswith("http")))
            page.goto(served.url, wait_until="networkidle")
            page.tap(f"[data-game={game}]")
            page.get_by_role("button", name="Play", exact=True).tap()
            page.wait_for_selector(f"{TABLE} [data-suggested]")
            page.wait_for_load_state("networkidle")
    return {
        "ms of the server's CPU": (served.cpu_seconds() - before) * 1000 / 6,
        "requests": sum(fetched) / 6,
    }


def frames(browser: Browser, url: str, game: str, players: int, size: str) -> list[float]:
    """Milliseconds between frames while robots play at normal speed, so that something always moves."""
    with browser.new_context(**device_options(size)) as context:
        room = make_room(url, game=game, seats=[{"name": f"{seat + 1}"} for seat in range(players)])
        page = new_page(context, speed="normal")
        page.goto(f"{url}/#/room/{room['code']}", wait_until="networkidle")
        page.wait_for_selector(TABLE)
        play_ahead(url, room, players)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        gaps = page.evaluate(FRAME_GAPS, SECONDS)
        assert page.locator(f"{TABLE}[data-busy]:not([data-over])").count(), "nothing was moving"
        return gaps


def play_ahead(url: str, room: dict, players: int) -> None:
    """Robots take every seat but the first, whose moves are made here, at once, for a few rounds."""
    address, host = f"{url}/api/rooms/{room['code']}", {"Authorization": f"Bearer {room['host']}"}
    own = {"Authorization": f"Bearer {room['tokens'][0]}"}
    for seat in range(1, players):
        httpx.put(f"{address}/seats/{seat}/bot", json={"bot": "easy"}, headers=host)
    while (now := httpx.get(address, headers=own).json())["rev"] < 45:
        if now["moves"]:
            move = {
                "id": str(now["rev"]),
                "rev": now["rev"],
                "move": now["aids"]["routine"] or now["moves"][0],
            }
            httpx.post(f"{address}/moves", json=move, headers=own)


def frame_rate(gaps: list[float]) -> str:
    return (
        f"slowed {SLOWDOWN}x: {1000 * len(gaps) / sum(gaps):.1f} frames a second;"
        f" 95% within {quantiles(gaps, n=20)[-1]:.0f} ms, longest {max(gaps):.0f} ms"
    )


def show_frames(browser: Browser, url: str) -> None:
    for game, players in (("ice", 4), ("jelly", 6)):
        for size in ("phone", "tablet"):
            print(f"{game}, {size}, {frame_rate(frames(browser, url, game, players, size))}")


def main() -> None:
    parser = option_parser(__doc__, rounds=7)
    options = parser.parse_args()
    checkouts, rounds = checkouts_of(parser, options), options.rounds
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        servers = {
            name: stack.enter_context(each.serving(folder / f"{name}.db")) for name, each in checkouts.items()
        }
        urls = {name: served.url for name, served in servers.items()}
        browser = stack.enter_context(sync_playwright()).chromium.launch(**launch_options(whole=True))
        for language, has_family in product(LANGUAGES, (False, True)):
            measure = partial(first_screen, browser, language, has_family)
            by_turns(urls, measure, 1)  # A server is slower at its first sending of a file.
            show(f"first screen, {language}{', with a family' * has_family}", by_turns(urls, measure, rounds))
        show("a first visit", by_turns(servers, partial(first_visits, browser), 3))
        if len(checkouts) == 1:
            show_frames(browser, stack.enter_context(serve(folder, seed=1)).url)


if __name__ == "__main__":
    main()
