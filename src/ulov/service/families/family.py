"""A family in memory. It joins facts without understanding them, by the rule of the page's `sheets.ts`.

Facts lie in sheets, each under a key. Of two under one key, the greater stays. The sheet `gone` has a key for
each deleted child, and nothing is kept in the sheets under `child/ID/`.
"""

import hashlib
import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, Self

from ulov.core.errors import UlovError
from ulov.core.plain import to_text
from ulov.service.journal import Journal, Journals
from ulov.service.listener import Listener
from ulov.service.refusals import Conflict
from ulov.service.store import Log, Write

FORMAT = 1
SETUP = '{"family":1}'
GONE = "gone"
MOST_SHEETS = 5000
MOST_IN_A_SHEET = 2000
MOST_DEVICES = 30

_STALE_BYTES_KEPT = 256 * 1024

DeviceKind = Literal["tablet", "phone", "computer"]


@dataclass(frozen=True)
class Fact:
    rank: int
    text: str

    def beats(self, other: "Fact | None") -> bool:
        """Texts of one rank are compared as JavaScript compares them."""
        if other is None or self.rank != other.rank:
            return other is None or self.rank > other.rank
        return self.text.encode("utf-16-be") > other.text.encode("utf-16-be")


Sheets = dict[str, dict[str, Fact]]


@dataclass(frozen=True)
class News:
    """One entry."""

    sheets: Sheets = field(default_factory=dict)
    keys: dict[str, DeviceKind | Literal["link"] | None] = field(default_factory=dict)
    """The hashes of tokens that are let in, and with `None` those that are ended."""

    def to_text(self) -> str:
        sheets = {
            name: {key: (fact.rank, fact.text) for key, fact in facts.items()}
            for name, facts in self.sheets.items()
        }
        parts = {"sheets": sheets, "keys": self.keys}
        return to_text({"format": FORMAT, **{name: part for name, part in parts.items() if part}})

    @classmethod
    def from_text(cls, text: str) -> Self:
        data = json.loads(text)
        if data["format"] != FORMAT:
            raise UlovError("family-from-newer-version")
        sheets = {
            name: {key: Fact(*fact) for key, fact in facts.items()}
            for name, facts in data.get("sheets", {}).items()
        }
        return cls(sheets, data.get("keys", {}))


class Family(Journal[Listener[None]]):
    kind, missing, damaged, too_long = "family", "family-not-kept", "family-damaged", "family-too-long"

    def __init__(self, journals: Journals, code: str) -> None:
        super().__init__(journals, code)
        self.sheets: Sheets = {}
        self.keys: dict[str, DeviceKind | Literal["link"]] = {}
        self._marks: dict[str, str] = {}
        self._stale_bytes = 0
        """About how much of the log is facts that no longer count."""
        self._erased = 0
        """How many sheets of deleted children the log may still hold."""

    @classmethod
    def load(cls, journals: Journals, code: str, saved: Log) -> Self:
        family = cls(journals, code)
        for entry in saved.entries:
            family.replay(entry)
        return family

    def replay(self, entry: str) -> None:
        self.accept(News.from_text(entry))

    def write_of(self, proposal: News) -> Write:
        return Write(self.kind, self.code, self.rev + 1, proposal.to_text(), setup=SETUP)

    def accept(self, proposal: News) -> None:
        self.keys = {key: kind for key, kind in {**self.keys, **proposal.keys}.items() if kind}
        for name, facts in proposal.sheets.items():
            sheet = self.sheets.setdefault(name, {})
            self._stale_bytes += sum(len(name + key + sheet[key].text) for key in facts if key in sheet)
            self._marks.pop(name, None)
            sheet.update(facts)
        if GONE in proposal.sheets:
            for name in [name for name in self.sheets if _is_erased(name, self.sheets[GONE])]:
                del self.sheets[name]
                self._erased += 1

    def knows(self, key: str) -> bool:
        return key in self.keys

    def news_in(self, sheets: Sheets) -> News | None:
        """Those of these facts that would change anything."""
        gone = {*self.sheets.get(GONE, ()), *sheets.get(GONE, ())}
        news: Sheets = {}
        for name, facts in sheets.items():
            known = self.sheets.get(name, {})
            greater = {key: fact for key, fact in facts.items() if fact.beats(known.get(key))}
            if greater and not _is_erased(name, gone):
                news[name] = greater
                if len(known.keys() | greater.keys()) > MOST_IN_A_SHEET:
                    raise Conflict(self.too_long)
        if len(self.sheets.keys() | news.keys()) > MOST_SHEETS:
            raise Conflict(self.too_long)
        return News(news) if news else None

    def mark_of(self, name: str) -> str:
        """It follows from the sheet's facts alone, so it stays true after a backup has been restored."""
        if name not in self._marks:
            rows = sorted((key, fact.rank, fact.text) for key, fact in self.sheets[name].items())
            self._marks[name] = hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]
        return self._marks[name]

    def differing_from(self, marks: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        """Each sheet that is not as a device has marked it, with its mark. One that is not here has none."""
        yield from ((name, "") for name in marks if name not in self.sheets)
        yield from (
            (name, self.mark_of(name)) for name in self.sheets if marks.get(name) != self.mark_of(name)
        )

    async def tidy(self) -> None:
        """Takes out of the log a deleted child at once, and outdated facts when there are many.

        Loading finds both again, so a crash only puts it off.
        """
        erased, stale = self._erased, self._stale_bytes
        if erased or stale > _STALE_BYTES_KEPT:
            self._erased = self._stale_bytes = 0
            try:
                self.size -= await self.journals.rewrite(self.code, self._without_stale)
            except BaseException:
                self._erased, self._stale_bytes = self._erased + erased, self._stale_bytes + stale
                raise

    def _without_stale(self, entry: str) -> str:
        news, gone = News.from_text(entry), self.sheets.get(GONE, {})
        sheets: Sheets = {}
        for name, facts in news.sheets.items():
            for key, fact in facts.items():
                if not (_is_erased(name, gone) or self.sheets.get(name, {}).get(key, fact).beats(fact)):
                    sheets.setdefault(name, {})[key] = fact
        return entry if sheets == news.sheets else News(sheets, news.keys).to_text()


def _is_erased(sheet: str, gone: Collection[str]) -> bool:
    return sheet.startswith("child/") and sheet.split("/")[1] in gone
