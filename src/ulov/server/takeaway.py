"""What `ulov site` writes beside the offline app. A server makes each when it is first asked for."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from ulov.service.calls import Call, Download, Route
from ulov.service.refusals import no_such_route
from ulov.service.work import Rank
from ulov.takeaway import FILE_NAME, KITS
from ulov.takeaway.kits import draw_kit, ready_kits
from ulov.takeaway.one_file import one_file

_FILE_AS_REQUESTS = 100


@dataclass(frozen=True)
class KitName:
    name: str


def takeaway_routes(page: Path) -> tuple[Route, ...]:
    made = _Takeaway(page)
    return (
        Route("GET", f"/takeaway/{FILE_NAME}", "anybody", None, made.whole_app),
        Route("GET", f"/takeaway/{KITS}/{{name}}", "anybody", None, made.ready_kit, params=KitName),
    )


class _Takeaway:
    def __init__(self, page: Path) -> None:
        self._page = page
        self._kits: dict[str, bytes] = {}
        self._file: bytes | None = None
        self._packing = asyncio.Lock()

    async def ready_kit(self, call: Call) -> Download:
        """A shipped edition's PDF."""
        name = call.params.name
        if name not in ready_kits():
            raise no_such_route()
        return Download(name, "application/pdf", await self._kit(call, name))

    async def whole_app(self, call: Call) -> Download:
        """The offline app as one file. The first takes as long as all the kits in it."""
        call.count_as(_FILE_AS_REQUESTS)
        async with self._packing:
            if self._file is None:
                # One by one, so that whoever prints meanwhile finds a free worker.
                kits = {name: await self._kit(call, name) for name in ready_kits()}
                self._file = await call.work(Rank.BULK, one_file, self._page, kits)
        return Download(FILE_NAME, "text/html", self._file)

    async def _kit(self, call: Call, name: str) -> bytes:
        if name not in self._kits:
            self._kits[name] = await call.work(Rank.BULK, draw_kit, name)
        return self._kits[name]
