"""For a browser that lets a file save nothing. The games last until the page is closed."""

import json
import time

from ulov.core.plain import dumps
from ulov.service.store import Listing, Log, Write


class MemoryDatabase:
    def __init__(self) -> None:
        self.entries: dict[str, list[str]] = {}
        self._heads: dict[str, Listing] = {}
        self._stamp = 0

    async def read(self, code: str, after: int) -> str:
        head, entries = self._heads.get(code), self.entries.get(code, [])
        return dumps(head and Log(head.kind, head.setup, len(entries), entries[after:]))

    async def append(self, writes: str) -> str:
        wanted = [Write(**each) for each in json.loads(writes)]
        if any(write.rev != len(self.entries.get(write.code, [])) + 1 for write in wanted):
            return "taken"
        for write in wanted:
            code, first = write.code, self._heads.get(write.code, write)
            self._stamp = max(self._stamp + 1, time.time_ns() // 1000)
            updated = self._heads[code].updated if write.is_quiet else self._stamp
            self._heads[code] = Listing(first.kind, code, first.setup, write.standing, updated, first.parent)
            self.entries.setdefault(code, []).append(write.entry)
        return "saved"

    async def listings(self) -> str:
        return dumps(list(self._heads.values()))

    async def amend(self, code: str, amendments: str) -> None:
        entries = self.entries.get(code, [])
        for each in json.loads(amendments):
            if entries[each["rev"] - 1 : each["rev"]] == [each["old"]]:
                entries[each["rev"] - 1] = each["new"]

    async def remove(self, kind: str, code: str) -> str:
        is_there = code in self._heads and self._heads[code].kind == kind
        gone = [head.code for head in self._heads.values() if is_there and code in (head.code, head.parent)]
        for each in gone:
            del self._heads[each], self.entries[each]
        return dumps(gone)
