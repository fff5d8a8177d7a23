"""`ulov join`: a bot's file takes an open seat at a table on a server."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import current_thread, main_thread
from typing import Annotated

import typer

from ulov.cli.bot_file import BotFile, FileBot
from ulov.core.errors import UlovError
from ulov.core.record import PlayerName
from ulov.core.shapes import read_typed


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="cli-help-join-link")],
    bot: Annotated[str | None, typer.Option(metavar="FILE", help="cli-help-join-bot")] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="cli-help-join-name")] = None,
) -> None:
    from ulov.cli.remote import read_invitation
    from ulov.cli.usage import UsageError
    from ulov.cli.visit import Visit

    if bot is None:
        raise UsageError("missing-argument", name="--bot", command="ulov join")
    site, code = read_invitation(link)
    file = BotFile.read(bot)
    name = file.name() if name is None else read_typed(PlayerName, name, UlovError, "--name")
    visit = Visit(site, code, FileBot(file))
    with _ending_as_by_ctrl_c():
        visit.play(name)


@contextmanager
def _ending_as_by_ctrl_c() -> Iterator[None]:
    """A program that is told to end frees its seat too."""
    with ExitStack() as restoring:
        if current_thread() is main_thread():
            before = signal.signal(signal.SIGTERM, signal.default_int_handler)
            restoring.callback(signal.signal, signal.SIGTERM, before)
        yield
