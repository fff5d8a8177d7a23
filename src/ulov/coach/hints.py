"""A good move and a true reason for it, from one player's view alone."""

from dataclasses import dataclass

from ulov.bots import bot
from ulov.coach import TRAINERS
from ulov.coach.forecast import Forecast, forecast
from ulov.coach.trainer import Reason
from ulov.core.game import View

_NO_REASON = Reason("plain", "common/icon-hint")


@dataclass(frozen=True)
class Hint:
    moves: list[str]
    """One move, or the steps of one walk."""
    reason: Reason
    chance: Forecast | None
    secret: bool
    """Whether it tells of the hand, so that it must not be read aloud in company."""


def hint_for(view: View) -> Hint:
    """What the `medium` bot would do. The same view always gets the same hint."""
    return explain(view, TRAINERS[view.edition.game].run(view, bot("medium", seed=0).choose))


def explain(view: View, moves: list[str]) -> Hint:
    trainer, chance = TRAINERS[view.edition.game], view.odds(moves[0])
    return Hint(
        moves=moves,
        reason=trainer.reason(view, moves) or _NO_REASON,
        chance=None if chance is None else forecast(chance),
        secret=trainer.is_secret(view),
    )
