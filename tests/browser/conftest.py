"""A real Chromium before a real server. Build the page first: `make page`."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import device_options, launch_options, new_page
from tests.serving import serve

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    launched = playwright.chromium.launch(**launch_options())
    yield launched
    launched.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("table"), allowed_hosts=("table.test",)) as running:
        yield running


@pytest.fixture
def console_errors():
    """A test fails if anything is left here. One that provokes errors takes them out."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def device(browser, console_errors):
    """`device("phone", "uk", speed="normal")` gives a page in a browser context of its own."""
    contexts = []

    def open_device(size="tablet", language="en", speed="instant", **options):
        contexts.append(browser.new_context(**device_options(size, language, **options)))
        return new_page(contexts[-1], speed, console_errors)

    yield open_device
    for context in contexts:
        context.close()
