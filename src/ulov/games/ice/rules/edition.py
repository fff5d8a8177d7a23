"""An edition of Ice Fishing: its board, fish, dice and weather, checked against the limits."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_letters, ascii_uppercase
from typing import Annotated, Any, ClassVar, Literal, TypedDict

from ulov.core.errors import EditionError, shown
from ulov.core.game import FEWEST_PLAYERS, EditionLimits, EditionTable
from ulov.core.rulings import Rulings, readings_of, unlike_ours
from ulov.core.shapes import BadValue, Between, Reader
from ulov.core.tidy import tidy_words
from ulov.games.ice.rules.board import LONGEST_SIDE, NO_HOLE, Board, board_of


class _RulingsTable(TypedDict, total=False):
    """I19 to I22."""

    weather: Literal["after", "before"]
    weather_choice: Literal["must", "may"]
    jump: Literal["holes", "one"]
    walk: Literal["some", "all"]


LIMITS = EditionLimits(
    numbers={
        "turn_limit": Between(1, 10_000),
        "side": Between(1, LONGEST_SIDE),
        "small": Between(0, 200),
        "big": Between(0, 50),
        "big_points": Between(1, 10),
        "goal": Between(1, 1000),
        "white": Between(1, 9),
        "blue": Between(0, 9),
        "drops": Between(0, 100),
        "crystals": Between(0, 100),
    },
    words={
        "floes": tuple(ascii_uppercase),
        "white": ("walk", "hack", "fish", "any"),
        "blue": ("", "drop", "crystal"),
    },
    rulings=readings_of(_RulingsTable),
)

_PLACES = frozenset(ascii_letters + NO_HOLE)


@dataclass(frozen=True)
class Face:
    symbol: str | None
    dots: int

    def __str__(self) -> str:
        return f"{self.symbol} {self.dots}" if self.symbol else str(self.dots)


@dataclass(frozen=True)
class IceEdition:
    game: ClassVar[str] = "ice"

    name: str
    turn_limit: int
    board: Board
    small: int
    big: int
    big_points: int
    goal: int
    white: tuple[Face, ...]
    blue: tuple[Face, ...]
    drops: int
    crystals: int
    rulings: Rulings = ()

    @cached_property
    def is_weather_first(self) -> bool:
        """I19."""
        return ("weather", "before") in self.rulings

    @cached_property
    def may_leave_weather(self) -> bool:
        """I20."""
        return ("weather_choice", "may") in self.rulings

    @cached_property
    def has_cheap_jumps(self) -> bool:
        """I21."""
        return ("jump", "one") in self.rulings

    @cached_property
    def must_walk_all(self) -> bool:
        """I22."""
        return ("walk", "all") in self.rulings

    def check_players(self, players: int) -> None:
        _check_floes(self.board, players, key="board")

    def to_table(self) -> dict[str, Any]:
        return {
            "format": 2 if self.rulings else 1,
            "game": self.game,
            "name": self.name,
            "turn_limit": self.turn_limit,
            "board": self.board.to_text(),
            "fish": {"small": self.small, "big": self.big, "big_points": self.big_points, "goal": self.goal},
            "dice": {"white": list(map(str, self.white)), "blue": list(map(str, self.blue))},
            "supply": {"drops": self.drops, "crystals": self.crystals},
            **({"rulings": dict(self.rulings)} if self.rulings else {}),
        }


def _check_floes(board: Board, players: int, key: str = "") -> None:
    if len(board.floes) < players:
        raise EditionError("too-few-floes", key=key, count=len(board.floes), players=players)


def _parse_board(text: str) -> Board:
    rows = [places for line in text.splitlines() if (places := line.split())]
    if len(rows) > LONGEST_SIDE or any(len(places) > LONGEST_SIDE for places in rows):
        raise BadValue("board-too-big", most=LONGEST_SIDE)
    for number, places in enumerate(rows, 1):
        for place in places:
            if place not in _PLACES:
                raise BadValue("bad-board-letter", row=number, value=shown(place))
    board = board_of(tuple("".join(places).upper() for places in rows))
    for floe in board.floes:
        if not board.hangs_together(floe):
            raise BadValue("floe-in-pieces", floe=floe)
    _check_floes(board, FEWEST_PLAYERS)
    return board


def _die(colour: str, code: str) -> Reader:
    symbols, (least, most) = "|".join(LIMITS.words[colour]), LIMITS.numbers[colour]
    pattern = re.compile(f"({symbols}) ?([{least}-{most}])")

    def read(values: Annotated[list[Any], Between(6, 6)]) -> tuple[Face, ...]:
        faces = []
        for number, value in enumerate(values, 1):
            # A blue face with dots alone is easily typed without its quotes.
            match = pattern.fullmatch(tidy_words(value) if isinstance(value, str) else shown(value))
            if match is None:
                raise BadValue(code, number=number, value=shown(value))
            faces.append(Face(match[1] or None, int(match[2])))
        return tuple(faces)

    return read


@dataclass(frozen=True)
class _FishTable:
    small: Annotated[int, LIMITS.numbers["small"]]
    big: Annotated[int, LIMITS.numbers["big"]]
    big_points: Annotated[int, LIMITS.numbers["big_points"]]
    goal: Annotated[int, LIMITS.numbers["goal"]]

    def __post_init__(self) -> None:
        if self.small + self.big == 0:
            raise BadValue("no-fish", key="small")


@dataclass(frozen=True)
class _DiceTable:
    white: Annotated[tuple[Face, ...], _die("white", "bad-white-face")]
    blue: Annotated[tuple[Face, ...], _die("blue", "bad-blue-face")]


@dataclass(frozen=True)
class _SupplyTable:
    drops: Annotated[int, LIMITS.numbers["drops"]]
    crystals: Annotated[int, LIMITS.numbers["crystals"]]


@dataclass(frozen=True)
class IceTable(EditionTable):
    turn_limit: Annotated[int, LIMITS.numbers["turn_limit"]]
    board: Annotated[Board, _parse_board]
    fish: _FishTable
    dice: _DiceTable
    supply: _SupplyTable
    rulings: _RulingsTable = field(default_factory=_RulingsTable)

    def edition(self) -> IceEdition:
        inner = vars(self.fish) | vars(self.dice) | vars(self.supply)
        rulings = unlike_ours(self.rulings, LIMITS.rulings)
        return IceEdition(self.name, self.turn_limit, self.board, **inner, rulings=rulings)
