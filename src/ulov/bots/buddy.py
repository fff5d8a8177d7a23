"""The robot that keeps up with a child: after each game it goes a rung up or down a ladder of skill.

Wins and losses differ by the rungs climbed, so they stay level unless she is beyond the ladder's ends.
It only picks weaker moves. Like any bot it is handed a view, and has no say in the dice or the cards.
"""

from ulov.bots.parts import Rung
from ulov.core.setup import SKILLS

LADDER = (
    Rung("random", dawdles=0.7),
    Rung("random", dawdles=0.3),
    Rung("random"),
    Rung("easy", slips=0.6),
    Rung("easy", slips=0.25),
    Rung("easy"),
    Rung("medium"),
    Rung("hard"),
)
"""One for each of the `SKILLS`."""


def next_skill(skill: int, has_won: bool, has_rival_won: bool) -> int:
    return min(max(skill + has_rival_won - has_won, SKILLS[0]), SKILLS[-1])
