"""What a game's drawing module must offer, and what the modules have in common."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from rich.console import RenderableType
from rich.text import Text

from ulov.cli import terminal
from ulov.core.game import Aids
from ulov.wording import LANGUAGES, wording

SEAT_COLOURS = ("#F0544F", "#19B5A5", "#8E6BE8", "#FF9838", "#6DBE3A", "#E0559F")


@dataclass(frozen=True)
class Decision:
    """What is open to the person at the keyboard."""

    moves: Sequence[str]
    aids: Aids


@dataclass(frozen=True)
class Question:
    lines: list[RenderableType]
    menu: dict[str, str] = field(default_factory=dict)
    """Short answers, each with the move that it stands for."""


class Drawing(Protocol):
    """`facts` are those of the game's view, and `event` is one of its happenings."""

    def describe(self, edition: Any) -> list[str]: ...

    def picture(
        self, facts: Any, names: Sequence[str], width: int, decision: Decision | None
    ) -> RenderableType: ...

    def question(self, facts: Any, decision: Decision) -> Question: ...

    def understand(self, typed: str, facts: Any, decision: Decision) -> list[str]:
        """The moves that were probably meant. They may be illegal: the engine then says why."""

    def tell(self, event: Any, names: Sequence[str]) -> str | None: ...

    def ending(self, facts: Any) -> str | None:
        """Why the game ended, or how it was decided, where that may surprise."""


def player(seat: int, names: Sequence[str], on_turn: int | None) -> Text:
    pointer = (glyph("▶", ">") if seat == on_turn else " ") + " "
    return Text.assemble(pointer, (f"{seat + 1} {names[seat]}", f"bold {SEAT_COLOURS[seat]}"))


def glyph(fine: str, plain: str) -> str:
    return fine if terminal.can_show(fine) else plain


def spellings(text_id: str) -> set[str]:
    """The words that a text lists, in every language: a family may type in any of its own."""
    return {word.strip() for language in LANGUAGES for word in wording(language)(text_id).split(",")}
