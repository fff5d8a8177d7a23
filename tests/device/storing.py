"""The browser's database, in memory, and a tab that talks to it."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

from ulov.device.engine import Engine


class MemoryStore:
    def __init__(self):
        self.kept, self.entries = {}, {}
        self.refusal = None
        self.before_append = []
        """Coroutines to run between a tab's reading and its writing."""

    async def read(self, code, after):
        room = self.kept.get(code)
        return json.dumps(room and {"setup": room["setup"], "entries": self.entries[code][after:]})

    async def append(self, rows):
        while self.before_append:
            await self.before_append.pop()
        rows = json.loads(rows)
        if self.refusal or any(row["rev"] != len(self.entries.get(row["code"], [])) + 1 for row in rows):
            return self.refusal or "taken"
        for row in rows:
            code = row["code"]
            self.entries.setdefault(code, []).append(row["entry"])
            updated = f"{sum(map(len, self.entries.values())):09}"
            setup = row.get("setup") or self.kept[code]["setup"]
            self.kept[code] = {"code": code, "setup": setup, "standing": row["standing"], "updated": updated}
        return "saved"

    async def rooms(self):
        return json.dumps(sorted(self.kept.values(), key=lambda room: room["updated"], reverse=True))

    async def remove(self, code):
        del self.kept[code], self.entries[code]


class Tab:
    def __init__(self, store, seed=1):
        self.engine = Engine(store, Random(seed))

    def asking(self, method, target, token="", body=None):
        return self.engine.answer(method, f"/api{target}", token, json.dumps(body).encode())

    def ask(self, *arguments, **options):
        status, text = _run(self.asking(*arguments, **options))
        return status, json.loads(text)

    def move_bots(self, code):
        while _run(self.engine.move_bot(code)) == (200, "true"):
            pass


def _run(coroutine):
    """In a thread, since a browser test may have left an event loop running in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()
