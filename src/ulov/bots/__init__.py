"""The bots. Each is handed a view and nothing else, so none can peek, and none remembers an earlier view."""

from random import Random
from typing import Any

from ulov.bots.buddy import LADDER
from ulov.bots.parts import Rival, Rung, best_move, bots_of
from ulov.core.errors import UlovError
from ulov.core.game import View
from ulov.core.setup import DIFFICULTIES, FIRST_SKILL, RIVALS

__all__ = ["Bot", "appraise", "bot", "play_at", "rival_in"]


class Bot:
    """A computer player. `effort` multiplies the work that `hard` may do for one decision."""

    def __init__(
        self, difficulty: str, seed: int | None = None, effort: int = 1, skill: int = FIRST_SKILL
    ) -> None:
        """`skill` is the rung on which a `buddy` stands."""
        if difficulty not in (known := DIFFICULTIES + RIVALS):
            raise ValueError(f"level must be one of {', '.join(known)}, not {difficulty!r}")
        self.difficulty = difficulty
        self.effort = effort
        self._rung = LADDER[skill] if difficulty == "buddy" else Rung(difficulty)
        self._rng = Random(seed)

    def choose(self, view: View) -> str:
        """A legal move. The same seed and sequence of views give the same moves."""
        if not view.legal_moves():
            raise ValueError("this view has no decision to make")
        rival = rival_in(view.edition.game, self.difficulty)
        meant = play_at(rival.rung if rival else self._rung, view, self._rng, self.effort)
        urged = rival.quirk(view, meant) if rival else []
        if not urged or meant in urged:
            return meant
        if len(urged) == 1:
            return urged[0]
        worths = appraise(view)
        return best_move({move: worths[move] for move in urged}, self._rng)


def play_at(rung: Rung, view: View, rng: Random, effort: int = 1) -> str:
    moves, bots, (difficulty, slips, dawdles) = view.legal_moves(), bots_of(view.edition.game), rung
    if dawdles and rng.random() < dawdles:
        return rng.choice(list(filter(bots.gives_up, moves)) or moves)
    if difficulty == "random" or len(moves) == 1 or (slips and rng.random() < slips):
        return rng.choice(moves)
    if difficulty == "easy":
        return bots.easy(view, rng)
    if difficulty == "medium":
        return bots.medium(view, rng)
    return bots.hard(view, rng, effort)


def bot(level: str, seed: int | None = None) -> Bot:
    """`random`, `easy`, `medium`, `hard` or `buddy`, for any game; or a rival, for its own."""
    return Bot(level, seed)


def rival_in(game: str, difficulty: str | None) -> Rival[Any] | None:
    """`None` for any other bot, and for a person. A rival of another game is refused."""
    if difficulty not in RIVALS:
        return None
    rivals = bots_of(game).rivals
    if difficulty not in rivals:
        raise UlovError("rival-of-other-game", rival=difficulty, game=game)
    return rivals[difficulty]


def appraise(view: View) -> dict[str, float]:
    """What `medium` thinks each legal move is worth, in the game's points, in the order of the moves.

    The same view always gives the same figures. Only differences within one view mean anything.
    """
    return bots_of(view.edition.game).appraise(view) if view.legal_moves() else {}
