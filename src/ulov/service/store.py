"""What a shell's database must offer to the journals. It keeps texts, and need not understand them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

_PAGE = 4096
_ROW = 40


@dataclass(frozen=True)
class Write:
    """One entry, to be saved only if the journal still ends just before it."""

    kind: str
    code: str
    rev: int
    entry: str
    standing: str = "{}"
    """Enough to list the journal without reading its entries."""
    bot_due: bool = False
    setup: str = "{}"
    parent: str | None = None
    """The journal that this one is deleted with. Like `setup`, it is kept from the first entry."""
    is_quiet: bool = False
    """It leaves the journal's time as it is."""

    @property
    def cost(self) -> int:
        """About the bytes that it takes on a disk, where a long row gets pages of its own."""
        rows = (self.entry, self.setup + self.standing) if self.rev == 1 else (self.entry,)
        return sum(len(row) + (_ROW if len(row) < _PAGE // 5 else _PAGE) for row in rows)


@dataclass(frozen=True)
class Log:
    """A journal's entries after some `rev`."""

    kind: str
    setup: str
    rev: int
    """The journal's last, when it was read."""
    entries: list[str]


@dataclass(frozen=True)
class Listing:
    kind: str
    code: str
    setup: str
    standing: str
    updated: int
    """Microseconds since 1970. No two journals have the same, so it can page a list."""
    parent: str | None


@dataclass(frozen=True)
class Amendment:
    rev: int
    old: str
    new: str


class Store(Protocol):
    """Others may write to it too: more processes, or more tabs. When it fails, it raises a `Refusal`."""

    is_shared: bool
    """Whether processes are expected to race for the same journal."""

    async def save(self, *writes: Write) -> bool:
        """Commit all of these, or none: `False` if a journal has moved on or gone, or a new code is taken.

        Only the first may be to a journal that exists.
        """

    async def log_after(self, code: str, rev: int) -> Log | None: ...

    async def listings(self, codes: Collection[str]) -> list[Listing]: ...

    async def newest(self, kind: str, before: int | None, count: int) -> list[Listing]:
        """Of those that have no parent."""

    async def mentioning(self, kind: str, text: str, after: str, count: int) -> list[Listing]:
        """Those whose standing has this text in it, in the order of their codes."""

    async def children(self, code: str) -> list[str]: ...

    async def amend(self, code: str, amendments: Sequence[Amendment]) -> None:
        """Replace each entry that still has its `old` text, and keep no copy of that."""

    async def delete(self, kind: str, code: str) -> list[str]:
        """Delete a journal and its children, keep no copy, and give the codes of all that went."""
