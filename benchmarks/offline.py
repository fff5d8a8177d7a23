"""The offline app in Chromium: its download, its start beside a bare Pyodide's, and whether the page freezes.

A link is opened with an empty profile, and so is the Pyodide beside it. A saved game and its Pyodide have
both been visited before. Each time runs from the navigation until the next frame is drawn, in a browser that
has just started.

python -m benchmarks.offline [--against DIR]        (after `make page`, on an idle machine)
"""

import gzip
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.checkouts import Figures, by_turns, checkouts_of, option_parser, show
from tests.browser.driving import NEXT_TAP, TABLE, button, device_options, launch_options, new_page
from tests.browser.links import link_after
from tests.browser.static import READY, WAKING, file_server, kept_browser, start_game
from ulov import load
from ulov.registry import KINDS

PYODIDE = Path(__file__).parents[1] / "web/node_modules/pyodide"

BARE_PAGE = """<p>Pyodide</p>
<script>new Worker('bare.js', { type: 'module' }).onmessage = () => (document.body.id = 'up')</script>"""
BARE_WORKER = (
    "import { loadPyodide } from './pyodide.mjs'; postMessage((await loadPyodide()).runPython('1'));"
)

PLAYABLE = f"body:not(:has({WAKING})) {NEXT_TAP}"

DRAWN_AT = """(selectors) => Promise.all(selectors.map((selector) => new Promise((resolve) => {
    const watcher = new MutationObserver(look);
    function look() {
        if (!document.querySelector(selector)) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
    look();
})))"""

LONGEST_FREEZE = """() => new Promise((resolve) => {
    let [last, longest] = [performance.now(), 0];
    setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    }, 10);
    setTimeout(() => resolve(longest), 10_000);
})"""


def ms_until_drawn(page: Page, url: str, *selectors: str) -> list[float]:
    page.goto(url, wait_until="commit")
    return page.evaluate(DRAWN_AT, selectors)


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
    rooms: dict[str, str] = field(default_factory=dict)
    """The address of a saved game of each kind, and of one in the one file."""

    @property
    def url(self) -> str:
        return f"{self.host}/{self.files.name}/"

    def install(self) -> Figures:
        """The first visit, which also leaves games to come back to."""
        with kept_browser(self.driver, self.profile) as page:
            (shown,) = ms_until_drawn(page, self.url, "[data-game]")
            page.wait_for_selector(READY)
            for game in KINDS:
                start_game(page, self.url, game, "classic")
                self.rooms[game] = page.url
            start_game(page, (self.files / "Ulov.html").as_uri(), "ice", "classic")
            self.rooms["ice in the one file"] = page.url
            ms_until_drawn(page, f"{self.host}/bare/", "#up")
        # The kits and the one file lie beside the app, and are fetched only when somebody asks for them.
        kept = [file for file in self.files.rglob("*") if file.suffix != ".pdf" and file.name != "Ulov.html"]
        packed = sum(len(gzip.compress(file.read_bytes())) for file in kept if file.is_file())
        return {"MB gzipped": packed / 1e6, "ms to the start page": shown}

    def start(self) -> Figures:
        (shown,) = self._ms_in_a_new_browser(self.profile, self.url, "[data-game]")
        (bare,) = self._ms_in_a_new_browser(self.profile, f"{self.host}/bare/", "#up")
        figures = {"ms to the start page": shown, "ms to a bare Pyodide": bare}
        for game, room in self.rooms.items():
            seen, playable = self._ms_in_a_new_browser(self.profile, room, TABLE, PLAYABLE)
            figures |= {
                f"{game}, ms to seeing the table": seen,
                f"{game}, seen over bare": seen / bare,
                f"{game}, playable over bare": playable / bare,
            }
        return figures

    def open_links(self) -> Figures:
        (bare,) = self._ms_with_an_empty_profile(f"{self.host}/bare/", "#up")
        figures = {"ms to a bare Pyodide": bare}
        for game in KINDS:
            link = f"{self.url}#/open/{link_after(load(game, 2, 'classic'), 6)}"
            seen, playable = self._ms_with_an_empty_profile(link, "[data-sketch]", TABLE)
            figures |= {
                f"{game}, ms to seeing the table": seen,
                f"{game}, seen over bare": seen / bare,
                f"{game}, open over bare": playable / bare,
            }
        return figures

    def _ms_with_an_empty_profile(self, url: str, *selectors: str) -> list[float]:
        with tempfile.TemporaryDirectory() as profile:
            return self._ms_in_a_new_browser(Path(profile), url, *selectors)

    def _ms_in_a_new_browser(self, profile: Path, url: str, *selectors: str) -> list[float]:
        with kept_browser(self.driver, profile) as page:
            page.wait_for_timeout(1500)  # The browser's own start is not ours to measure.
            return ms_until_drawn(page, url, *selectors)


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
            show("a link", by_turns({"this": apps["this"]}, App.open_links, rounds))

            context = driver.chromium.launch(**launch_options(whole=True)).new_context(**device_options())
            longest = freeze_while_robots_think(new_page(context, speed="slow"), apps["this"].url)
            print(f"longest freeze of the page while robots think: {longest:.0f} ms")


if __name__ == "__main__":
    main()
