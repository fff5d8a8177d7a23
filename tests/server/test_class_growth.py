"""A class costs no more than its size. `benchmarks/class_year.py` times what is counted here."""

import tracemalloc

import pytest

from tests.server.class_logs import TAUGHT, in_one_meeting, weekly
from ulov.classroom.events import Admitted, Planned, Removed, apply_entry, write_entry
from ulov.classroom.lessons.model import Vote
from ulov.classroom.register import Register
from ulov.core.plain import plain

VOTE = next(step for step in TAUGHT[0].steps() if isinstance(step, Vote))


def bytes_made_by(work):
    """At its height. Whatever is copied whole shows here, though it be dropped at once."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("write", [weekly, in_one_meeting])
def test_a_vote_copies_no_more_after_nine_times_the_lessons(write):
    def cost(chronicle):
        entry = write_entry([chronicle.deed(1, VOTE)])
        return bytes_made_by(lambda: apply_entry(chronicle.register.copy(), entry))

    young, old = (cost(write(size * len(TAUGHT), pupils=4)) for size in (2, 18))
    assert old < 1.2 * young


def test_no_event_changes_the_register_that_a_copy_was_made_of():
    chronicle = weekly(2, pupils=2)
    chronicle.save(Admitted("refused", False))
    chronicle.save(Planned(plain(TAUGHT[-1])))
    chronicle.save(Removed(1))
    register = Register()
    for entry in chronicle.entries:
        growing = [each for each in vars(register).values() if isinstance(each, set | dict | list)]
        before = [each.copy() for each in growing]
        apply_entry(register := register.copy(), entry)
        assert growing == before, entry
