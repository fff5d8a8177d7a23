"""All that one seat is shown. It is built from that seat's view and the public seating, and nothing else."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from ulov.coach.guidance import Guidance, guidance
from ulov.core.game import Aids, Edition, Told, View
from ulov.core.plain import dumps
from ulov.core.record import Level
from ulov.games import KINDS, Facts, Happening, shipped_edition
from ulov.table.log import Colour, Origin, Standing
from ulov.table.table import THROW, Table, Undone

_NO_AIDS = Aids(useless=[], routes={}, forced=None, routine=None)


@dataclass(frozen=True)
class Player:
    name: str | None
    colour: Colour
    bot: Level | None
    person: bool
    """With `bot` too, a bot is standing in for her."""
    wins: int
    """In this company's games, this one included."""


@dataclass(frozen=True)
class Event:
    n: int
    what: Happening | Undone


@dataclass(frozen=True)
class EditionLabel:
    name: str
    shipped: str | None
    """Which shipped edition this is, if it is one."""


@dataclass(frozen=True)
class Snapshot:
    type: Literal["snapshot"]
    code: str
    rev: int
    game: str
    edition: EditionLabel
    origin: Origin
    secret: bool
    """Whether seats know different things, so that a shared screen needs a cover between them."""
    names: list[str | None]
    players: list[Player]
    you: int | None
    seat: int
    over: bool
    scores: list[int]
    winners: list[int]
    moves: list[str]
    aids: Aids
    can_undo: bool
    note: str | None
    """In a guided game, the idea to explain now."""
    next_room: str | None
    coach: Guidance
    view: Facts
    events: list[Event]  # `SnapshotTexts` needs this to stand last.


def snapshot_of(table: Table, you: int | None) -> Snapshot:
    return _snapshot(table, you, [Event(number, told.to(you)) for number, told in table.events])


class SnapshotTexts:
    """One table's snapshots as JSON. Events are most of the text, so each is written only once."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._rev = -1
        self._snapshots: dict[int | None, str] = {}
        self._events: dict[int, Told] = {}

    def to(self, you: int | None) -> str:
        if self._rev != self._table.rev:
            self._rev, self._snapshots = self._table.rev, {}
            self._events = {n: self._events.get(n) or _written(n, told) for n, told in self._table.events}
        if you not in self._snapshots:
            events = ",".join([told.to(you) for told in self._events.values()])
            before_events = dumps(_snapshot(self._table, you, [])).removesuffix("]}")
            self._snapshots[you] = f"{before_events}{events}]}}"
        return self._snapshots[you]


def _written(number: int, told: Told) -> Told:
    secret = dumps(Event(number, told.secret)) if told.knowers else None
    return Told(dumps(Event(number, told.public)), secret, told.knowers)


def _snapshot(table: Table, you: int | None, events: list[Event]) -> Snapshot:
    state, view, moves = table.state, table.state.view(you), table.moves_for(you)
    return Snapshot(
        type="snapshot",
        code=table.code,
        rev=table.rev,
        game=table.kind.name,
        edition=edition_label(table.setup.game.edition),
        origin=table.setup.origin,
        secret=table.kind.has_secrets,
        names=[seat.name for seat in table.seats],
        players=players_of(table.standing),
        you=you,
        seat=state.seat,
        over=state.is_over,
        scores=state.scores,
        winners=state.winners,
        moves=moves,
        aids=_aids(table, view, moves),
        can_undo=table.can_undo(you),
        note=table.lesson_step.note if moves and table.lesson_step else None,
        next_room=table.seating.next_room,
        coach=guidance(view, moves),
        view=view.facts(),
        events=events,
    )


def players_of(standing: Standing) -> list[Player]:
    return [
        Player(seat.name, seat.colour, seat.bot, seat.is_person, wins)
        for seat, wins in zip(standing.seating.seats, standing.wins, strict=True)
    ]


@lru_cache(maxsize=256)
def edition_label(edition: Edition) -> EditionLabel:
    same = (name for name in KINDS[edition.game].shipped if shipped_edition(edition.game, name) == edition)
    return EditionLabel(edition.name, next(same, None))


def _aids(table: Table, view: View, moves: list[str]) -> Aids:
    if not moves or moves == [THROW]:
        return _NO_AIDS
    aids = table.kind.aids(view, moves)
    if table.lesson_step:  # A learner makes every move herself, and only the scripted one.
        return replace(_NO_AIDS, routes={place: run for place, run in aids.routes.items() if run == moves})
    # Making a move unasked straight after an undo would take the undo back.
    return replace(aids, forced=None, routine=None) if table.is_just_undone else aids
