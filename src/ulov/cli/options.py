"""The arguments and options that several commands share, and checks that word their own refusals."""

from collections.abc import Sequence
from typing import Annotated

import typer

from ulov.core.errors import UlovError
from ulov.core.fields import Fields, Word

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="cli-help-game")]
EditionOption = Annotated[str, typer.Option("--edition", "-e", metavar="NAME|FILE", help="cli-help-edition")]
JsonOption = Annotated[bool, typer.Option("--json", help="cli-help-json")]


def one_of(option: str, value: str, allowed: Sequence[Word]) -> Word:
    """The allowed word that was meant, in any letter case."""
    return Fields({}, UlovError).checked_word(option, value, allowed)
