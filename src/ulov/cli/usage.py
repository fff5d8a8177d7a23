"""Help and complaints about a command line, in the user's language.

Every `help=` of a command or an option is a text's id. It is worded only when it is shown.
"""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

from ulov import terminal
from ulov.core.errors import UlovError, shown
from ulov.terminal import say
from ulov.wording import LANGUAGES

HELP = ["--help", "-h"]

_TYPERS_OWN = {
    "help": "cli-help-help",
    "install_completion": "cli-help-install-completion",
    "show_completion": "cli-help-show-completion",
}


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _show_help(self, ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ctx.allow_extra_args = True
        if extra := _parse(super().parse_args, ctx, args):
            raise UlovError("extra-argument", value=shown(extra[0]), command=ctx.command_path)
        return []


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _show_help(self, ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return _parse(super().parse_args, ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name = args[0].strip().lower()
        if name not in self.commands and not ctx.resilient_parsing:
            near = get_close_matches(name, self.commands, n=1) or self.commands
            raise UlovError("unknown-command", value=shown(args[0]), allowed=", ".join(near))
        return super().resolve_command(ctx, [name, *args[1:]])


class UsageError(UlovError):
    """A command line that cannot be read. It ends the program with another status than a refusal does."""


def take_language(arguments: list[str]) -> str | None:
    """Remove `--lang` from wherever it stands: it must be known before any other fault can be worded."""
    asked = None
    at = 0
    while at < len(arguments) and arguments[at] != "--":
        option, equals, value = arguments[at].partition("=")
        if option != "--lang":
            at += 1
            continue
        del arguments[at]
        if not equals and at == len(arguments):
            raise UlovError("option-needs-value", option=option)
        asked = value if equals else arguments.pop(at)
    return asked


def _parse(parse: Callable[[Any, list[str]], list[str]], context: Any, words: list[str]) -> list[str]:
    """Typer complains in English, so its faults are worded anew."""
    try:
        return parse(context, words)
    except typer.BadParameter as fault:
        raise _bad_value(fault.param, context.command_path) from None
    except typer.TyperException as fault:
        option = shown(getattr(fault, "option_name", ""))
        if hasattr(fault, "possibilities"):
            raise UsageError("unknown-option", option=option, command=context.command_path) from None
        if any(option in each.opts and not each.is_flag for each in context.command.params):
            raise UsageError("option-needs-value", option=option) from None
        raise UsageError("bad-command-line", command=context.command_path) from None


def _bad_value(parameter: Any, command: str) -> UsageError:
    if isinstance(parameter, TyperArgument):  # Every argument is a text, so it can only be missing.
        return UsageError("missing-argument", name=_name(parameter), command=command)
    least, most = getattr(parameter, "min", None), getattr(parameter, "max", None)
    if least is not None and most is not None:
        return UsageError("option-out-of-range", option=_name(parameter), least=least, most=most)
    return UsageError("bad-option-value", option=_name(parameter), command=command)


def word_help(command: Any) -> None:
    """Word every help text in place, for a shell that shows them beside its completions."""
    for part in (command, *command.params):
        part.help = _help_of(part)
    for inner in getattr(command, "commands", {}).values():
        word_help(inner)


def _help_of(part: Any) -> str:
    text = _TYPERS_OWN.get(part.name, part.help) or ""
    return say(text) if text in terminal.words() else text


def _name(parameter: Any) -> str:
    if isinstance(parameter, TyperArgument):
        return parameter.metavar or str(parameter.name).upper()
    return str(max(parameter.opts, key=len))


def _option_row(option: Any) -> tuple[str, str]:
    names = ", ".join(sorted([*option.opts, *option.secondary_opts], key=len))
    if option.is_flag:
        return names, _help_of(option)
    has_default = isinstance(option.default, str | int | float) and option.show_default
    default = f" {say('cli-usage-default', value=str(option.default))}" if has_default else ""
    return f"{names} {option.metavar or option.name.upper()}", _help_of(option) + default


def _show_help(command: Any, context: Any) -> None:
    from rich.padding import Padding
    from rich.table import Table
    from rich.text import Text

    parameters = [parameter for parameter in command.get_params(context) if not parameter.hidden]
    arguments = [(_name(each), _help_of(each)) for each in parameters if isinstance(each, TyperArgument)]
    options = [_option_row(each) for each in parameters if not isinstance(each, TyperArgument)]
    options.insert(-1, (f"--lang {'|'.join(LANGUAGES)}", say("cli-help-lang")))
    commands = [
        (name, re.split(r"(?<=\.)\s", _help_of(inner))[0])
        for name, inner in getattr(command, "commands", {}).items()
    ]
    pieces = ["[COMMAND]"] if commands else [name for name, _ in arguments]

    console = terminal.console()
    console.print(Text(" ".join([context.command_path, *pieces, "[OPTIONS]"]), "bold"))
    console.print(Padding(_help_of(command), (1, 0, 0, 0), expand=False))
    for heading, rows in (
        ("cli-usage-commands", commands),
        ("cli-usage-arguments", arguments),
        ("cli-usage-options", options),
    ):
        if rows:
            table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
            table.add_column(style="cyan", no_wrap=True)
            for row in rows:
                table.add_row(*row)
            console.print(Text(f"\n{say(heading)}", "bold"), table)
