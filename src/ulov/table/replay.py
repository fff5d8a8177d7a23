"""A record, shown step by step as a table would have shown it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from ulov.core.record import Record
from ulov.table.log import Entry, RoomSetup, Seating
from ulov.table.table import Table


def tables_at(record: Record, counts: Sequence[int]) -> Iterator[Table]:
    """The table after each of these numbers of moves: one object, which moves on."""
    seated = Entry(seating=Seating.at_one_screen(record))
    table = Table("", RoomSetup.of_record(record, "record"), Random(0), [seated])
    for start, end in pairwise([0, *counts]):
        table.accept(table.work_out(Entry(record.moves[start:end])))
        yield table
