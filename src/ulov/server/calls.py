"""What a route needs to know about the request that it serves.

@router.get("/rooms/{code}/hint", response_model=Hint)
async def hint(code: str, call: Call) -> Response:
    table = (await call.room(code)).table
    view = table.state.view(access.require_seat(table, call.token))
    return answer(await call.work(coach.hint, view))
"""

from collections.abc import Callable, Sequence
from typing import Annotated, TypeVar, TypeVarTuple

from fastapi import Depends
from starlette.requests import HTTPConnection

from ulov.server.guard import address_of
from ulov.server.house import House
from ulov.server.room import Room
from ulov.service import access
from ulov.service.refusals import TooMany, no_such_room

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

MOST_TOKENS = 64


class Caller:
    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.house: House = connection.app.state.house
        self.address = address_of(connection.scope)
        # Any other scheme is not meant for us: a school's proxy may ask for a password of its own.
        scheme, _, secret = connection.headers.get("authorization", "").strip().partition(" ")
        self.token = (secret.strip() or None) if scheme.lower() == "bearer" else None

    @property
    def tokens(self) -> list[str]:
        """For the routes that take several, joined by commas."""
        return [token.strip() for token in self.token.split(",")[:MOST_TOKENS]] if self.token else []

    async def room(self, typed: str, *, to_change: bool = False, tokens: Sequence[str] | None = None) -> Room:
        """The room with this code, up to date unless it is wanted only `to_change` through the host.

        An address that has tried too many codes is told nothing of any room for which it has no token.
        """
        code = access.tidy_code(typed)
        if code is None:
            raise no_such_room()
        room = await self.house.host.find(code, is_exact=not to_change)
        if room is None:
            self.house.rates.note_miss(self.address, code)
            raise no_such_room()
        try:
            self.house.rates.guesses.check(self.address)
        except TooMany:
            held = self.tokens if tokens is None else tokens
            if not any(room.table.seating.knows(access.key_of(token)) for token in held):
                raise
        return room

    async def work(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Run a heavy, pure, module-level function in a worker process, where it delays no move and no bot.

        Arguments and result must pickle. Its `UlovError` is raised here; a full queue is a 429.
        """
        return await self.house.chores.run(self.address, function, *arguments)


async def _caller(connection: HTTPConnection) -> Caller:
    return Caller(connection)


Call = Annotated[Caller, Depends(_caller)]
