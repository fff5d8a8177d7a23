"""What lets a game by link be the same on every device, and each time that it is opened."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ulov.core.game import State
from ulov.core.setup import ByLink
from ulov.table.catches import Catches
from ulov.table.log import RoomSetup, Seat
from ulov.table.throws import Throws


def chance_at(link: ByLink, setup: RoomSetup, state: State, moves: Sequence[str]) -> Random:
    verb = setup.game.kind.outcomes(state)[0].split()[0]
    return link.chance(verb, sum(move.startswith(f"{verb} ") for move in moves))


def gathered(
    link: ByLink, setup: RoomSetup, moves: Sequence[str], seats: Sequence[Seat]
) -> tuple[Catches, Throws]:
    """What the moves that came in a link have brought, just as on the devices where they were made."""
    kind, state = setup.game.kind, setup.game.start()
    catches = Catches(link.seed, ((),) * len(seats)).reseated((), seats)
    throws = Throws.before_any(kind.dice(setup.game.edition), len(seats)).reseated(seats)
    for made, move in enumerate(moves):
        lent = {each.seat for each in setup.stand_ins if each.start <= made < each.end}
        playing = [replace(seat, bot="easy") if at in lent else seat for at, seat in enumerate(seats)]
        if made >= link.since and kind.dice_due(state):
            throws = throws.noting([(state.seat, move)], playing)
        state.apply(move)
        catches = catches.noting(kind.caught(state), playing, is_new=made >= link.since)
    return catches, throws
