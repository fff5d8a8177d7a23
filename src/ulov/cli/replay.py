"""`ulov replay`: check a record or a link, and show it."""

import os
from pathlib import Path
from typing import Annotated

import typer

from ulov import terminal
from ulov.cli.options import JsonOption
from ulov.core.record import Record
from ulov.records import read_record


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE|LINK", help="cli-help-record-or-link")],
    moves: Annotated[bool, typer.Option("--moves", help="cli-help-moves")] = False,
    as_json: JsonOption = False,
) -> None:
    record = _record_in(file)
    state = record.replay()

    from ulov.cli import results
    from ulov.terminal.parts import terminal_of

    if as_json:
        terminal.print_json(results.result_json(state))
        return
    console, game = terminal.console(), record.game
    results.show_edition(console, game.edition, bool(game.together))
    if moves:
        retold, drawing = game.start(), terminal_of(game.kind.name).knowing(game.edition)
        for number, move in enumerate(record.moves, 1):
            # Until the game is over, its hands stay secret from whoever reads the screen.
            for told in game.kind.tell(retold, move):
                event = (
                    told.secret if told.secret and (state.is_over or record.setup.open_hands) else told.public
                )
                if line := drawing.tell(event, record.names):
                    print(f"{number:>5}  {line}")
    results.show_result(console, record.game, state, record.names)


def _record_in(given: str) -> Record:
    from ulov.links.envelope import envelope_in
    from ulov.links.game import GameLink

    is_link = ("://" in given or envelope_in(given)) and not os.path.exists(given)  # noqa: PTH110
    return GameLink.unseal(given).record if is_link else read_record(Path(given))
