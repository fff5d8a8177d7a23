"""Takes the README's pictures again: `make pictures`."""

import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

import ulov
from tests.browser.checks import settle
from tests.browser.driving import (
    AT_REST,
    device_options,
    launch_options,
    new_page,
    open_room,
    tap_suggested,
    wait_for_turn,
)
from tests.browser.facts import give_facts
from tests.browser.voyaging import CHILD, with_a_child
from tests.serving import serve

FOLDER = Path(__file__).parents[2] / "docs/pictures"
CAUGHT = "abcdeghjkmorstux"
SEATS = [{"name": "Cherry"}, {"bot": "easy"}, {"bot": "hard"}]


def game_until(game, is_worth_a_picture):
    """The record of the first seeded game that comes to such a moment on the child's turn."""
    loaded = ulov.load(game, len(SEATS))
    for seed in range(1000):
        state, rng, bot, moves = loaded.start(), Random(seed), ulov.bot("easy", seed), []
        while not state.is_over:
            if state.seat == 0 and min(state.scores) >= 2 and is_worth_a_picture(state.view(0)):
                edition = loaded.edition.to_table()
                return {"format": 1, "rules": 1, "edition": edition, "players": list("abc"), "moves": moves}
            moves.append(state.sample_chance(rng) if state.is_chance else bot.choose(state.view(state.seat)))
            state.apply(moves[-1])
    raise AssertionError("no such moment")


def holes_to_fish_in_some_weather(view):
    facts = view.facts()
    return (
        facts.melted and facts.frozen and sum(bool(ulov.odds(view, move)) for move in view.legal_moves()) >= 3
    )


def a_full_sea_and_hand(view):
    facts = view.facts()
    is_hunting = any((ulov.odds(view, move) or 0) > 0.8 for move in view.legal_moves())
    return is_hunting and facts.played == 0 and len(facts.table) >= 5 and len(facts.hand) >= 4


def snap(page, name):
    settle(page)
    page.screenshot(path=FOLDER / f"{name}.jpg", quality=88)


def main():
    FOLDER.mkdir(exist_ok=True)
    records = {
        "ice": game_until("ice", holes_to_fish_in_some_weather),
        "jelly": game_until("jelly", a_full_sea_and_hand),
    }
    with tempfile.TemporaryDirectory() as folder, serve(Path(folder)) as server, sync_playwright() as driver:
        browser = driver.chromium.launch(**launch_options())
        page = new_page(browser.new_context(**device_options("tablet")))
        with_a_child(
            page, stars={"ice-guided-pond": 3, "jelly-guided-quick": 3, "ice-walk": 3, "ice-fresh": 2}
        )
        give_facts(page, CHILD["id"], "catches", {"A-0": CAUGHT})
        give_facts(page, CHILD["id"], "greeted", dict.fromkeys(CAUGHT, 1))
        for name, place in (("start", ""), ("voyage", "voyage"), ("aquarium", "aquarium")):
            page.goto(f"{server.url}/#/{place}", wait_until="networkidle")
            page.wait_for_timeout(1000)
            snap(page, name)
        page.context.close()
        for size, language in (("tablet", "en"), ("phone", "uk")):
            for game, record in records.items():
                page = new_page(browser.new_context(**device_options(size, language)))
                open_room(page, server.url, record=record, seats=SEATS)
                page.wait_for_timeout(9000)  # The notice about a record goes by itself.
                for _ in range(2 if game == "jelly" else 0):
                    wait_for_turn(page)
                    tap_suggested(page)
                page.wait_for_selector(AT_REST)
                snap(page, f"{game}-{size}")
                page.context.close()


if __name__ == "__main__":
    main()
