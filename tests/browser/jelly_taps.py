"""Tapping and watching the table of Jellyfish Hunt."""

from tests.browser.checks import layout_faults
from tests.browser.driving import AT_REST, drawn

_COLLISIONS = """() => {
    const seen = (selector) => [...document.querySelectorAll(selector)].filter((element) =>
        element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert]'));
    const things = seen('button, [data-says] p, [data-spot^=diver], [data-spot^=jar], .plank, [data-face]')
        .filter((element) => !element.closest('button .plank, [data-close-up] .tray button'))
        .map((element) => [element.ariaLabel ?? element.dataset.spot ?? element.textContent,
                           element.getBoundingClientRect()]);
    const faults = [];
    things.forEach(([name, one], at) => {
        if (one.left < -1 || one.top < -1 || one.right > innerWidth + 1 || one.bottom > innerHeight + 1)
            faults.push(`${name} is clipped`);
        for (const [otherName, other] of things.slice(at + 1)) {
            const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
            const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
            if (across > 2 && down > 2) faults.push(`${name} overlaps ${otherName}`);
        }
    });
    const suggested = seen('[data-suggested]').length;
    return suggested === 1 ? faults : [...faults, `${suggested} things are suggested`];
}"""


def thing(page, name):
    return page.locator(f'[data-tap="{name}"]')


def tap(page, *names):
    for name in names:
        page.wait_for_selector(AT_REST, state="attached")
        thing(page, name).tap()


def insist(page):
    """Taps the main button, and says yes if it asks whether she is sure."""
    tap(page, "main")
    drawn(page)
    if page.locator("[data-sure]").count():
        page.tap("[data-sure]")


def lit(page):
    return set(page.eval_on_selector_all("[data-lit]", "all => all.map((one) => one.dataset.tap)"))


def at_step(page, step):
    page.wait_for_selector(f'{AT_REST} [data-step="{step}"]')
    drawn(page)


def lift_cover(page):
    page.tap("[data-cover] [data-suggested]")
    page.wait_for_selector(f"{AT_REST}[data-you] [data-lit]")
    drawn(page)


def assert_whole(page):
    """Nothing is clipped, overlapping or too small, and there is one next tap."""
    faults = layout_faults(page) + page.evaluate(_COLLISIONS)
    assert not faults, faults
