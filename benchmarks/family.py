"""A child with 50 games against one with 5,000, by turns in one run, at a home computer's table.

python -m benchmarks.family [--turns N]        (after `make page`, on an idle machine)
"""

import argparse
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.page import ms_until
from tests.browser.driving import device_options, launch_options, new_page, sheet_number
from tests.browser.facts import give_facts
from tests.browser.tank import give_aquarium, played
from tests.serving import serve

GAMES = (50, 5000)
A_CATCH = "[data-swimmer]:not([data-swimmer=snail])"

IN_STEP = """() => Object.entries(localStorage)
    .every(([name, text]) => !name.startsWith('ulov.facts.') || text.includes('"mark"'))"""

# As from another tab, a catch is saved. The time runs until the table's answer has been saved too.
SYNC_A_CATCH = """([key, game]) => new Promise((resolve) => {
    const { facts } = JSON.parse(localStorage[key] ?? '{"data": {}}').data;
    const newValue = JSON.stringify({ version: 1, data: { facts: { ...facts, [game]: [1, 'a'] } } });
    const [save, start] = [Storage.prototype.setItem, performance.now()];
    localStorage.setItem(key, newValue);
    Storage.prototype.setItem = function (...given) {
        save.apply(this, given);
        if (given[0] !== key) return;
        Storage.prototype.setItem = save;
        setTimeout(() => resolve(performance.now() - start));
    };
    dispatchEvent(new StorageEvent('storage', { key, newValue }));
    document.dispatchEvent(new Event('visibilitychange'));
})"""

FIRST_SYNC_ENDED = """() => performance.getEntriesByType('resource')
    .find(({ name }) => name.endsWith('/family/sync'))?.responseEnd"""


def open_device(browser: Browser, url: str) -> Page:
    page = new_page(browser.new_context(**device_options()), speed="normal")
    page.goto(f"{url}/THIRD-PARTY.txt")
    return page


def her_device(browser: Browser, url: str, games: int) -> Page:
    page, caught = open_device(browser, url), played(games)
    give_aquarium(page, caught)
    give_facts(page, "olya", "results", {game[:-2]: ["ice", 1, "0 null", 4] for game in caught})
    give_facts(page, "olya", "scores", dict.fromkeys(caught, ("ice", "classic", 0, 15, 2, 9, 11)))
    give_facts(page, "olya", "throws", dict.fromkeys(caught, ("1a2b3c4d", False, [9] * 6, [9] * 6, [])))
    page.goto(url)
    page.wait_for_function(IN_STEP)
    saved = page.evaluate("Object.values(localStorage).join('').length")
    print(f"{games} games take {saved / 1000:.0f} thousand characters")
    return page


def measure(browser: Browser, page: Page, url: str, turn: int) -> dict[str, float]:
    figures = {}
    page.goto("about:blank")
    figures["the start page shows"] = ms_until(page, url, "[data-game]")
    figures["the visit's first sync has ended"] = page.wait_for_function(FIRST_SYNC_ENDED).json_value()
    page.wait_for_load_state("networkidle")
    key = f"ulov.facts.child/olya/catches/{sheet_number(game := f'NEW{turn}-0')}"
    figures["a new catch is synced"] = page.evaluate(SYNC_A_CATCH, [key, game])
    page.goto("about:blank")
    figures["her aquarium shows"] = ms_until(page, f"{url}/#/aquarium", A_CATCH)
    page.goto("about:blank")
    empty = open_device(browser, url)
    figures["an empty browser shows her aquarium"] = ms_until(empty, f"{url}/#/aquarium", A_CATCH)
    empty.context.close()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--turns", type=int, default=9)
    turns = parser.parse_args().turns
    with ExitStack() as stack:
        browser = stack.enter_context(sync_playwright()).chromium.launch(**launch_options())
        urls = {}
        for games in GAMES:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            urls[games] = stack.enter_context(serve(folder, has_door=True)).url
        pages = {games: her_device(browser, urls[games], games) for games in GAMES}
        times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
        for turn in range(turns):
            for games in GAMES:
                for what, ms in measure(browser, pages[games], urls[games], turn).items():
                    times[what][games].append(ms)
    for what, each in times.items():
        few, many = (median(each[games]) for games in GAMES)
        print(f"{what}: {few:.0f} ms against {many:.0f} ms, which is {many / few:.2f} times")


if __name__ == "__main__":
    main()
