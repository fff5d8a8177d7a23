"""Puzzles that she plays move by move on the whole table. Each request names its puzzle and brings the moves
so far, so nothing is kept between them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Annotated

from ulov.core.errors import IllegalMove, shown
from ulov.core.game import State
from ulov.core.shapes import Between
from ulov.service import access
from ulov.service.calls import Call
from ulov.service.refusals import Forbidden, NotFound, Problem, Refusal, problem_of
from ulov.service.rooms.room import Room
from ulov.service.work import Rank
from ulov.table.log import Player, Seat, Seating
from ulov.table.snapshot import Snapshot
from ulov.voyage import setting, showing
from ulov.voyage.grades import Grade
from ulov.voyage.levels import turn_levels
from ulov.voyage.setting import PastGame
from ulov.voyage.turns import Judgement, Turn, Way

MOST_MOVES = 100
"""Far above what any puzzle takes."""


@dataclass(frozen=True)
class HerGame:
    """A finished game, and the seat that was hers."""

    code: str
    seat: int
    tokens: Annotated[list[str], Between(0, access.MOST_TOKENS)]
    """One of them must be that seat's."""
    is_little: bool = False
    asked: Annotated[list[int], Between(0, 1000)] = field(default_factory=list)
    """The `number` of each puzzle that she has had from it."""


@dataclass(frozen=True)
class TurnName:
    level: str
    grade: Grade
    number: Annotated[int, Between(0, setting.SEEDS)]
    """The seed that it is made from, or the place of her move in her game."""


@dataclass(frozen=True)
class TurnSoFar:
    made: list[str]
    """Chance included."""
    table: Snapshot
    advice: list[str]
    """The best move, or walk, to make next."""
    judgement: Judgement | None
    """Once nothing is left to choose."""
    refusal: Problem | None = None


@dataclass(frozen=True)
class PosedTurn:
    name: TurnName
    room: str | None
    seat: int
    players: list[Player]
    """If it is from a game of her own: its code, her seat there, and all who played, beginning with her."""
    example: Way
    start: TurnSoFar


@dataclass(frozen=True)
class TurnMove:
    name: TurnName
    made: Annotated[list[str], Between(0, MOST_MOVES)]
    moves: Annotated[list[str], Between(1, MOST_MOVES)]
    """One decision, or the steps of a walk."""
    game: HerGame | None = None


async def play_turn(call: Call, request: TurnMove) -> TurnSoFar:
    """Make a move in a whole-table puzzle. One that it does not allow changes nothing, and is told why."""
    if request.name.level not in turn_levels():
        raise NotFound("no-such-level")
    past = await past_game(call, request.game) if request.game else None
    return await call.work(Rank.TURN, _play, request, past, call.own_chance())


async def past_game(call: Call, game: HerGame) -> PastGame:
    """An unfinished game gives no puzzles, as they would show her hand to whoever taps her face."""
    table = (await call.services.find(Room, game.code, call.request.address, game.tokens)).table
    if game.seat not in {access.find_seat(table, token) for token in game.tokens} - {None}:
        raise Forbidden("wrong-token")
    if not table.state.is_over or table.setup.origin != "new":
        raise Refusal("no-such-puzzle")
    return PastGame(table.record(), game.seat, game.is_little, game.asked)


def posed(name: TurnName, turn: Turn, room: str | None = None, past: PastGame | None = None) -> PosedTurn:
    seats = _seats(past)
    players = Seating(seats).players if past else []
    return PosedTurn(
        name, room, past.seat if past else 0, players, turn.example, _so_far(turn, [], turn.start, seats)
    )


def _play(request: TurnMove, past: PastGame | None, chance: Random) -> TurnSoFar:
    turn, seats, made = _turn(request.name, past), _seats(past), list(request.made)
    before = turn.start.copy()
    for move in made:
        _apply(turn, before, move)
    if turn.is_settling(before):
        raise IllegalMove("throw-first")
    state = before.copy()
    try:
        for move in request.moves:
            _decide(turn, state, move)
            made.append(move)
            while turn.is_settling(state):
                made.append(state.sample_chance(chance))
                state.apply(made[-1])
            if not turn.moves(state):
                break
    except IllegalMove as error:
        return replace(_so_far(turn, request.made, before, seats), refusal=problem_of(error))
    return _so_far(turn, made, state, seats)


def _apply(turn: Turn, state: State, move: str) -> None:
    if turn.is_settling(state):
        state.apply(move)
    else:
        _decide(turn, state, move)


def _decide(turn: Turn, state: State, move: str) -> None:
    """The rules say best what is wrong with a move, so they are asked first."""
    is_offered = move in turn.moves(state)
    state.apply(move)
    if not is_offered:
        raise IllegalMove("not-in-puzzle", move=shown(move))


def _turn(name: TurnName, past: PastGame | None) -> Turn:
    level, grade, number = name.level, name.grade, name.number
    turn = dict(setting.choices_in(level, past)).get(number) if past else setting.made(level, grade, number)
    if turn is None or not turn.plans:
        raise NotFound("no-such-puzzle")
    return turn


def _seats(past: PastGame | None) -> tuple[Seat, ...]:
    if past is None:
        return showing.STRANGERS
    seats = Seating.at_one_screen(past.record).seats
    return seats[past.seat :] + seats[: past.seat]


def _so_far(turn: Turn, made: list[str], state: State, seats: Sequence[Seat]) -> TurnSoFar:
    table, moves = showing.shown(turn.game, turn.start, made, seats), turn.moves(state)
    if not moves:
        return TurnSoFar(made, table, [], turn.judge(made) if made else None)
    aids = replace(turn.game.kind.aids(state.view(0), moves), forced=None, routine=None)
    return TurnSoFar(made, replace(table, moves=moves, aids=aids), turn.advice(made), None)
