"""Who is connected to each room, and their cheers, across all the server's processes."""

import time
from dataclasses import dataclass, field

from ulov.server.messages import Cheer, CheerName, Presence
from ulov.server.room import Follower, Room
from ulov.server.store.news import News, Notice

REPEAT_SECONDS = 6
"""How often a process repeats who is with it. After three silences, it is taken for dead."""

_NOBODY = Presence("presence", [], 0)


@dataclass
class _Gathering:
    room: Room
    here: Presence = _NOBODY
    elsewhere: dict[str, tuple[Presence, float]] = field(default_factory=dict)
    shown: Presence = _NOBODY


class Company:
    def __init__(self, news: News) -> None:
        self._news = news
        self._gatherings: dict[str, _Gathering] = {}
        self._repeated = time.monotonic()

    def add(self, room: Room, follower: Follower) -> None:
        room.followers.add(follower)
        gathering = self._gatherings.setdefault(room.code, _Gathering(room))
        self.recount(room)
        _offer(follower, gathering.shown)

    def remove(self, room: Room, follower: Follower) -> None:
        room.followers.discard(follower)
        self.recount(room)
        if not room.followers:
            self._gatherings.pop(room.code, None)

    def recount(self, room: Room) -> None:
        gathering = self._gatherings.get(room.code)
        if gathering is None:
            return
        staying = [follower for follower in room.followers if not follower.farewell]
        seats = sorted({seat for follower in staying for seat in follower.held})
        here = Presence("presence", seats, sum(not follower.held for follower in staying))
        if here != gathering.here:
            is_first, gathering.here = gathering.here == _NOBODY, here
            self._report(gathering, asks=is_first)
            _show(gathering)

    def cheer(self, room: Room, seat: int, cheer: CheerName) -> None:
        _spread(room, Cheer("cheer", seat, cheer))
        self._news.send({"room": room.code, "seat": seat, "cheer": cheer})

    def hear(self, notice: Notice) -> None:
        gathering = self._gatherings.get(notice["room"])
        if gathering is None:
            return
        if "cheer" in notice:
            _spread(gathering.room, Cheer("cheer", notice["seat"], notice["cheer"]))
            return
        there = Presence("presence", notice["seats"], notice["onlookers"])
        gathering.elsewhere[notice["from"]] = (there, time.monotonic())
        if notice["asks"]:
            self._report(gathering)
        _show(gathering)

    def keep_up(self) -> None:
        now = time.monotonic()
        if now - self._repeated < REPEAT_SECONDS:
            return
        self._repeated = now
        for gathering in self._gatherings.values():
            self._report(gathering)
            for process, (_, heard) in list(gathering.elsewhere.items()):
                if now - heard > 3 * REPEAT_SECONDS:
                    del gathering.elsewhere[process]
                    _show(gathering)

    def _report(self, gathering: _Gathering, asks: bool = False) -> None:
        counts = {"seats": gathering.here.seats, "onlookers": gathering.here.onlookers}
        self._news.send({"room": gathering.room.code, "asks": asks, **counts})


def _show(gathering: _Gathering) -> None:
    parts = [gathering.here, *(there for there, _ in gathering.elsewhere.values())]
    seats = sorted({seat for part in parts for seat in part.seats})
    whole = Presence("presence", seats, sum(part.onlookers for part in parts))
    if whole != gathering.shown:
        gathering.shown = whole
        for follower in gathering.room.followers:
            _offer(follower, whole)


def _offer(follower: Follower, presence: Presence) -> None:
    if follower.wants_extras:
        follower.presence = presence
        follower.woken.set()


def _spread(room: Room, cheer: Cheer) -> None:
    for follower in room.followers:
        if follower.wants_extras:
            follower.post(cheer)
