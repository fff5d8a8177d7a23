"""Jellyfish Hunt. The rules, J1 to J16, are in `state.py`; what lies open on the table is in `scene.py`."""

from ulov.core.fields import tidy_words
from ulov.core.game import GameKind
from ulov.games.jelly import aids, edition, events
from ulov.games.jelly.events import JellyEvent
from ulov.games.jelly.lesson import LESSON
from ulov.games.jelly.state import JellyState
from ulov.games.jelly.view import JellyFacts

__all__ = ["KIND", "JellyEvent", "JellyFacts"]

KIND = GameKind(
    name="jelly",
    most_players=6,
    has_secrets=True,
    shipped=("quick", "exact", "classic", "torn"),
    keys=edition.KEYS,
    limits=edition.LIMITS,
    parse_edition=edition.parse_edition,
    start=JellyState.start,
    tidy_move=tidy_words,
    tell=events.tell,
    awaits_throw=aids.awaits_throw,
    is_final=aids.is_final,
    aids=aids.aids,
    lesson=LESSON,
)
