"""How many games one server process holds, and whether a move costs more as games and the database grow.

    python -m benchmarks.load [--only target|largest|growth] [--seconds N]

It starts its own servers, on loopback with SQLite in a temporary folder, and takes under five minutes.
The simulated players run on the same machine, so their own delays count against the server.
"""

import argparse
import asyncio
import gc
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

import httpx
import psutil

from benchmarks.load_players import PLAYERS, Company, record_so_far
from tests.serving import serve_apart
from ulov.server.running import allow_many_sockets
from ulov.service.access import new_code

TARGET_ROOMS = 300
TARGET_P95_MS = 100
TARGET_MB = 500
SECONDS_BETWEEN_MOVES = 2
LARGER_LOADS = (600, 900, 1200, 1500)
STORED_GAMES = 100_000
LONG_GAME_MOVES = 20_000

_MOVES_BEFORE = 120
"""Games are joined in the middle, where a snapshot is at its full size."""
_ROUNDS, _MOVES_A_ROUND = 10, 150


@dataclass
class Figures:
    rooms: int
    milliseconds: list[float]
    moves_due: int
    cpu_seconds: float
    megabytes: float

    def percentile(self, rank):
        return statistics.quantiles(self.milliseconds, n=100)[rank - 1]

    @property
    def holds(self):
        keeps_pace = len(self.milliseconds) >= 0.98 * self.moves_due
        return keeps_pace and self.percentile(95) < TARGET_P95_MS and self.megabytes < TARGET_MB

    def __str__(self):
        moves = len(self.milliseconds)
        return (
            f"{self.rooms:5} rooms, {self.rooms * PLAYERS} sockets, {moves} of {self.moves_due} moves: "
            f"p50 {self.percentile(50):.1f} ms, p95 {self.percentile(95):.1f} ms, "
            f"p99 {self.percentile(99):.1f} ms, {self.megabytes:.0f} MB, "
            f"{1000 * self.cpu_seconds / moves:.2f} ms of CPU a move: {'holds' if self.holds else 'FAILS'}"
        )


@contextmanager
def fresh_server():
    with tempfile.TemporaryDirectory() as folder, serve_apart(Path(folder)) as server:
        yield server


def cpu_seconds(server):
    times = psutil.Process(server.process.pid).cpu_times()
    return times.user + times.system


def megabytes(server):
    """With its workers."""
    process = psutil.Process(server.process.pid)
    return sum(each.memory_info().rss for each in (process, *process.children())) / 1e6


async def add_companies(server, companies, count):
    rng = Random(1)
    records = [record_so_far(game, _MOVES_BEFORE, rng) for game in ("ice", "jelly") * 10]
    while len(companies) < count:
        new = [Company(server.port, seed) for seed in range(len(companies), count)[: len(records)]]
        await asyncio.gather(*map(Company.sit_down, new, records))
        companies += new
    gc.freeze()  # Or the players' own collections would show as the server's delays.


async def measure(server, companies, seconds):
    rng, began, cpu_before = Random(2), time.perf_counter(), cpu_seconds(server)
    turns = seconds // SECONDS_BETWEEN_MOVES
    milliseconds = []

    async def play(company, phase):
        for turn in range(turns):
            await asyncio.sleep(began + phase + turn * SECONDS_BETWEEN_MOVES - time.perf_counter())
            if not company.is_over and time.perf_counter() - began < seconds + 0.1:
                milliseconds.append(1000 * await company.move())

    await asyncio.gather(*(play(company, rng.uniform(0, SECONDS_BETWEEN_MOVES)) for company in companies))
    cpu = cpu_seconds(server) - cpu_before
    return Figures(len(companies), milliseconds, len(companies) * turns, cpu, megabytes(server))


async def loads(steps):
    """Each step is a number of rooms and of seconds. They go on until one fails."""
    results, companies = [], []
    with fresh_server() as server:
        for rooms, seconds in steps:
            await add_companies(server, companies, rooms)
            results.append(await measure(server, companies, seconds))
            print(results[-1], flush=True)
            if not results[-1].holds:
                break
        await asyncio.gather(*(company.leave() for company in companies))
    return results


def store_many_games(server):
    """One real game is played by bots, and its rows are copied under other codes."""
    wish = {"game": "jelly", "edition": "quick", "seats": [{"bot": "easy"}, {"bot": "easy"}]}
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client:
        code = client.post("/api/rooms", json=wish).json()["code"]
        while not client.get(f"/api/rooms/{code}").json()["over"]:
            time.sleep(0.1)
    server.stop()
    codes = sorted({new_code() for _ in range(STORED_GAMES + 50)} - {code})[:STORED_GAMES]
    copies = [(new, number, code) for number, new in enumerate(codes)]
    with closing(sqlite3.connect(server.settings.database)) as database:
        database.execute("PRAGMA journal_mode=OFF")
        with database:
            database.executemany(
                "INSERT INTO rooms SELECT ?1, setup, rev, standing, bot_due, updated - ?2 FROM rooms "
                "WHERE code = ?3",
                copies,
            )
            database.executemany(
                "INSERT INTO entries SELECT ?1, rev, entry FROM entries WHERE code = ?3", copies
            )
        (entries,) = database.execute("SELECT count(*) FROM entries").fetchone()
    size = Path(server.settings.database).stat().st_size / 1e6
    print(f"Stored {STORED_GAMES:,} games: {entries:,} entries, {size:.0f} MB.")
    server.start()


async def growth():
    """The cases take turns, so that whatever else the machine does falls on all alike."""
    with fresh_server() as empty, fresh_server() as full:
        store_many_games(full)
        cases = {
            "early in a game": (empty, _MOVES_BEFORE),
            f"after {LONG_GAME_MOVES:,} moves": (empty, LONG_GAME_MOVES),
            f"with {STORED_GAMES:,} stored games": (full, _MOVES_BEFORE),
        }
        companies = {name: Company(server.port, 3, is_idle=True) for name, (server, _) in cases.items()}
        for name, (_, moves) in cases.items():
            await companies[name].sit_down(record_so_far("ice", moves, Random(4), is_idle=True))
        delays, cpu = {name: [] for name in cases}, dict.fromkeys(cases, 0.0)
        for _ in range(_ROUNDS):
            for name, (server, _) in cases.items():
                before = cpu_seconds(server)
                delays[name] += [await companies[name].move() for _ in range(_MOVES_A_ROUND)]
                cpu[name] += cpu_seconds(server) - before
        await asyncio.gather(*(company.leave() for company in companies.values()))
    first = next(iter(cases))
    for name in cases:
        print(
            f"{name:>26}: median {1000 * statistics.median(delays[name]):.2f} ms, "
            f"{1000 * cpu[name] / len(delays[name]):.2f} ms of CPU a move, "
            f"{cpu[name] / cpu[first]:.2f} of the first"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=("target", "largest", "growth"))
    parser.add_argument("--seconds", type=int, choices=range(4, 121), default=40, metavar="4-120")
    options = parser.parse_args()
    allow_many_sockets()
    is_met = True
    if options.only != "growth":
        steps = [(TARGET_ROOMS, options.seconds)]
        if options.only != "target":
            steps += [(rooms, 20) for rooms in LARGER_LOADS]
        results = asyncio.run(loads(steps))
        is_met = results[0].holds
        largest = max((each.rooms for each in results if each.holds), default=0)
        print(f"The largest load that held: {largest} rooms.")
    if options.only in (None, "growth"):
        asyncio.run(growth())
    sys.exit(0 if is_met else 1)


if __name__ == "__main__":
    main()
