"""Jellyfish Hunt. Start at `rules/state.py`, which has the rules in the order of a turn."""

from ulov.core.dice import ORDINARY_DIE
from ulov.core.game import GameKind, HouseRules
from ulov.core.levels import guided_games
from ulov.core.tidy import tidy_words
from ulov.games.jelly.rules import aids, edition, events, house, warnings
from ulov.games.jelly.rules.cards import present
from ulov.games.jelly.rules.reading import view_of
from ulov.games.jelly.rules.state import JellyState
from ulov.games.jelly.rules.view import JellyFacts

KIND = GameKind(
    name="jelly",
    package=__name__,
    parts=("bots", "coach", "puzzles", "terminal", "print", "encoding", "sketch"),
    facts=JellyFacts,
    view_of=view_of,
    events=events.JellyEvent,
    most_players=6,
    has_secrets=True,
    shipped=("quick", "exact", "classic", "torn"),
    edition_table=edition.JellyTable,
    limits=edition.LIMITS,
    start=JellyState.start,
    tidy_move=tidy_words,
    tell=events.tell,
    awaits_throw=aids.awaits_throw,
    dice=lambda edition: (ORDINARY_DIE,),
    dice_left=lambda state: state.scene.dice_due,
    is_final=aids.is_final,
    aids=aids.aids,
    is_settled=aids.is_settled,
    guided_games=guided_games(__name__, "quick", "classic"),
    warnings=warnings.warnings,
    house_rules=HouseRules(
        JellyState.start,
        house.challenge,
        race=lambda state: state.scene.race,
        perks=[own._asdict() for own in house.HELP],
        hands=lambda state: list(map(present, state.hands)),
    ),
    caught=lambda state: {"jellyfish": state.scores},
)
