"""Passing a game's links between browsers."""

from tests.browser.driving import NEXT_TAP, OVER, follow_the_hand
from tests.engine.builders import random_steps
from ulov.core.record import Record
from ulov.core.setup import ByLink, SeatSetup, Setup
from ulov.links.game import GameLink

SEND = "[data-send][data-suggested]"

SHARE_SHEET = """navigator.share = async ({ text, files }) => {
    window.shared = files ? { file: await files[0].text() } : { text };
}"""
"""No browser under test has a share sheet, so this stands in for the messenger behind it."""


def play_turn(page):
    """Until there is a link to send, or the game is over."""
    follow_the_hand(page, until=lambda: page.locator(SEND).count())


def send(page):
    """One tap. Gives what the share sheet was handed."""
    page.evaluate(f"() => {{ window.shared = undefined; {SHARE_SHEET} }}")
    page.tap("[data-send]")
    return page.wait_for_function("() => window.shared").json_value()


def take_turn(page, link=None):
    if link:
        page.goto(link)
        page.wait_for_selector(f"{NEXT_TAP}, {OVER}")
    play_turn(page)
    return send(page)["text"]


def link_after(game, turns):
    """The envelope that Оля sends to Max, once each has played about so many turns at random."""
    seats = SeatSetup("red", "Оля"), SeatSetup("teal", "Max", device=1)
    moves, seen = [], []
    for state, move in random_steps(game, 1):
        seen += [state.seat] * (seen[-1:] != [state.seat])
        if len(seen) > 2 * turns and state.seat == 1 and not state.is_chance:
            break
        moves.append(move)
    return GameLink.of(
        Record(Setup(game, by_link=ByLink("12345678", len(moves))), seats, tuple(moves))
    ).seal()
