"""What happens on the ice, told so that a page can show it without knowing a rule."""

from dataclasses import dataclass
from typing import Literal, cast

from ulov.core.game import Told
from ulov.games.ice.rules.edition import Face
from ulov.games.ice.rules.state import IceState

HoleVerb = Literal["place", "hack", "freeze", "thaw"]
FloeVerb = Literal["melt", "mend"]


@dataclass(frozen=True)
class HoleChanged:
    kind: HoleVerb
    seat: int
    hole: str


@dataclass(frozen=True)
class FloeChanged:
    kind: FloeVerb
    seat: int
    floe: str


@dataclass(frozen=True)
class Rolled:
    kind: Literal["roll"]
    seat: int
    white: Face
    blue: Face


@dataclass(frozen=True)
class Stepped:
    kind: Literal["step"]
    seat: int
    hole: str
    dots: int
    """More than one for a jump."""


@dataclass(frozen=True)
class Fished:
    """The rod went down and came up, perhaps with nothing."""

    kind: Literal["fish"]
    seat: int
    hole: str
    small: int
    big: int


@dataclass(frozen=True)
class GaveUpDots:
    kind: Literal["done"]
    seat: int
    dots: int


IceEvent = HoleChanged | FloeChanged | Rolled | Stepped | Fished | GaveUpDots


def tell(state: IceState, move: str) -> list[Told]:
    """Apply a legal move, and say what happened."""
    event = _event(state, move)
    state.apply(move)
    return [Told(event)] if event else []


def _event(state: IceState, move: str) -> IceEvent | None:
    seat, edition = state.seat, state.edition
    match move.split():
        case ["roll", white, blue]:
            return Rolled("roll", seat, edition.white[int(white) - 1], edition.blue[int(blue) - 1])
        case ["step", hole]:
            return Stepped("step", seat, hole, state.landings(state.figures[seat])[hole])
        case ["fish", hole]:
            # A fresh hole is told once, with its catch.
            return Fished("fish", seat, hole, 0, 0) if hole in state.fished else None
        case ["catch", small, big]:
            return Fished("fish", seat, str(state.rod), int(small), int(big))
        case ["melt" | "mend" as verb, floe]:
            return FloeChanged(verb, seat, floe)
        case [verb, hole]:
            return HoleChanged(cast(HoleVerb, verb), seat, hole)
    return GaveUpDots("done", seat, state.dots)
