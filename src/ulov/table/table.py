"""A table in memory, which is only a cache of its log.

Nothing here changes a table but `apply`. The `propose_…` methods return an entry, which the caller saves
first and applies afterwards, so nobody can hear of a move that was not saved.
"""

import sys
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from ulov.core.errors import IllegalMove, shown
from ulov.core.game import LessonStep, State, Told
from ulov.core.record import Record
from ulov.games import parse_edition
from ulov.table.log import Entry, Seat, Seating, Setup, Standing

THROW = "throw"
"""What a person sends to shake the dice. It is no part of the record."""

EVENTS_KEPT = 64

_LONGEST_MOVE = 100
"""Far above any real one. Megabytes of text are not worth taking apart."""


@dataclass(frozen=True)
class Undone:
    kind: Literal["undo"]
    seat: int


class Table:
    def __init__(self, code: str, setup: Setup, chance: Random, entries: Iterable[Entry] = ()) -> None:
        self.code = code
        self.setup = setup
        self.kind = setup.game.kind
        self.rev = 0
        self.seating = Seating((), ())
        self.state = setup.game.start()
        self.moves: list[str] = []
        self.events: deque[tuple[int, Told]] = deque(maxlen=EVENTS_KEPT)
        self.is_just_undone = False
        self._chance = chance
        self._script = _script_of(setup)
        self._accepted: set[tuple[int | None, str]] = set()
        self._undoable: list[tuple[State, int]] = []
        """The states that undo can go back to, each with its number of moves."""
        for entry in entries:
            self.apply(entry)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.seating.seats

    @property
    def lesson_step(self) -> LessonStep | None:
        return self._script[len(self.moves)] if len(self.moves) < len(self._script) else None

    @property
    def is_bot_due(self) -> bool:
        return self.seating.is_bot_due(self.state)

    @property
    def standing(self) -> Standing:
        return Standing.of(self.seating, self.state)

    def standing_after(self, entry: Entry) -> Standing:
        state = (self._undoable[-1][0] if entry.undo else self.state).copy()
        for move in entry.moves:
            state.apply(move)
        return Standing.of(entry.seating or self.seating, state)

    def has_accepted(self, seat: int, id: str) -> bool:
        return (seat, id) in self._accepted

    def is_waiting_for(self, seat: int | None) -> bool:
        """Whether the person in this seat is the one to act."""
        is_playing = self.seating.is_full and not self.state.is_over
        return is_playing and seat == self.state.seat and not self.is_bot_due

    def moves_for(self, seat: int | None) -> list[str]:
        """What this seat may send now."""
        if not self.is_waiting_for(seat):
            return []
        if self.state.is_chance:
            return [THROW]
        return [self.lesson_step.move] if self.lesson_step else self.state.legal_moves()

    def can_undo(self, seat: int | None) -> bool:
        return bool(self._undoable) and self.is_waiting_for(seat)

    def record(self) -> Record:
        names = tuple(seat.name or str(number) for number, seat in enumerate(self.seats, 1))
        bots = tuple(None if seat.is_person else seat.bot for seat in self.seats)
        return Record(self.setup.game, names, tuple(self.moves), bots)

    def propose_moves(self, seat: int, id: str, moves: Sequence[str]) -> Entry:
        """A person's throw, decision, or run of decisions. `IllegalMove` says why not."""
        self._check_turn(seat)
        state = self.state.copy()
        if state.is_chance:
            if list(moves) != [THROW]:
                raise IllegalMove("throw-first")
            return Entry(self._settle(state, [], self.seating, is_thrown=True), seat, id)
        for place, move in enumerate(moves, len(self.moves)):
            if state.is_chance or state.seat != seat:
                raise IllegalMove("run-too-long")
            if len(move) > _LONGEST_MOVE:
                raise IllegalMove("move-unreadable", move=shown(move))
            if move == THROW:
                raise IllegalMove("no-chance-due")
            state.apply(move)
            if place < len(self._script) and move != self._script[place].move:
                raise IllegalMove("lesson-wants-another")
        return Entry(self._settle(state, list(moves), self.seating), seat, id)

    def propose_bot_move(self, move: str) -> Entry:
        state = self.state.copy()
        state.apply(move)
        return Entry(self._settle(state, [move], self.seating), self.state.seat)

    def propose_undo(self, seat: int, id: str | None) -> Entry:
        self._check_turn(seat)
        if not self._undoable:
            raise IllegalMove("nothing-to-undo")
        return Entry((), seat, id, undo=True)

    def propose_seating(self, seating: Seating, earlier_moves: Sequence[str] = ()) -> Entry:
        """A new seating, and the chance that it sets going: the first deal, or a throw left to a bot."""
        state = self.state.copy()
        for move in earlier_moves:
            state.apply(move)
        return Entry(self._settle(state, list(earlier_moves), seating), seating=seating)

    def apply(self, entry: Entry) -> None:
        self.rev += 1
        if entry.seating:
            self.seating = entry.seating
            self._undoable.clear()  # Whoever sits there now may not be the one who moved.
        if entry.id is not None:
            self._accepted.add((entry.seat, entry.id))
        if entry.undo:
            self.state, count = self._undoable.pop()
            del self.moves[count:]
            self._tell([Told(Undone("undo", self.state.seat))])
            self.is_just_undone = True
        if entry.moves:
            self._play(entry)
            self.is_just_undone = False

    def _play(self, entry: Entry) -> None:
        before = (self.state.copy(), len(self.moves))
        is_final = False
        for move in entry.moves:
            is_final = is_final or self.state.is_chance or self.kind.is_final(move)
            self._tell(self.kind.tell(self.state, move))
        self.moves += map(sys.intern, entry.moves)
        if any(move != step.move for move, step in zip(self.moves, self._script, strict=False)):
            self._script = ()  # It was saved under another version's lesson, so it goes on as a free game.
        if is_final or self.state.seat != entry.seat:
            self._undoable.clear()
        else:
            self._undoable.append(before)

    def _tell(self, happenings: list[Told]) -> None:
        for told in happenings:
            self.events.append((self.events[-1][0] + 1 if self.events else 1, told))

    def _check_turn(self, seat: int) -> None:
        if self.state.is_over:
            raise IllegalMove("game-over")
        if not self.seating.is_full:
            raise IllegalMove("seats-still-open")
        if not self.is_waiting_for(seat):
            raise IllegalMove("bot-plays-for-you" if seat == self.state.seat else "not-your-turn")

    def _settle(
        self, state: State, moves: list[str], seating: Seating, is_thrown: bool = False
    ) -> tuple[str, ...]:
        """`moves`, and then chance outcomes until somebody must decide or shake the dice."""
        while seating.is_full and state.is_chance:
            if not is_thrown and seating.seats[state.seat].bot is None and self.kind.awaits_throw(state):
                break
            is_thrown = False
            place = len(self.moves) + len(moves)
            outcome = (
                self._script[place].move if place < len(self._script) else state.sample_chance(self._chance)
            )
            state.apply(outcome)
            moves.append(outcome)
        return tuple(moves)


def _script_of(setup: Setup) -> tuple[LessonStep, ...]:
    lesson = setup.game.kind.lesson
    is_lesson = setup.origin == "lesson" and parse_edition(lesson.edition) == setup.game.edition
    return lesson.steps if is_lesson else ()
