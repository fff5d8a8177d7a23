"""What a game offers to be played in a terminal, and what the games have in common there."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from rich.console import RenderableType
from rich.text import Text

from ulov import terminal
from ulov.core.game import Aids, Edition
from ulov.core.tidy import tidy_words
from ulov.palette import PALETTE, SEATS
from ulov.registry import KINDS
from ulov.wording import LANGUAGES, wording

F = TypeVar("F")

SEAT_COLOURS = tuple(PALETTE[f"seat-{name}"] for name in SEATS)


@dataclass(frozen=True)
class Decision:
    """What is open to the person at the keyboard."""

    moves: Sequence[str]
    aids: Aids


@dataclass(frozen=True)
class Prompt:
    lines: list[RenderableType]
    menu: dict[str, str] = field(default_factory=dict)
    """Short answers, each with the move that it stands for."""


@dataclass(frozen=True)
class GameTerminal(Generic[F]):
    """`F` is the facts of the game's view. A `Sequence[str]` is the players' names."""

    describe: Callable[[Any], list[str]]
    """An edition, in a few lines."""
    picture: Callable[[F, Sequence[str], int, Decision | None], RenderableType]
    """The table, in so many columns."""
    prompt: Callable[[F, Decision], Prompt]
    understand: Callable[[str, F, Decision], list[str]]
    """The moves that a typed line probably meant. They may be illegal: the engine then says why."""
    tell: Callable[[Any, Sequence[str]], str | None]
    """One of the game's happenings."""
    ending: Callable[[F], str | None]
    """Why the game ended, or how it was decided, where that may surprise."""
    goal: Callable[[Any], str] | None = None
    """What ends a game of an edition. It is not said of a team, which has a goal of its own."""
    hand: Callable[[str, Mapping[str, int]], RenderableType] | None = None
    """Somebody's cards, after a label."""
    for_edition: "Callable[[Any], GameTerminal[F]] | None" = None
    """For a game whose editions give things names of their own, which `tell` and `hand` must know."""

    def knowing(self, edition: Edition) -> "GameTerminal[F]":
        return self.for_edition(edition) if self.for_edition else self


def terminal_of(game: str) -> GameTerminal[Any]:
    found: GameTerminal[Any] = KINDS[game].part("terminal")
    return found


def player(seat: int, names: Sequence[str], on_turn: int | None) -> Text:
    pointer = (terminal.glyph("▶", ">") if seat == on_turn else " ") + " "
    return Text.assemble(pointer, (f"{seat + 1} {names[seat]}", f"bold {SEAT_COLOURS[seat]}"))


def spellings(text_id: str) -> set[str]:
    """The words that a text lists, in every language: a family may type in any of its own.

    A keyboard may lack a language's accents, so `zolta` will do for `żółta`.
    """
    words = {tidy_words(word) for language in LANGUAGES for word in wording(language)(text_id).split(",")}
    return words | {"".join(map(_unaccented, word)) for word in words}


def _unaccented(letter: str) -> str:
    named = re.match(r"LATIN SMALL LETTER (\w) WITH ", unicodedata.name(letter, ""))
    return named[1].lower() if named else letter
