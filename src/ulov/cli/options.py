"""The arguments and options that several commands share, and checks that word their own refusals."""

from collections.abc import Sequence
from typing import Annotated, Any

import typer

from ulov.core.errors import UlovError
from ulov.core.fields import Fields, Word

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="cli-help-game")]
EditionOption = Annotated[str, typer.Option("--edition", "-e", metavar="NAME|FILE", help="cli-help-edition")]
JsonOption = Annotated[bool, typer.Option("--json", help="cli-help-json")]
HelpsOption = Annotated[str | None, typer.Option("--helps", metavar="0,2,…", help="cli-help-helps")]
TogetherOption = Annotated[int | None, typer.Option("--together", metavar="1|2|3", help="cli-help-together")]


def levels_in(typed: str | None) -> list[Any] | None:
    """What is no number is passed on as it is, for `ulov.load` to refuse."""
    words = None if typed is None else typed.replace(",", " ").split()
    return words and [int(word) if word.isdecimal() and len(word) < 9 else word for word in words]


def one_of(option: str, value: str, allowed: Sequence[Word]) -> Word:
    """The allowed word that was meant, in any letter case."""
    return Fields({}, UlovError).checked_word(option, value, allowed)
