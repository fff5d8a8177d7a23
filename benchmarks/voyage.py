"""How long each level of the voyage lasts, and what a round of fresh puzzles costs the engine.

python -m benchmarks.voyage        (after `make page`)

Animations are timed in a browser at the default speed. Speech and thinking are guesses: no child took part.
"""

import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.driving import device_options, launch_options, new_page
from tests.browser.voice import spoken, with_a_voice
from tests.browser.voyaging import answer, go_on, in_phase, puzzles_of, with_a_child
from tests.serving import serve
from ulov.voyage import fresh
from ulov.voyage.levels import levels

WORDS_A_SECOND = 2
SECONDS_TO_CHOOSE = 10
ROUNDS = 10


def seconds_of(page, url, level, mistakes):
    puzzles = puzzles_of(url, level)
    page.goto(f"{url}/#/voyage/{level}")
    page.reload()
    in_phase(page, "meet")
    began = time.monotonic()
    go_on(page, "ask")
    for at, puzzle in enumerate(puzzles):
        if at < mistakes:
            answer(page, puzzle, is_best=False)
        answer(page, puzzle)
    words = sum(len(sentence.split()) for sentence in spoken(page))
    return time.monotonic() - began + words / WORDS_A_SECOND + (len(puzzles) + mistakes) * SECONDS_TO_CHOOSE


def cost_of_fresh_round(level, seed):
    began = time.process_time()
    fresh.fresh_round([level], seed % (fresh.MOST_STRETCH + 1), Random(seed))
    return (time.process_time() - began) * 1000


def main():
    costs = [cost_of_fresh_round(level, seed) for level in levels().values() for seed in range(ROUNDS)]
    print(f"a fresh round: median {median(costs):.0f} ms of CPU, worst {max(costs):.0f} ms of {len(costs)}")
    with tempfile.TemporaryDirectory() as folder, serve(Path(folder)) as server, sync_playwright() as driver:
        browser = driver.chromium.launch(**launch_options())
        page = with_a_child(with_a_voice(new_page(browser.new_context(**device_options()), "normal")))
        for mistakes in (0, 3):
            times = [seconds_of(page, server.url, level, mistakes) for level in levels()]
            print(f"{mistakes} mistakes: {min(times):.0f}–{max(times):.0f} s, median {median(times):.0f} s")


if __name__ == "__main__":
    main()
