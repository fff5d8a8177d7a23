"""Both games and every screen in Firefox and WebKit, and in the oldest Chromium and Firefox that we serve.

`ULOV_PICTURES=FOLDER` keeps a picture of each screen.
"""

import os
from pathlib import Path

import pytest

from tests.browser.checks import word_faults
from tests.browser.engines import ENGINES
from tests.browser.tour import SETTLED, play_to_the_end, start, tour

OLD = ("firefox-91", "chromium-87")

_EMPTY_PICTURES = """[...document.images]
    .filter((image) => image.offsetParent && !image.closest('.prize, .trophy, .others'))
    .filter((image) => !image.complete || image.offsetWidth < 3 || image.offsetHeight < 3
        || image.offsetHeight > 1000)
    .map((image) => image.parentElement.className)"""


@pytest.fixture
def glass(engine, server, tmp_path):
    with ENGINES[engine](tmp_path) as opened:
        yield opened
        opened.check()


@pytest.mark.parametrize("engine", ENGINES)
def test_both_games_are_played_and_every_screen_is_whole(glass, engine, server):
    start(glass, server.url)
    for game in ("ice", "jelly"):
        play_to_the_end(glass, game)
    faults = []
    for screen in tour(glass, server.url, "uk"):
        glass.run(f"{SETTLED}.then(() => {SETTLED})")
        if found := word_faults(glass) + glass.run(_EMPTY_PICTURES):
            faults.append(f"{screen}: {found}")
        if folder := os.environ.get("ULOV_PICTURES"):
            (Path(folder) / f"{engine}-{screen}.png").write_bytes(glass.picture())
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("engine", ENGINES)
def test_the_offline_app_plays_both_games_or_says_that_it_cannot(glass, engine, server):
    glass.open(f"{server.url}/app/")
    if engine in OLD:
        glass.until(
            "/too old to play on its own/.test(document.querySelector('[data-road=old]')?.textContent)"
        )
        return
    glass.wait_for("[data-road=ready]")
    start(glass, f"{server.url}/app")
    for game in ("ice", "jelly"):
        play_to_the_end(glass, game)
