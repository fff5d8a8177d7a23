"""A puzzle's position as a table shows it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ulov.core.game import Game, State
from ulov.core.setup import COLOURS
from ulov.table.log import Entry, RoomSetup, Seat, Seating
from ulov.table.snapshot import Snapshot, snapshot_of
from ulov.table.table import Table

STRANGERS = tuple(Seat(colour, colour, is_person=True, nicknamed=True) for colour in COLOURS)
"""The page puts the child herself into the first seat."""


def shown(game: Game, state: State, moves: Sequence[str] = (), seats: Sequence[Seat] = STRANGERS) -> Snapshot:
    """To the first seat, after these moves. It has no moves or advice, and never hurries to an end."""
    table = Table("", RoomSetup(game, "new", salt=""), Random(0))
    table.state = state
    for entry in (Entry(seating=Seating(tuple(seats[: game.players]))), Entry(tuple(moves))):
        table.accept(table.work_out(entry))
    return replace(snapshot_of(table, 0, is_playing=False), settled=False)
