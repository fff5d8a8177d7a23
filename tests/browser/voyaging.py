"""Sailing the voyage: a child with a face, and her choices in a level."""

from tests.browser.driving import api, drawn
from tests.browser.facts import give_facts, with_children

MAIN = "[data-main]"
BULB = "[data-bulb]"
CHILD = {"id": "olya", "name": "Оля", "colour": "rose"}


def with_a_child(page, stars=None, solved=None):
    with_children(page, CHILD)
    give_facts(page, CHILD["id"], "passed", {"age": 1})
    give_facts(page, CHILD["id"], "stars", stars or {}, rank=int)
    rounds = {f"{idea} {at}": idea for idea, count in (solved or {}).items() for at in range(count)}
    give_facts(page, CHILD["id"], "rounds", rounds)
    return page


def puzzles_of(url, level):
    return api.get(f"{url}/api/voyage/levels/{level}").raise_for_status().json()["puzzles"]


def option_of(puzzle, is_best):
    return next(option for option in puzzle["options"] if option["is_best"] == is_best)


def in_phase(page, *phases):
    """Waits for one of these phases of a level, and gives it."""
    found = page.wait_for_selector(", ".join(f"[data-trial-phase={phase}]" for phase in phases))
    drawn(page)
    return found.get_attribute("data-trial-phase")


def go_on(page, *phases):
    page.tap(MAIN)
    return in_phase(page, *phases)


def choose(page, puzzle, option):
    """Taps it, and waits for the guide's word on it. Gives the phase: `luck` or `why`."""
    if not puzzle["table"]:
        page.tap(f"[data-option='{option['name']}']")
        return go_on(page, "luck", "why")
    place = option["name"].split()[1]
    if place.isupper():
        row, letters = next(
            each for each in enumerate(puzzle["table"]["view"]["board"], 1) if place in each[1]
        )
        place = f"{'abcdef'[letters.index(place)]}{row}"
    page.tap(f"[data-hole={place}][data-lit]")
    return in_phase(page, "luck", "why")


def answer(page, puzzle, is_best=True):
    """Chooses, hears why, and goes on to the next question or the end."""
    if choose(page, puzzle, option_of(puzzle, is_best)) == "luck":
        go_on(page, "why")
    return go_on(page, "ask", "done")


def play_by_the_hints(page):
    """Takes every hint of a whole-table puzzle, and follows the hand until the guide has judged."""
    led, told = "[data-trial-phase=ask]:not([data-ways]) [data-suggested]:not([data-bulb])", "[data-way=yes]"
    in_phase(page, "ask")
    while not page.locator(led).count():
        page.tap(MAIN if page.locator("[data-ways]").count() else BULB)
        in_phase(page, "ask")
    while not page.wait_for_selector(f"{led}, {told}").get_attribute("data-way"):
        page.tap(led)
        drawn(page)
    if in_phase(page, "luck", "why") == "luck":
        go_on(page, "why")
