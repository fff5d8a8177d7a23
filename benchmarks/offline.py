"""The offline app in Chromium: its download, its start beside a bare Pyodide's, and whether the page freezes.

python -m benchmarks.offline [--against DIR]        (after `make page`, on an idle machine)
"""

import gzip
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.checkouts import Figures, by_turns, checkouts_of, option_parser, show
from benchmarks.page import ms_until
from tests.browser.driving import NEXT_TAP, button, device_options, launch_options, new_page
from tests.browser.static import READY, file_server, kept_browser, start_game

PYODIDE = Path(__file__).parents[1] / "web/node_modules/pyodide"

BARE_PAGE = """<p>Pyodide</p>
<script>new Worker('bare.js', { type: 'module' }).onmessage = () => (document.body.id = 'up')</script>"""
BARE_WORKER = (
    "import { loadPyodide } from './pyodide.mjs'; postMessage((await loadPyodide()).runPython('1'));"
)

LONGEST_FREEZE = """() => new Promise((resolve) => {
    let [last, longest] = [performance.now(), 0];
    setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    }, 10);
    setTimeout(() => resolve(longest), 10_000);
})"""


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


@dataclass
class App:
    """One checkout's app on the file host, with a browser profile of its own."""

    driver: Playwright
    files: Path
    profile: Path
    host: str
    room: str = ""

    @property
    def url(self) -> str:
        return f"{self.host}/{self.files.name}/"

    def install(self) -> Figures:
        """The first visit, which also leaves a game to come back to."""
        with kept_browser(self.driver, self.profile) as page:
            shown = ms_until(page, self.url, "[data-game]")
            page.wait_for_selector(READY)
            start_game(page, self.url, "jelly", "classic")
            self.room = page.url
            ms_until(page, f"{self.host}/bare/", "#up")
        # The kits and the one file lie beside the app, and are fetched only when somebody asks for them.
        kept = [file for file in self.files.rglob("*") if file.suffix != ".pdf" and file.name != "Ulov.html"]
        packed = sum(len(gzip.compress(file.read_bytes())) for file in kept if file.is_file())
        return {"MB gzipped": packed / 1e6, "ms to the start page": shown}

    def start(self) -> Figures:
        shown = self._ms_in_a_new_browser(self.url, "[data-game]")
        table = self._ms_in_a_new_browser(self.room, NEXT_TAP)
        bare = self._ms_in_a_new_browser(f"{self.host}/bare/", "#up")
        return {
            "ms to the start page": shown,
            "ms to a playable table": table,
            "ms to a bare Pyodide": bare,
            "table over bare": table / bare,
        }

    def _ms_in_a_new_browser(self, url: str, selector: str) -> float:
        with kept_browser(self.driver, self.profile) as page:
            page.wait_for_timeout(1500)  # The browser's own start is not ours to measure.
            return ms_until(page, url, selector)


def main() -> None:
    parser = option_parser(__doc__, rounds=5)
    options = parser.parse_args()
    checkouts, rounds = checkouts_of(parser, options), options.rounds
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        site = Path(folder) / "site"
        shutil.copytree(PYODIDE, site / "bare")
        (site / "bare/index.html").write_text(BARE_PAGE)
        (site / "bare/bare.js").write_text(BARE_WORKER)
        for name, checkout in checkouts.items():
            checkout.write_site(site / name)

        with file_server(site) as host:
            apps = {name: App(driver, site / name, Path(folder) / name, host) for name in checkouts}
            show("first visit", by_turns(apps, App.install, 1))
            show("installed", by_turns(apps, App.start, rounds))

            context = driver.chromium.launch(**launch_options(whole=True)).new_context(**device_options())
            longest = freeze_while_robots_think(new_page(context, speed="slow"), apps["this"].url)
            print(f"longest freeze of the page while robots think: {longest:.0f} ms")


if __name__ == "__main__":
    main()
