"""What happens in the hunt, told to each seat as far as it may know."""

from dataclasses import dataclass
from typing import Literal

from ulov.core.dice import counted_dice
from ulov.core.game import Told
from ulov.games.jelly.rules.scene import Outcome, Scene
from ulov.games.jelly.rules.state import JellyState


@dataclass(frozen=True)
class DealtCard:
    kind: Literal["deal"]
    seat: int
    card: str | None
    """Known only to the seat that gets it."""


@dataclass(frozen=True)
class Reshuffled:
    kind: Literal["reshuffle"]
    cards: int


@dataclass(frozen=True)
class Revealed:
    kind: Literal["reveal"]
    jellyfish: str


@dataclass(frozen=True)
class Drew:
    kind: Literal["draw"]
    seat: int
    count: int


@dataclass(frozen=True)
class CastNets:
    kind: Literal["cast"]
    seat: int
    jellyfish: str
    nets: int
    rainbows: int
    dice: int
    needs: int
    """How many dice follow, and the size that they must make. Cards may have changed both (J24)."""


@dataclass(frozen=True)
class PlayedCard:
    kind: Literal["play"]
    seat: int
    card: str


@dataclass(frozen=True)
class ThrewDice:
    """All the dice of one attempt, and what came of it."""

    kind: Literal["dice"]
    seat: int
    jellyfish: str
    needs: int
    dice: tuple[int, ...]
    hit: bool
    counted: tuple[int, ...]
    """The dice, by their place in the throw, that make a hit's number; for a miss, all of them."""
    torn: bool
    """Whether a 1 tore the net."""


@dataclass(frozen=True)
class Passed:
    kind: Literal["pass"]
    seat: int
    to: int
    card: str | None
    """Known only to the two seats, unless passes are shown (J19)."""


@dataclass(frozen=True)
class Stole:
    kind: Literal["steal"]
    seat: int
    victim: int
    card: str | None
    """Known only to the two seats."""


@dataclass(frozen=True)
class MarkersMoved:
    """The end of a turn, with the spaces on which the markers now stand."""

    kind: Literal["markers"]
    seat: int
    outcome: Outcome
    draw: int
    play: int


@dataclass(frozen=True)
class GotThrow:
    """The helping hand gives the dice back after a miss."""

    kind: Literal["more-throw"]
    seat: int


JellyEvent = (
    DealtCard
    | Reshuffled
    | Revealed
    | Drew
    | CastNets
    | PlayedCard
    | ThrewDice
    | GotThrow
    | Passed
    | Stole
    | MarkersMoved
)


def tell(state: JellyState, move: str) -> list[Told]:
    """Apply a move, as `State.apply` does, and say what happened."""
    scene = state.scene
    seat, receiver, turns, outcome, deck = scene.seat, state.receiver, scene.turns, scene.outcome, state.deck
    target, dice, dice_due, hits = scene.target, scene.dice, scene.dice_due, scene.hits
    state.apply(move)

    told = []
    match move.split():
        case ["deal", card]:
            told.append(
                Told(DealtCard("deal", receiver, None), DealtCard("deal", receiver, card), (receiver,))
            )
        case ["reveal", jellyfish]:
            told.append(Told(Revealed("reveal", jellyfish)))
        case ["draw", count]:
            told.append(Told(Drew("draw", seat, int(count))))
        case ["cast", jellyfish, nets, rainbows]:
            cards = int(nets), int(rainbows)
            told.append(Told(CastNets("cast", seat, jellyfish, *cards, scene.dice_due, scene.needs)))
        case ["play", card]:
            told.append(Told(PlayedCard("play", seat, card)))
        case ["die", face] if dice_due == 1:
            throw = (*dice, int(face))
            told.append(Told(_threw(scene, str(target), throw, scene.hits > hits)))
            if scene.dice_due:
                told.append(Told(GotThrow("more-throw", seat)))
        case ["pass", card]:
            left = (seat + 1) % scene.players
            seen, unseen = (Passed("pass", seat, left, each) for each in (card, None))
            told.append(Told(seen) if scene.edition.shows_passes else Told(unseen, seen, (seat, left)))
        case ["steal", card]:
            stolen, hidden = (Stole("steal", seat, scene.right, each) for each in (card, None))
            told.append(Told(hidden, stolen, (seat, scene.right)))
    if state.deck is not deck:
        told.append(Told(Reshuffled("reshuffle", scene.deck_size)))
    if scene.turns > turns:
        draw, play = scene.draw_markers[seat], scene.play_markers[seat]
        told.append(Told(MarkersMoved("markers", seat, outcome, draw, play)))
    return told


def _threw(scene: Scene, jellyfish: str, dice: tuple[int, ...], hit: bool) -> ThrewDice:
    rule, needs = scene.edition.catch, scene.needs
    counted, torn = counted_dice(rule, dice, needs), rule == "torn" and 1 in dice
    return ThrewDice("dice", scene.seat, jellyfish, needs, dice, hit, counted, torn)
