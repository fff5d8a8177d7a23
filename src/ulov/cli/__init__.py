"""The `ulov` command. Each subcommand is a module, which imports anything slow inside its function."""

import os
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

import ulov
from ulov import terminal
from ulov.cli import check, join, keeping, link, odds, play, print_kit, replay, serve, simulate, site, usage
from ulov.cli.bot_file import BotError
from ulov.core.errors import UlovError

app = typer.Typer(cls=usage.Group, add_completion=True, context_settings={"help_option_names": usage.HELP})

app.command("serve", cls=usage.Command, help="serve-help")(serve.serve)
app.command("play", cls=usage.Command, help="cli-help-play")(play.play)
app.command("replay", cls=usage.Command, help="cli-help-replay")(replay.replay)
app.command("link", cls=usage.Command, help="cli-help-link")(link.link)
app.command("check", cls=usage.Command, help="cli-help-check")(check.check)
app.command("odds", cls=usage.Command, help="cli-help-odds")(odds.odds)
app.command("simulate", cls=usage.Command, help="cli-help-simulate")(simulate.simulate)
app.command("join", cls=usage.Command, help="cli-help-join")(join.join)
app.command("site", cls=usage.Command, help="site-help")(site.site)
app.command("print", cls=usage.Command, help="cli-help-print")(print_kit.print_kit)
app.command("backup", cls=usage.Command, help="serve-help-backup")(keeping.backup)
app.command("rescue", cls=usage.Command, help="serve-help-rescue")(keeping.rescue)

_OWN_OPTIONS = (*usage.HELP, "--version", "--install-completion", "--show-completion")


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"ulov {ulov.__version__}")
        raise typer.Exit


@app.callback(help="cli-help-ulov")
def _ulov(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="cli-help-version")
    ] = False,
) -> None:
    pass


def main() -> NoReturn:
    terminal.prepare_streams()
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and give its exit status. Only a bot's file ever gets a traceback: its own."""
    try:
        status = _dispatch(list(arguments))
        sys.stdout.flush()
    except UlovError as error:
        if isinstance(error, BotError):
            print(error.trace, end="", file=sys.stderr)
        terminal.complain(error)
        return 2 if isinstance(error, usage.UsageError) else 1
    except typer.TyperException:
        terminal.complain(UlovError("bad-command-line", command="ulov"))
        return 2
    except (KeyboardInterrupt, typer.Abort):
        return 130
    except BrokenPipeError:
        terminal.abandon_output()
        return 1
    except OSError as error:
        terminal.complain(UlovError("system-refused", cause=str(error)))
        terminal.abandon_output()
        return 1
    return status


def _dispatch(arguments: list[str]) -> int:
    terminal.set_language(None)
    terminal.set_language(usage.take_language(arguments))
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:2], "--help"]
    elif not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        arguments.insert(0, "serve")
    command = typer.main.get_command(app)
    if "_ULOV_COMPLETE" in os.environ:
        usage.word_help(command)
    status = command.main(arguments, prog_name="ulov", standalone_mode=False)
    return status if isinstance(status, int) else 0
