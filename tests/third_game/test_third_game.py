"""A game that no file of Ulov names works everywhere, once it is registered."""

import io
import json
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from pettingzoo.test import api_test
from websockets.sync.client import connect

import ulov
from tests.serving import serve
from tests.sitting import Sitting
from ulov.adapters.pettingzoo import env
from ulov.bots import arena
from ulov.cli import run
from ulov.records import parse_record
from ulov.registry import KINDS, register
from ulov.service.catalog import catalog
from ulov.wording import wording

ROOT = Path(__file__).parents[2]


@pytest.fixture
def shells():
    register("tests.third_game.shells")
    catalog.cache_clear()
    yield
    del KINDS["shells"]
    catalog.cache_clear()


def test_it_is_unknown_until_it_is_registered():
    with pytest.raises(ulov.EditionError):
        ulov.load("shells")
    assert "game-name-shells" not in wording("en")


def test_its_bots_play_it(shells):
    assert arena.run(ulov.load("shells"), ["hard", "random"], games=200, seed=1).by_bot[0].low > 0.5


def test_a_person_plays_it_against_a_bot_in_the_terminal_and_replays_it(
    shells, tmp_path, capsys, monkeypatch
):
    path = str(tmp_path / "game.json")
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n1\n" + "\nswap\n\n" + "\nkeep\n"))
    assert run(["play", "shells", "-p", "Оля,medium", "--seed", "1", "--save", path, "--lang", "uk"]) == 0
    shown = capsys.readouterr().out
    assert "Мушлі: Класика" in shown
    assert "Оля: swap" in shown
    assert run(["replay", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["over"]


def test_a_part_that_it_lacks_is_refused_in_plain_words(shells, tmp_path, capsys):
    assert run(["print", "shells", "-o", str(tmp_path / "kit.pdf"), "--lang", "en"]) == 1
    assert capsys.readouterr().err == "The game “shells” cannot do this: it has no “print” part.\n"


def test_it_is_played_with_real_dice_which_are_counted(shells):
    sitting = Sitting(game="shells", seats=["Оля", "Max"], real_dice=True)
    for move in "die 2", "swap", "die 5":
        assert move in sitting.look(0).moves
        sitting.move(move)
    assert sitting.look(None).thrown.counts[0] == (0, 1, 0, 0, 1, 0)


def test_a_person_plays_it_over_http_against_a_bot_that_thinks_in_another_process(shells, tmp_path):
    with (
        serve(tmp_path, seed=1) as server,
        httpx.Client(base_url=f"{server.url}/api", trust_env=False) as api,
    ):
        assert "shells" in [offer["game"] for offer in api.get("/catalog").json()["games"]]
        room = api.post(
            "/rooms", json={"game": "shells", "seats": [{"name": "Оля"}, {"bot": "medium"}]}
        ).json()
        path, token = f"/rooms/{room['code']}", room["tokens"][0]
        api.headers["Authorization"] = f"Bearer {token}"
        with connect(f"ws://127.0.0.1:{server.port}/api{path}/live", proxy=None) as socket:
            socket.send(json.dumps({"token": token}))
            for snapshot in map(json.loads, socket):
                if snapshot.get("over"):
                    break
                if snapshot.get("moves"):
                    (move,) = snapshot["coach"]["suggested"]
                    assert api.get(f"{path}/coach").json()["hint"]["moves"] == [move]
                    body = {"id": str(snapshot["rev"]), "rev": snapshot["rev"], "move": move}
                    api.post(f"{path}/moves", json=body).raise_for_status()
        assert snapshot["winners"]
        assert parse_record(api.get(f"{path}/record").json()).replay().scores == snapshot["view"]["shells"]


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_it_passes_pettingzoos_own_test(shells):
    table = env("shells", players=3)
    for seed, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(seed)
    api_test(table, num_cycles=20)


OPENSPIEL = """
import pyspiel, tests.third_game.shells, ulov.adapters.openspiel
game = pyspiel.load_game("python_ulov_shells", {"players": 3})
pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)
print(game.num_distinct_actions(), game.max_chance_outcomes())
"""


def test_it_passes_openspiels_own_test():
    """In a process of its own, because OpenSpiel never forgets a game."""
    result = subprocess.run([sys.executable, "-c", OPENSPIEL], cwd=ROOT, capture_output=True, text=True)
    assert result.stdout.splitlines()[-1:] == ["2 6"], result.stderr
