"""The guided games of Jellyfish Hunt: four turns each, one idea at a time, and the learner wins."""

from ulov.core.game import Lesson, steps_of

_EDITION = {
    "format": 1,
    "game": "jelly",
    "name": "First hunt",
    "catch": "sum",
    "hand": 2,
    "jellyfish": {"pink": [2, 4, 9], "blue": [3, 7], "yellow": [5, 6, 8]},
    "nets": {"pink": 8, "blue": 8, "yellow": 8},
    "actions": {"rainbow": 4, "retry": 2},
    "tracks": {"draw": [2, 3], "play": [3, 4, 5]},
}

# Commas part the moves. After a colon comes the idea to explain before the learner makes it.
_SCRIPT = (
    "deal pink, deal yellow, deal pink, deal blue",
    # One net is one die.
    "reveal pink-2, draw 2: draw, deal blue, deal blue",
    "cast pink-2 1 0: cast, die 4, pass yellow: pass, reset draw",
    "reveal blue-3, draw 2, deal blue, deal yellow, cast blue-3 1 0, die 5, pass blue, reset draw",
    # A big jellyfish needs more nets, and a miss moves a marker on.
    "reveal blue-7, draw 2, deal blue, deal pink",
    "cast blue-7 2 0: more, die 2, die 3, pass pink: miss, advance draw: advance",
    "reveal yellow-6, draw 1, deal rainbow, cast yellow-6 1 0, die 2, pass rainbow, advance play",
    # The marker pays off, a rainbow net fits any colour, and a catch sends the marker back.
    "reveal pink-4, draw 3: draw-more, deal yellow, deal yellow, deal pink",
    "cast blue-7 2 1: rainbow, die 3, die 2, die 5, pass pink, reset draw: back",
    "reveal yellow-8, draw 0, cast pink-4 2 0, die 1, die 3, pass pink, reset play",
)

# A picture card gives a second throw. The quick hunt has none.
_CLASSIC_END = (
    "reveal yellow-5, draw 2, deal retry, deal blue",
    "cast yellow-5 2 0: last, die 1, die 2, play retry: retry, die 2, die 4, pass pink, reset play",
    "reveal pink-9, draw 0, pass yellow",
)
_QUICK_END = (
    "reveal yellow-5, draw 2, deal pink, deal blue",
    "cast yellow-5 2 0: last, die 2, die 4, pass pink, reset play",
    "reveal pink-9, draw 0, pass yellow",
)

LESSONS = (
    Lesson({**_EDITION, "actions": {"rainbow": 4}}, steps_of(_SCRIPT + _QUICK_END), "quick"),
    Lesson(_EDITION, steps_of(_SCRIPT + _CLASSIC_END)),
)
