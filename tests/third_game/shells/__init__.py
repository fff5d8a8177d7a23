"""Shells, which only the tests know. Throw a die, and keep so many shells or swap it for a second throw.

Importing it registers it, so a worker process needs nothing but a pickled view.
"""

from pathlib import Path

from tests.third_game.shells import rules
from ulov.core.dice import ORDINARY_DIE
from ulov.core.game import Aids, EditionLimits, GameKind, GuidedGame, GuidedStep
from ulov.core.tidy import tidy_words
from ulov.registry import register

KIND = GameKind(
    name="shells",
    package=__name__,
    parts=("bots", "coach", "terminal", "encoding"),
    facts=rules.ShellsFacts,
    events=rules.Happened,
    most_players=3,
    has_secrets=False,
    shipped=("classic",),
    edition_table=rules.ShellsTable,
    limits=EditionLimits({"rounds": rules.ROUNDS}, {}),
    start=rules.start,
    tidy_move=tidy_words,
    tell=rules.tell,
    awaits_throw=lambda state: True,
    dice=lambda edition: (ORDINARY_DIE,),
    is_final=lambda move: False,
    aids=lambda view, moves: Aids(useless=[], routes={}, forced=None, routine=None),
    guided_games=(
        GuidedGame(
            rules.ShellsEdition("First shells", 1).to_table(),
            tuple(map(GuidedStep, ["die 6", "keep", "die 4", "keep"])),
        ),
    ),
    locales=Path(__file__).parent / "locales",
)

register(__name__)
