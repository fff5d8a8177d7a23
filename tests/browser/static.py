"""A plain file server on loopback, and a browser whose profile outlives it."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.browser.driving import button, device_options, launch_options, new_page, wait_for_turn

READY = "[data-road=ready]"
WAKING = "[data-waking]"


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def file_server(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def kept_browser(playwright, profile):
    """A page in a whole browser that is started afresh on the same profile each time."""
    options = launch_options(whole=True) | device_options(reduced_motion="reduce")
    context = playwright.chromium.launch_persistent_context(profile, **options)
    try:
        yield new_page(context)
    finally:
        context.close()


@contextmanager
def engine_held_back(page):
    """Python cannot start until the block ends. The page must have no service worker, as over plain HTTP."""
    held, wasm = [], "**/*.wasm"
    page.context.route(wasm, lambda route: route.continue_() if held is None else held.append(route))
    yield
    waiting, held = held, None
    for route in waiting:
        route.continue_()


def start_game(page, url, game, edition, robot="Sprout"):
    """One child against a robot, set up by taps."""
    page.goto(f"{url}#/new/{game}/{edition}")
    page.tap("[data-seat='1']")
    page.get_by_role("dialog").get_by_role("radio", name=robot).check()
    button(page, "Done").tap()
    button(page, "Play").tap()
    assert wait_for_turn(page)
