"""Homework's way from the teacher's desk to a child's home, and back."""

from tests.browser.driving import button
from tests.browser.links import send
from tests.browser.voyaging import MAIN, answer, go_on, in_phase, puzzles_of

SHEET = "ol[data-homework]"


def set_homework(desk, url, code, *stops):
    """By the teacher's taps. Gives the link for the parents."""
    desk.goto(f"{url}/#/class/{code}/homework")
    desk.tap("[data-new]")
    for stop in stops:
        desk.tap(f"[data-stop={stop}]")
    desk.tap("[data-set]")
    return link_in(send(desk))


def link_in(shared):
    return shared["text"].splitlines()[-1]


def at_site(link, site):
    """A test has no public address, so this stands for a link that leads to one."""
    return f"{site}#{link.partition('#')[2]}"


def open_homework(home, link, face="rose", is_sibling=False):
    """A child who is new on this device taps a face."""
    home.goto(link)
    if is_sibling:
        home.tap("[data-new-face]")
    home.tap(f"[data-face={face}]:not([data-profile])")
    home.wait_for_selector(SHEET)


def play_level(home, url, level, mistakes=0):
    """From the homework's screen and back to it. `url` is any server's, which knows the answers."""
    home.tap(f"[data-stop={level}]")
    in_phase(home, "meet")
    go_on(home, "ask")
    for number, puzzle in enumerate(puzzles_of(url, level)):
        if number < mistakes:
            answer(home, puzzle, is_best=False)
        answer(home, puzzle)
    home.tap(MAIN)
    home.wait_for_selector(SHEET)


def send_result(home, name):
    """A grown-up types her name. Gives the link for the teacher."""
    home.tap("[data-hand-in]")
    home.get_by_role("dialog").get_by_role("textbox").fill(name)
    link = link_in(send(home))
    button(home, "Close").tap()
    return link


def paste_results(desk, url, code, *links):
    desk.goto(f"{url}/#/class/{code}/homework")
    desk.locator("[data-results]").evaluate(
        """(field, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData('text/plain', text);
            field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
        }""",
        "".join(f"[18:05] A parent: Here is ours!\n{link}\n" for link in links),
    )
    desk.wait_for_selector("[data-fate]")


def stars_in(page, where):
    """Those of each stop on a child's screen, or of each that a pupil has finished on the teacher's."""
    page.wait_for_selector(f"{where} [data-stars]")
    return page.locator(f"{where} [data-stars]").evaluate_all("all => all.map((each) => +each.dataset.stars)")
