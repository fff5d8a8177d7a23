"""What a class costs as it grows: to load, for one more vote, and for the teacher's view.

python -m benchmarks.class_year [--rounds N]        (on an idle machine)

The smallest class has had a few lessons, which the others repeat.
The sizes take turns, and a time is the least of its rounds. A small class is loaded many times in each,
so that every size is timed for as long.
"""

import argparse
import sys
import time
from collections.abc import Callable
from itertools import starmap

import orjson

from tests.server.class_logs import TAUGHT, Chronicle, in_one_meeting, weekly
from ulov.classroom.events import Staged, apply_entry, write_entry
from ulov.classroom.lessons import STEPS
from ulov.classroom.lessons.model import Vote
from ulov.classroom.register import Register
from ulov.classroom.views import teacher_view

SIZES = (1, 3, 9, 27)
PUPILS = 30
MOST_SLOWING = 1.25
"""What an entry of the largest class may take to load, over one of the smallest."""

_VOTE = next(step for step in STEPS.values() if isinstance(step, Vote))
_REPEATS = 100


def load(chronicle: Chronicle) -> None:
    register = Register()
    for entry in chronicle.entries:
        apply_entry(register, entry)


def vote(chronicle: Chronicle) -> None:
    """What the server does for one, short of the commit."""
    event = chronicle.deed(1, _VOTE)
    event.apply(chronicle.register.copy())
    write_entry([event])


def view(chronicle: Chronicle) -> None:
    orjson.dumps(teacher_view("", 1, chronicle.register, (), [], (), "", chronicle.now))


def seconds(work: Callable[[Chronicle], None], chronicle: Chronicle, repeats: int) -> float:
    began = time.process_time()
    for _ in range(repeats):
        work(chronicle)
    return (time.process_time() - began) / repeats


def compare(title: str, write: Callable[[int, int], Chronicle], rounds: int) -> bool:
    classes = [write(size * len(TAUGHT), PUPILS) for size in SIZES]
    works = []
    for size, each in zip(SIZES, classes, strict=True):
        each.save(Staged({"step": _VOTE.name}))
        works += [(load, each, SIZES[-1] // size), (vote, each, _REPEATS), (view, each, _REPEATS)]
    times = [*map(min, zip(*([*starmap(seconds, works)] for _ in range(rounds)), strict=True))]
    print(title)
    for place, each in enumerate(classes):
        loading, voting, viewing = times[3 * place : 3 * place + 3]
        print(
            f"  {SIZES[place] * len(TAUGHT)} lessons, {len(each.entries):,} entries "
            f"({len(each.entries) / len(classes[0].entries):.1f}×): loads in {loading:.2f} s "
            f"({loading / times[0]:.1f}×), a vote {1e6 * voting:.0f} µs, her view {1e3 * viewing:.2f} ms"
        )
    return times[-3] / times[0] <= MOST_SLOWING * len(classes[-1].entries) / len(classes[0].entries)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=3, metavar="N")
    rounds = parser.parse_args().rounds
    holds = all([compare("A meeting a week", weekly, rounds), compare("One meeting", in_one_meeting, rounds)])
    print("holds" if holds else "FAILS")
    sys.exit(not holds)


if __name__ == "__main__":
    main()
