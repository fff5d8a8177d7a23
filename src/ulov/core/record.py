"""A record: the edition, the players and every move of one game, finished or not."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, get_args

from ulov.core.errors import IllegalMove, RecordError, shown
from ulov.core.game import Game, State

Level = Literal["random", "easy", "medium", "hard", "buddy"]
Colour = Literal["red", "teal", "violet", "orange", "lime", "rose"]
CoachLevel = Literal["off", "pictures", "numbers"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
LEVELS: tuple[Level, ...] = get_args(Level)
FORMAT = 2
"""Only a game with house rules needs it: a reader of format 1 would ignore them, and score it wrongly."""
RULES = 1
MOST_MOVES = 250_000
MOST_BYTES = 8 * 1024 * 1024
LONGEST_NAME = 30


@dataclass(frozen=True)
class Habits:
    """How a player liked to be helped. Only a page knows, so only its files say."""

    little: bool
    coach: CoachLevel
    adds: bool


@dataclass(frozen=True)
class Record:
    game: Game
    players: tuple[str, ...]
    moves: tuple[str, ...]
    bots: tuple[Level | None, ...]
    colours: tuple[Colour, ...] = ()
    habits: tuple[Habits | None, ...] = ()

    @property
    def seat_colours(self) -> tuple[Colour, ...]:
        return self.colours or COLOURS[: len(self.players)]

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT if self.game.options else 1,
            "rules": RULES,
            "edition": self.game.edition.to_table(),
            "players": list(self.players),
            **self.game.options_json(),
            **({"bots": list(self.bots)} if any(self.bots) else {}),
            **({"colours": list(self.colours)} if self.colours != COLOURS[: len(self.colours)] else {}),
            **({"habits": [each and vars(each) for each in self.habits]} if any(self.habits) else {}),
            "moves": list(self.moves),
        }

    def replay(self) -> State:
        """The state after the last move. A `RecordError` names the first illegal one, counting from 1."""
        state = self.game.start()
        for number, move in enumerate(self.moves, 1):
            try:
                state.apply(move)
            except IllegalMove as reason:
                error = RecordError("record-move-illegal", number=number, move=shown(move))
                raise error.because(reason) from None
        return state

    def steps(self) -> Iterator[tuple[State, str]]:
        """Each move of a record that replays, with the state before it: one object, which moves on."""
        state = self.game.start()
        for move in self.moves:
            yield state, move
            state.apply(move)
