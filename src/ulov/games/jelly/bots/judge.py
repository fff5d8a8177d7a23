"""Puts a number on the ways to end a turn: which card to pass, and where to move the markers."""

from collections.abc import Mapping
from typing import NamedTuple

from ulov.bots.parts import weigh
from ulov.games.jelly.bots.odds import Sizes
from ulov.games.jelly.bots.outlook import Features, Outlook
from ulov.games.jelly.rules.cards import COLOURS, JELLYFISH
from ulov.games.jelly.rules.scene import Outcome
from ulov.games.jelly.rules.view import JellyView

Throw = tuple[int, int, int, int]
"""The kind and the size of a jellyfish, the dice thrown at it, and the size that they must make."""


class Turn(NamedTuple):
    """A hunt under way. Hand and table have an entry for each of the edition's `kinds`."""

    hand: tuple[int, ...]
    table: tuple[Sizes, ...]
    plays_left: int
    hits: int
    has_missed: bool
    has_played: bool
    caught_size: int
    """The total size of what has been caught since the search began."""
    retry: Throw | None
    """That of the very last move, if it missed and a retry is in the hand."""

    @property
    def outcome(self) -> Outcome:
        """J14."""
        has_missed = self.has_missed or self.retry is not None
        if self.hits:
            return "hits" if self.hits > 1 else "mixed" if has_missed else "hit"
        return "miss" if has_missed else "actions" if self.has_played else "rest"


def kinds_of(view: JellyView) -> list[str]:
    """The cards of the edition, and any colour that has jellyfish but no nets."""
    colours, deck = dict(view.edition.jellyfish), view.edition.deck
    return [kind for kind in COLOURS if kind in colours] + [card for card in deck if card not in COLOURS]


def turn_of(view: JellyView) -> Turn:
    scene, kinds = view.scene, kinds_of(view)
    table: dict[str, list[int]] = {kind: [] for kind in kinds}
    for jellyfish in scene.table:
        colour, size = JELLYFISH[jellyfish]
        table[colour].append(size)
    retry = None
    if scene.target and view.hand.get("retry"):
        colour, size = JELLYFISH[scene.target]
        retry = (kinds.index(colour), size, len(scene.dice), scene.needs)
    return Turn(
        hand=tuple(view.hand.get(kind, 0) for kind in kinds),
        table=tuple(tuple(sorted(sizes)) for sizes in table.values()),
        plays_left=scene.plays_left,
        hits=scene.hits,
        # A retry takes back only the last miss (J12), so that one is counted apart.
        has_missed=scene.misses > (retry is not None),
        has_played=scene.played > 0,
        caught_size=0,
        retry=retry,
    )


class Judge:
    """Worth in jellyfish: those caught in this turn, and the weighed features of what is left."""

    def __init__(self, view: JellyView, outlook: Outlook, weights: Mapping[str, float]) -> None:
        self.kinds = kinds_of(view)
        self.outlook = outlook
        self.weights = weights
        self._parts: dict[tuple[int, int, Sizes], tuple[float, float]] = {}
        self._markers: dict[tuple[Outcome, int], float] = {}

    def ending(self, turn: Turn, passed: int | None = None) -> float:
        """The worth of ending the hunt now by passing this kind of card, or else the best one."""
        kept, best_change = 0.0, float("-inf")
        for kind, count in enumerate(turn.hand):
            key = (kind, count, turn.table[kind])
            worth, change = self._parts.get(key) or self._weigh_part(*key)
            kept += worth
            if count and change > best_change and (passed is None or passed == kind):
                best_change = change
        situation = (turn.outcome, sum(turn.hand) - 1)
        if situation not in self._markers:
            self._markers[situation] = max(self.marker_moves(*situation).values())
        return self.total(turn, kept + best_change + self._markers[situation])

    def total(self, turn: Turn, left_behind: float) -> float:
        return turn.hits + left_behind

    def marker_moves(self, outcome: Outcome, cards: int) -> dict[str, float]:
        return {
            move: weigh(self.outlook.markers(*spaces, cards), self.weights)
            for move, spaces in self.outlook.scene.marker_choices(outcome).items()
        }

    def part(self, kind: int, count: int, sizes: Sizes, is_passed: bool) -> Features:
        card = self.kinds[kind]
        if card not in COLOURS:
            return self.outlook.action(card, count, is_passed)
        return self.outlook.colour(card, count, sizes, is_passed)

    def _weigh_part(self, kind: int, count: int, sizes: Sizes) -> tuple[float, float]:
        """The worth of one kind of card, and what passing one of them changes."""
        worth = weigh(self.part(kind, count, sizes, False), self.weights)
        change = weigh(self.part(kind, count - 1, sizes, True), self.weights) - worth if count else 0.0
        self._parts[kind, count, sizes] = worth, change
        return worth, change
