"""No word is clipped, broken or covered: on any screen, in any language, from a tiny phone to a TV."""

from pathlib import Path

import pytest

from tests.browser.checks import all_faults, axe_violations, word_faults
from tests.browser.engines import PlaywrightGlass
from tests.browser.painting import PICTURES
from tests.browser.tour import EXPERIMENTS, SETTLED, tour
from tests.browser.voice import unpictured, with_a_voice
from tests.soak import in_a_soak
from ulov.wording import LANGUAGES

PHONE, TABLET = (360, 640), (1024, 768)
SIZES = [PHONE, (240, 430), (844, 390), (768, 1024), (1920, 1080), TABLET]
SILENT = "uk"
"""Many devices have no Ukrainian voice, and then the bubbles hold pictures."""

_SET_LANGUAGE = """(language) => new Promise((shown) => {
    const root = document.documentElement, measure = () => shown(document.body.textContent.length);
    if (root.lang === language) return measure();
    const watcher = new MutationObserver(() => (watcher.disconnect(), setTimeout(measure)));
    watcher.observe(root, { attributeFilter: ['lang'] });
    Object.defineProperty(navigator, 'languages', { value: [language], configurable: true });
    dispatchEvent(new Event('languagechange'));
})"""


class Fitting:
    """Tries the screen at which a tour stands. `ULOV_PICTURES=FOLDER` keeps a picture of each fault."""

    def __init__(self, device, language):
        voices = [each for each in LANGUAGES if each != SILENT]
        self.page = with_a_voice(device(language=language, bypass_csp=bool(PICTURES)), voices)
        self.faults = []

    def switch(self, language):
        """Gives the number of letters that the screen then has."""
        return self.page.evaluate(_SET_LANGUAGE, language)

    def check(self, screen, language, size):
        viewport = {"width": size[0], "height": size[1]}
        if viewport != self.page.viewport_size:
            self.page.set_viewport_size(viewport)
        if found := all_faults(self.page, SETTLED):
            self.faults.append(f"{screen} in {language} at {size[0]}x{size[1]}: {found}")
            if PICTURES:
                self.page.screenshot(path=Path(PICTURES) / f"{language}-{screen}-{size[0]}.png")
        if (language, size) == (SILENT, TABLET) and screen.partition("-")[0] in EXPERIMENTS:
            self.faults += unpictured(self.page, screen)


def test_every_screen_fits_a_phone_in_every_language_and_every_size_in_its_wordiest(device, server):
    """One walk serves all the languages, since the page changes its language where it stands."""
    fitting = Fitting(device, SILENT)
    for screen in tour(PlaywrightGlass(fitting.page), server.url, SILENT, is_chosen=False):
        letters = {}
        for language in sorted(LANGUAGES, key=lambda each: each != SILENT):
            letters[language] = fitting.switch(language)
            fitting.check(screen, language, PHONE)
        wordiest = max(letters, key=letters.get)
        fitting.switch(wordiest)
        for size in SIZES[1:]:
            fitting.check(screen, wordiest, size)
        if wordiest != SILENT:
            fitting.switch(SILENT)
            fitting.check(screen, SILENT, TABLET)
    assert not fitting.faults, "\n".join(fitting.faults)


@pytest.mark.parametrize("language", [in_a_soak(language) for language in LANGUAGES])
def test_every_screen_fits_at_every_size(device, server, language):
    fitting = Fitting(device, language)
    for screen in tour(PlaywrightGlass(fitting.page), server.url, language):
        for size in SIZES:
            fitting.check(screen, language, size)
    assert not fitting.faults, "\n".join(fitting.faults)


def test_the_checks_are_not_fooled(device):
    page = device()
    for style, fault in [
        ("width: 40px; overflow: hidden; text-overflow: ellipsis", "clipped: Олександра"),
        ("width: 40px; overflow-wrap: anywhere", "broken: Олександра"),
        ("height: 0", "overlap: Олександра and Max"),
        ("margin-left: 990px", "clipped: Олександра"),
    ]:
        page.set_content(
            f"<body style='overflow: hidden'><div style='{style}'>Олександра</div><div>Max</div>"
        )
        assert word_faults(PlaywrightGlass(page)) == [fault]
    page.goto("data:text/html,<p style='color: silver'>Pale</p>")
    assert "color-contrast" in [fault.partition(":")[0] for fault in axe_violations(page)]
