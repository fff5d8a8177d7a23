"""The guided games of Ice Fishing, for the pond and for the classic sea: one idea at a time."""

from ulov.core.game import Lesson, steps_of

_EDITION = {
    "format": 1,
    "game": "ice",
    "name": "First fish",
    "turn_limit": 100,
    "board": "A A B B C C\nA A B B C C\nD D E E F F\nD D E E F F\n",
    "fish": {"small": 16, "big": 4, "big_points": 2, "goal": 6},
    "dice": {
        "white": ["walk 2", "hack 1", "fish 1", "any 1", "any 2", "any 3"],
        "blue": ["0", "0", "1", "1", "drop 0", "crystal 0"],
    },
    "supply": {"drops": 1, "crystals": 1},
}

# One line for each turn: the learner's, then the robot's. A note follows its move after a colon.
_TURNS = (
    "place b2: place",
    "place f3",
    "roll 2 3: throw, hack c2: hack, hack b3: dots",
    "roll 2 1, hack e3",
    "roll 3 3, fish c2: fish, catch 2 0, fish b3: luck, catch 0 0",
    "roll 5 1, fish e3, catch 1 0, hack f4",
    "roll 1 1: goal, step c3: walk, step d3: step",
    "roll 4 1, hack e2",
    "roll 5 6, hack d2: any, fish d2: any-fish, catch 0 1, freeze f4: crystal",
    "roll 3 6, fish e2, catch 2 0, thaw f4",
    "roll 2 5: big, hack c4, melt C: drop",
    "roll 3 1, fish f4, catch 0 0",
    "roll 3 3, fish c4, catch 1 0, done: done",
    "roll 2 1, hack e4",
    "roll 6 1: floes, step c3: switch, hack b4, fish b4, catch 1 1",
)

_POND = {
    **_EDITION,
    "name": "First pond",
    "fish": {"small": 20, "big": 0, "big_points": 1, "goal": 5},
    "dice": {"white": ["any 2"] * 4 + ["any 3"] * 2, "blue": ["0"] * 6},
    "supply": {"drops": 0, "crystals": 0},
}

_POND_TURNS = (
    "place b2: place",
    "place f3",
    "roll 1 1: throw, hack c2: any, fish c2: any-fish, catch 2 0",
    "roll 1 1, hack e3, fish e3, catch 1 0",
    "roll 1 1: goal, hack b3, fish b3, catch 0 0",
    "roll 1 1, hack f4, fish f4, catch 0 0",
    "roll 5 1, step c3: switch, hack d3, fish d3, catch 1 0",
    "roll 1 1, hack e2, fish e2, catch 1 0",
    "roll 1 1: floes, hack c4, fish c4, catch 2 0",
)

LESSONS = (Lesson(_POND, steps_of(_POND_TURNS), "pond"), Lesson(_EDITION, steps_of(_TURNS)))
