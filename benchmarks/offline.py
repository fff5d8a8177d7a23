"""The offline app in Chromium: its download, its start beside a bare Pyodide's, and whether the page freezes.

python -m benchmarks.offline        (after `make page`, on an idle machine)
"""

import gzip
import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from tests.browser.driving import NEXT_TAP, button, device_options, launch_options, new_page
from tests.browser.static import READY, file_server, kept_browser, start_game
from ulov import assets
from ulov.cli.site import write_site

ROUNDS = 5
PYODIDE = Path(__file__).parents[1] / "web/node_modules/pyodide"

BARE_PAGE = """<p>Pyodide</p>
<script>new Worker('bare.js', { type: 'module' }).onmessage = () => (document.body.id = 'up')</script>"""
BARE_WORKER = (
    "import { loadPyodide } from './pyodide.mjs'; postMessage((await loadPyodide()).runPython('1'));"
)

APPEARED_AT = """(selector) => new Promise((resolve) => {
    const look = () => document.querySelector(selector) && resolve(performance.now() / 1000);
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
    look();
})"""

LONGEST_FREEZE = """() => new Promise((resolve) => {
    let [last, longest] = [performance.now(), 0];
    setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    }, 10);
    setTimeout(() => resolve(longest), 10_000);
})"""


def seconds_until(page: Page, url: str, selector: str) -> float:
    page.goto(url, wait_until="commit")
    return page.evaluate(APPEARED_AT, selector)


def freeze_while_robots_think(page: Page, url: str) -> float:
    """Two `hard` robots play, so that the worker thinks without a break while the page draws."""
    page.goto(f"{url}#/new/jelly/classic")
    for seat in range(2):
        page.tap(f"[data-seat='{seat}']")
        page.get_by_role("radio", name="A robot").check()
        page.get_by_role("dialog").get_by_role("radio", name="Professor").check()
        button(page, "Done").tap()
    button(page, "Play").tap()
    page.wait_for_selector("main[data-busy]")
    return page.evaluate(LONGEST_FREEZE)


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as driver:
        site, profile = Path(name) / "site", Path(name) / "profile"
        files = write_site(assets.PAGE / "app", site / "ulov")
        print(
            f"download: {sum(len(gzip.compress(file.read_bytes())) for file in files) / 1e6:.2f} MB gzipped"
        )
        shutil.copytree(PYODIDE, site / "bare")
        (site / "bare/index.html").write_text(BARE_PAGE)
        (site / "bare/bare.js").write_text(BARE_WORKER)

        with file_server(site) as host:
            url = f"{host}/ulov/"
            with kept_browser(driver, profile) as page:
                print(f"start page, first visit: {seconds_until(page, url, '[data-game]'):.2f} s")
                page.wait_for_selector(READY)
                start_game(page, url, "jelly", "classic")
                room = page.url
                seconds_until(page, f"{host}/bare/", "#up")

            places = {
                "start page": (url, "[data-game]"),
                "table": (room, NEXT_TAP),
                "bare": (f"{host}/bare/", "#up"),
            }
            times: dict[str, list[float]] = {place: [] for place in places}
            for _ in range(ROUNDS):
                for place, (address, selector) in places.items():
                    with kept_browser(driver, profile) as page:
                        page.wait_for_timeout(1500)  # The browser's own start is not ours to measure.
                        times[place].append(seconds_until(page, address, selector))
            start, table, bare = (median(times[place]) for place in places)
            print(f"start page, installed: {start:.2f} s")
            print(f"playable table: {table:.2f} s; bare Pyodide: {bare:.2f} s; ratio {table / bare:.2f}")

            context = driver.chromium.launch(**launch_options()).new_context(**device_options())
            longest = freeze_while_robots_think(new_page(context, speed="slow"), url)
            print(f"longest freeze of the page while robots think: {longest:.0f} ms")


if __name__ == "__main__":
    main()
