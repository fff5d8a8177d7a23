"""Both games and every screen in Firefox and WebKit, and in the oldest Chromium and Firefox that we serve.

`ULOV_PICTURES=FOLDER` keeps a picture of each screen.
"""

from pathlib import Path

import pytest

from tests.browser.checks import word_faults
from tests.browser.engines import ENGINES
from tests.browser.painting import PICTURES
from tests.browser.static import READY
from tests.browser.tour import SETTLED, play_to_the_end, start, tour

OLD = ("firefox-91", "chromium-87")
TOURED = ("firefox-91",)
"""Outside a soak. Firefox 91 stands for today's Firefox, and needs the same fallbacks as Chromium 87."""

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
def test_both_games_are_played_every_screen_is_whole_and_the_offline_app_plays_or_says_why_not(
    glass, engine, server, is_soak
):
    start(glass, f"{server.url}/")
    for game in ("ice", "jelly"):
        play_to_the_end(glass, game)

    faults = []
    for screen in tour(glass, server.url, "uk") if is_soak or engine in TOURED else ():
        glass.run(f"{SETTLED}.then(() => {SETTLED})")
        if found := word_faults(glass) + glass.run(_EMPTY_PICTURES):
            faults.append(f"{screen}: {found}")
        if PICTURES:
            (Path(PICTURES) / f"{engine}-{screen}.png").write_bytes(glass.picture())
    assert not faults, "\n".join(faults)

    glass.run("localStorage.clear()")
    if engine in OLD:
        glass.open(f"{server.url}/app/")
        glass.until(
            "/too old to play on its own/.test(document.querySelector('[data-road=old]')?.textContent)"
        )
    else:
        start(glass, f"{server.url}/app/", ready=READY)
        play_to_the_end(glass, "ice")  # The one file plays the other game, in `test_takeaway.py`.
