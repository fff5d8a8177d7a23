"""`ulov replay`: check a record or a link, and show it."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from ulov import terminal
from ulov.cli.options import JsonOption
from ulov.core import files
from ulov.core.errors import RecordError
from ulov.core.record import MOST_BYTES, Record
from ulov.records import decode_record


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

    if ("://" in given or envelope_in(given)) and not os.path.exists(given):  # noqa: PTH110
        return GameLink.unseal(given).record
    data = files.read_bytes(Path(given), MOST_BYTES, RecordError)
    text = data.decode(json.detect_encoding(data), "replace")
    # A link that is too long for a message comes as a text file.
    is_link = not text.lstrip().startswith("{") and envelope_in(text)
    return GameLink.unseal(text).record if is_link else decode_record(data)
