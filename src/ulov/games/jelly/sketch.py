"""The sea in few characters, for a link. `web/src/games/jelly/sketch.ts` reads it, from old links too."""

from collections.abc import Iterable

from ulov.games.jelly.rules.view import JellyFacts

_LETTERS = {"pink": "p", "blue": "b", "green": "g", "yellow": "y", "purple": "v", "orange": "o"}


def sketch(facts: JellyFacts) -> list[object]:
    """Only the tracks of the seat on turn are drawn. A card of one's own lies face down on the discards."""
    own = facts.own_tracks[facts.seat] if facts.own_tracks else None
    is_own_card = any(card.key == facts.top_discard for card in facts.cards)
    return [
        facts.catch,
        (own.draw, own.play) if own else (facts.draw_track, facts.play_track),
        [count for diver in facts.divers for count in (diver.cards, diver.draw, diver.play)],
        " ".join(map(_in_short, (facts.table, *(diver.trophies for diver in facts.divers)))),
        [facts.sea, facts.deck, sum(facts.discards.values()), facts.played],
        None if is_own_card else facts.top_discard,
    ]


def _in_short(jellyfish: Iterable[str]) -> str:
    """`pink-7` and `blue-12` are `p7b12`."""
    return "".join(_LETTERS[colour] + size for colour, size in (each.split("-") for each in jellyfish))


SKETCH = sketch
