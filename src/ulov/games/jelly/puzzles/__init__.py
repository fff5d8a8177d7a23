"""The hunt's puzzles: `cards` has those about one cast, and `turns` those on the whole table."""

from ulov.games.jelly.puzzles import cards, turns
from ulov.voyage.parts import GamePuzzles

PUZZLES = GamePuzzles(
    cards.pose, cards.vary, {"casts": turns.Casts, "pass": turns.Passing, "markers": turns.Markers}
)
