"""The puzzles on the ice: `places` has those with one tap, and `turns` a whole turn."""

from ulov.games.ice.puzzles import places, turns
from ulov.voyage.parts import GamePuzzles

PUZZLES = GamePuzzles(places.pose, places.vary, {"turn": turns.WholeTurn})
