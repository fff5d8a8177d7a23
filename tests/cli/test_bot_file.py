"""A bot's file in `ulov simulate` and `ulov play`."""

import json
import re
import runpy
import sys
from pathlib import Path

import pytest

import ulov as package
from tests.engine.builders import jelly_table, toml_of

ROOT = Path(__file__).parents[2]
FIRST = "def choose(view):\n    return view.legal_moves()[0]\n"
DUEL = ("simulate", "jelly", "--edition", "quick", "--games", 2, "--jobs", 1, "--json", "--bots")
PLAY = ("play", "jelly", "--edition", "quick", "--seed", 1, "--save", "game.json", "--players")


def write(name, text=FIRST):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return name


@pytest.mark.parametrize(
    "name", ["mine.py", "My bots/Bot 1.PY", "роботи/Їжак.py", "old, new/a,b.py", "random.py", "easy one.py"]
)
def test_any_ordinary_path_will_do(ulov, tmp_path, name):
    write(name)
    for typed in (name, f"./{name}", f"~/{name}", str(tmp_path / name)):
        assert ulov(*DUEL, f"Easy, {typed}").json["bots"] == ["easy", typed]
    assert ulov(*PLAY, f"easy, ~/{name}", "--json").json["over"]


def test_spaces_still_part_the_bots(ulov):
    write("mine.py")
    for line_up in (["mine.py", "easy"], ["easy", "mine.py"], ["mine.py", "mine.py"]):
        assert ulov(*DUEL, " ".join(line_up)).json["bots"] == line_up


def test_a_file_may_be_saved_on_windows_use_dataclasses_and_print(ulov):
    source = """\ufefffrom __future__ import annotations
import dataclasses, pickle
@dataclasses.dataclass
class Вибір:
    move: str
def choose(view):
    print("думаю")
    return pickle.loads(pickle.dumps(Вибір(view.legal_moves()[0]))).move
if __name__ == "__main__":
    raise SystemExit
"""
    played = ulov(*DUEL, write("mine.py", source.replace("\n", "\r\n")) + ",easy")
    assert (played.json["games"], played.err.split()[0]) == (2, "думаю")


def test_two_files_of_one_name_each_import_their_own_neighbours(ulov):
    for folder in "ab":
        write(f"{folder}/helper.py", f"print('loaded {folder}')\nWHO = {folder!r}")
        write(f"{folder}/parts/late.py", f"WHO = {folder!r}")
        check = f"    from parts import late\n    assert helper.WHO == late.WHO == {folder!r}\n"
        write(f"{folder}/bot.py", "import helper\n" + FIRST.replace("\n", "\n" + check, 1))
    path = sys.path.copy()
    played = ulov(*DUEL, "a/bot.py,b/bot.py")
    assert (played.status, played.err) == (0, "loaded a\nloaded b\n")
    assert (sys.path, {"helper", "parts", "parts.late"} & sys.modules.keys()) == (path, set())


def test_a_seed_gives_the_same_games_in_worker_processes(ulov, spawn):
    write("Мої боти/helper.py", "import random\nrandom.random()")
    source = """import random, numpy, ulov, helper
EASY = ulov.bot("easy", seed=1)
def choose(view):
    moves = view.legal_moves()
    return random.choice([EASY.choose(view), numpy.random.choice(moves)])
"""
    line = (*DUEL, write("Мої боти/mine.py", source) + ",random", "--games", 10)
    workers = spawn(*line, "--jobs", 2)
    assert (
        ulov(*line).json
        == json.loads(workers.communicate()[0])
        != ulov(*line, "--seed", 1).json | {"seed": 0}
    )


FAULTS = {
    "syntax": ("def choose(view)\n", "could not be loaded", ["line 1", "SyntaxError"]),
    "import": ("\nimport nothing_such\n", "could not be loaded", ["line 2, in <module>", "nothing_such"]),
    "exit at once": ("import sys\nsys.exit(0)\n", "could not be loaded", ["line 2", "SystemExit: 0"]),
    "binary": ("\0\1", "could not be loaded", ["null bytes"]),
    "no choose": ("choose = 3\n", "has no function choose(view)", []),
    "no argument": ("def choose(): ...\n", "without choosing", ["takes 0 positional arguments"]),
    "raises": ("def choose(view):\n    1 / 0\n", "without choosing", ["line 2, in choose", "1 / 0"]),
    "exits": ("def choose(view):\n    raise SystemExit(0)\n", "without choosing", ["SystemExit: 0"]),
    "runs dry": ("def choose(view):\n    next(iter([]))\n", "without choosing", ["line 2", "StopIteration"]),
    "reads": ("def choose(view):\n    input()\n", "without choosing", ["EOFError"]),
    "misuses": (
        "import ulov\ndef choose(view):\n    try: ulov.load('x')\n    except ValueError: ulov.bot('y')\n",
        "without choosing",
        ["line 3", "line 4", "level must be"],
    ),
    "nothing": (
        "def choose(view): pass\n",
        "returned None",
        ["line 1, in choose", "draw 0, draw 1, draw 2."],
    ),
    "number": ("def choose(view): return 2\n", "returned 2, but", ["draw 0"]),
    "list": ("def choose(view): return view.legal_moves()\n", "as text", ["['draw 0',"]),
    "illegal": ("def choose(view): return 'draw 7'\n", "“draw 7”", ["line 1, in choose", "draw 1, draw 2. "]),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("command", [DUEL, PLAY], ids=["simulate", "play"])
def test_a_fault_is_told_with_the_files_own_traceback(ulov, command, fault):
    source, message, details = FAULTS[fault]
    failed = ulov(*command, write("mine.py", source) + ",easy")
    assert failed.status == 1
    assert "“mine.py”" in failed.err.splitlines()[-1]
    assert message in failed.err.splitlines()[-1]
    assert [detail for detail in details if detail not in failed.err] == []
    assert {Path(file).name for file in re.findall('File "(.*?)"', failed.err)} <= {"mine.py"}


@pytest.mark.parametrize(
    ("body", "told"), [("1 / 0", "line 3, in choose\n    1 / 0"), ("os._exit(0)", "has ended suddenly")]
)
def test_a_fault_in_a_worker_is_told_once(spawn, body, told):
    write("mine.py", f"import os\ndef choose(view):\n    {body}\n")
    process = spawn(*DUEL, "mine.py,easy", "--jobs", 2)
    out, err = process.communicate()
    assert (process.returncode, out, err.decode().count(told)) == (1, b"", 1)
    assert str(Path(package.__file__).parent) not in err.decode()


@pytest.mark.parametrize("command", [DUEL, PLAY], ids=["simulate", "play"])
def test_a_file_that_cannot_be_read_gets_one_line_and_starts_no_game(ulov, command):
    Path("folder.py").mkdir()
    assert ulov(*command, "easy,My bot.py").refusal == "There is no file “My bot.py”."
    assert "is a folder" in ulov(*command, "easy,folder.py").refusal
    assert "larger than 16 MB" in ulov(*command, "easy," + write("big.py", "#" * 2**24 + "\n")).refusal
    assert not Path("game.json").exists()


def test_a_bot_that_never_ends_its_turn_is_stopped(ulov):
    cards = {"jellyfish": {"pink": [2] * 9}, "nets": {"pink": 2}, "actions": {"supply": 9}}
    write("box.toml", toml_of(jelly_table(**cards, rulings={"actions": "free"})))
    choice = '"play supply" if "play supply" in view.legal_moves() else view.legal_moves()[0]'
    write("mine.py", f"def choose(view):\n    return {choice}\n")
    stopped = ulov("simulate", "jelly", "--edition", "box.toml", "--jobs", 1, "--bots", "mine.py,easy")
    assert stopped.status == 1
    assert "2,000 moves in one turn, and still chooses “play supply”" in stopped.err


def test_a_game_outlives_its_bot_and_goes_on_with_the_mended_file(ulov):
    name = "A very long name for such a small robot.py"
    write(name, "def choose(view):\n    assert view.to_json()['turns'] < 4\n    return view.legal_moves()[0]")
    failed = ulov(*PLAY, f"easy,{name}")
    assert (failed.status, failed.out.splitlines()[-1]) == (
        1,
        f"The game is saved. To go on: ulov play game.json --bot '{name}'",
    )
    before = json.loads(Path("game.json").read_text("utf-8"))
    assert ulov("replay", "game.json", "--json").json["over"] is False
    assert "Such seats here: 1." in ulov("play", "game.json", "--bot", name, "--bot", name).refusal

    write(name, "print('mended')\n" + FIRST)
    resumed = ulov("play", "game.json", "--bot", name)
    assert (resumed.status, resumed.err) == (0, "mended\n")
    after = json.loads(Path("game.json").read_text("utf-8"))
    assert after["moves"][: len(before["moves"])] == before["moves"] != after["moves"]
    assert (after["bots"], after["programs"]) == (["easy", "easy"], [False, True])


def test_a_person_plays_a_file_with_no_cover_and_throws_real_dice_for_it(ulov):
    write("mine.py", "import ulov\nchoose = ulov.bot('easy', seed=1).choose\n")
    assert "look away" not in ulov(*PLAY, "mine.py,Оля", typed=[""]).out
    played = ulov(
        "play", "ice", "--seed", 1, "--players", "Оля,mine.py", "--real-dice", typed=["a3", "1 1", "done"]
    )
    assert "Throw the real dice for Robot 2 (mine)" in played.out


def test_going_on_with_a_record_never_runs_a_file_that_it_names(ulov):
    write("mine.py", "open('ran', 'w').close()\n" + FIRST)
    ulov(*PLAY, "Оля,easy")
    record = json.loads(Path("game.json").read_text("utf-8"))
    named = {"players": ["mine.py"] * 2, "programs": [True, True], "bots": None, "files": ["mine.py"] * 2}
    write("named.json", json.dumps(record | named))
    resumed = ulov("play", "named.json", "--json")
    assert (resumed.json["over"], resumed.err.count("A file played for mine.py.")) == (True, 2)
    write("bots.json", json.dumps(record | {"bots": ["mine.py", "easy"]}))
    assert "is not one of" in ulov("play", "bots.json").refusal
    assert not Path("ran").exists()


@pytest.mark.parametrize("game", ["ice", "jelly"])
def test_the_bot_in_the_manual_plays(ulov, game):
    [source] = re.findall("```python\n(.*?)```", (ROOT / "docs/own-bot.md").read_text("utf-8"), re.DOTALL)
    line_up = write("mine.py", source) + ",random"
    assert ulov("simulate", game, "--bots", line_up, "--games", 2, "--jobs", 1, "--json").json["games"] == 2


def test_the_example_learns_and_saves_a_bots_file(ulov):
    example = runpy.run_path(str(ROOT / "examples/train_agent.py"))

    def wins_after(games):
        example["save"](example["train"](games, seed=0), Path(f"agent-{games}.py"))
        return ulov(*DUEL, f"agent-{games}.py,random", "--games", 30).json["wins"][0]

    assert wins_after(0) + 0.3 < wins_after(120)
