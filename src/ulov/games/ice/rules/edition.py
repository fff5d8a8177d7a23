"""An edition of Ice Fishing: its board, fish, dice and weather, checked against the limits."""

import re
from dataclasses import dataclass
from string import ascii_letters, ascii_uppercase
from typing import Any, ClassVar

from ulov.core.errors import EditionError, shown
from ulov.core.fields import LONGEST_EDITION_NAME, Fields, Limits, tidy_words
from ulov.games.ice.rules.board import LONGEST_SIDE, NO_HOLE, Board, board_of

KEYS = {
    "turn_limit": (),
    "board": (),
    "fish": ("small", "big", "big_points", "goal"),
    "dice": ("white", "blue"),
    "supply": ("drops", "crystals"),
}

LIMITS = Limits(
    numbers={
        "turn_limit": (1, 10_000),
        "side": (1, LONGEST_SIDE),
        "small": (0, 200),
        "big": (0, 50),
        "big_points": (1, 10),
        "goal": (1, 1000),
        "white": (1, 9),
        "blue": (0, 9),
        "drops": (0, 100),
        "crystals": (0, 100),
    },
    words={
        "floes": tuple(ascii_uppercase),
        "white": ("walk", "hack", "fish", "any"),
        "blue": ("", "drop", "crystal"),
    },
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

    def check_players(self, players: int) -> None:
        if len(self.board.floes) < players:
            raise EditionError("too-few-floes", key="board", count=len(self.board.floes), players=players)

    def to_table(self) -> dict[str, Any]:
        return {
            "format": 1,
            "game": self.game,
            "name": self.name,
            "turn_limit": self.turn_limit,
            "board": self.board.to_text(),
            "fish": {"small": self.small, "big": self.big, "big_points": self.big_points, "goal": self.goal},
            "dice": {"white": list(map(str, self.white)), "blue": list(map(str, self.blue))},
            "supply": {"drops": self.drops, "crystals": self.crystals},
        }


def parse_edition(fields: Fields) -> IceEdition:
    fish, dice, supply = fields.table("fish"), fields.table("dice"), fields.table("supply")
    limits = LIMITS.numbers
    edition = IceEdition(
        name=fields.name("name", LONGEST_EDITION_NAME),
        turn_limit=fields.number("turn_limit", *limits["turn_limit"]),
        board=_parse_board(fields),
        small=fish.number("small", *limits["small"]),
        big=fish.number("big", *limits["big"]),
        big_points=fish.number("big_points", *limits["big_points"]),
        goal=fish.number("goal", *limits["goal"]),
        white=_parse_die(dice, "white", "bad-white-face"),
        blue=_parse_die(dice, "blue", "bad-blue-face"),
        drops=supply.number("drops", *limits["drops"]),
        crystals=supply.number("crystals", *limits["crystals"]),
    )
    if edition.small + edition.big == 0:
        raise fish.complaint("no-fish", "small")
    return edition


def _parse_board(fields: Fields) -> Board:
    rows = [places for line in fields.text("board").splitlines() if (places := line.split())]
    if len(rows) > LONGEST_SIDE or any(len(places) > LONGEST_SIDE for places in rows):
        raise fields.complaint("board-too-big", "board", most=LONGEST_SIDE)
    for number, places in enumerate(rows, 1):
        for place in places:
            if place not in _PLACES:
                raise fields.complaint("bad-board-letter", "board", row=number, value=shown(place))
    board = board_of(tuple("".join(places).upper() for places in rows))
    for floe in board.floes:
        if not board.hangs_together(floe):
            raise fields.complaint("floe-in-pieces", "board", floe=floe)
    return board


def _parse_die(dice: Fields, key: str, code: str) -> tuple[Face, ...]:
    symbols, (least, most) = "|".join(LIMITS.words[key]), LIMITS.numbers[key]
    pattern = re.compile(f"({symbols}) ?([{least}-{most}])")
    faces = []
    for number, value in enumerate(dice.items(key, 6, 6), 1):
        # A blue face with dots alone is easily typed without its quotes.
        match = pattern.fullmatch(tidy_words(value) if isinstance(value, str) else shown(value))
        if match is None:
            raise dice.complaint(code, key, number=number, value=shown(value))
        faces.append(Face(match[1] or None, int(match[2])))
    return tuple(faces)
