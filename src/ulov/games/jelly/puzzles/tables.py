"""The little games in which the hunt's whole-table puzzles are set. Their sea is empty."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Self

from ulov.core.dice import CatchRule
from ulov.core.game import Game
from ulov.core.options import Challenge, Options
from ulov.core.rulings import Rulings
from ulov.games.jelly.rules.cards import ACTIONS, COLOURS, JELLYFISH, Card, Jellyfish, Pile
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.games.jelly.rules.scene import Phase
from ulov.games.jelly.rules.state import JellyState
from ulov.games.jelly.rules.view import JellyView
from ulov.registry import KINDS

_RECKONED = frozenset({*COLOURS, *ACTIONS} - {"supply"})


class Friend(NamedTuple):
    """Her left neighbour."""

    seen: Counter[Card]
    hidden: int = 0
    draw: int = 0
    play: int = 0
    """The space of each marker."""


@dataclass
class Layout:
    table: list[Jellyfish]
    hand: Counter[Card]
    unseen: Counter[Card]
    """The deck, and the hidden cards of her friend."""
    rule: CatchRule = "sum"
    draw_track: tuple[int, ...] = (2, 2, 3)
    play_track: tuple[int, ...] = (3, 4, 5, 6)
    draw: int = 0
    play: int = 0
    friend: Friend | None = None
    phase: Phase = "hunt"
    throws: list[bool] = field(default_factory=list)
    """Whether each of this turn's casts has hit."""
    played: int = 0
    has_next_turn: bool = False
    rulings: Rulings = ()

    @classmethod
    def seen_in(cls, view: JellyView) -> Self:
        """Nobody could reckon a supply or a card of one's own, so an unseen one becomes an idle swarm.

        Of the rulings, it keeps those that say how much may be played (J20, J21).
        """
        scene, unseen = view.scene, Counter[Card]()
        for card, count in view.unseen_cards().items():
            unseen[card if card in _RECKONED else "swarm"] += count
        rulings = tuple(ruling for ruling in view.edition.rulings if ruling[0] in ("limit", "actions"))
        seat = scene.seat
        tracks = scene.draw_tracks[seat], scene.play_tracks[seat]
        markers = scene.draw_markers[seat], scene.play_markers[seat]
        cards = +Counter(view.hand), +unseen
        return cls(list(scene.table), *cards, scene.edition.catch, *tracks, *markers, rulings=rulings)

    def set_out(self) -> tuple[Game, JellyState]:
        friend, players = self.friend, 2 if self.friend else 1
        edition = self._edition()
        # Only a team's game (J18) goes on when the sea is empty. Its goal is out of reach, and is not shown.
        two_turns = Options((0,), Challenge(1, goal=len(self.table) + 1, rounds=2))
        state = JellyState.start(edition, players, two_turns if self.has_next_turn else None)
        scene = state.scene
        held = [self.hand]
        scene.draw_markers[0], scene.play_markers[0] = self.draw, self.play
        if friend:
            held.append(friend.seen + Counter(list(self.unseen.elements())[: friend.hidden]))
            scene.draw_markers[1], scene.play_markers[1] = friend.draw, friend.play
            state.memories[0].counted(dict(friend.seen), only_other=1)
        for seat, cards in enumerate(held):
            for card, count in cards.items():
                state.hands[seat][card] = count
                state.deck[card] -= count
            scene.hand_sizes[seat] = cards.total()
        scene.deck_size, scene.deals_due, scene.is_setting_up = sum(state.deck.values()), 0, False
        scene.sea, scene.sea_size, scene.table = dict.fromkeys(scene.sea, 0), 0, list(self.table)
        scene.hits, scene.misses = self.throws.count(True), self.throws.count(False)
        scene.phase, scene.played = self.phase, self.played
        return Game(KINDS["jelly"], edition, players), state

    def _edition(self) -> JellyEdition:
        cards = self.hand + self.unseen + (self.friend.seen if self.friend else Counter())
        swimming = [JELLYFISH[each] for each in self.table]
        sizes = tuple((colour, tuple(size for its, size in swimming if its == colour)) for colour in COLOURS)
        nets, actions = (tuple((card, cards[card]) for card in kinds) for kinds in (COLOURS, ACTIONS))
        tracks = self.draw_track, self.play_track
        return JellyEdition("Puzzle", self.rule, 1, sizes, nets, actions, *tracks, self.rulings)


def can_reckon(hand: Pile) -> bool:
    return all(card in _RECKONED for card, count in hand.items() if count)


def shoal(count: int, largest: int, chance: Random) -> tuple[list[Jellyfish], list[Card], Card]:
    """Jellyfish that all differ, their colours, and a colour that none of them has."""
    spare, *colours = chance.sample(COLOURS, 1 + chance.randint(max(2, count - 1), count))
    sizes = chance.sample(range(2, largest + 1), count)
    return [f"{colours[at % len(colours)]}-{size}" for at, size in enumerate(sizes)], colours, spare
