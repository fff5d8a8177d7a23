"""What travels over a room's socket, besides snapshots."""

from dataclasses import dataclass, field
from typing import Literal, Self

from ulov.core.errors import Params, UlovError
from ulov.service.refusals import Problem, problem_of
from ulov.table.snapshot import Snapshot

CheerName = Literal["clap", "wow", "heart", "laugh", "luck", "oops"]


@dataclass(frozen=True)
class Hello:
    """The first message. It may be sent again, to look through another seat's eyes."""

    token: str | None
    also: list[str] = field(default_factory=list)
    """The page's other tokens, whose seats count as connected too."""
    extras: bool = False
    """Whether to send presence and cheers. Only the first message decides."""
    brief: bool = False
    """Whether to leave out the events that this socket has been sent. Only the first message decides."""


@dataclass(frozen=True)
class Ping:
    type: Literal["ping"]


@dataclass(frozen=True)
class CheerRequest:
    type: Literal["cheer"]
    cheer: CheerName


@dataclass(frozen=True)
class Pong:
    type: Literal["pong"]


@dataclass(frozen=True)
class Presence:
    type: Literal["presence"]
    seats: list[int]
    onlookers: int


@dataclass(frozen=True)
class Cheer:
    type: Literal["cheer"]
    seat: int
    cheer: CheerName


@dataclass(frozen=True)
class SocketProblem:
    """The last message before the server closes the socket."""

    type: Literal["problem"]
    code: str
    params: Params
    reason: Problem | None

    @classmethod
    def of(cls, error: UlovError) -> Self:
        return cls("problem", **vars(problem_of(error)))


ClientMessage = Hello | Ping | CheerRequest
ServerMessage = Snapshot | Presence | Cheer | Pong | SocketProblem
