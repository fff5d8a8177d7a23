"""All that one seat is shown. It is built from that seat's view and the public seating, and nothing else
unless the room was opened with its hands face up.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from ulov.coach.guidance import Guidance, guidance
from ulov.core.dice import Die
from ulov.core.game import Aids, Edition, View
from ulov.core.options import Race
from ulov.registry import Facts, guided_game_on, shipped_name
from ulov.table.kinds import Kind
from ulov.table.log import Haul, Origin, Player
from ulov.table.rivalry import Result, quirk_shown, results_of
from ulov.table.table import EVENTS_KEPT, DiceDue, Event, Table
from ulov.table.throws import FacesThrown

_NO_AIDS = Aids(useless=[], routes={}, forced=None, routine=None)


@dataclass(frozen=True)
class EditionLabel:
    name: str
    shipped: str | None
    """Which shipped edition this is, if it is one."""
    teaches: str | None
    """Which one it leads to, if it is a guided game's."""


@dataclass
class Snapshot:
    """Several followers may share one, so nothing changes it. Frozen, it would be far slower to make."""

    type: Literal["snapshot"]
    code: str
    rev: int
    game: str
    edition: EditionLabel
    origin: Origin
    link: str | None
    """In a game by link, what it is called on every device."""
    awaited: int | None
    """The seat on turn, if she must be sent a link."""
    secret: bool
    """Whether seats know different things, so that a shared screen needs a cover between them."""
    helps: list[int]
    perks: list[dict[str, int]]
    """Each seat's level of help and, if anybody has some, what that gives."""
    together: int | None
    race: Race | None
    hands: list[dict[str, int]]
    """Everybody's, if they lie open. Then the game is not `secret`."""
    real_dice: bool
    dice_due: DiceDue | None
    """Whoever is looking."""
    dice: tuple[Die, ...]
    """Only while real ones are due, and at the end."""
    thrown: FacesThrown
    unveiled: dict[str, list[int]]
    """At the end, what nobody found, by place. It is only for show."""
    catches: list[list[Kind]]
    """What each seat has caught in this room, in order, without what came with a record."""
    hauls: list[Haul]
    names: list[str | None]
    players: list[Player]
    you: int | None
    seat: int
    over: bool
    settled: bool
    """Whether the rules still want moves, though none can change the result."""
    scores: list[int]
    winners: list[int]
    results: list[Result]
    quirk: int | None
    """The seat whose rival has just shown its quirk."""
    moves: list[str]
    aids: Aids
    can_undo: bool
    undoer: int | None
    """The seat that may take a move back, whoever is looking."""
    note: str | None
    """In a guided game, the idea to explain now."""
    next_room: str | None
    coach: Guidance
    view: Facts
    events: list[Event]


def snapshot_of(table: Table, you: int | None, is_playing: bool = True, is_brief: bool = False) -> Snapshot:
    """Unless she `is_playing`, the seat is offered no move, as in a replay.

    A brief one is for whoever has the one before. It has only the new events, or else the last, from which
    a page tells where the story stands.
    """
    count = min(len(table.events), max(1, table.fresh) if is_brief else EVENTS_KEPT)
    state, view, moves = table.state, table.state.view(you), table.moves_for(you) if is_playing else []
    game, house, is_open = table.setup.game, table.kind.house_rules, table.setup.open_hands
    due = table.dice_due if is_playing else None
    return Snapshot(
        type="snapshot",
        code=table.code,
        rev=table.rev,
        game=table.kind.name,
        edition=edition_label(game.edition),
        origin=table.setup.origin,
        link=table.setup.by_link.id if table.setup.by_link else None,
        awaited=table.far_on_turn if is_playing else None,
        secret=table.setup.is_secret,
        helps=list(game.helps),
        perks=game.perks,
        together=game.together,
        race=game.race(state),
        hands=house.hands(state) if house and is_open else [],
        real_dice=table.setup.real_dice,
        dice_due=due,
        dice=table.throws.dice if due or state.is_over else (),
        thrown=table.throws.shown,
        unveiled=table.kind.unveil(state) if state.is_over else {},
        catches=[list(kinds) for kinds in table.catches.kinds],
        hauls=list(table.standing.hauls),
        names=[seat.name for seat in table.seats],
        players=table.standing.players,
        you=you,
        seat=state.seat,
        over=state.is_over,
        settled=table.kind.is_settled(state),
        scores=table.standing.scores,
        winners=table.standing.winners,
        results=results_of(table),
        quirk=quirk_shown(table),
        moves=moves,
        aids=_aids(table, view, moves),
        can_undo=is_playing and you is not None and you == table.undoer,
        undoer=table.undoer if is_playing else None,
        note=table.guided_step.note if moves and table.guided_step else None,
        next_room=None if table.setup.by_link else table.seating.next_room,
        coach=guidance(view, [] if due else moves),
        view=view.facts(),
        events=[table.events[at].to(you) for at in range(-count, 0)],
    )


@lru_cache(maxsize=256)
def edition_label(edition: Edition) -> EditionLabel:
    guided = guided_game_on(edition)
    return EditionLabel(edition.name, shipped_name(edition), guided.teaches if guided else None)


def _aids(table: Table, view: View, moves: list[str]) -> Aids:
    if not moves or table.state.is_chance:
        return _NO_AIDS
    aids = table.kind.aids(view, moves)
    if step := table.guided_step:
        # A learner makes the scripted move herself, unless it can show her nothing.
        is_idle = (
            not step.note and not table.is_just_undone and table.kind.aids(view, view.legal_moves()).forced
        )
        routes = {place: run for place, run in aids.routes.items() if run == moves}
        return replace(_NO_AIDS, routes=routes, forced=step.move if is_idle else None)
    # Making a move unasked straight after an undo would take the undo back.
    if table.is_just_undone:
        return replace(aids, forced=None, routine=None, obvious=None)
    return replace(aids, forced=aids.lone) if aids.lone and not _is_overheard(table) else aids


def _is_overheard(table: Table) -> bool:
    """Whether another person plays, who may not know the hand on turn."""
    return table.setup.is_secret and sum(seat.is_person for seat in table.seats) > 1
