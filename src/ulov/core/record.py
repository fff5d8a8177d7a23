"""A record: the edition, the players and every move of one game, finished or not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple, Self

from ulov.core.errors import IllegalMove, RecordError, shown
from ulov.core.game import Game, State
from ulov.core.setup import COLOURS, SeatSetup, Setup
from ulov.core.shapes import Extensible, name_up_to

CoachLevel = Literal["off", "pictures", "numbers"]

FORMAT = 2
"""Only a game with house rules needs it: a reader of format 1 would ignore them, and score it wrongly."""
RULES = 1
MOST_MOVES = 250_000
MOST_BYTES = 8 * 1024 * 1024
LONGEST_NAME = 30
MOST_STAND_INS = 1000
SEAT_KEYS = {
    "bots": "bot",
    "colours": "colour",
    "nicknamed": "nicknamed",
    "skills": "skill",
    "children": "child",
    "devices": "device",
    "programs": "program",
}
"""A file has a list for each field of its seats, unless all have the usual value."""

PlayerName = Annotated[str, name_up_to(LONGEST_NAME)]


@dataclass(frozen=True)
class Habits(Extensible):
    """How a player liked to be helped. Only a page knows, so only its files say."""

    little: bool
    coach: CoachLevel
    adds: bool
    alone: bool = False

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "alone" or value}


class StandIn(NamedTuple):
    """A stretch in which a robot, or somebody who sat there earlier, played a seat instead of its player."""

    seat: int
    start: int
    end: int
    """How many moves had been made before it, and after it."""


@dataclass(frozen=True)
class Record:
    setup: Setup
    seats: tuple[SeatSetup, ...]
    moves: tuple[str, ...]
    habits: tuple[Habits | None, ...] = ()
    stand_ins: tuple[StandIn, ...] = ()

    @classmethod
    def among(cls, game: Game, names: Sequence[str], moves: Sequence[str] = ()) -> Self:
        """A game of these people, with nothing else chosen."""
        return cls(Setup(game), tuple(map(SeatSetup, COLOURS, names)), tuple(moves))

    @property
    def game(self) -> Game:
        return self.setup.game

    @property
    def names(self) -> tuple[str, ...]:
        """An open seat is called by its number."""
        return tuple(seat.name or str(number) for number, seat in enumerate(self.seats, 1))

    def is_own(self, seat: int, made: int) -> bool:
        """Whether the seat's player was the one who sat there after so many moves."""
        return not any(each.seat == seat and each.start <= made < each.end for each in self.stand_ins)

    def to_json(self) -> dict[str, Any]:
        usual = list(map(SeatSetup, COLOURS[: len(self.seats)]))
        columns = {
            key: column
            for key, field in SEAT_KEYS.items()
            if (column := [getattr(seat, field) for seat in self.seats])
            != [getattr(seat, field) for seat in usual]
        }
        return {
            "format": FORMAT if self.game.options else 1,
            "rules": RULES,
            **self.setup.choices_json(),
            "players": list(self.names),
            **columns,
            **({"habits": [each and each.to_json() for each in self.habits]} if any(self.habits) else {}),
            **({"stand_ins": list(map(list, self.stand_ins))} if self.stand_ins else {}),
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
