"""Work has a rank. Moves come first, in the event loop itself; all that could delay one is handed over."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol, TypeVar, TypeVarTuple

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Rank(Enum):
    BRIEF = auto()
    """Too short to be worth another process, such as reading a room's log."""
    TURN = auto()
    """Somebody's turn waits for it: a hint, or a bot's move."""
    UNATTENDED = auto()
    """The move of a bot that plays only with other bots."""
    BULK = auto()
    """Reviews, try-outs and PDFs."""


class Workers(Protocol):
    """A lower rank never holds up a higher one."""

    async def run(
        self, rank: Rank, function: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """Unless it is brief, the function must be pure and stand in a module, and its values must pickle.

        Its `UlovError` is raised here.
        """
