"""`ulov play`: a game in the terminal, new or from where its record stopped."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ulov import terminal
from ulov.bots import rival_in
from ulov.cli import bot_file, saving
from ulov.cli.bot_file import BotFile
from ulov.cli.options import HelpsOption, JsonOption, TogetherOption, helps_in
from ulov.core.errors import UlovError
from ulov.core.record import LONGEST_NAME, PlayerName, Record
from ulov.core.setup import COLOURS, DIFFICULTIES, RIVALS, UNDERSTUDY, SeatSetup, Setup
from ulov.core.shapes import read_typed
from ulov.core.tidy import tidy_words
from ulov.records import read_record
from ulov.registry import KINDS, load
from ulov.terminal import say


def play(
    game: Annotated[str, typer.Argument(metavar="GAME|FILE", help="cli-help-game-or-record")],
    players: Annotated[
        str | None, typer.Option("--players", "-p", metavar="A,B,…", help="cli-help-players")
    ] = None,
    bot: Annotated[list[str] | None, typer.Option(metavar="FILE", help="cli-help-play-bot")] = None,
    edition: Annotated[
        str | None, typer.Option("--edition", "-e", metavar="NAME|FILE", help="cli-help-edition")
    ] = None,
    save: Annotated[str | None, typer.Option(metavar="FILE", help="cli-help-save")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="cli-help-seed")] = None,
    fast: Annotated[bool, typer.Option("--fast", help="cli-help-fast")] = False,
    as_json: JsonOption = False,
    helps: HelpsOption = None,
    together: TogetherOption = None,
    open_hands: Annotated[bool, typer.Option("--open-hands", help="cli-help-open-hands")] = False,
    real_dice: Annotated[bool, typer.Option("--real-dice", help="cli-help-real-dice")] = False,
) -> None:
    from ulov.cli.results import result_json
    from ulov.cli.sitting import Sitting

    path = saving.new_file(save) if save is not None else None
    if tidy_words(game) not in KINDS and ("." in game or os.path.lexists(game)):
        if any(option is not None for option in (players, edition, helps, together)):
            raise UlovError("record-settles-all")
        record = read_record(Path(game))
        record.replay()
        path, files = path or Path(game), _files_for(record, bot or [])
    else:
        if bot:
            raise UlovError("bots-not-as-seats", count=0)
        record, files = _new_record(game, players or ",easy", edition or "classic", helps, together)
        path = path or saving.fresh_record_path(record.game.kind.name)

    # With --json the game is played on standard error, and standard output holds the result alone.
    console = terminal.console(stderr=as_json)
    if open_hands:
        record = replace(record, setup=replace(record.setup, open_hands=True))
    if real_dice:
        record = replace(record, setup=replace(record.setup, real_dice=True))
    for seat in record.seats:
        rival_in(record.game.kind.name, seat.bot)
    sitting = Sitting(record, files, path, console, seed, is_paced=console.is_terminal and not fast)
    sitting.play()
    if as_json:
        terminal.print_json({**result_json(sitting.state), "record": str(sitting.path)})


def _files_for(record: Record, typed: list[str]) -> dict[int, BotFile]:
    """A record says which seats files played. Only the command line says which files."""
    seats = [number for number, seat in enumerate(record.seats) if seat.program]
    if typed and len(typed) != len(seats):
        raise UlovError("bots-not-as-seats", count=len(seats))
    return dict(zip(seats, map(BotFile.read, typed), strict=False))


def _new_record(
    game: str, players: str, edition: str, helps: str | None, together: int | None
) -> tuple[Record, dict[int, BotFile]]:
    entries = bot_file.entries_in(players)
    if players.strip() in tuple("123456789" if together else "23456789"):
        entries = [""] * int(players)
    loaded = load(game, len(entries), edition, helps_in(helps), together)
    files = {seat: BotFile.read(entry) for seat, entry in enumerate(entries) if bot_file.is_bot_file(entry)}
    seats = tuple(_seat(number, entry, files.get(number)) for number, entry in enumerate(entries))
    return Record(Setup(loaded), seats, ()), files


def _seat(number: int, entry: str, file: BotFile | None) -> SeatSetup:
    colour, robot = COLOURS[number], partial(say, "cli-robot", number=number + 1)
    if file:
        name = robot(level=file.name(LONGEST_NAME - len(robot(level=""))))
        return SeatSetup(colour, name, UNDERSTUDY, program=True)
    if bot := next((bot for bot in DIFFICULTIES + RIVALS if bot == tidy_words(entry)), None):
        return SeatSetup(colour, robot(level=bot), bot)
    if not entry.strip():
        return SeatSetup(colour, say("cli-player", number=number + 1))
    return SeatSetup(colour, read_typed(PlayerName, entry, UlovError, "--players"))
