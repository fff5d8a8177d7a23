"""A game that leaves the second player one puzzle: one step takes her to two open holes."""

from ulov.registry import shipped_edition

TWO_TURNS = shipped_edition("ice", "pond").to_table() | {
    "turn_limit": 2,
    "dice": {"white": ["any 3"] * 6, "blue": ["0"] * 6},
}
A_CHOICE_ON_THE_ICE = [
    *[(0, "place c4"), (1, "place f3")],
    *[(0, "throw"), (0, "hack d3"), (0, "hack d4"), (0, "done")],
    *[(1, "throw"), (1, "done")],
]
