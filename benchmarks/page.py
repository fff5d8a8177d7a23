"""The page in Chromium: the weight of its first screen, and frames a second on a slowed CPU.

python -m benchmarks.page        (after `make page`, on an idle machine)
"""

import tempfile
from pathlib import Path
from statistics import quantiles

import httpx
from playwright.sync_api import Browser, sync_playwright

from tests.browser.driving import TABLE, device_options, launch_options, make_room, new_page
from tests.serving import serve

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

TRANSFERRED = """() => ['navigation', 'resource']
    .flatMap((kind) => performance.getEntriesByType(kind))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


def first_screen(browser: Browser, url: str, language: str) -> float:
    """Kilobytes over the wire with an empty cache: headers, fonts and pictures too."""
    with browser.new_context(**device_options("tablet", language)) as context:
        page = new_page(context)
        page.goto(url, wait_until="networkidle")
        return page.evaluate(TRANSFERRED) / 1000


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


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(Path(folder), seed=1) as server,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(**launch_options())
        for language in ("en", "uk", "ru"):
            print(f"first screen, {language}: {first_screen(browser, server.url, language):.0f} KB")
        for game, players in (("ice", 4), ("jelly", 6)):
            for size in ("phone", "tablet"):
                gaps = frames(browser, server.url, game, players, size)
                print(
                    f"{game}, {size}, slowed {SLOWDOWN}x: {1000 * len(gaps) / sum(gaps):.1f} frames a second;"
                    f" 95% within {quantiles(gaps, n=20)[-1]:.0f} ms, longest {max(gaps):.0f} ms"
                )


if __name__ == "__main__":
    main()
