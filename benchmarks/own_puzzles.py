"""How long whole-table puzzles from her own games keep the offline app's engine busy, in Chromium's Pyodide.

python -m benchmarks.own_puzzles [--rounds N]        (on an idle machine)

She has four finished games, and the engine has just started. `timed` runs inside Pyodide, so the top of this
file imports only what is there.
"""

import argparse
import asyncio
import json
import pickle
import shutil
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median

from ulov.bots.child import Child
from ulov.device.engine import Engine
from ulov.device.memory import MemoryDatabase
from ulov.service.rooms.room import Room
from ulov.voyage.levels import turn_levels

EDITIONS = (("ice", "classic"), ("jelly", "classic"), ("jelly", "torn"), ("jelly", "exact"))
ROOT = Path(__file__).parents[1]

IN_PYODIDE = """async (rounds) => {
    const python = await (await import('./pyodide.mjs')).loadPyodide();
    python.unpackArchive(await (await fetch('engine.zip')).arrayBuffer(), 'zip');
    return python.runPythonAsync(`import own_puzzles; await own_puzzles.timed(${rounds})`);
}"""


async def post(engine, path, body, token=""):
    status, answer = await engine.answer("POST", f"/api/{path}", token, json.dumps(body).encode())
    assert status < 300, answer
    return json.loads(answer)


async def her_games():
    """Each between two models of a child."""
    database, games = MemoryDatabase(), []
    engine = Engine(database, print, Random(0))
    for game, edition in EDITIONS:
        wish = {"game": game, "edition": edition, "seats": [{"name": "A"}, {"name": "B"}]}
        opened, child = await post(engine, "rooms", wish), Child(0)
        code, tokens = opened["code"], opened["tokens"]
        while not (table := (await engine.app.services.find(Room, code, "", [])).table).state.is_over:
            state = table.state
            move = "throw" if state.is_chance else child.choose(state.view(state.seat))
            body = {"id": str(table.rev), "rev": table.rev, "move": move}
            await post(engine, f"rooms/{code}/moves", body, tokens[state.seat])
        games.append({"code": code, "seat": 0, "tokens": tokens})
    return database, games


async def timed(rounds):
    database, games = pickle.loads(Path("games.pickle").read_bytes())
    engine, costs = Engine(database, print, Random(0)), defaultdict(list)

    async def ask(what, path, body):
        began = time.perf_counter()
        answer = await post(engine, f"voyage/{path}", body)
        costs[what].append(1000 * (time.perf_counter() - began))
        return answer

    for number in range(1 + rounds):
        for level in list(turn_levels())[: None if number else 1]:
            tries = [{"topic": level, "grade": number * 7 % 31, "is_solved": True}]
            log = {"stars": {}, "solved": {}, "tries": tries, "games": games, "level": level}
            posed = await ask(f"a round of {level}" if number else "the first round", "fresh", log)
            for turn in (each["turn"] for each in posed["puzzles"] if each["turn"]["room"]):
                game, so_far = next(each for each in games if each["code"] == turn["room"]), turn["start"]
                while so_far["advice"]:
                    move = {"name": turn["name"], "made": so_far["made"], "moves": so_far["advice"]}
                    so_far = await ask(f"a move in her own {level}", "turn", {**move, "game": game})
    return json.dumps(costs)


def main():
    from playwright.sync_api import sync_playwright

    from tests.browser.driving import launch_options
    from tests.browser.static import file_server

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=20)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder:
        site, engine = Path(folder) / "site", Path(folder) / "engine"
        shutil.copytree(ROOT / "web/node_modules/pyodide", site)
        shutil.copytree(ROOT / "src", engine, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(__file__, engine)
        (engine / "games.pickle").write_bytes(pickle.dumps(asyncio.run(her_games())))
        shutil.make_archive(str(site / "engine"), "zip", engine)
        with file_server(site) as url, sync_playwright() as driver:
            page = driver.chromium.launch(**launch_options()).new_page()
            page.goto(url)
            costs = json.loads(page.evaluate(IN_PYODIDE, rounds))
    for what, each in sorted(costs.items()):
        print(f"{what}: median {median(each):.0f} ms, worst {max(each):.0f} of {len(each)}")


if __name__ == "__main__":
    main()
