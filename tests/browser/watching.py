"""Catching what lasts only a moment."""

from contextlib import contextmanager
from itertools import count

SAYS = "() => document.querySelector('[data-says]')?.dataset.says"
"""For `watch`: the id of the guide's sentence."""

_WATCH = """(key, look) => {
    const answers = (window[key] = JSON.parse(sessionStorage[key] ?? '[]'));
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => {
        const now = look() ?? null;
        if (JSON.stringify(now) !== JSON.stringify(answers.at(-1))) answers.push(now);
    }).observe(document, everything);
    addEventListener('pagehide', () => (sessionStorage[key] = JSON.stringify(answers)));
}"""

_LISTEN = """() => {
    const region = document.getElementById('announcements');
    const lines = [];
    const note = ({ addedNodes }) => lines.push(...[...addedNodes].map((node) => node.textContent));
    new MutationObserver((changes) => changes.forEach(note)).observe(region, { childList: true });
    return { region, lines };
}"""

_numbers = count()


def watch(page, look):
    """Runs the JavaScript function `look` after every change of a page that is yet to open, across reloads.

    Gives a function that lists the answers so far, less those that only repeat the one before.
    """
    key = f"watched{next(_numbers)}"
    page.add_init_script(f"({_WATCH})('{key}', {look})")
    return lambda: page.evaluate(key)


def listen(page):
    """Gives a function that lists what a screen reader has been told from here on."""
    heard = page.evaluate_handle(_LISTEN)

    def lines():
        assert heard.evaluate("({ region }) => region.isConnected"), "a replaced live region is not read out"
        return heard.evaluate("({ lines }) => lines")

    return lines


@contextmanager
def holding(page, pattern):
    """Holds back the page's requests that fit a glob or a predicate, until the block ends.

    Gives a function that waits until one is held.
    """
    routes, key = [], f"held{next(_numbers)}"

    def hold(route):
        routes.append(route)
        page.evaluate(f"window.{key} = true")

    def wait():
        page.wait_for_function(f"() => window.{key}")

    page.route(pattern, hold)
    yield wait
    for route in routes:
        route.continue_()
    page.unroute(pattern, hold)
