"""What the coach works out about a hunt that is over, or only imagined."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import cache

from ulov.coach.luck import SharedLuck
from ulov.core.dice import FACES, catch_chance, is_hit, throws
from ulov.games.jelly.rules.state import JellyState

_MOST_POSITIONS = 1000
_MOST_CARDS = 12
"""Each card that may be played takes the reckoning a level deeper."""


def chance(state: JellyState, luck: SharedLuck) -> str:
    """A turn has the same jellyfish and dice in one playout as in another, and mostly the same cards."""
    scene = state.scene
    if scene.phase == "die":
        return f"die {FACES[int(luck.draw(scene.turns) * len(FACES))]}"
    if scene.phase == "reveal":
        return f"reveal {luck.pick('sea', scene.sea.items(), scene.sea_size)}"
    if scene.phase == "steal":
        hand, size = state.hands[scene.right], scene.hand_sizes[scene.right]
        return f"steal {luck.pick(('steal', scene.turns), hand.items(), size)}"
    # Each kind puts up the highest ticket among its cards, so one card more seldom changes the winner.
    stream = scene.turns, scene.deals_due
    tickets = [(luck.draw(stream), count, card) for card, count in state.deck.items()]
    return f"deal {max((ticket ** (1 / count), card) for ticket, count, card in tickets if count)[1]}"


def reckon(state: JellyState, plan: Sequence[str]) -> Fraction | None:
    """In the game's very last turn only the dice are left to chance, unless a card is still to be taken."""
    scene = state.scene
    if not scene.ends_with_this_turn or scene.budget > _MOST_CARDS:
        return None
    try:
        return _LastTurn(state.seat).worth(state, tuple(plan))
    except _OutOfReach:
        return None


class _OutOfReach(Exception):
    pass


class _LastTurn:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._known: dict[Hashable, Fraction] = {}

    def worth(self, state: JellyState, plan: tuple[str, ...] = ()) -> Fraction:
        """The seat's share of the win, by this plan and then by the best moves."""
        scene = state.scene
        if state.is_over:
            winners = state.winners
            return Fraction(self._seat in winners, 1 if scene.challenge else len(winners))
        if scene.phase == "die":
            outcomes = _hit_and_miss(scene.edition.catch, scene.dice_due, scene.needs)
            return sum(
                (share * self.worth(_after(state, *dice), plan) for dice, share in outcomes), Fraction()
            )
        if state.is_chance or state.seat != self._seat or len(self._known) > _MOST_POSITIONS:
            raise _OutOfReach
        moves = state.legal_moves()
        if plan and plan[0] in moves:
            return self.worth(_after(state, plan[0]), plan[1:])
        hand = tuple(state.hands[self._seat].values())
        missed = scene.target and (scene.target, len(scene.dice), scene.needs)
        key = scene.phase, hand, tuple(scene.table), missed, scene.boost, scene.has_spare_throw
        if key not in self._known:
            # Every pass, and every move of the markers, now comes to the same.
            useful = [move for move in moves[:-1] if move.startswith(("cast ", "play ", "draw "))] + moves[
                -1:
            ]
            self._known[key] = max(self.worth(_after(state, move)) for move in useful)
        return self._known[key]


def _after(state: JellyState, *moves: str) -> JellyState:
    state = state.copy()
    for move in moves:
        state.apply(move)
    return state


@cache
def _hit_and_miss(rule: str, dice: int, size: int) -> list[tuple[list[str], Fraction]]:
    """One throw stands for all that hit, and one for all that miss."""
    hit = catch_chance(rule, dice, size)
    examples = {is_hit(rule, throw, size): throw for throw in throws(dice)}
    return [
        ([f"die {face}" for face in throw], hit if has_hit else 1 - hit)
        for has_hit, throw in examples.items()
    ]
