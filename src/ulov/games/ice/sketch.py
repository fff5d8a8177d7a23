"""The ice in few characters, for a link. `web/src/games/ice/sketch.ts` reads it, from old links too."""

from ulov.games.ice.rules.board import board_of
from ulov.games.ice.rules.view import IceFacts


def sketch(facts: IceFacts) -> list[object]:
    """The board is left to the link's edition. Each hole is a digit, and each symbol its first letter."""
    marks = [
        (hole in facts.hacked) + 2 * (hole in facts.fished) + 4 * (hole in facts.frozen)
        for hole in board_of(facts.board).places
    ]
    counts = [facts.turns, facts.turn_limit, facts.goal, facts.big_points, facts.drops, facts.crystals]
    return [
        "".join(map(str, marks)).rstrip("0"),
        "".join(facts.melted),
        "".join(facts.whole_floes),
        " ".join(facts.figures),
        [count for fish in (facts.sea, *facts.tubs) for count in (fish.small, fish.big)],
        [*counts, facts.dots],
        facts.phase,
        "".join(symbol[0] for symbol in facts.symbols),
        " ".join(f"{face.dots}{(face.symbol or '')[:1]}" for face in (facts.white, facts.blue) if face),
    ]


SKETCH = sketch
