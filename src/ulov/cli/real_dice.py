"""Asking at a keyboard how real dice fell."""

import re
from collections.abc import Iterator, Sequence

from ulov.core.dice import Die
from ulov.table.snapshot import Snapshot
from ulov.table.table import DiceDue
from ulov.terminal import say


def question(snapshot: Snapshot) -> Iterator[str]:
    """A die with pictures is typed as the number of its side, so an ordinary die can stand in for it."""
    assert snapshot.dice_due
    count = snapshot.dice_due.times * max(1, len(snapshot.dice))
    yield say("cli-ask-real-dice", name=snapshot.names[snapshot.seat] or "", count=count)
    for die in snapshot.dice:
        if die.colour:
            faces = "; ".join(
                f"{','.join(map(str, face.sides))} = "
                + (say(f"workshop-symbol-{face.symbol}") + " " if face.symbol else "")
                + str(face.dots)
                for face in die.faces
            )
            yield f"  {say(f'workshop-die-{die.colour}')}: {faces}"


def outcomes(typed: str, dice: Sequence[Die], due: DiceDue) -> list[str]:
    """`2 5`, `25` and `roll 2 5` are all the same. What makes no sense is left for the table to refuse."""
    numbers, each = re.findall(r"\d", typed), max(1, len(dice))
    moves = [" ".join([due.verb, *numbers[at : at + each]]) for at in range(0, len(numbers), each)]
    return moves or [typed]
