"""How many busy rooms one server process holds.

python -m benchmarks.load [--rooms N ...] [--taken PERCENT] [--against DIR]

Run it after `make page`, on an idle machine.
Each checkout's own page is recorded in Chromium, and its own server is then sent the same by simulated
pages. These run on the same machine, so their delays count against the server.
"""

import asyncio
import gc
import multiprocessing
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

import uvloop

from benchmarks.checkouts import Served, checkouts_of, option_parser
from benchmarks.load_players import PLAYERS, Room, record_so_far
from benchmarks.recording import SECONDS_BETWEEN_MOVES, Recording, record_page
from ulov.server.running import allow_many_sockets

TARGET_ROOMS = 1000
TARGET_P95_MS = 100
TARGET_MB = 600

MOVES_BEFORE = 120
"""Games are joined in the middle, where a snapshot is at its full size."""
_WARM_UP_SECONDS = 4


@dataclass
class Figures:
    rooms: int
    milliseconds: list[float]
    moves_due: int
    bot_moves: int
    refusals: int
    cpu_seconds: float
    own_share: float
    megabytes: float

    def percentile(self, rank: int) -> float:
        return statistics.quantiles(self.milliseconds, n=100)[rank - 1]

    @property
    def holds(self) -> bool:
        keeps_pace = len(self.milliseconds) >= 0.98 * self.moves_due and not self.refusals
        return keeps_pace and self.percentile(95) < TARGET_P95_MS and self.megabytes < TARGET_MB

    def __str__(self) -> str:
        moves = len(self.milliseconds)
        return (
            f"{self.rooms} rooms, {moves} of {self.moves_due} people's moves, {self.bot_moves} bots', "
            f"{self.refusals} refusals: p50 {self.percentile(50):.1f} ms, p95 {self.percentile(95):.1f} ms, "
            f"p99 {self.percentile(99):.1f} ms, {self.megabytes:.0f} MB, "
            f"{1000 * self.cpu_seconds / (moves + self.bot_moves):.2f} ms of CPU a move; "
            f"the simulated pages took {self.own_share:.0%} of a core: {'holds' if self.holds else 'FAILS'}"
        )


async def add_rooms(server: Served, recording: Recording, rooms: list[Room], count: int) -> None:
    """Two rooms in five have a bot, which is one seat in ten."""
    rng = Random(1)
    records = [record_so_far(game, MOVES_BEFORE, rng) for game in ("ice", "jelly") * 10]
    while len(rooms) < count:
        numbers = range(len(rooms), count)[: len(records)]
        new = [Room(server.port, recording, number) for number in numbers]
        bot_seats = [number % PLAYERS if number % 5 < 2 else None for number in numbers]
        await asyncio.gather(*map(Room.open, new, records, bot_seats))
        rooms += new
    gc.freeze()  # Or the pages' own collections would show as the server's delays.


async def measure(server: Served, recording: Recording, rooms: list[Room], seconds: int) -> Figures:
    rng, turns, milliseconds = Random(2), seconds // SECONDS_BETWEEN_MOVES, []
    revs, refusals = sum(room.rev for room in rooms), sum(room.refusals for room in rooms)
    began, cpu, own_cpu = time.perf_counter(), server.cpu_seconds(), time.process_time()

    async def play(room: Room, phase: float) -> None:
        for turn in range(turns):
            await asyncio.sleep(began + phase + turn * SECONDS_BETWEEN_MOVES - time.perf_counter())
            if time.perf_counter() - began < seconds + 0.1 and (delay := await room.move()):
                milliseconds.append(1000 * delay)
            for page in room.pages:
                if rng.random() < recording.pings_a_second * SECONDS_BETWEEN_MOVES:
                    page.socket.send(b'{"type":"ping"}')

    await asyncio.gather(*(play(room, rng.uniform(0, SECONDS_BETWEEN_MOVES)) for room in rooms))
    return Figures(
        rooms=len(rooms),
        milliseconds=milliseconds,
        moves_due=len(rooms) * turns,
        bot_moves=sum(room.rev for room in rooms) - revs - len(milliseconds),
        refusals=sum(room.refusals for room in rooms) - refusals,
        cpu_seconds=server.cpu_seconds() - cpu,
        own_share=(time.process_time() - own_cpu) / (time.perf_counter() - began),
        megabytes=server.megabytes(),
    )


async def loads(server: Served, recording: Recording, counts: list[int], seconds: int) -> list[Figures]:
    """They go on until one fails."""
    results: list[Figures] = []
    rooms: list[Room] = []
    for count in counts:
        await add_rooms(server, recording, rooms, count)
        await measure(server, recording, rooms, _WARM_UP_SECONDS)
        results.append(await measure(server, recording, rooms, seconds))
        print(" ", results[-1], flush=True)
        if not results[-1].holds:
            break
    for room in rooms:
        room.leave()
    return results


def take_share(share: float) -> None:
    """Other work on the machine, which keeps this share of one core busy, in bursts of 10 ms."""
    began = time.perf_counter() - time.process_time() / share
    while True:
        until = time.process_time() + 0.01
        while time.process_time() < until:
            pass
        time.sleep(max(0, began + until / share - time.perf_counter()))


def main() -> None:
    parser = option_parser(__doc__)
    parser.add_argument("--rooms", type=int, nargs="+", default=[TARGET_ROOMS], metavar="N")
    parser.add_argument("--seconds", type=int, choices=range(4, 121), default=40, metavar="4-120")
    parser.add_argument("--taken", type=int, default=0, metavar="PERCENT", help="of one core, by other work")
    options = parser.parse_args()
    if options.taken:
        multiprocessing.Process(target=take_share, args=[options.taken / 100], daemon=True).start()
    allow_many_sockets()
    results = {}
    for name, checkout in checkouts_of(parser, options).items():
        with (
            tempfile.TemporaryDirectory() as folder,
            checkout.serving(Path(folder), is_hosted=True) as server,
        ):
            recording = record_page(server.url)
            print(f"The page of {name} checkout sends, {recording}.", flush=True)
            results[name] = uvloop.run(loads(server, recording, sorted(options.rooms), options.seconds))
    sys.exit(any(not each.holds for each in results["this"] if each.rooms <= TARGET_ROOMS))


if __name__ == "__main__":
    main()
