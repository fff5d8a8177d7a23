import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from ulov import __version__
from ulov.cli import app
from ulov.wording import LANGUAGES, wording

RECORD = Path(__file__).parents[1] / "data/records/jelly-classic.json"
COMMANDS = list(typer.main.get_command(app).commands)


def test_the_version(ulov):
    assert ulov("--version").out == f"ulov {__version__}\n"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_help_is_worded_in_every_language(ulov, command, language):
    shown = ulov(*command, "--help", "--lang", language)
    assert shown.status == 0
    assert wording(language)("cli-usage-options") in shown.out
    assert f"--lang {'|'.join(LANGUAGES)}" in shown.out
    assert not re.search(r"\w-help\b", shown.out), "an id was shown in place of its text"


def test_the_language_may_stand_anywhere(ulov):
    odds = ("odds", "--size", 2)
    assert ulov("--lang", "uk", *odds).out == ulov(*odds, "--lang=UK").out != ulov(*odds).out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("chek", "There is no command “chek”. Try: check."),
        ("check", "FILE is missing. See “ulov check --help”."),
        ("check a b", "“b” is one word too many. See “ulov check --help”."),
        ("check nowhere.toml", "There is no file “nowhere.toml”."),
        ("odds --dise 3", "There is no option --dise. See “ulov odds --help”."),
        ("odds --dice", "--dice needs a value after it."),
        ("odds --rule --dice -x", "There is no option -x. See “ulov odds --help”."),
        ("odds --dise=3", "There is no option --dise. See “ulov odds --help”."),
        ("play ice -epond -p", "-p needs a value after it."),
        ("odds --dice nine", "--dice must be a whole number from 1 to 8."),
        ("odds --rule best", "--rule: “best” is not one of: sum, exact, torn."),
        ("odds --lang tlh", f"--lang: “tlh” is not one of: {', '.join(LANGUAGES)}."),
        ("odds --lang", "--lang needs a value after it."),
        ("play chess", "game: “chess” is not one of: ice, jelly."),
        ("play ice --seed x", "--seed cannot take that value. See “ulov play --help”."),
        ("play ice -p a,b,c,d,e", "This game is for 2 to 4 players, not 5."),
        ("play ice -e quick", "edition: “quick” is not one of: pond, classic."),
        (
            "play ice --save no/where.json",
            "The file “no/where.json” cannot be written: No such file or directory.",
        ),
        ("replay nowhere.json --lang ru", "Файла «nowhere.json» нет."),
    ],
)
def test_bad_input_gets_one_plain_message(ulov, line, message):
    assert ulov(*line.split()).refusal == message


def test_an_option_without_a_command_is_one_of_serve(ulov):
    assert ulov("--lna").refusal == "There is no option --lna. See “ulov serve --help”."


def test_starting_imports_nothing_slow():
    script = "import sys, ulov.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "typer" in loaded.split()
    assert not {"fastapi", "sqlalchemy", "uvicorn", "fpdf", "babel", "rich.console"} & set(loaded.split())


@pytest.mark.parametrize(
    ("encoding", "title"), [("cp1251", "Полювання на медуз"), ("cp437", "????????? ?? ?????")]
)
def test_an_old_console_gets_what_it_can_show(spawn, encoding, title):
    playing = spawn(
        *["play", "jelly", "-p", "Оля🐟,easy", "--seed", "1", "--lang", "uk"],
        environment={"PYTHONIOENCODING": encoding},
    )
    out, err = playing.communicate(b"\n\x98\xff\n?\n")
    assert (playing.returncode, err) == (0, b"")
    assert title in out.decode(encoding)


def test_json_survives_an_old_console(spawn, tmp_path):
    edition = Path(__file__).parents[2] / "src/ulov/games/ice/editions/pond.toml"
    (tmp_path / "own.toml").write_text(edition.read_text().replace("Little pond", "Ставок"), "utf-8")
    out, _ = spawn("check", "own.toml", "--json", environment={"PYTHONIOENCODING": "cp437"}).communicate()
    assert json.loads(out)["name"] == "Ставок"


@pytest.mark.parametrize("line", [["odds"], ["replay", "--moves", RECORD]], ids=str)
def test_a_closed_pipe_ends_the_program_quietly(spawn, line):
    reader, writer = os.pipe()
    os.close(reader)
    process = spawn(*line, stdout=writer)
    os.close(writer)
    assert process.communicate()[1] == b""
