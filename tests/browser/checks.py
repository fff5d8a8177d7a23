"""What must be true of every screen."""

from functools import cache
from pathlib import Path

from tests.browser.driving import SIZES, drawn, resize
from tests.browser.painting import painting

_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

_WORD_FAULTS = Path(__file__).with_name("words.js").read_text("utf-8").rstrip().rstrip(";")

_LAYOUT_FAULTS = """() => {
    const faults = [];
    const root = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
    // A screen this narrow is a small one with its page enlarged, so its pixels are larger too.
    const least = Math.min(innerWidth, innerHeight) < 300 ? 28 : 44;
    const name = (element) => (element.getAttribute('aria-label') ?? element.textContent).trim().slice(0, 40);
    const scrolls = (element) =>
        !!element && element !== document.body &&
        (/auto|scroll/.test(getComputedStyle(element).overflowY) || scrolls(element.parentElement));
    const { scrollWidth, scrollHeight } = document.scrollingElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight || scrollX || scrollY)
        faults.push('the page scrolls');
    for (const element of root.querySelectorAll('button, input, a[href]')) {
        if (!element.checkVisibility({ visibilityProperty: true }) || element.closest('[inert]')) continue;
        const { left, right, top, bottom } = element.getBoundingClientRect();
        if (Math.min(element.offsetWidth, element.offsetHeight) < least)
            faults.push(`too small: ${name(element)}`);
        // A zoomed board reaches past its window, and slides.
        if (element.closest('[data-board=zoomed]')) continue;
        const isOutside = left < -1 || right > innerWidth + 1;
        if (isOutside || (!scrolls(element.parentElement) && (top < -1 || bottom > innerHeight + 1)))
            faults.push(`clipped: ${name(element)}`);
    }
    return faults;
}"""


@cache
def _axe_source():
    return _AXE.read_text("utf-8")


def settle(page):
    """Waits for fonts, pictures and every animation that has an end."""
    drawn(page)
    page.evaluate(
        """() => Promise.allSettled([
            document.fonts.ready,
            ...[...document.images].map((image) => image.decode()),
            ...document.getAnimations()
                .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
                .map((animation) => animation.finished),
        ])"""
    )


def axe_violations(page):
    settle(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    with painting(page):
        found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then((result) => result.violations)")
    return [f"{fault['id']}: {node['html'][:160]}" for fault in found for node in fault["nodes"]]


def layout_faults(page):
    """A page that scrolls, and controls that are under 44 px or reach past the screen."""
    return page.evaluate(_LAYOUT_FAULTS)


def word_faults(glass):
    return glass.run(f"({_WORD_FAULTS})()")


def all_faults(page, after):
    """Those of words and of layout, once the promise `after` is kept. A tour asks in one call."""
    return page.evaluate(f"{after}.then(() => [...({_WORD_FAULTS})(), ...({_LAYOUT_FAULTS})()])")


def assert_fit_for_a_child(page):
    assert axe_violations(page) == []
    assert layout_faults(page) == []


def assert_fit_at_every_size(page):
    """It ends at a phone's size."""
    assert axe_violations(page) == []
    for size in reversed(SIZES):
        resize(page, size)
        settle(page)
        assert layout_faults(page) == [], size


def controls_of_start_page(page):
    """How many it has. All must lie on a phone's first screen, with nothing to scroll."""
    resize(page, "phone")
    settle(page)
    assert layout_faults(page) == []
    assert page.eval_on_selector(".scroller", "middle => middle.scrollHeight - middle.clientHeight") == 0
    return page.locator("button, a[href], input, select, summary").count()
