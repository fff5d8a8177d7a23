"""No face of another hand is ever in the page, and no voice tells of one."""

import re

from tests.browser.driving import says
from tests.browser.jelly_rooms import edition, open_record, record
from tests.browser.jelly_taps import insist, lift_cover, tap
from tests.browser.voice import with_a_voice
from tests.browser.watching import watch

# Every card that the whole document pictures or names, flying cards and announcements included.
CARDS_IN_PAGE = """() => {
    const names = { 'Try again': 'retry', Swarm: 'swarm', Chest: 'supply' };
    const found = document.documentElement.outerHTML.matchAll(
        /net-(pink|blue|green|yellow)|card-(retry|swarm|supply)|(pink|blue|green|yellow) net|“(.+?)” card/g);
    const cards = [...found].map(([, net, action, named, title]) => net ?? action ?? named ?? names[title]);
    const you = document.querySelector('main')?.dataset.you ?? null;
    const gift = document.querySelector(':has(> [data-gift]) [aria-label*=present]')?.dataset.tap ?? null;
    return { you, gift, cards: [...new Set(cards)].sort() };
}"""

# No two hands share a kind, the deck has only yellow nets left, and nobody can catch anything.
RULES = edition(
    jellyfish={"pink": [48] * 6, "blue": [48], "green": [48], "yellow": [48]},
    nets={"pink": 2, "blue": 2, "green": 2, "yellow": 20},
    actions={"retry": 1, "swarm": 1, "supply": 1},
)
HANDS = [["pink", "pink", "retry"], ["blue", "blue", "swarm"], ["green", "green", "supply"]]
PASSED = ["retry", "blue", "green"]


def test_each_frame_of_three_hand_overs_and_a_reload_shows_only_the_viewers_cards(device, server):
    page = with_a_voice(device(speed="fast"))
    frames = watch(page, CARDS_IN_PAGE)
    deals = [f"deal {card}" for hand in HANDS for card in hand]
    # By themselves, they are not led past a hunt that can catch nothing, so it stands still to be looked at.
    habits = {colour: {"alone": True} for colour in ("red", "teal", "violet")}
    open_record(page, server.url, record(RULES, [*deals, "reveal pink-48"], players=3), habits)
    spoken = []

    for seat, card in enumerate(PASSED):
        lift_cover(page)
        if seat == 1:
            spoken += page.evaluate("spoken")
            page.reload()
            lift_cover(page)
        if seat == 0:
            tap(page, "card retry")
            says(page, "jelly-keep-for-later")
        insist(page)
        tap(page, f"card {card}")
    page.wait_for_selector("[data-cover]")
    spoken += page.evaluate("spoken")

    for you in (None, 0, 1, 2):
        shown = {
            card
            for frame in frames()
            if frame["you"] == (you if you is None else str(you))
            for card in frame["cards"]
        }
        passed_to_her = PASSED[you - 1 : you] if you else []
        assert shown == (set() if you is None else {*HANDS[you], "yellow", *passed_to_her})
    gifts = {(frame["you"], frame["gift"]) for frame in frames() if frame["gift"]}
    assert gifts == {("1", "card retry"), ("2", "card blue")}
    assert any("present" in sentence for sentence in spoken)
    assert not re.search("pink|blue|green|yellow|again|swarm|chest|after a miss", " ".join(spoken), re.I)
