"""Positions of Jellyfish Hunt to open a room at, each as a record."""

from functools import cache
from itertools import cycle

from tests.browser.driving import ROBOT, open_room, people
from ulov import registry

COLOURS = ("pink", "blue", "green", "yellow", "purple", "orange")
KINDS = (*COLOURS, "rainbow", "retry", "swarm", "supply")


def edition(**changes):
    small = {
        "format": 1,
        "game": "jelly",
        "name": "Test",
        "catch": "sum",
        "hand": 3,
        "jellyfish": {"pink": [1, 2, 7], "blue": [2, 3, 12]},
        "nets": {"pink": 12, "blue": 12},
        "actions": {"rainbow": 4, "retry": 2, "swarm": 2, "supply": 2},
        "tracks": {"draw": [2, 3], "play": [3, 4, 5]},
    }
    return {**small, **changes}


def record(rules, moves, players=2):
    """`moves` is a list, or one text with commas."""
    return {
        "format": 1,
        "rules": 1,
        "edition": rules,
        "players": [seat["name"] for seat in people(players)],
        "moves": moves.split(", ") if isinstance(moves, str) else moves,
    }


def open_record(page, url, saved, habits=None, bots=0):
    """The last `bots` seats go to robots."""
    seats = people(len(saved["players"]) - bots) + [ROBOT] * bots
    return open_room(page, url, habits, record=saved, seats=seats)


def first_hunt(hand, quarry, *then, **changes):
    """Seat 0 holds `hand`, has drawn nothing, and has one jellyfish before her."""
    deals = [f"deal {card}" for card in hand + ["blue"] * len(hand)]
    return record(edition(hand=len(hand), **changes), [*deals, f"reveal {quarry}", "draw 0", *then])


@cache
def crowded(on_table=25, in_sea=5):
    """Six players who never hunt, on the longest tracks. Seat 0 is to hunt, with 30 cards of ten kinds."""
    sizes = cycle([48, 3, 12, 7, 25, 2, 10])
    sea = [(colour, next(sizes)) for colour, _ in zip(cycle(COLOURS), range(min(on_table + in_sea, 200)))]
    rules = edition(
        hand=10,
        jellyfish={colour: [size for its, size in sea if its == colour] for colour in COLOURS},
        nets=dict.fromkeys(COLOURS, 40),
        actions=dict.fromkeys(KINDS[6:], 40),
        tracks={"draw": [8] * 10, "play": [1, 2, 4, 6] + [8] * 6},
    )
    state, moves = registry.new_game(registry.parse_edition(rules), 6).start(), []
    scene = state.scene
    arrivals = iter(sea)
    own_cards, other_cards = cycle([*KINDS, *["pink"] * 5]), cycle(KINDS)
    while not (scene.phase == "hunt" and scene.seat == 0 and len(scene.table) >= on_table):
        if scene.phase == "deal":
            move = f"deal {next(own_cards if state.receiver == 0 else other_cards)}"
        elif scene.phase == "reveal":
            move = "reveal {}-{}".format(*next(arrivals))
        elif scene.phase == "draw":
            move = f"draw {min(8, 30 - scene.hand_sizes[0]) if scene.seat == 0 else 0}"
        else:
            hand = state.hands[scene.seat]
            move = f"pass {max(hand, key=hand.get)}"
        state.apply(move)
        moves.append(move)
    return record(rules, moves, 6)
