"""What one seat knows in Jellyfish Hunt: the open scene, its own hand, and what it remembers."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Literal

from ulov.core.dice import CatchRule
from ulov.core.game import BaseView, State
from ulov.games.jelly.rules.cards import JELLYFISH, Pile, present
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.games.jelly.rules.memory import Memory
from ulov.games.jelly.rules.own_cards import OwnCard
from ulov.games.jelly.rules.scene import Outcome, Phase, Scene


@dataclass
class Diver:
    cards: int
    trophies: tuple[str, ...]
    total_size: int
    draw: int
    play: int
    """The space of each marker, from 0."""


@dataclass(frozen=True)
class MarkerSpaces:
    draw: int
    play: int


@dataclass(frozen=True)
class Tracks:
    draw: tuple[int, ...]
    play: tuple[int, ...]


@dataclass
class JellyFacts:
    game: Literal["jelly"]
    you: int | None
    seat: int
    phase: Phase
    turns: int
    catch: CatchRule
    draw_track: tuple[int, ...]
    play_track: tuple[int, ...]
    own_tracks: list[Tracks]
    """Each seat's tracks with its helping hand (J17). Empty if nobody has one."""
    divers: list[Diver]
    table: list[str]
    """In the order in which they came. Of two alike, the earlier is caught first."""
    sea: int
    deck: int
    discards: dict[str, int]
    top_discard: str | None
    deals_due: int
    reveals_due: int
    """For a card that was played."""
    overtime: int
    """How many rounds have ended with the sea empty (J22)."""
    played: int
    plays_left: int
    playable: int
    """`plays_left`, or fewer when a card must be kept to pass on."""
    hits: int
    misses: int
    outcome: Outcome
    """What the turn so far means for the markers."""
    marker_choices: dict[str, MarkerSpaces]
    """While a marker move is due, where each one would leave the markers."""
    target: str | None
    """The jellyfish that dice are due for, or that the very last move missed."""
    needs: int | None
    """The size that the target counts as."""
    extra_dice: int
    shrink: int
    """What cards have added to this turn's next cast (J24)."""
    dice: tuple[int, ...]
    dice_due: int
    has_spare_throw: bool
    hand: dict[str, int]
    left_holds: dict[str, int]
    others_hold: dict[str, int]
    seats_hold: list[dict[str, int]]
    """Where passes are shown (J19), the cards that each other seat surely has. Otherwise it is empty."""
    rulings: dict[str, str]
    """Those that differ from ours (J19 to J23)."""
    cards: tuple[OwnCard, ...]


@dataclass(frozen=True, eq=False)
class JellyView(BaseView):
    scene: Scene
    you: int | None
    hand: Pile
    memory: Memory
    new_state: Callable[[Scene, Pile, list[Pile], list[Memory]], State]
    """The class of the states that it samples."""

    @property
    def edition(self) -> JellyEdition:
        return self.scene.edition

    @property
    def left_holds(self) -> Pile:
        """The cards that the left neighbour surely has."""
        return {} if self.you is None else self.memory.hands.get((self.you + 1) % self.scene.players, {})

    def legal_moves(self) -> list[str]:
        return self.scene.moves_for(self.hand) if self.you == self.scene.seat else []

    def odds(self, move: str) -> Fraction | None:
        return self.chance_of(move) if move in self.legal_moves() else None

    def chance_of(self, move: str) -> Fraction | None:
        """`odds` for a move that is known to be legal."""
        match move.split():
            case ["cast", jellyfish, nets, rainbows]:
                return self.scene.chance(*self.scene.throw_for(int(nets) + int(rainbows), jellyfish))
            case ["play", "retry"]:
                return self.scene.chance(len(self.scene.dice), self.scene.needs)
        return None

    def aims(self) -> list[tuple[int, int]]:
        """The size and the number of nets of each cast that her hand allows."""
        rainbows, playable = self.hand.get("rainbow", 0), self.scene.playable
        aims = {
            (size, nets)
            for colour, size in map(JELLYFISH.__getitem__, self.scene.table)
            for nets in range(1, min(playable, self.hand.get(colour, 0) + rainbows) + 1)
        }
        return sorted(aims)

    def unseen_cards(self) -> Pile:
        """The cards that may be in the deck."""
        return {
            card: total - self.scene.discards[card] - self.hand.get(card, 0) - self.memory.others.get(card, 0)
            for card, total in self.edition.deck.items()
        }

    def sample(self, rng: Random) -> State:
        """Remembered cards go where they must be, and the other unseen ones anywhere."""
        scene, memory, cards = self.scene, self.memory, self.edition.deck
        hands = [dict.fromkeys(cards, 0) for _ in range(scene.players)]
        memories = [Memory({}, {}) for _ in range(scene.players + 1)]
        memories[-1 if self.you is None else self.you] = memory.copy()
        if self.you is not None:
            hands[self.you].update(self.hand)
        unplaced = memory.others.copy()
        for seat, known in memory.hands.items():
            hands[seat].update(known)
            for card, count in known.items():
                unplaced[card] -= count

        gaps = [
            hand
            for hand, size in zip(hands, scene.hand_sizes, strict=True)
            for _ in range(size - sum(hand.values()))
        ]
        deck = self.unseen_cards()
        held = [card for card in cards for _ in range(unplaced.get(card, 0))]
        unseen = [card for card, count in deck.items() for _ in range(count)]
        for card in rng.sample(unseen, len(gaps) - len(held)):
            deck[card] -= 1
            held.append(card)
        rng.shuffle(held)
        for hand, card in zip(gaps, held, strict=True):
            hand[card] += 1
        return self.new_state(scene.copy(), deck, hands, memories)

    def facts(self) -> JellyFacts:
        scene, edition, sizes = self.scene, self.edition, self.scene.total_sizes
        is_helped = any(map(any, scene.helps))
        shown_seats = range(scene.players if edition.shows_passes else 0)
        return JellyFacts(
            game="jelly",
            you=self.you,
            seat=scene.seat,
            phase=scene.phase,
            turns=scene.turns,
            catch=edition.catch,
            draw_track=edition.draw,
            play_track=edition.play,
            own_tracks=list(map(Tracks, scene.draw_tracks, scene.play_tracks)) if is_helped else [],
            divers=[
                Diver(cards, scene.trophies[at], sizes[at], scene.draw_markers[at], scene.play_markers[at])
                for at, cards in enumerate(scene.hand_sizes)
            ],
            table=list(scene.table),
            sea=scene.sea_size,
            deck=scene.deck_size,
            discards=present(scene.discards),
            top_discard=scene.top_discard,
            deals_due=scene.deals_due,
            reveals_due=scene.reveals_due,
            overtime=scene.overtime,
            played=scene.played,
            plays_left=scene.plays_left,
            playable=max(scene.playable, 0),
            hits=scene.hits,
            misses=scene.misses,
            outcome=scene.outcome,
            marker_choices=self.marker_choices(),
            target=scene.target,
            needs=scene.needs if scene.target else None,
            extra_dice=scene.extra_dice,
            shrink=scene.shrink,
            dice=scene.dice,
            dice_due=scene.dice_due,
            has_spare_throw=scene.has_spare_throw,
            hand=present(self.hand),
            left_holds=dict(sorted(self.left_holds.items())),
            others_hold=dict(sorted(self.memory.others.items())),
            seats_hold=[dict(sorted(self.memory.hands.get(seat, {}).items())) for seat in shown_seats],
            rulings=dict(edition.rulings),
            cards=edition.cards,
        )

    def marker_choices(self) -> dict[str, MarkerSpaces]:
        scene = self.scene
        choices = scene.marker_choices(scene.outcome) if scene.phase == "markers" else {}
        return {move: MarkerSpaces(*spaces) for move, spaces in choices.items()}
