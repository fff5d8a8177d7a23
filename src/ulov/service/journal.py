"""Saved, then told: the one place where a room, a class or a family is found, changed and deleted.

A journal is a list of entries in the store, and in memory only a cache of them. Memory may be behind, because
other processes or tabs write too. So a change is saved only on top of the `rev` that it was made for, and no
refusal or reading is given before catching up.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from ulov.core.errors import UlovError
from ulov.service.listener import Listener
from ulov.service.rates import Allowance, asker
from ulov.service.refusals import Conflict, Damaged, NotFound, Unavailable
from ulov.service.store import Amendment, Log, Store, Write
from ulov.service.tasks import Tasks
from ulov.service.work import Rank, Result, Workers

log = logging.getLogger("ulov.store")

MOST_ENTRIES = 250_000
MOST_BYTES = 16 * 1024 * 1024
"""Of one journal's entries. A usual game takes 30 KiB, and a lesson of 40 pupils 400 KiB."""
MOST_WEIGHT = 750_000
"""Of the journals in memory that nobody follows: about a thousand usual games."""

_IN_USE_SECONDS = 2

Member = TypeVar("Member", bound=Listener[Any])
Found = TypeVar("Found", bound="Journal[Any]")


@dataclass(frozen=True)
class Change(Generic[Result]):
    proposal: Any
    """What the journal's kind can write and accept, or `None` if all is already as asked."""
    result: Result
    opens: Sequence[Write] = ()
    """Other journals, which come to be together with this entry."""


class Journal(Generic[Member]):
    """One in memory, with those who follow it. A kind says what its entries mean."""

    kind: ClassVar[str]
    missing: ClassVar[str]
    damaged: ClassVar[str]
    too_long: ClassVar[str]
    """The codes of its refusals."""
    length: ClassVar[int] = 1
    """How many times the usual limits of entries and bytes it may take."""

    def __init__(self, journals: "Journals", code: str, parent: str | None = None) -> None:
        self.journals = journals
        self.code = code
        self.parent = parent
        self.is_private = False
        """Whether its parent keeps out those who have no token."""
        self.rev = self.size = 0
        self.lock = asyncio.Lock()
        """Held from a proposal until it is accepted, and while catching up."""
        self.followers: set[Member] = set()
        self.used = time.monotonic()
        self.on_regrouping: Callable[[], None] = lambda: None
        """Called when its followers may have come to stand for other seats."""

    @classmethod
    def load(cls, journals: "Journals", code: str, saved: Log) -> Self:
        """It runs in a thread."""
        raise NotImplementedError

    def replay(self, entry: str) -> None:
        """Accept an entry that somebody else has saved."""
        raise NotImplementedError

    def write_of(self, proposal: Any) -> Write:
        raise NotImplementedError

    def accept(self, proposal: Any) -> None:
        """Only one that the store has. Now its followers may be told."""
        raise NotImplementedError

    def knows(self, key: str) -> bool:
        """Whether this is the hash of one of its good tokens."""
        raise NotImplementedError

    async def oversee(self, child: Any) -> None:
        """Have the last word on a journal that belongs to this one."""

    def keep_up(self) -> None:
        """Called about once a second."""

    def dismiss(self, why: UlovError) -> None:
        for follower in self.followers:
            follower.dismiss(why)

    @property
    def is_followed(self) -> bool:
        return bool(self.followers)

    @property
    def weight(self) -> int:
        """Roughly its memory, in moves."""
        return 500 + self.size // 50

    @classmethod
    @contextmanager
    def reading(cls, code: str) -> Iterator[None]:
        """Whatever goes wrong in making sense of what is stored is that one journal's damage."""
        try:
            yield
        except Exception as error:
            if isinstance(error, UlovError) and error.code.endswith("-from-newer-version"):
                raise
            # Not the error's own text, which may quote a hand or a name.
            log.error("The %s %s is damaged (%s). It can be deleted.", cls.kind, code, type(error).__name__)
            raise Damaged(cls.damaged) from None


class Journals:
    def __init__(
        self,
        kinds: Iterable[type[Journal[Any]]],
        store: Store,
        workers: Workers,
        chance: Random,
        space: Allowance,
    ) -> None:
        self.kinds = {kind.kind: kind for kind in kinds}
        self.store = store
        self.chance = chance
        self.in_memory: dict[str, Journal[Any]] = {}
        self.on_bot_due: Callable[[str], None] = lambda code: None
        """Called only where the entry was saved, so that one bot thinks and not several."""
        self.broadcast: Callable[[dict[str, Any]], None] = lambda notice: None
        """Tells the other processes something that is not worth saving."""
        self.refreshes = Tasks(self._find)
        self._workers = workers
        self._space = space
        self._loading: dict[str, asyncio.Task[Journal[Any] | None]] = {}

    async def find(self, kind: type[Found], code: str, is_exact: bool = True) -> Found | None:
        """Unless `is_exact`, it may be behind the store, which is good enough for `change`."""
        journal = await self._find(code, is_exact)
        return journal if isinstance(journal, kind) else None

    async def consult_parent(self, journal: Journal[Any]) -> None:
        try:
            if journal.parent and (parent := await self._find(journal.parent)):
                await parent.oversee(journal)
        except Damaged:
            journal.is_private = True  # Nobody can tell any more what the parent kept from strangers.

    async def save(self, *writes: Write) -> bool:
        """`False` if another was quicker. Without `change`, it is only for opening journals."""
        if not await self.store.save(*writes):
            return False
        for write in writes:
            self._space.charge(asker.get(), write.cost)
            if write.bot_due:  # It starts once this task has accepted the entry, and lets go.
                self.on_bot_due(write.code)
        return True

    async def change(self, journal: Journal[Any], propose: Callable[[], Change[Result]]) -> Result:
        """Save and accept what `propose` makes of the journal. It is asked again if that was behind."""
        async with journal.lock:
            while True:
                try:
                    change = propose()
                except UlovError:
                    if await self._catch_up(journal):
                        continue
                    raise
                if change.proposal and await self._commit(journal, change):
                    return change.result
                if not await self._catch_up(journal) and change.proposal is None:
                    return change.result

    async def rewrite(self, code: str, rewritten: Callable[[str], str]) -> int:
        """Take names out of saved entries, and give the length that went. They must replay as before."""
        freed = 0
        while saved := await self.store.log_after(code, 0):
            entries = await self._workers.run(Rank.BRIEF, _amendments, saved, rewritten)
            if not entries:
                break
            await self.store.amend(code, entries)
            freed += sum(len(each.old) - len(each.new) for each in entries)
        return freed

    async def delete(self, kind: type[Journal[Any]], code: str) -> None:
        self.forget(*await self.store.delete(kind.kind, code))

    def forget(self, *codes: str, why: UlovError | None = None) -> None:
        for code in codes:
            if journal := self.in_memory.pop(code, None):
                journal.dismiss(why or NotFound(journal.missing))

    def note_rev(self, code: str, rev: int | None) -> None:
        """Somebody else has saved this journal, or deleted it. Those who follow it here must hear."""
        journal = self.in_memory.get(code)
        if journal and rev != journal.rev and (journal.is_followed or rev is None):
            self.refreshes.start(code)

    def keep_up(self) -> None:
        """Lets go of those unused for longest, until the rest are light enough."""
        for journal in self.in_memory.values():
            journal.keep_up()
        idle = [each for each in self.in_memory.values() if not each.is_followed and not each.lock.locked()]
        excess = sum(journal.weight for journal in idle) - MOST_WEIGHT
        if excess <= 0:
            return
        for journal in sorted(idle, key=lambda journal: journal.used):
            if excess <= 0 or time.monotonic() - journal.used < _IN_USE_SECONDS:
                break
            excess -= journal.weight
            del self.in_memory[journal.code]

    async def _find(self, code: str, is_exact: bool = True) -> Journal[Any] | None:
        while True:
            journal = self.in_memory.get(code)
            if journal:
                journal.used = time.monotonic()
                if is_exact and not await self._refresh(journal):
                    return None
            elif code in self._loading:
                # That reading began before this request, so it may miss what the caller knows to be saved.
                await asyncio.shield(self._loading[code])
                continue
            else:
                self._loading[code] = asyncio.create_task(self._load(code))
                journal = await asyncio.shield(self._loading[code])
            if journal is None or journal is self.in_memory.get(code):
                return journal

    async def _load(self, code: str) -> Journal[Any] | None:
        try:
            saved = await self.store.log_after(code, 0)
            if saved is None or (kind := self.kinds.get(saved.kind)) is None:
                return None
            with kind.reading(code):
                _check_unbroken(saved, after=0)
                journal = await self._workers.run(Rank.BRIEF, kind.load, self, code, saved)
            journal.rev, journal.size = saved.rev, sum(map(len, saved.entries))
            self.in_memory[code] = journal
            return journal
        finally:
            del self._loading[code]

    async def _commit(self, journal: Journal[Any], change: Change[Any]) -> bool:
        write = journal.write_of(change.proposal)
        size = journal.size + len(write.entry)
        if write.rev > journal.length * MOST_ENTRIES or size > journal.length * MOST_BYTES:
            raise Conflict(journal.too_long)
        if not await self.save(write, *change.opens):
            return False
        journal.rev, journal.size = write.rev, size
        journal.accept(change.proposal)
        return True

    async def _refresh(self, journal: Journal[Any]) -> bool:
        """Whether it still exists."""
        async with journal.lock:
            with suppress(NotFound):
                await self._catch_up(journal)
                return True
        return False

    async def _catch_up(self, journal: Journal[Any]) -> bool:
        """Whether there was anything new. The caller holds the journal's lock."""
        saved = await self.store.log_after(journal.code, journal.rev)
        if saved is None or saved.rev < journal.rev:
            # If it has gone back, a backup was restored, and all who know it must ask afresh.
            why = Unavailable("database-away") if saved else NotFound(journal.missing)
            self.forget(journal.code, why=why)
            raise why
        with journal.reading(journal.code):
            _check_unbroken(saved, after=journal.rev)
            for entry in saved.entries:
                journal.replay(entry)
                journal.rev, journal.size = journal.rev + 1, journal.size + len(entry)
        return bool(saved.entries)


def _check_unbroken(saved: Log, after: int) -> None:
    if after + len(saved.entries) != saved.rev:
        raise LookupError("entries are missing")


def _amendments(saved: Log, rewritten: Callable[[str], str]) -> list[Amendment]:
    """A damaged entry stays as it is, and so does a log with a gap, whose numbers are unknown."""
    found = []
    for rev, old in enumerate(saved.entries if len(saved.entries) == saved.rev else (), 1):
        with suppress(ValueError, LookupError, TypeError):
            if (new := rewritten(old)) != old:
                found.append(Amendment(rev, old, new))
    return found
