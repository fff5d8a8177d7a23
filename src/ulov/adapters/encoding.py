"""What both adapters need from a game: numbered moves, and a view as numbers and as text."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import Any, Generic, cast

from ulov.core.errors import IllegalMove, shown
from ulov.core.game import E, Game, S, State, V

Features = dict[str, list[float]]
"""Named runs of numbers from 0 to 1. Names and lengths depend only on the edition and the player count."""


class Numbering:
    """A fixed list of moves. An action is a move's place in it."""

    def __init__(self, moves: Iterable[str]) -> None:
        self.moves = tuple(moves)
        self.actions = {move: action for action, move in enumerate(self.moves)}

    def __len__(self) -> int:
        return len(self.moves)

    def move(self, action: int) -> str:
        with suppress(TypeError, IndexError):
            if action >= 0:
                return self.moves[action]
        raise IllegalMove("move-unreadable", move=shown(action))


class Encoding(ABC, Generic[E, S, V]):
    def __init__(self, game: Game) -> None:
        self.game = game
        self.edition = cast(E, game.edition)
        self.decisions = Numbering(self.all_decisions())
        self.outcomes = Numbering(self.all_outcomes())
        first_view = cast(V, game.start().view(0))
        self.lengths = {name: len(run) for name, run in self.features(first_view).items()}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.game,)

    @abstractmethod
    def all_decisions(self) -> Iterable[str]:
        """Every decision that could ever be legal in this edition."""

    @abstractmethod
    def all_outcomes(self) -> Iterable[str]:
        """Every chance outcome that could ever be possible in this edition."""

    @abstractmethod
    def most_moves(self) -> int:
        """No game is longer than this, chance included."""

    @abstractmethod
    def features(self, view: V) -> Features:
        """The view as numbers, with the seats counted from the one that is looking."""

    @abstractmethod
    def text(self, view: V) -> str:
        """The view, for a programmer to read."""

    def knowers(self, state: S, move: str) -> tuple[int, ...] | None:
        """The seats that would see more of this move than its verb; `None` when everybody would."""
        return None

    def is_cut_off(self, state: S) -> bool:
        """Where the rules allow an endless turn, whether this one has gone on so long that the game stops."""
        return False

    def returns(self, state: S) -> list[float]:
        """Whoever is cut off loses, and her team with her, so nobody gains by stalling."""
        if not self.is_cut_off(state):
            return payoffs(self.game, state)
        if self.game.together:
            return [-1.0] * self.game.players
        return _shared_out(self.game.players, self.seats_from(state.seat)[1:])

    def resample(self, state: S, seat: int, rng: Random) -> State:
        """A state that this seat cannot tell from this one, made from nothing but what it knows."""
        return state.view(seat).sample(rng)

    def secrets(self, state: S) -> list[str]:
        """Lines to add to an onlooker's text, to make it the whole state."""
        return []

    def chance_actions(self, state: S) -> list[tuple[int, float]]:
        """The possible outcomes in ascending order, each with its probability."""
        return sorted((self.outcomes.actions[move], float(odds)) for move, odds in state.chances().items())

    def vector(self, view: V) -> list[float]:
        return [value for run in self.features(view).values() for value in run]

    def seats_from(self, seat: int | None) -> list[int]:
        """All seats in playing order, this one first."""
        return [((seat or 0) + step) % self.game.players for step in range(self.game.players)]


def payoffs(game: Game, state: State) -> list[float]:
    """Zero-sum: every loser pays alike, a lone winner gets 1, and those who tie share the pot.

    All of a team get 1 or -1.
    """
    players, winners = game.players, state.winners
    if game.together and state.is_over:
        return [1.0 if winners else -1.0] * players
    return _shared_out(players, winners) if winners else [0.0] * players


def _shared_out(players: int, winners: Sequence[int]) -> list[float]:
    pot = (players - len(winners)) / (players - 1)
    return [pot / len(winners) if seat in winners else -1 / (players - 1) for seat in range(players)]


def one_hot(value: object, choices: Sequence[object]) -> list[float]:
    return [1.0 if value == choice else 0.0 for choice in choices]


def share(count: int, most: int) -> float:
    return count / most if most else 0.0


def encoding_of(game: Game) -> Encoding[Any, Any, Any]:
    encoding: Encoding[Any, Any, Any] = game.kind.part("encoding")(game)
    return encoding
