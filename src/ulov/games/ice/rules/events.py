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
    """What it cost, which under I21 is one for a jump too."""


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


@dataclass(frozen=True)
class LeftWeather:
    kind: Literal["leave"]
    seat: int


@dataclass(frozen=True)
class GotDots:
    """The helping hand has added to the throw."""

    kind: Literal["more-dots"]
    seat: int
    dots: int


IceEvent = HoleChanged | FloeChanged | Rolled | GotDots | Stepped | Fished | GaveUpDots | LeftWeather


def tell(state: IceState, move: str) -> list[Told]:
    """Apply a move, as `State.apply` does, and say what happened."""
    seat, edition, dots, rod = state.seat, state.edition, state.dots, state.rod
    costs = state.landings(state.figures[seat]) if move.startswith("step ") and state.phase == "act" else {}
    state.apply(move)
    event: IceEvent
    match move.split():
        case ["roll", white, blue]:
            event = Rolled("roll", seat, edition.white[int(white) - 1], edition.blue[int(blue) - 1])
            if extra := state.extra_dots:
                return [Told(event), Told(GotDots("more-dots", seat, extra))]
        case ["step", hole]:
            event = Stepped("step", seat, hole, costs[hole])
        case ["fish", _] if state.phase == "catch":
            return []  # A fresh hole is told once, with its catch.
        case ["fish", hole]:
            event = Fished("fish", seat, hole, 0, 0)
        case ["catch", small, big]:
            event = Fished("fish", seat, str(rod), int(small), int(big))
        case ["melt" | "mend" as verb, floe]:
            event = FloeChanged(verb, seat, floe)
        case [verb, hole]:
            event = HoleChanged(cast(HoleVerb, verb), seat, hole)
        case ["leave"]:
            event = LeftWeather("leave", seat)
        case _:
            event = GaveUpDots("done", seat, dots)
    return [Told(event)]
