"""A table in memory, which is only a cache of its log.

Nothing changes a table but `accept`. The `propose_…` methods make the moves on a copy. The caller saves the
proposal's entry first and accepts it afterwards, so nobody can hear of a move that was not saved.
"""

import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from typing import Any, Literal, NamedTuple

from ulov.bots import rival_in
from ulov.core.errors import IllegalMove, shown
from ulov.core.game import THROW, GameKind, GuidedStep, State, Told
from ulov.core.record import MOST_STAND_INS, Record, StandIn
from ulov.core.setup import Setup, fields_of
from ulov.registry import Happening, guided_game_on
from ulov.table import linked
from ulov.table.catches import Catches
from ulov.table.log import Entry, RoomSetup, Seat, Seating, Standing
from ulov.table.throws import Throws

EVENTS_KEPT = 64

_LONGEST_MOVE = 100
"""Far above any real one. Megabytes of text are not worth taking apart."""


@dataclass(frozen=True)
class Undone:
    kind: Literal["undo"]
    seat: int


@dataclass(frozen=True)
class Event:
    n: int
    what: Happening | Undone


@dataclass(frozen=True)
class DiceDue:
    """The game is waiting to be told how real dice fell."""

    verb: str
    """The first word of each outcome. A number follows it for each of the game's dice."""
    times: int
    """How many outcomes this throw still needs."""
    seats: tuple[int, ...]
    """Who may tell: the person on turn, or for a robot anybody who is playing."""


@dataclass(frozen=True)
class Proposal:
    """An entry, and what the table will be once it is saved."""

    entry: Entry
    state: State
    standing: Standing
    catches: Catches
    throws: Throws
    told: list[Told]
    is_final: bool
    """Whether the engine drew something or a secret came into it, so that it cannot be taken back."""
    is_held: bool = False
    """Whether a bot that is next waits until somebody asks for it."""
    is_quiet: bool = False
    """Nobody has played, so the room keeps its place in lists."""


class _Undoable(NamedTuple):
    """How things stood before a move, and who made it."""

    seat: int
    state: State
    made: int
    throws: Throws
    catches: Catches


class _Run:
    """Moves made on a copy of a state. A table's own states are never changed, so undo can keep them."""

    def __init__(self, kind: GameKind[Any, Any, Any], state: State, moves: Iterable[str] = ()) -> None:
        self._kind = kind
        self.state = state.copy()
        self.moves: list[str] = []
        self.told: list[Told] = []
        self.thrown: list[tuple[int, str]] = []
        """The outcomes of dice, each with the seat on turn."""
        self.is_final = False
        """Whatever its dice were."""
        for move in moves:
            self.play(move)

    def play(self, move: str) -> None:
        seat, is_chance = self.state.seat, self.state.is_chance
        is_die = is_chance and self._kind.dice_due(self.state)
        self.told += self._kind.tell(self.state, move)
        self.moves.append(move)
        if is_die:
            self.thrown.append((seat, move))
        else:
            self.is_final = self.is_final or is_chance or self._kind.is_final(move)


class Table:
    def __init__(self, code: str, setup: RoomSetup, chance: Random, entries: Iterable[Entry] = ()) -> None:
        self.code = code
        self.setup = setup
        self.given_helps = setup.game.helps
        """As the room was opened. Those of `setup` are as they stand, with what guests have brought."""
        self.kind = setup.game.kind
        self.chance = chance
        self.rev = 0
        self.state = setup.game.start()
        self.standing = Standing(Seating(()), [], [], is_bot_due=False)
        self.moves: list[str] = []
        self.seatings: dict[int, Seating] = {}
        """Who sat where, by the number of moves made until then. It tells whose each move was."""
        self.events: deque[Told] = deque(maxlen=EVENTS_KEPT)
        """The latest, each as an `Event`."""
        self.told = 0
        """How many there have been."""
        self.fresh = 0
        """How many the last entry brought."""
        self.is_just_undone = False
        self.last_decision: tuple[State, str] | None = None
        """The move that the last entry began with, if somebody chose it, and the state before it."""
        self.brought = 0
        """How many moves it had when it was opened."""
        self.catches = Catches(setup.salt, ((),) * setup.game.players)
        self.throws = Throws.before_any(self.kind.dice(setup.game.edition), setup.game.players)
        self._script = _script_of(setup)
        self._accepted: set[tuple[int | None, str]] = set()
        self._undoable: list[_Undoable] = []
        """What undo can go back to. One seat made all these moves, in one turn."""
        for entry in entries:
            self.accept(self.work_out(entry))

    @property
    def seating(self) -> Seating:
        return self.standing.seating

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.seating.seats

    @property
    def guided_step(self) -> GuidedStep | None:
        return self._script[len(self.moves)] if len(self.moves) < len(self._script) else None

    @property
    def is_bot_due(self) -> bool:
        return self.standing.is_bot_due

    @property
    def is_unbegun(self) -> bool:
        """Whether a guest may still bring her own colour and help."""
        return self.setup.origin == "new" and not self.moves

    @property
    def far_on_turn(self) -> int | None:
        """The seat that the game waits for, if she must be sent a link."""
        seat = self.seats[self.state.seat]
        return self.state.seat if seat.device and not seat.bot and not self.state.is_over else None

    @property
    def dice_due(self) -> DiceDue | None:
        state = self.state
        if not self._awaits_real_dice(state, self.seating):
            return None
        seats = self.seating.people_at_play if self.seats[state.seat].is_robot else (state.seat,)
        return DiceDue(next(iter(state.chances())).split()[0], self.kind.dice_due(state), seats)

    def has_accepted(self, seat: int, id: str) -> bool:
        return (seat, id) in self._accepted

    def is_waiting_for(self, seat: int | None) -> bool:
        """Whether the person in this seat is the one to act."""
        if due := self.dice_due:
            return seat in due.seats
        is_playing = self.seating.is_full and not self.state.is_over
        return is_playing and seat == self.state.seat and not self.is_bot_due

    def moves_for(self, seat: int | None) -> list[str]:
        """What this seat may send now."""
        if not self.is_waiting_for(seat):
            return []
        if self.state.is_chance:
            return list(self.state.chances()) if self.dice_due else [THROW]
        return [self.guided_step.move] if self.guided_step else self.state.legal_moves()

    @property
    def undoer(self) -> int | None:
        """Who may take her last move back: even after her turn, until something new is thrown or shown."""
        seat = self._undoable[-1].seat if self._undoable and not self.state.is_over else None
        return seat if seat is not None and not self.seats[seat].is_robot else None

    def record(self) -> Record:
        setup, seats = Setup(**fields_of(Setup, self.setup)), tuple(seat.setup for seat in self.seats)
        stand_ins = (*self.setup.stand_ins, *self._stand_ins())[:MOST_STAND_INS]
        return Record(setup, seats, tuple(self.moves), stand_ins=stand_ins)

    def seed_for_bot(self) -> int:
        link = self.setup.by_link
        return (Random(f"{link.seed} bot {len(self.moves)}") if link else self.chance).getrandbits(64)

    def propose_moves(self, seat: int, id: str, moves: Sequence[str], lingers: bool = False) -> Proposal:
        """A person's throw, real dice, decision, or run of decisions. `IllegalMove` says why not.

        If it `lingers`, the next bot's dice are not thrown with it, so that it can still be taken back.
        """
        self._check_turn(seat)
        run = _Run(self.kind, self.state)
        if due := self.dice_due:
            if len(moves) > due.times:
                raise IllegalMove("run-too-long")
            for move in moves:
                if move not in run.state.chances():
                    raise IllegalMove("real-dice-due")
                run.play(move)
            return self._settle(run, seat, id)
        if run.state.is_chance:
            if list(moves) != [THROW]:
                raise IllegalMove("throw-first")
            return self._settle(run, seat, id, is_thrown=True)
        for place, move in enumerate(moves, len(self.moves)):
            if run.state.is_chance or run.state.seat != seat:
                raise IllegalMove("run-too-long")
            if len(move) > _LONGEST_MOVE:
                raise IllegalMove("move-unreadable", move=shown(move))
            if move == THROW:
                raise IllegalMove("no-chance-due")
            run.play(move)
            if place < len(self._script) and move != self._script[place].move:
                raise IllegalMove("lesson-wants-another")
        is_bots_throw = run.state.is_chance and run.state.seat != seat and self.kind.awaits_throw(run.state)
        if lingers and is_bots_throw and not run.is_final:
            return self._proposal(Entry(tuple(run.moves), seat, id), run)
        return self._settle(run, seat, id)

    def propose_bot_move(self, move: str) -> Proposal:
        return self._settle(_Run(self.kind, self.state, [] if move == THROW else [move]), self.state.seat)

    def propose_undo(self, seat: int, id: str | None) -> Proposal:
        if seat != self.undoer:
            self._check_turn(seat)
            raise IllegalMove("nothing-to-undo")
        return self.work_out(Entry((), seat, id, undo=True))

    def propose_seating(
        self, seating: Seating, earlier_moves: Sequence[str] = (), helps: tuple[int, ...] | None = None
    ) -> Proposal:
        """A new seating, and the chance that it sets going: the first deal, or a throw left to a bot.

        Other `helps` may be given while the game `is_unbegun`.
        """
        for seat in seating.seats:
            rival_in(self.kind.name, seat.bot)
        helps = None if helps == self.setup.game.helps else helps
        proposal = self._settle(_Run(self.kind, self._state_with(helps), earlier_moves), seating=seating)
        return replace(proposal, entry=replace(proposal.entry, helps=helps))

    def work_out(self, entry: Entry) -> Proposal:
        """Where an entry leads that was saved earlier, or by somebody else."""
        if not entry.undo:
            return self._proposal(entry, _Run(self.kind, self._state_with(entry.helps), entry.moves))
        before = self._undoable[-1]
        run = _Run(self.kind, before.state)
        run.told.append(Told(Undone("undo", run.state.seat)))
        proposal = self._proposal(entry, run)
        standing = replace(proposal.standing, hauls=before.catches.hauls)
        return replace(proposal, standing=standing, catches=before.catches, throws=before.throws)

    def accept(self, proposal: Proposal) -> None:
        """Only one that was made for this `rev`, and has been saved."""
        entry = proposal.entry
        self.rev += 1
        self.setup = self.setup.with_helps(entry.helps)
        if entry.id is not None:
            self._accepted.add((entry.seat, entry.id))
        if entry.undo:
            del self.moves[self._undoable.pop().made :]
        elif proposal.is_final or entry.seating or entry.seat is None:
            self._undoable.clear()  # After a change of seating, whoever sits there may not be who moved.
        else:
            # Real dice can be put right, but what she decided before she saw them stands.
            is_new_throw = self.state.is_chance and self.kind.awaits_throw(self.state)
            if is_new_throw or (self._undoable and self._undoable[-1].seat != entry.seat):
                self._undoable.clear()
            self._undoable.append(
                _Undoable(entry.seat, self.state, len(self.moves), self.throws, self.catches)
            )
        if entry.undo or entry.moves:
            self.is_just_undone = entry.undo
        is_chosen = entry.moves and entry.seat is not None and not self.state.is_chance
        self.last_decision = (self.state, entry.moves[0]) if is_chosen else None
        self.state, self.standing, self.catches = proposal.state, proposal.standing, proposal.catches
        self.throws = proposal.throws
        if entry.seating:
            self.seatings[len(self.moves)] = entry.seating
        self.moves += map(sys.intern, entry.moves)
        if self.rev == 1:
            self.brought = len(self.moves)
        if any(move != step.move for move, step in zip(self.moves, self._script, strict=False)):
            self._script = ()  # It was saved under another version's script, so it goes on as a free game.
        self.fresh = len(proposal.told)
        for told in proposal.told:
            self.told += 1
            secret = Event(self.told, told.secret) if told.knowers else None
            self.events.append(Told(Event(self.told, told.public), secret, told.knowers))

    def _stand_ins(self) -> Iterator[StandIn]:
        for start, end in pairwise([*self.seatings, len(self.moves)]):
            for number, seat in enumerate(self.seatings[start].seats):
                if start < end and not seat.is_played_by(self.seats[number]):
                    yield StandIn(number, start, end)

    def _state_with(self, helps: tuple[int, ...] | None) -> State:
        if helps is None:
            return self.state
        if not self.is_unbegun:
            raise ValueError("the helps cannot change once a game has begun")
        return self.setup.with_helps(helps).game.start()

    def _has_real_dice(self, seating: Seating) -> bool:
        """With nobody there to throw them, the engine draws the dice as in any game."""
        return self.setup.real_dice and bool(seating.people_at_play)

    def _awaits_real_dice(self, state: State, seating: Seating) -> bool:
        return self._has_real_dice(seating) and seating.is_full and self.kind.dice_due(state) > 0

    def _check_turn(self, seat: int) -> None:
        if self.state.is_over:
            raise IllegalMove("game-over")
        if not self.seating.is_full:
            raise IllegalMove("seats-still-open")
        if not self.is_waiting_for(seat):
            raise IllegalMove("bot-plays-for-you" if seat == self.state.seat else "not-your-turn")

    def _settle(
        self,
        run: _Run,
        seat: int | None = None,
        id: str | None = None,
        seating: Seating | None = None,
        is_thrown: bool = False,
    ) -> Proposal:
        """The run, and then chance outcomes until somebody must decide or shake the dice."""
        state, seated = run.state, seating or self.seating
        while seated.is_full and not self._awaits_real_dice(state, seated):
            if not state.is_chance:
                # Nobody is sent a link for moves that cannot change the result.
                if not (seated.seats[state.seat].device and self.kind.is_settled(state)):
                    break
                run.play(str(self.kind.aids(state.view(state.seat), state.legal_moves()).forced))
                continue
            if not is_thrown and seated.seats[state.seat].bot is None and self.kind.awaits_throw(state):
                break
            is_thrown = False
            place = len(self.moves) + len(run.moves)
            is_scripted = place < len(self._script)
            run.play(self._script[place].move if is_scripted else state.sample_chance(self._chance_for(run)))
        return self._proposal(Entry(tuple(run.moves), seat, id, seating=seating), run)

    def _chance_for(self, run: _Run) -> Random:
        link = self.setup.by_link
        return linked.chance_at(link, self.setup, run.state, self.moves + run.moves) if link else self.chance

    def _proposal(self, entry: Entry, run: _Run) -> Proposal:
        seating = entry.seating or self.seating
        catches = self.catches.reseated(self.seats, seating.seats) if entry.seating else self.catches
        # A record's moves come in the first entry. A table with no salt is no room, but a replay.
        is_new = self.rev > 0 and bool(self.setup.salt)
        catches = catches.noting(self.kind.caught(run.state), seating.seats, is_new)
        throws = self.throws.reseated(seating.seats) if entry.seating else self.throws
        is_real = self._has_real_dice(seating)
        # A script's dice are no throws, and the engine's are never mixed with real ones.
        if run.thrown and is_new and self.setup.origin != "lesson" and is_real == self.setup.real_dice:
            throws = throws.noting(run.thrown, seating.seats)
        if self.rev == 0 and self.setup.by_link and self.setup.salt:
            catches, throws = linked.gathered(self.setup.by_link, self.setup, entry.moves, seating.seats)
        standing = Standing.of(seating, run.state, catches.hauls, self._awaits_real_dice(run.state, seating))
        is_final = run.is_final or (bool(run.thrown) and not is_real)
        return Proposal(entry, run.state, standing, catches, throws, run.told, is_final)


def _script_of(setup: RoomSetup) -> tuple[GuidedStep, ...]:
    guided = guided_game_on(setup.game.edition) if setup.origin == "lesson" else None
    return guided.steps if guided else ()
