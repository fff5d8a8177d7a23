"""The most that a last hunt catches on average, with every hit and miss at its exact chance.

It counts jellyfish by jellyfish, which is what a puzzle's pictures show. In a last hunt, a card that is kept
is worth nothing.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import comb
from typing import NamedTuple

from ulov.core.dice import MOST_DICE
from ulov.games.jelly.bots.odds import chances
from ulov.games.jelly.rules.cards import JELLYFISH, Card, Jellyfish
from ulov.games.jelly.rules.edition import JellyEdition

Chances = tuple[float, ...]
"""For each place on the table, that its jellyfish is caught."""

_ROUNDING = 1e-9
_RAINBOWS, _RETRIES = -2, -1


class Stage(NamedTuple):
    cards: tuple[int, ...]
    """How many of each of the hunt's `kinds`."""
    free: tuple[int, ...]
    """The places of the jellyfish that are not yet caught."""
    playable: int
    in_a_cast: int
    """The most nets that one cast may take (J20)."""
    slack: int
    """How many retries may be played beyond what is `playable` (J21)."""
    missed: tuple[int, int] | None = None
    """The place and the dice that a retry would throw again."""


class Attempt(NamedTuple):
    place: int
    dice: int
    rainbows: int = 0
    is_retry: bool = False


class LastHunt:
    def __init__(self, edition: JellyEdition, table: Sequence[Jellyfish]) -> None:
        self._edition, self.table = edition, table
        colours = [JELLYFISH[each][0] for each in table]
        self.kinds: list[Card] = [*dict.fromkeys(colours), "rainbow", "retry"]
        """The cards that can be of use here."""
        self.odds = [chances(edition.catch, JELLYFISH[each][1]) for each in table]
        self._kind_at = list(map(self.kinds.index, colours))
        self._known: dict[Stage, tuple[Attempt | None, Chances]] = {}

    def begin(self, hand: Mapping[Card, int], limit: int, more: int = 0) -> Stage:
        """J7, J8: under this play marker, for a hand that will have so many more cards.

        Where only J8 limits a turn, it looks no further ahead than J7 could allow.
        """
        spare = min(sum(hand.values()) + more - 1, MOST_DICE)
        playable, in_a_cast = (
            (spare, limit) if self._edition.limits_each_cast else (min(limit, spare), MOST_DICE)
        )
        slack = spare - playable if self._edition.has_free_actions else 0
        cards = tuple(min(hand.get(kind, 0), playable + slack) for kind in self.kinds)
        return Stage(cards, tuple(range(len(self.table))), playable, in_a_cast, slack)

    def attempts(self, stage: Stage) -> Iterator[Attempt]:
        """All in which every die helps, and no rainbow does the work of a net."""
        if stage.missed:
            yield Attempt(*stage.missed, is_retry=True)
        for place in stage.free:
            nets, odds = stage.cards[self._kind_at[place]], self.odds[place]
            if place == self._first_like(stage, self.table[place]):
                for dice in range(min(stage.playable, stage.in_a_cast, nets + stage.cards[_RAINBOWS]), 0, -1):
                    if odds[dice] > odds[dice - 1]:
                        yield Attempt(place, dice, max(0, dice - nets))

    def after(self, stage: Stage, attempt: Attempt, has_hit: bool) -> Stage:
        place, dice, rainbows, is_retry = attempt
        cards, playable, slack = list(stage.cards), stage.playable, stage.slack
        if is_retry:
            cards[_RETRIES] -= 1
            playable, slack = (playable, slack - 1) if slack else (playable - 1, 0)
        else:
            playable -= dice
            cards[self._kind_at[place]] -= dice - rainbows
            cards[_RAINBOWS] -= rainbows
        most = playable + slack
        held = tuple([count if count < most else most for count in cards])
        if has_hit:
            free = tuple([each for each in stage.free if each != place])
            return Stage(held, free, playable, stage.in_a_cast, slack)
        may_retry = held[_RETRIES] and self.odds[place][dice]
        return Stage(held, stage.free, playable, stage.in_a_cast, slack, (place, dice) if may_retry else None)

    def best(self, stage: Stage) -> tuple[Attempt | None, Chances]:
        if stage not in self._known:
            found: tuple[Attempt | None, Chances] = None, (0.0,) * len(self.table)
            for attempt in self.attempts(stage):
                caught = self.outcome(stage, attempt)
                if sum(caught) > sum(found[1]) + _ROUNDING:
                    found = attempt, caught
            self._known[stage] = found
        return self._known[stage]

    def outcome(self, stage: Stage, attempt: Attempt) -> Chances:
        """Of this attempt, and the best ones after it."""
        hit, miss = (self.best(self.after(stage, attempt, has_hit))[1] for has_hit in (True, False))
        return self.blend(attempt, hit, miss)

    def blend(self, attempt: Attempt, after_hit: Chances, after_miss: Chances) -> Chances:
        chance = self.odds[attempt.place][attempt.dice]
        caught = [chance * hit + (1 - chance) * miss for hit, miss in zip(after_hit, after_miss, strict=True)]
        caught[attempt.place] += chance
        return tuple(caught)

    def line(self, stage: Stage) -> Iterator[Attempt]:
        """The best attempts, if each of them hits."""
        while attempt := self.best(stage)[0]:
            yield attempt
            stage = self.after(stage, attempt, has_hit=True)

    def with_unseen(
        self, hand: Mapping[Card, int], more: int, unseen: Mapping[Card, int], limit: int
    ) -> Chances:
        """For a hand that gains so many of the unseen cards, and may play up to a limit (J7, J8)."""
        start = self.begin(hand, limit, more)
        others, most = sum(unseen.values()), start.playable + start.slack
        ways: dict[tuple[tuple[int, ...], int], int] = {((), more): 1}
        for kind, held in zip(self.kinds, start.cards, strict=True):
            alike, earlier, ways = unseen.get(kind, 0), ways, defaultdict(int)
            others -= alike
            for (cards, left), count in earlier.items():
                for drawn in range(min(alike, left) + 1):
                    ways[(*cards, min(held + drawn, most)), left - drawn] += count * comb(alike, drawn)
        caught, hands = [0.0] * len(self.table), comb(sum(unseen.values()), more)
        for (cards, left), count in ways.items():
            if share := count * comb(others, left) / hands:
                for place, chance in enumerate(self.best(start._replace(cards=cards))[1]):
                    caught[place] += share * chance
        return tuple(caught)

    def move_of(self, attempt: Attempt) -> str:
        place, dice, rainbows, is_retry = attempt
        return "play retry" if is_retry else f"cast {self.table[place]} {dice - rainbows} {rainbows}"

    def attempt_of(self, stage: Stage, move: str) -> Attempt:
        if move == "play retry":
            assert stage.missed
            return Attempt(*stage.missed, is_retry=True)
        _, jellyfish, nets, rainbows = move.split()
        return Attempt(self._first_like(stage, jellyfish), int(nets) + int(rainbows), int(rainbows))

    def _first_like(self, stage: Stage, jellyfish: Jellyfish) -> int:
        return next(place for place in stage.free if self.table[place] == jellyfish)
