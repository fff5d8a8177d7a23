"""Tapping in real dice."""

from tests.browser.driving import NEXT_TAP, rev_of, tap_suggested

PAD = "[data-real-dice]"


def is_pad_next(page):
    """Follows the hand until real dice are asked for. False if the game ends first."""
    while True:
        page.wait_for_selector(f"{PAD} [data-side]:not([aria-disabled]), {NEXT_TAP}, [data-over]")
        if page.locator(f"{PAD}, [data-over]").count():
            return bool(page.locator(PAD).count())
        tap_suggested(page)


def tap_in(page, *sides):
    rev = rev_of(page)
    for side in sides:
        page.tap(f"{PAD} [data-side='{side}']")
    page.wait_for_selector(f"main:not([data-rev='{rev}'])")
