"""Ten classes of 30 behind one address, with the server's usual limits: how soon a throw is on the projector.

python -m benchmarks.classes [--classes N] [--database postgresql://… --processes N]     (on an idle machine)

Every class joins, votes, throws 20 times and is dealt into tables, all at the same moment. Children throw
as fast as their page lets them: first each at her own moment, and then all 300 in the very same instant.
"""

import argparse
import asyncio
import gc
import statistics
import sys
import tempfile
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import ExitStack
from itertools import count, cycle
from random import Random
from typing import Any

import orjson
import uvloop

from benchmarks.checkouts import THIS
from benchmarks.load_players import Http, Socket
from benchmarks.recording import Sent
from ulov.server.running import allow_many_sockets

TARGET_P95_MS = 200
PUPILS = 30
THROWS = 20
SECONDS_A_THROW = 0.55
"""The dice tumble for 0.52 s, and the page takes no tap meanwhile."""
SECONDS_TO_COME_IN = 10
"""For the whole school. Scanning a code and picking an animal takes children far longer."""

_PATIENCE = 60
_ids = count()
statuses: Counter[int] = Counter()


class Device:
    def __init__(self, port: int, token: str = "") -> None:
        self.port, self.token = port, token
        self._http = Http(port)
        self._sockets: list[Socket] = []

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        headers = (("host", "127.0.0.1"), ("authorization", f"Bearer {self.token}"))
        status, answer = await self._http.ask(Sent(f"{method} /api{path}", headers), body)
        statuses[status] += 1
        if status >= 400:
            raise SystemExit(f"{method} {path} met {status}: {answer.decode()}: FAILS")
        return orjson.loads(answer) if answer else None

    async def follow(self, path: str, hear: Callable[[bytes], None] = lambda text: None) -> None:
        opened = asyncio.Event()
        hello = orjson.dumps({"token": self.token or None, "extras": True}).decode()
        socket = Socket(f"/api{path}/live", hello, lambda text: (opened.set(), hear(text)))
        await asyncio.get_running_loop().create_connection(lambda: socket, "127.0.0.1", self.port)
        await asyncio.wait_for(opened.wait(), _PATIENCE)
        self._sockets.append(socket)

    def hang_up(self) -> None:
        self._http.close()
        while self._sockets:
            self._sockets.pop().transport.close()


class Class:
    def __init__(self, ports: list[int]) -> None:
        self._ports = cycle(ports)
        self.pupils: list[Device] = []
        self.milliseconds: list[float] = []
        self._unseen: dict[str, deque[float]] = {}
        """By pupil, when she sent each throw that the projector has yet to show."""
        self._seen: Counter[str] = Counter()

    async def open(self) -> None:
        self.teacher = Device(next(self._ports))
        opened = await self.teacher.ask("POST", "/classes", {"lesson": "8-10"})
        self.path, self.teacher.token = f"/classes/{opened['code']}", opened["teacher"]
        self.projector = Device(next(self._ports), (await self.teacher.ask("GET", self.path))["projector"])
        await self.teacher.follow(self.path)
        await self.projector.follow(self.path, self._project)

    async def join(self, number: int, wait: float) -> None:
        await asyncio.sleep(wait)
        pupil, name = Device(next(self._ports)), f"Pupil {number}"
        await pupil.follow(self.path)  # The page first asks whether the door is open.
        pupil.hang_up()
        pupil.token = (await pupil.ask("POST", f"{self.path}/pupils", {"name": name, "id": name}))["token"]
        await pupil.follow(self.path)
        self.pupils.append(pupil)
        self._unseen[name] = deque()

    async def lead(self, step: str) -> None:
        self.milliseconds, self._seen = [], Counter()
        await self.teacher.ask("PUT", f"{self.path}/stage", {"step": step})

    async def vote(self, pupil: Device) -> None:
        await pupil.ask("POST", f"{self.path}/votes", {"id": "vote", "step": "winner", "answer": "7"})

    async def throw(self, pupil: Device, step: str, start: float) -> None:
        unseen = [*self._unseen.values()][self.pupils.index(pupil)]
        await pupil.ask("POST", "/lab/odds", {"rule": "sum", "dice": 2, "size": 8})
        for number in range(THROWS):
            await asyncio.sleep(start + number * SECONDS_A_THROW - time.perf_counter())
            unseen.append(time.perf_counter())
            await pupil.ask("POST", f"{self.path}/throws", {"id": str(next(_ids)), "step": step})
        while unseen:
            await asyncio.sleep(0.05)

    async def sit(self, pupil: Device) -> None:
        room = f"/rooms/{(await pupil.ask('POST', f'{self.path}/seat'))['room']}"
        await pupil.ask("GET", f"{room}/holdings")
        await pupil.follow(room)

    def _project(self, text: bytes) -> None:
        now = time.perf_counter()
        for pupil in orjson.loads(text).get("pupils", ()):
            name, shown = pupil["name"], pupil["tally"]["throws"] if pupil["tally"] else 0
            while self._seen[name] < shown and self._unseen[name]:
                self._seen[name] += 1
                self.milliseconds.append(1000 * (now - self._unseen[name].popleft()))


async def lesson(ports: list[int], class_count: int) -> bool:
    rng, classes = Random(0), [Class(ports) for _ in range(class_count)]
    await asyncio.gather(*(each.open() for each in classes))
    await asyncio.gather(
        *(
            each.join(number, rng.uniform(0, SECONDS_TO_COME_IN))
            for each in classes
            for number in range(PUPILS)
        )
    )
    everybody = [(each, pupil) for each in classes for pupil in each.pupils]
    gc.freeze()  # Or the pages' own collections would show as the server's delays.
    await asyncio.gather(*(each.lead("winner") for each in classes))
    await asyncio.gather(*(each.vote(pupil) for each, pupil in everybody))
    holds = True
    for step, title, spread in (
        ("totals", "each at her own moment", 1),
        ("eights", "in the same instant", 0),
    ):
        await asyncio.gather(*(each.lead(step) for each in classes))
        start = time.perf_counter() + 2
        throws = (
            each.throw(pupil, step, start + spread * rng.uniform(0, SECONDS_A_THROW))
            for each, pupil in everybody
        )
        await asyncio.wait_for(asyncio.gather(*throws), 10 * _PATIENCE)
        delays = [delay for each in classes for delay in each.milliseconds]
        ranks = statistics.quantiles(delays, n=100)
        holds = holds and ranks[94] < TARGET_P95_MS
        print(
            f"{len(delays)} throws in {time.perf_counter() - start:.1f} s, {title}: "
            f"p50 {ranks[49]:.0f} ms, p95 {ranks[94]:.0f} ms, p99 {ranks[98]:.0f} ms to the projector",
            flush=True,
        )
    deal = {"id": "deal", "game": "jelly", "edition": "quick"}
    await asyncio.gather(*(each.teacher.ask("POST", f"{each.path}/tables", deal) for each in classes))
    await asyncio.gather(*(each.sit(pupil) for each, pupil in everybody))
    print(f"{len(everybody)} pupils seated; {statuses.total()} requests, and no limit met")
    for each in classes:
        await each.teacher.ask("DELETE", each.path)
    return holds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--classes", type=int, default=10, metavar="N")
    parser.add_argument("--database", metavar="URL", help="a PostgreSQL database; the default is a new file")
    parser.add_argument("--processes", type=int, default=1, metavar="N")
    options = parser.parse_args()
    if options.processes > 1 and not options.database:
        parser.error("several processes need --database")
    allow_many_sockets()
    with ExitStack() as stack:
        database = options.database or stack.enter_context(tempfile.TemporaryDirectory())
        servers = [stack.enter_context(THIS.serving(database, True)) for _ in range(options.processes)]
        holds = uvloop.run(lesson([server.port for server in servers], options.classes))
        print(
            f"{sum(server.cpu_seconds() for server in servers):.1f} s of CPU: {'holds' if holds else 'FAILS'}"
        )
    sys.exit(not holds)


if __name__ == "__main__":
    main()
