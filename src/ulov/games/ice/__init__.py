"""Ice Fishing. The rules, I1 to I16, are in `state.py`; the board's geometry is in `board.py`."""

from ulov.core.game import GameKind
from ulov.games.ice import aids, edition, events
from ulov.games.ice.events import IceEvent
from ulov.games.ice.lesson import LESSON
from ulov.games.ice.state import IceState, tidy_move
from ulov.games.ice.view import IceFacts

__all__ = ["KIND", "IceEvent", "IceFacts"]

KIND = GameKind(
    name="ice",
    most_players=4,
    has_secrets=False,
    shipped=("pond", "classic"),
    keys=edition.KEYS,
    limits=edition.LIMITS,
    parse_edition=edition.parse_edition,
    start=IceState,
    tidy_move=tidy_move,
    tell=events.tell,
    awaits_throw=aids.awaits_throw,
    is_final=aids.is_final,
    aids=aids.aids,
    lesson=LESSON,
)
