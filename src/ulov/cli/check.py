"""`ulov check`: is this edition playable?"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ulov.cli import terminal
from ulov.cli.options import JsonOption
from ulov.core.errors import EditionError
from ulov.core.game import FEWEST_PLAYERS, Edition
from ulov.games import KINDS, read_edition


def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="cli-help-edition-file")],
    as_json: JsonOption = False,
) -> None:
    edition = read_edition(Path(file))
    if as_json:
        terminal.print_json(edition.to_table())
        return

    from ulov.cli.results import show_edition

    console = terminal.console()
    show_edition(console, edition)
    console.print(terminal.say("cli-check-sound", most=_most_players(edition)), style="green")


def _most_players(edition: Edition) -> int:
    for players in range(KINDS[edition.game].most_players, FEWEST_PLAYERS, -1):
        with suppress(EditionError):
            edition.check_players(players)
            return players
    return FEWEST_PLAYERS
