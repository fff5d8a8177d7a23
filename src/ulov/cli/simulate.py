"""`ulov simulate`: bots against each other, on every core."""

import os
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict
from fractions import Fraction
from functools import partial
from typing import Annotated

import typer

import ulov
from ulov import terminal
from ulov.bots import arena, rival_in
from ulov.bots.child import CHILD, hire
from ulov.cli import bot_file
from ulov.cli.bot_file import BotFile, FileBot
from ulov.cli.options import EditionOption, GameArgument, HelpsOption, JsonOption, TogetherOption, helps_in
from ulov.coach.forecast import percent
from ulov.core.errors import UlovError
from ulov.core.setup import DIFFICULTIES, RIVALS
from ulov.core.shapes import one_of
from ulov.terminal import say

MOST_GAMES = 1_000_000
LARGEST_SEED = 2**64 - 1
MOST_JOBS = 256

_BAR = 20
_OURS = (*DIFFICULTIES, CHILD, *RIVALS)


def simulate(
    game: GameArgument,
    bots: Annotated[str, typer.Option(metavar="A,B,...", help="cli-help-simulate-bots")] = "medium,easy",
    games: Annotated[
        int, typer.Option(min=1, max=MOST_GAMES, metavar="N", help="cli-help-simulate-games")
    ] = 200,
    seed: Annotated[
        int, typer.Option(min=0, max=LARGEST_SEED, metavar="N", help="cli-help-simulate-seed")
    ] = 0,
    edition: EditionOption = "classic",
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MOST_JOBS, metavar="N", help="cli-help-simulate-jobs")
    ] = None,
    as_json: JsonOption = False,
    helps: HelpsOption = None,
    together: TogetherOption = None,
) -> None:
    from rich.progress import track

    from ulov.cli.results import show_house_rules

    line_up = [name for entry in bot_file.entries_in(bots) for name in _bots_in(entry)]
    files = {name: BotFile.read(name) for name in line_up if bot_file.is_bot_file(name)}
    table = ulov.load(game, len(line_up), edition, helps_in(helps), together)
    for difficulty in line_up:
        rival_in(table.kind.name, difficulty)
    play = partial(arena.play, table, line_up, seed, hire=partial(_hire, files))
    errors = terminal.console(stderr=True)
    results = track(
        _play(play, games, min(games, jobs or _cores())),
        description=say("cli-simulate-playing"),
        total=games,
        console=errors,
        transient=True,
        disable=not errors.is_terminal,
    )
    report = arena.summarise(results)
    if as_json:
        heading = {"game": table.edition.game, "edition": table.edition.name, "bots": line_up, "seed": seed}
        heading |= table.options_json()
        terminal.print_json(heading | {"wins": [wins.share for wins in report.by_bot]} | asdict(report))
    else:
        terminal.console().print(
            say("cli-simulate-title", name=table.edition.name, games=games, seed=str(seed))
        )
        show_house_rules(terminal.console(), table, line_up)
        _show(report, line_up)


def _bots_in(entry: str) -> list[str]:
    """Spaces part bots too, unless they are in a file's path."""
    words = entry.split()
    is_list = all(word.lower() in _OURS or bot_file.exists(word) for word in words)
    if bot_file.exists(entry) or (bot_file.is_bot_file(entry) and not is_list):
        return [entry.strip()]
    return [
        word if bot_file.is_bot_file(word) else one_of("--bots", word, (*_OURS, "FILE.py")) for word in words
    ]


def _hire(files: Mapping[str, BotFile], name: str, seed: int) -> arena.Chooser:
    return FileBot(files[name], seed) if name in files else hire(name, seed)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play(play: Callable[[int], arena.GameResult], games: int, jobs: int) -> Iterator[arena.GameResult]:
    """In order, so that a seed also gives the same first fault of a bot's file."""
    if jobs == 1:
        yield from map(play, range(games))
        return

    import multiprocessing

    size, others = max(1, min(8, games // (25 * jobs))), set(multiprocessing.active_children())
    batches = [range(start, min(start + size, games)) for start in range(0, games, size)]
    # Ctrl-C reaches the workers too. They leave it to this process, which ends them on its way out.
    pool = multiprocessing.get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    with pool:
        workers = set(multiprocessing.active_children()) - others
        played = pool.imap(partial(_play_batch, play), batches)
        while True:
            try:
                yield from played.next(timeout=0.5)
            except StopIteration:
                return
            except multiprocessing.TimeoutError:
                if not all(worker.is_alive() for worker in workers):  # A pool would wait for it for ever.
                    raise UlovError("worker-died") from None


def _play_batch(play: Callable[[int], arena.GameResult], numbers: range) -> list[arena.GameResult]:
    return list(map(play, numbers))


def _show(report: arena.Report, line_up: Sequence[str]) -> None:
    from rich import box
    from rich.table import Table

    def wins_table(first_column: str, *more: str) -> Table:
        table = Table(first_column, box=box.SIMPLE_HEAD, pad_edge=False)
        table.add_column(say("cli-simulate-wins"), justify="right", style="bold")
        table.add_column(style="cyan", min_width=_BAR)
        for heading in (say("cli-simulate-interval"), *more):
            table.add_column(heading, justify="right")
        return table

    by_bot = wins_table(say("cli-simulate-bot"), say("cli-simulate-score"))
    by_bot.columns[0].overflow = "fold"  # Two long paths may differ only at their ends.
    for difficulty, wins, score in zip(line_up, report.by_bot, report.scores, strict=True):
        by_bot.add_row(difficulty, *_cells(wins), say("cli-simulate-mean", value=round(score, 1)))
    by_seat = wins_table(say("cli-simulate-seat"))
    for seat, wins in enumerate(report.by_seat, 1):
        by_seat.add_row(str(seat), *_cells(wins))
    turns, decisions = report.turns, report.decisions
    terminal.console().print(
        by_bot,
        by_seat,
        say("cli-simulate-turns", mean=round(turns.mean), least=turns.least, most=turns.most),
        say("cli-simulate-decisions", mean=round(decisions.mean), least=decisions.least, most=decisions.most),
        sep="\n",
    )


def _cells(wins: arena.Wins) -> tuple[str, str, str]:
    share, low, high = (percent(Fraction(value)) for value in (wins.share, wins.low, wins.high))
    return share, terminal.glyph("█", "#") * round(wins.share * _BAR), f"{low} – {high}"
