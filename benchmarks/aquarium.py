"""Frames a second in the aquarium of a child who has played 500 games, on a slowed CPU.

python -m benchmarks.aquarium [--games N]        (after `make page`, on an idle machine)
python -m benchmarks.aquarium --work             the CPU time of a frame, which other work hardly disturbs
"""

import argparse
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from benchmarks.page import FRAME_GAPS, SECONDS, SLOWDOWN, frame_rate, ms_until
from tests.browser.driving import device_options, launch_options, new_page
from tests.browser.facts import give_facts
from tests.browser.tank import GIVERS, SWIMMER, give_aquarium, played
from tests.serving import serve

PIECES = "castle wreck arch chest kelp coral sponges anemone clam jug snowman volcano"

# Real taps would wait for the frames that are being counted.
KEEP_BUSY = """() => {
    const swimmers = document.querySelectorAll('[data-swimmer]');
    let turn = 0;
    setInterval(() => swimmers[turn++ % swimmers.length].click(), 700);
    setInterval(() => document.querySelector('[aria-label="Feed them"]').click(), 3000);
}"""

LIMB = "[data-aquarium] [style*=will-change]"
POSES = "swimmers => swimmers.map((swimmer) => swimmer.parentElement.style.transform)"


def options_for(size: str) -> dict[str, Any]:
    """At twice the pixels each way on a phone."""
    return dict(device_options(size, device_scale_factor=2 if size == "phone" else 1))


def furnish(page: Page, games: int) -> None:
    """With all the scenery out, and every gift."""
    scenery = {piece: [at * 9, at * 37 % 100] for at, piece in enumerate(PIECES.split())}
    give_aquarium(page, played(games), scenery)
    give_facts(page, "olya", "gifts", dict.fromkeys(GIVERS, 1))


def cpu_seconds(browser: CDPSession, page: CDPSession) -> tuple[float, float]:
    """Of the page's main thread, which is the one that is slowed, and of the whole browser."""
    metrics = {each["name"]: each["value"] for each in page.send("Performance.getMetrics")["metrics"]}
    processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
    return metrics["ThreadTime"], sum(process["cpuTime"] for process in processes)


def count_work(browser: Browser, url: str, size: str, games: int) -> None:
    """While it is fed and touched, on a CPU that is not slowed."""
    with browser.new_context(**options_for(size)) as context:
        page = new_page(context, speed="normal")
        furnish(page, games)
        ms_until(page, f"{url}/#/aquarium", SWIMMER)
        page.tap("h1")
        page.evaluate(KEEP_BUSY)
        page.wait_for_timeout(3000)
        sessions = browser.new_browser_cdp_session(), context.new_cdp_session(page)
        sessions[1].send("Performance.enable")
        before = cpu_seconds(*sessions)
        frames = len(page.evaluate(FRAME_GAPS, SECONDS))
        main, whole = (
            1000 * (now - then) / frames for then, now in zip(before, cpu_seconds(*sessions), strict=True)
        )
        print(f"{size}: a frame takes {main:.2f} ms on the main thread, and {whole - main:.2f} ms on others")
        print(f"  {page.locator(LIMB).count()} limbs and shoals move")


def measure(browser: Browser, url: str, size: str, games: int) -> None:
    with browser.new_context(**options_for(size)) as context:
        page = new_page(context, speed="normal")
        furnish(page, games)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        opened = ms_until(page, f"{url}/#/aquarium", SWIMMER)
        page.tap("h1")  # A page is silent until a real tap.
        page.wait_for_timeout(5000)
        before = page.eval_on_selector_all(SWIMMER, POSES)
        saved = page.evaluate("Object.values(localStorage).join('').length")
        print(f"{size}: {len(before)} swim near; open after {opened:.0f} ms; {saved / 1000:.0f} KB saved")
        print(f"  watched, {frame_rate(page.evaluate(FRAME_GAPS, SECONDS))}")
        page.evaluate(KEEP_BUSY)
        print(f"  fed and touched, {frame_rate(page.evaluate(FRAME_GAPS, SECONDS))}")
        print(f"  {page.locator(LIMB).count()} limbs and shoals still move")
        after = page.eval_on_selector_all(SWIMMER, POSES)
        assert all(one != other for one, other in zip(before, after, strict=True)), "somebody stood still"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--work", action="store_true")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, serve(Path(folder)) as server, sync_playwright() as running:
        browser = running.chromium.launch(**launch_options(whole=True))
        for size in ("phone", "tablet"):
            (count_work if asked.work else measure)(browser, server.url, size, asked.games)


if __name__ == "__main__":
    main()
