"""What the offline app's worker calls. It must wait for each call to end before it makes the next."""

from random import Random, SystemRandom
from urllib.parse import parse_qsl, unquote

from ulov.core.errors import UlovError
from ulov.core.plain import dumps
from ulov.device.rooms import Rooms, Store
from ulov.device.routes import ROUTES, Call, Route
from ulov.service.refusals import NotFound, problem_of, status_of


class Engine:
    def __init__(self, store: Store, chance: Random | None = None) -> None:
        self._rooms = Rooms(store, chance or SystemRandom())

    async def answer(self, method: str, target: str, token: str, body: bytes) -> tuple[int, str]:
        """The status and the JSON that the server would give, though every success is 200 here."""
        path, _, query = target.partition("?")
        try:
            route, params = _find_route(f"{method} {path}")
            call = Call(self._rooms, {**dict(parse_qsl(query)), **params}, token or None, body)
            return 200, dumps(await route(call))
        except UlovError as error:
            return status_of(error), dumps(problem_of(error))

    async def move_bot(self, code: str) -> tuple[int, str]:
        """`true` if a bot was due in this room."""
        try:
            return 200, dumps(await self._rooms.move_bot(code))
        except UlovError as error:
            return status_of(error), dumps(problem_of(error))


def _find_route(asked: str) -> tuple[Route, dict[str, str]]:
    parts = asked.split("/")
    for pattern, route in ROUTES.items():
        wanted = pattern.split("/")
        if len(wanted) == len(parts):
            pairs = list(zip(wanted, parts, strict=True))
            if all(want == part or want.startswith("{") for want, part in pairs):
                return route, {want[1:-1]: unquote(part) for want, part in pairs if want.startswith("{")}
    raise NotFound("no-such-route")
