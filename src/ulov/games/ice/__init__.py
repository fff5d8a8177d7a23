"""Ice Fishing. Start at `rules/state.py`, which has the rules in the order of a turn."""

from ulov.core.game import GameKind, HouseRules
from ulov.core.levels import guided_games
from ulov.games.ice.rules import aids, edition, events, house, warnings
from ulov.games.ice.rules.state import IceState, tidy_move
from ulov.games.ice.rules.view import IceFacts, view_of

KIND = GameKind(
    name="ice",
    package=__name__,
    parts=("bots", "coach", "puzzles", "terminal", "print", "encoding", "sketch"),
    facts=IceFacts,
    view_of=view_of,
    events=events.IceEvent,
    most_players=4,
    has_secrets=False,
    shipped=("pond", "classic"),
    edition_table=edition.IceTable,
    limits=edition.LIMITS,
    start=IceState,
    tidy_move=tidy_move,
    tell=events.tell,
    awaits_throw=aids.awaits_throw,
    dice=aids.dice,
    outcomes=aids.outcomes,
    is_final=lambda move: False,
    aids=aids.aids,
    guided_games=guided_games(__name__, "pond", "classic"),
    warnings=warnings.warnings,
    unveil=aids.unveil,
    house_rules=HouseRules(IceState, house.challenge, race=lambda state: state.race, perks=house.PERKS),
    caught=lambda state: {
        "small-fish": [small for small, _ in state.tubs],
        "big-fish": [big for _, big in state.tubs],
    },
)
