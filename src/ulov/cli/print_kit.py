"""`ulov print`: a game to cut out, as a PDF."""

from pathlib import Path
from typing import Annotated

import typer

from ulov import terminal
from ulov.cli import saving
from ulov.cli.options import EditionOption, GameArgument, JsonOption
from ulov.core.errors import UlovError, shown
from ulov.core.shapes import one_of
from ulov.core.tidy import tidy_words
from ulov.printing import PAPERS, Booklet, kit_parts, make_pdf, print_warning
from ulov.registry import find_edition
from ulov.wording.languages import LANGUAGES, named_language


def print_kit(
    game: GameArgument,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE.pdf", help="cli-help-output")
    ] = None,
    edition: EditionOption = "classic",
    paper: Annotated[str, typer.Option(metavar="|".join(PAPERS), help="cli-help-paper")] = "a4",
    outline: Annotated[bool, typer.Option("--outline", help="cli-help-outline")] = False,
    worksheet: Annotated[bool, typer.Option("--worksheet", help="cli-help-worksheet")] = False,
    small: Annotated[bool, typer.Option("--small", help="cli-help-small")] = False,
    part: Annotated[str | None, typer.Option(metavar="NAME", help="cli-help-part")] = None,
    second_lang: Annotated[
        str | None, typer.Option(metavar="|".join(LANGUAGES), help="cli-help-second-lang")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    found, size = find_edition(game, edition), one_of("--paper", paper, PAPERS)
    if small and worksheet:
        raise UlovError("one-printout-at-a-time")
    booklet: Booklet = "worksheet" if worksheet else "small" if small else "kit"
    part = part and tidy_words(part)
    path = Path(output or f"ulov-{found.game}-{part or booklet}.pdf")
    # A kit can be made again, but an edition or a record named here by a slip cannot.
    if path.suffix.lower() != ".pdf" and path.is_file() and path.stat().st_size:
        raise UlovError("file-exists", path=shown(str(path)))
    second = None if second_lang is None else named_language(second_lang, "--second-lang")
    pdf = make_pdf(found, terminal.language(), size, outline, booklet, part, second)
    saving.write_file(path, pdf)
    if warning := print_warning(found):
        terminal.warn(warning)
    if as_json:
        terminal.print_json({"file": str(path), "bytes": len(pdf)})
    else:
        print(terminal.say("cli-printed", path=str(path)))
        if part and any(each.two_sided for each in kit_parts(found) if each.name == part):
            print(terminal.say("kit-two-sided"))
