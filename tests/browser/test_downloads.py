"""What a device must fetch: the first screen, and the offline app."""

import gzip

import pytest

from benchmarks.page import LOADED, give_a_family
from ulov import assets
from ulov.wording import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_familys_first_screen_is_under_200_kb(device, server, language):
    """One of the children has a Cyrillic name, so Polish needs three files of the font."""
    page = device(language=language)
    give_a_family(page, server.url)
    page.goto(server.url)
    page.wait_for_selector("[data-saved]")
    page.wait_for_load_state("networkidle")
    assert page.get_attribute("html", "lang") == language
    assert 100 < page.evaluate(LOADED)["KB"] < 200


def test_the_offline_app_is_under_8_mb():
    files = [path for path in (assets.PAGE / "app").rglob("*") if path.is_file()]
    assert 5e6 < sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 8e6
