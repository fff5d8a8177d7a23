"""How long a child waits between her own turns, against three robots at the default speed.

python -m benchmarks.waiting [--waits N]        (after `make page`)
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.house import EDITIONS
from tests.browser.driving import NEXT_TAP, TABLE, device_options, launch_options, new_page, open_room
from tests.serving import serve

SEATS = [{"name": "Child"}, {"bot": "easy"}, {"bot": "medium"}, {"bot": "hard"}]

# She taps what the hand points at, skips her own animations and no robot's, and then plays again.
CHILD = """([table, next]) => {
    window.waits = [];
    let since = null;
    setInterval(() => {
        const { turn, you, over, busy } = document.querySelector(table)?.dataset ?? {};
        if (over) {
            since = null;
            document.querySelector('footer [data-suggested]')?.click();
        } else if (turn !== you) {
            if (!document.querySelector('[data-phase=place]')) since ??= performance.now();
        } else if (document.querySelector(next)) {
            if (since) waits.push((performance.now() - since) / 1000);
            since = null;
            document.querySelector(next).click();
        } else if (busy && !since && document.querySelector('[data-by-hand]')) document.body.click();
    }, 50);
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--waits", type=int, default=11)
    count = parser.parse_args().waits
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(Path(folder), seed=1) as server,
        sync_playwright() as p,
    ):
        browser, pages = p.chromium.launch(**launch_options()), {}
        for game, edition in EDITIONS:
            page = pages[game, edition] = new_page(browser.new_context(**device_options("phone")), "normal")
            open_room(page, server.url, game=game, edition=edition, seats=SEATS)
            page.evaluate(CHILD, [TABLE, NEXT_TAP])
        for (game, edition), page in pages.items():
            page.wait_for_function(
                "count => waits.length >= count", arg=count, timeout=count * 60_000, polling=1000
            )
            waits = page.evaluate("waits")[:count]
            print(f"| {game} | {edition} | {median(waits):.1f} s | {max(waits):.1f} s |", flush=True)


if __name__ == "__main__":
    main()
