"""When a bot stops taking cards, which is what ends its turn where only J8 limits it (J20, J21).

Any other move of a hunt leaves one card fewer in her hand and her neighbour's together.
"""

from ulov.games.jelly.rules.aids import is_idle
from ulov.games.jelly.rules.cards import Card
from ulov.games.jelly.rules.view import JellyView

LONG_TURN = 16
"""In cards played. It is twice what J7 can allow."""


def is_worth_taking(view: JellyView, card: Card) -> bool:
    return view.scene.played < LONG_TURN and not is_idle(view, card)
