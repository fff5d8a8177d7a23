"""What a game must offer. The table, the bots and the adapters know games only through this."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Annotated, Any, Generic, Literal, Protocol, Self, TypeVar

from ulov.core.dice import Die
from ulov.core.errors import UlovError, ViewError
from ulov.core.options import Challenge, Options, Race
from ulov.core.plain import plain
from ulov.core.shapes import name_up_to, read_sent

FEWEST_PLAYERS = 2
LONGEST_EDITION_NAME = 60

THROW = "throw"
"""What a person sends to shake the dice. It is no part of the record."""


class Edition(Protocol):
    """A checked set of components: a board and dice, or cards and tracks."""

    @property
    def game(self) -> str: ...

    @property
    def name(self) -> str: ...

    def __hash__(self) -> int: ...

    def check_players(self, players: int) -> None:
        """Raise `EditionError` if the components are too few for so many players."""

    def to_table(self) -> dict[str, Any]:
        """The edition in its file's shape, with letter case and spacing made regular."""


@dataclass(frozen=True)
class EditionTable(ABC):
    """The shape of an edition's file. Each game adds its own keys."""

    format: Any
    game: Any
    """The registry checks these two first, since they say how to read the rest."""
    name: Annotated[str, name_up_to(LONGEST_EDITION_NAME)]

    @abstractmethod
    def edition(self) -> Edition:
        """Raise `EditionError` if keys that are sound by themselves do not fit together."""


@dataclass(frozen=True)
class EditionLimits:
    """What a game's editions may hold. Its checks read them here, and so does the workshop."""

    numbers: Mapping[str, tuple[int, int]]
    """The least and the most."""
    words: dict[str, tuple[str, ...]]
    rulings: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Each ruling's readings, ours first."""


class State(Protocol):
    """A whole game in progress, secrets included. It owns no random generator."""

    @property
    def seat(self) -> int:
        """Whose turn it is, during chance steps too."""

    @property
    def is_over(self) -> bool: ...

    @property
    def is_chance(self) -> bool: ...

    @property
    def scores(self) -> list[int]: ...

    @property
    def winners(self) -> list[int]:
        """The winning seats in order; empty until the end, and when a team has lost."""

    def legal_moves(self) -> list[str]:
        """The decisions open now, each once, in a stable order."""

    def chances(self) -> dict[str, Fraction]:
        """Every possible outcome of this chance step, with its exact probability."""

    def sample_chance(self, rng: Random) -> str:
        """One outcome of this chance step. The state does not change."""

    def apply(self, move: str) -> None:
        """Make the move in place, or raise `IllegalMove` and change nothing."""

    def copy(self) -> Self: ...

    def view(self, seat: int | None) -> View:
        """What that seat knows; `None` is an onlooker."""


class View(Protocol):
    """What one seat knows at one moment. Later moves do not change it. Views that show the same are equal."""

    @property
    def edition(self) -> Edition: ...

    @property
    def you(self) -> int | None:
        """The seat that is looking."""

    def legal_moves(self) -> list[str]:
        """The state's, when it is this seat's decision; otherwise empty."""

    def facts(self) -> Any:
        """The view as its game's dataclass."""

    def to_json(self) -> dict[str, Any]:
        """The view as plain data."""

    def sample(self, rng: Random) -> State:
        """A full state that this view could be of."""

    def odds(self, move: str) -> Fraction | None:
        """The chance that a legal move catches something; `None` if it does not try to."""


class BaseView(ABC):
    """What follows from its facts, for the view of any game."""

    @property
    @abstractmethod
    def edition(self) -> Edition: ...

    @abstractmethod
    def facts(self) -> Any: ...

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = plain(self.facts())
        return data

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BaseView) and self.edition == other.edition and self.facts() == other.facts()

    def __hash__(self) -> int:
        return hash(json.dumps(self.to_json(), sort_keys=True))


@dataclass(frozen=True)
class Told:
    """One happening, as everybody sees it and as the few who share its secret do."""

    public: Any
    secret: Any = None
    knowers: tuple[int, ...] = ()

    def to(self, seat: int | None) -> Any:
        return self.secret if seat in self.knowers else self.public


@dataclass(frozen=True)
class Aids:
    """What a page would otherwise need the rules to work out about the moves open to it."""

    useless: list[str]
    """Legal moves that can gain nothing."""
    routes: dict[str, list[str]]
    """For each place within reach, the cheapest run of moves that leads there."""
    forced: str | None
    """The move to make unasked, because facts that everybody can see leave no real choice."""
    routine: str | None
    """The sensible move, where the decision is bookkeeping that a little one may be spared."""
    obvious: str | None = None
    """A move that no other can beat, which anybody who is led may be spared."""
    lone: str | None = None
    """The only move that her hand leaves. It is `forced` too, unless that would tell somebody of the hand."""


@dataclass(frozen=True)
class GuidedStep:
    move: str
    note: str | None = None
    """The idea to explain before a learner makes this move, as a code."""


def steps_of(lines: Sequence[str]) -> tuple[GuidedStep, ...]:
    """Commas part the moves, and a note follows its move after a colon."""
    return tuple(GuidedStep(*step.split(": ")) for line in lines for step in line.split(", "))


@dataclass(frozen=True)
class GuidedGame:
    """A guided first game for two: every move is scripted, and the learner sits in seat 0."""

    edition: Mapping[str, Any]
    steps: tuple[GuidedStep, ...]
    teaches: str = "classic"
    """The shipped edition that it shows the whole of, and nothing more."""


@dataclass(frozen=True)
class HouseRules:
    """What a game needs to offer a helping hand, and playing together."""

    start: Callable[..., Any]
    """As `GameKind.start`, with `options` too."""
    challenge: Callable[[Any, str | None, int, int], Challenge]
    """From an edition, the shipped one that has its numbers, the players and a strength."""
    race: Callable[[Any], Race | None]
    """From a state."""
    perks: Sequence[Mapping[str, int]]
    """What each level of help gives, as the variables of its texts."""
    hands: Callable[[Any], list[dict[str, int]]] = lambda state: []
    """Each seat's secrets, for a table that lays them open."""


Part = Literal["bots", "coach", "puzzles", "terminal", "print", "encoding", "sketch"]
Family = Literal["small-fish", "big-fish", "jellyfish"]

E = TypeVar("E", bound=Edition)
S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class GameKind(Generic[E, S, V]):
    """One of the games, as its package presents it to the rest of the program."""

    name: str
    package: str
    parts: tuple[Part, ...]
    """Its modules beside the rules. A table needs `bots` and `coach`; the others may be left out."""
    facts: Any
    events: Any
    """The types of a view's facts and of a happening, for the schema of the page's requests."""
    most_players: int
    has_secrets: bool
    shipped: tuple[str, ...]
    """The names of the editions in its `editions` folder, the shortest game first."""
    edition_table: type[EditionTable]
    limits: EditionLimits
    start: Callable[[E, int], S]
    tidy_move: Callable[[str], str]
    """A move as somebody typed it, in the notation's own letter case and spacing."""
    tell: Callable[[S, str], list[Told]]
    """Apply a move, as `State.apply` does, and say what happened."""
    awaits_throw: Callable[[S], bool]
    """Whether this chance step is one for which a child shakes the dice herself."""
    is_final: Callable[[str], bool]
    """Whether a decision shows somebody a secret, so that it cannot be taken back."""
    aids: Callable[[V, Sequence[str]], Aids]
    guided_games: tuple[GuidedGame, ...]
    """The first is for the youngest."""
    warnings: Callable[[E], list[UlovError]] = lambda edition: []
    """What would spoil a game of a playable edition. Each names the `key` that it concerns."""
    unveil: Callable[[S], dict[str, list[int]]] = lambda state: {}
    """What nobody found in a finished game, by place. The same game always gives the same."""
    is_settled: Callable[[S], bool] = lambda state: False
    """Whether the rules still want moves, though none can change the result. Each is then `forced`."""
    dice: Callable[[E], tuple[Die, ...]] = lambda edition: ()
    """The outcome of a throw is a verb, and then the number of a side for each of these."""
    outcomes: Callable[[S], list[str]] = lambda state: list(state.chances())
    """Those that are possible at a chance step. A game may list them faster without their probabilities."""
    dice_left: Callable[[S], int] = lambda state: 0
    """In a game that throws several dice one by one, how many are still to fall."""
    house_rules: HouseRules | None = None
    locales: Path | None = None
    """For a game from outside Ulov, a folder of texts that is laid out like Ulov's `locales/`."""
    caught: Callable[[S], Mapping[Family, Sequence[int]]] = lambda state: {}
    """How many of each family every seat has, for the aquarium. Everybody is shown it."""
    view_of: Callable[[S, Any], V] | None = None
    """The view that has these facts. It may use up the state, which is that of the game's start."""

    def __reduce__(self) -> tuple[Any, ...]:
        return import_kind, (self.package,)

    def dice_due(self, state: S) -> int:
        """How many outcomes of dice are due in a row. It is 0 at a decision, and at other chance."""
        return (self.dice_left(state) or int(self.awaits_throw(state))) if state.is_chance else 0

    def part(self, name: Part) -> Any:
        """What that module offers under its own name in capitals. It is imported when it is first wanted."""
        if name not in self.parts:
            raise UlovError("game-lacks-part", game=self.name, part=name)
        return getattr(import_module(f"{self.package}.{name}"), name.upper())


def import_kind(package: str) -> GameKind[Any, Any, Any]:
    kind: GameKind[Any, Any, Any] = import_module(package).KIND
    return kind


@dataclass(frozen=True)
class Game:
    """An edition, how many play it, and with which house rules."""

    kind: GameKind[Any, Any, Any] = field(repr=False, compare=False)
    edition: Edition
    players: int
    options: Options | None = None
    """`None` if nobody is helped, and each plays for herself."""

    @property
    def helps(self) -> tuple[int, ...]:
        return self.options.helps if self.options else (0,) * self.players

    @property
    def perks(self) -> list[dict[str, int]]:
        """What each seat's helping hand gives; empty in a game with no house rules."""
        house = self.options and self.kind.house_rules
        return [dict(house.perks[level]) for level in self.helps] if house else []

    @property
    def together(self) -> int | None:
        return self.options.challenge.strength if self.options and self.options.challenge else None

    def start(self) -> State:
        house = self.options and self.kind.house_rules
        start = partial(house.start, options=self.options) if house else self.kind.start
        state: State = start(self.edition, self.players)
        return state

    def view_from_json(self, data: Mapping[str, Any]) -> View:
        """The view whose `to_json()` gave `data`, such as a snapshot's `view`."""
        if self.kind.view_of is None:
            raise UlovError("game-lacks-part", game=self.kind.name, part="view_of")
        with suppress(LookupError):
            view: View = self.kind.view_of(self.start(), read_sent(self.kind.facts, data, ViewError))
            if view.to_json() == plain(data):
                return view
        raise ViewError("view-of-other-game")

    def race(self, state: State) -> Race | None:
        """How a team stands; `None` if each plays for herself."""
        return self.kind.house_rules.race(state) if self.kind.house_rules and self.together else None

    def turned(self, first: int) -> Self:
        """For the same players, when the one in this seat starts."""
        first %= self.players
        return replace(
            self,
            options=self.options and replace(self.options, helps=self.helps[first:] + self.helps[:first]),
        )

    def options_json(self) -> dict[str, Any]:
        """As `ulov.load` takes them, without those that are not used."""
        used = {"helps": any(self.helps) and list(self.helps), "together": self.together}
        return {name: value for name, value in used.items() if value}


def best_seats(results: Sequence[Any]) -> list[int]:
    best = max(results)
    return [seat for seat, result in enumerate(results) if result == best]


def check_seat(seat: int | None, players: int) -> None:
    if seat is not None and not (hasattr(seat, "__index__") and 0 <= seat < players):
        raise ValueError(f"seat must be None or from 0 to {players - 1}, not {seat!r}")
