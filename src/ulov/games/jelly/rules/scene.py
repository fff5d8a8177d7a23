"""Everything in Jellyfish Hunt that lies open on the table, and the moves that it leaves to a hand."""

from fractions import Fraction
from functools import cache
from itertools import compress
from typing import Literal, Self

from ulov.core.dice import MOST_DICE
from ulov.core.options import Options, Race
from ulov.games.jelly.rules.boosts import Boost
from ulov.games.jelly.rules.cards import JELLYFISH, Card, Jellyfish, Pile
from ulov.games.jelly.rules.edition import MOST_DRAWN, JellyEdition
from ulov.games.jelly.rules.house import HELP, hit_chance
from ulov.games.jelly.rules.own_cards import Effect

Phase = Literal["deal", "reveal", "draw", "hunt", "die", "markers", "over", "steal"]
Outcome = Literal["rest", "miss", "hit", "mixed", "hits", "actions"]
"""The rows of J14: no card played; misses only; one hit; a hit and a miss; more hits; no attempt."""

Shift = Literal["advance", "reset", "stay"]

_MARKERS: dict[Outcome, dict[str | None, tuple[Shift, Shift]]] = {
    "rest": {None: ("advance", "advance")},
    "miss": {
        "advance draw": ("advance", "stay"),
        "advance play": ("stay", "advance"),
        "stay": ("stay", "stay"),
    },
    "hit": {"reset draw": ("reset", "stay"), "reset play": ("stay", "reset")},
    "mixed": {"advance draw": ("advance", "reset"), "advance play": ("reset", "advance")},
    "hits": {None: ("reset", "reset")},
    "actions": {None: ("stay", "stay")},
}
"""J14: what each choice does to the draw marker and to the play marker. `None` stands for no choice."""

MARKER_MOVES = {
    outcome: tuple(filter(None, moves)) for outcome, moves in _MARKERS.items() if None not in moves
}

_DRAW_MOVES = [f"draw {count}" for count in range(MOST_DRAWN + 1)]

EXTRA_ROUNDS = 3
"""J22: so much longer a game may go on, to clear the table."""


class Scene:
    """The public part of a game. No secret may ever be kept here: every view has a copy."""

    def __init__(self, edition: JellyEdition, players: int, options: Options | None = None) -> None:
        self.edition = edition
        self.players = players
        self.helps = [HELP[level] for level in (options.helps if options else [0] * players)]
        self.draw_tracks = [_raised(edition.draw, own.draws, MOST_DRAWN) for own in self.helps]
        self.play_tracks = [_raised(edition.play, own.plays, MOST_DICE) for own in self.helps]
        """J17: each seat's own."""
        self.challenge = options.challenge if options else None
        self.phase: Phase = "deal"
        self.seat = 0
        self.turns = 0
        self.is_setting_up = True
        self.sea = edition.sea.copy()
        self.sea_size = sum(self.sea.values())
        self.table: list[Jellyfish] = []
        self.trophies: list[tuple[Jellyfish, ...]] = [()] * players
        self.deck_size = sum(edition.deck.values())
        self.discards: Pile = dict.fromkeys(edition.deck, 0)
        self.top_discard: Card | None = None
        self.hand_sizes = [0] * players
        self.draw_markers = [0] * players
        self.play_markers = [0] * players
        self.deals_due = players * edition.hand
        self.reveals_due = 0
        """J12, J24: for a card. The reveal that begins a turn is not counted."""
        self.overtime = 0
        """J22: how many rounds have ended with the sea empty."""
        self.played = self.hits = self.misses = 0
        self.unlimited = 0
        """J20, J21: how many of the cards played do not count towards J7's limit."""
        self.extra_dice = self.shrink = 0
        """J24: for this turn's next cast."""
        self.target: Jellyfish | None = None
        """The jellyfish that dice are being thrown at, or that the very last move missed."""
        self.needs = 0
        """The size that the target counts as."""
        self.dice_due = 0
        self.dice: tuple[int, ...] = ()
        self.has_spare_throw = False
        """J17: whether this turn's next throw that could hit is made again if it misses."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.sea, twin.table, twin.trophies = self.sea.copy(), self.table.copy(), self.trophies.copy()
        twin.discards, twin.hand_sizes = self.discards.copy(), self.hand_sizes.copy()
        twin.draw_markers, twin.play_markers = self.draw_markers.copy(), self.play_markers.copy()
        return twin

    @property
    def stock(self) -> int:
        """J3."""
        return self.deck_size + sum(self.discards.values())

    @property
    def draw_limit(self) -> int:
        """J6."""
        allowed = self.draw_tracks[self.seat][self.draw_markers[self.seat]]
        return allowed if allowed <= self.deck_size else min(allowed, self.stock)

    @property
    def plays_left(self) -> int:
        """J7, J20, J21."""
        return self.play_tracks[self.seat][self.play_markers[self.seat]] - self.played + self.unlimited

    @property
    def playable(self) -> int:
        """J7, J8: how many cards the next cast may take."""
        allowed, spare = self.plays_left, self.hand_sizes[self.seat] - 1
        return allowed if allowed < spare else spare

    @property
    def budget(self) -> int:
        """J7, J8, J21: how many cards the next cast and the action cards before it may take together."""
        return self.hand_sizes[self.seat] - 1 if self.edition.has_free_actions else self.playable

    @property
    def boost(self) -> Boost:
        return Boost(self.extra_dice, self.shrink)

    @property
    def right(self) -> int:
        """The seat before the one on turn."""
        return (self.seat - 1) % self.players

    def lack_for(self, effect: Effect) -> str | None:
        """J12, J24: why a card with this effect cannot be played now, as an error's code."""
        if effect.kind == "take" and not self.stock:
            return "stock-empty"
        if effect.kind == "reveal" and not self.sea_size:
            return "sea-empty"
        if effect.kind == "steal" and (self.players == 1 or not self.hand_sizes[self.right]):
            return "nothing-to-steal"
        return None

    def throw_for(self, cards: int, jellyfish: Jellyfish) -> tuple[int, int]:
        """J9, J24: how many dice the next cast would throw, and the size that they must make."""
        if self.extra_dice or self.shrink:
            return self.boost.throw(cards, JELLYFISH[jellyfish][1])
        return cards, JELLYFISH[jellyfish][1]

    @property
    def outcome(self) -> Outcome:
        """J14."""
        if self.hits >= 2:
            return "hits"
        if self.hits == 1:
            return "mixed" if self.misses else "hit"
        if self.misses:
            return "miss"
        return "actions" if self.played else "rest"

    @property
    def total_sizes(self) -> list[int]:
        """J16."""
        return [sum(JELLYFISH[jellyfish][1] for jellyfish in caught) for caught in self.trophies]

    @property
    def race(self) -> Race | None:
        """J18."""
        if not self.challenge:
            return None
        caught = sum(map(len, self.trophies))
        return self.challenge.race(caught, self.turns, self.players)

    @property
    def is_last_turn(self) -> bool:
        """For the seat on turn."""
        return self.later_turns() == 0

    @property
    def ends_with_this_turn(self) -> bool:
        """J15, J18, J22: as the sea and the table are now."""
        if self.challenge:
            return self.turns + 1 == self.challenge.turns(self.players)
        if self.sea_size:
            return False
        is_round_over, end = self.seat == self.players - 1, self.edition.end
        if end == "clear":
            return not self.table or (is_round_over and self.overtime == EXTRA_ROUNDS)
        return is_round_over or end == "turn"

    def later_turns(self, reveals: int = 0) -> int:
        """J15, J18, J22: the most turns that the seat on turn has after this one.

        Its cards may first turn up so many more jellyfish.
        """
        if self.challenge:
            return (self.challenge.turns(self.players) - 1 - self.turns) // self.players
        sea, end = self.sea_size - reveals, self.edition.end
        if end == "turn":
            return max(0, sea // self.players)
        usual = max(0, -((self.players - 1 - self.seat - sea) // self.players))
        if end == "clear" and (self.sea_size or self.table):
            return usual + EXTRA_ROUNDS - self.overtime
        return usual

    def chance(self, dice: int, size: int) -> Fraction:
        """J10, J17: that the seat on turn hits with so many dice, thrown twice if need be."""
        return hit_chance(self.edition.catch, dice, size, self.has_spare_throw)

    def marker_choices(self, outcome: Outcome) -> dict[str, tuple[int, int]]:
        """Where the markers may go after such a turn, by the move that takes them there, if any."""
        return {move or "": self.markers_after(outcome, move) for move in _MARKERS[outcome]}

    def markers_after(self, outcome: Outcome, move: str | None) -> tuple[int, int]:
        """J14: the spaces on which such a turn would leave the draw marker and the play marker."""
        draw, play = _MARKERS[outcome][move]
        edition, seat = self.edition, self.seat
        return (
            _shifted(self.draw_markers[seat], draw, edition.draw),
            _shifted(self.play_markers[seat], play, edition.play),
        )

    def moves_for(self, hand: Pile) -> list[str]:
        """The decisions open to the seat on turn, if it holds this hand, which lists all the deck's kinds."""
        if self.phase == "hunt":
            return self._hunt_moves(hand)
        if self.phase == "draw":
            return _DRAW_MOVES[: self.draw_limit + 1]
        if self.phase == "markers":
            return list(MARKER_MOVES[self.outcome])
        return []

    def _hunt_moves(self, hand: Pile) -> list[str]:
        moves: list[str] = []
        playable = self.playable
        if playable > 0 and self.table:
            rainbows = hand.get("rainbow", 0)
            casts = _casts_by_nets(rainbows if rainbows < playable else playable, playable)
            for jellyfish in dict.fromkeys(self.table):
                nets = hand.get(JELLYFISH[jellyfish][0], 0)
                if nets or rainbows:
                    moves += casts[nets if nets < playable else playable][jellyfish]
        edition = self.edition
        if playable > 0 or (edition.has_free_actions and self.hand_sizes[self.seat] > 1):
            if self.target and hand.get("retry"):
                moves.append("play retry")
            for card, move, effect in edition.plays:
                if hand[card] and not self.lack_for(effect):
                    moves.append(move)
        moves += compress(edition.passes, hand.values())
        return moves


def _raised(track: tuple[int, ...], more: int, most: int) -> tuple[int, ...]:
    """J17."""
    return tuple(min(value + more, most) for value in track) if more else track


def _shifted(space: int, shift: Shift, track: tuple[int, ...]) -> int:
    """J14: a marker on the last space stays there."""
    if shift == "reset":
        return 0
    return space + 1 if shift == "advance" and space + 1 < len(track) else space


class Casts(dict[Jellyfish, tuple[str, ...]]):
    """J9: the casts at each jellyfish that so many cards allow. Each is listed when it is first wanted."""

    def __init__(self, nets: int, rainbows: int, playable: int) -> None:
        self._counts = [
            (plain, wild)
            for plain in range(nets + 1)
            for wild in range(min(rainbows, playable - plain) + 1)
            if plain or wild
        ]

    def __missing__(self, jellyfish: Jellyfish) -> tuple[str, ...]:
        self[jellyfish] = moves = tuple(_cast_move(jellyfish, *counts) for counts in self._counts)
        return moves


@cache
def _casts_by_nets(rainbows: int, playable: int) -> list[Casts]:
    return [Casts(nets, rainbows, playable) for nets in range(playable + 1)]


@cache
def _cast_move(jellyfish: Jellyfish, nets: int, rainbows: int) -> str:
    """One text for each move, however many of the lists above hold it."""
    return f"cast {jellyfish} {nets} {rainbows}"
