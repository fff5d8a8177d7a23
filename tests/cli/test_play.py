import json
import os
import pty
import re
import signal
from pathlib import Path
from random import Random

import psutil
import pytest

from tests.server.clients import eventually
from ulov.records import read_record
from ulov.registry import KINDS

ICE = KINDS["ice"].guided_games[1].edition
JELLY = KINDS["jelly"].guided_games[1].edition
SEEDED = ("--seed", 1)
ON_THE_ICE = ["place b2", "place f3"]
DEALT = ["deal pink", "deal rainbow", "deal yellow", "deal yellow", "reveal pink-4"]


def begin(edition, moves):
    record = {"format": 1, "rules": 1, "edition": edition, "players": ["Оля", "[red]Max"], "moves": moves}
    Path("game.json").write_text(json.dumps(record))
    return "game.json"


def saved_moves(name="game.json"):
    return list(read_record(Path(name)).moves)


@pytest.mark.parametrize(
    ("game", "edition", "language"),
    [("ice", "pond", "uk"), ("ice", "classic", "en"), ("jelly", "quick", "ru")],
)
def test_a_person_who_follows_the_prompts_finishes_a_game(ulov, capsys, monkeypatch, game, edition, language):
    rng, screen = Random(1), []

    def answer():
        screen.append(capsys.readouterr().err)
        last_lines = "\n".join(screen[-1].splitlines()[-4:])
        offers = re.findall(r"(?<!\S)(\d+)\) ", last_lines) or re.findall(r"\b([a-z]\d|[A-Z])\b", last_lines)
        return "" if "Enter" in last_lines or not offers else rng.choice(offers)

    monkeypatch.setattr("builtins.input", answer)
    line = f"play {game} -e {edition} -p Оля,easy --seed 5 --json --lang {language}"
    result = ulov(*line.split()).json
    assert result["over"]
    assert len(screen) > 8
    assert ulov("replay", result.pop("record"), "--json").json == result


def test_the_same_seed_gives_the_same_game(ulov):
    for name, seed in (("a.json", 1), ("b.json", 1), ("c.json", 2)):
        ulov("play", "jelly", "-e", "torn", "-p", "easy,random,easy", "--seed", seed, "--save", name)
    assert saved_moves("a.json") == saved_moves("b.json") != saved_moves("c.json")


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("c2", ["hack c2"]),
        ("  HACK  C2 ", ["hack c2"]),
        ("с 2", ["hack c2"]),
        ("walk c2", ["step c2"]),
        ("іти c2", ["step c2"]),
        ("d2", ["step c2", "step d2"]),
        ("Досить", ["done"]),
        ("f1", []),
        ("z99", []),
        ("dance", []),
    ],
)
def test_the_ice_understands_what_was_meant(ulov, typed, moves):
    before = [*ON_THE_ICE, "roll 6 1"]
    assert ulov("play", begin(ICE, before), *SEEDED, typed=[typed]).status == 0
    assert saved_moves() == before + moves


@pytest.mark.parametrize("typed", ["c", "melt c", "e1"])
def test_a_floe_is_named_by_its_letter_or_by_one_of_its_holes(ulov, typed):
    ulov("play", begin(ICE, [*ON_THE_ICE, "roll 6 5", "done"]), *SEEDED, typed=[typed])
    assert saved_moves()[-1] == "melt C"


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("1", "cast pink-4 1 0"),
        ("Pink 4 1", "cast pink-4 1 0"),
        ("рожева 4 1", "cast pink-4 1 0"),
        ("cast pink-4 0 1", "cast pink-4 0 1"),
        ("pink 4 2", "draw 0"),
        ("99", "draw 0"),
        ("²", "draw 0"),
    ],
)
def test_the_hunt_understands_what_was_meant(ulov, typed, move):
    assert ulov("play", begin(JELLY, [*DEALT, "draw 0"]), *SEEDED, typed=["", typed]).status == 0
    assert saved_moves()[-1] == move


def test_a_card_is_passed_in_any_language(ulov):
    ulov("play", begin(JELLY, [*DEALT, "draw 0"]), *SEEDED, typed=["", "oddaj różową"])
    assert "pass pink" in saved_moves()


def test_a_refused_move_says_why(ulov):
    played = ulov("play", begin(ICE, [*ON_THE_ICE, "roll 2 1"]), *SEEDED, typed=["f1", "fish c2"])
    assert "That is too far. Pick a hole next to you." in played.out
    assert "The die shows a pick." in played.out


def test_undo_takes_back_a_whole_walk_but_never_a_throw(ulov):
    before = [*ON_THE_ICE, "roll 6 1"]
    played = ulov("play", begin(ICE, before), *SEEDED, typed=["d2", "undo", "undo"])
    assert saved_moves() == before
    assert played.out.count("Taken back.") == 1


def test_a_hand_leaves_the_screen_before_the_next_person_sits_down(ulov, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    screens = ulov("play", begin(JELLY, DEALT), *SEEDED, typed=["", "0", "pass pink", ""]).out.split(
        "\x1b[3J"
    )
    olyas, (between, maxs) = screens[0], screens[1].split("look away")
    assert "rainbow net" in olyas
    assert "yellow net" not in olyas
    assert " net" not in between
    assert "gets it: pink net" in maxs
    assert "yellow net" in maxs
    assert "rainbow net" not in maxs
    assert " net" not in screens[2], "leaving covers the hand too"


def test_a_robots_cards_are_never_shown(ulov):
    typed = ["", "0", "1", "", "1", "1"] * 10
    shown = ulov("play", "jelly", "-p", "Оля,easy,easy", "--seed", 1, typed=typed).out
    assert "Оля gets a card" in shown
    assert "Robot 2 (easy) passes a card on." in shown
    assert "(easy) gets a card" not in shown


def test_a_game_is_never_saved_over_another_file(ulov):
    Path("taken.json").write_text("precious")
    assert "already exists" in ulov("play", "ice", "--save", "taken.json").refusal
    played = ulov("play", begin(ICE, []), *SEEDED, typed=["save taken.json", "save Моя гра.json", "b2"])
    assert "already exists" in played.out
    assert Path("taken.json").read_text() == "precious"
    assert saved_moves("Моя гра.json") == ["place b2"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_stopping_in_a_real_terminal_loses_nothing(spawn, stop):
    ours, theirs = pty.openpty()
    process = spawn(
        "play", "ice", "-p", "Ann,Max", *SEEDED, "--save", "game.json", stdin=theirs, stdout=theirs
    )
    os.close(theirs)
    os.write(ours, b"e4\n")
    screen = b""
    while b"Max>" not in screen:
        screen += os.read(ours, 4096)
    # Python overlooks a signal that comes between its prompt and the read that follows.
    eventually(lambda: psutil.Process(process.pid).status() == psutil.STATUS_SLEEPING)
    process.send_signal(stop)
    assert process.communicate()[1] == b""
    os.close(ours)
    assert saved_moves() == ["place e4"]


def test_the_largest_board_fits_a_narrow_window(ulov, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    board = "\n".join(" ".join(letter * 26) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    shown = ulov("play", begin(ICE | {"board": board}, ["place z26"])).out
    assert re.search(r"^26  (\. ){25}1", shown, re.MULTILINE)
