"""A stand-in for the device's voice, which writes down what it is asked to read.

A headless browser has none, and without one the guide's bubble lacks its button to hear it again.
"""

import json
from pathlib import Path

from tests.browser.painting import PICTURES

# These only tell what the child is watching, and their one picture names it.
_SHOWN_BY_THE_TABLE = ("jelly-markers-still", "ice-watch-", "jelly-turn-of")

_VOICE = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () =>
        (LANGUAGES ?? [navigator.language]).map((lang) => ({ lang, localService: true, voiceURI: 'test' }));
    speechSynthesis.speak = (utterance) => { spoken.push(utterance.text); utterance.onend?.(); };
"""


def with_a_voice(page, languages=None):
    """It speaks these languages, or else the device's own."""
    page.add_init_script(_VOICE.replace("LANGUAGES", json.dumps(languages)))
    return page


def spoken(page):
    return page.evaluate("spoken")


def wait_until_spoken(page, text):
    page.wait_for_function("text => spoken.some((said) => said.includes(text))", arg=text)


def unpictured(page, name):
    """With no voice, a fault if the guide's line has only words. `ULOV_PICTURES` gets it with none."""
    said = page.get_attribute("[data-says]", "data-says")
    if PICTURES:
        style = ":is(p, h1, h2, small, bdi, [data-fit]) { color: transparent !important }"
        page.screenshot(path=Path(PICTURES) / f"silent-{name}-{said}.png", style=style, animations="disabled")
    is_pictured = page.locator("[data-says] :is([data-rebus], .chance)").count()
    return [] if is_pictured or said.startswith(_SHOWN_BY_THE_TABLE) else [f"{name}: {said} has no picture"]
