"""What a table tells of its rivals' quirks, and of what each child has done by her own play."""

from dataclasses import dataclass
from functools import lru_cache

from ulov.bots import rival_in
from ulov.coach.fairness import RISK, picture
from ulov.coach.review import good_choices
from ulov.core.setup import RIVALS, RivalName
from ulov.registry import shipped_name
from ulov.table.table import Table
from ulov.table.throws import Throws


@dataclass(frozen=True)
class Result:
    """Of a person who played a whole game herself."""

    seat: int
    lead: int
    """Her score less the best of the others'."""
    good: int
    counted: int
    """So many of her choices could be judged by counting, and `good` of them were good."""
    beaten: list[RivalName]


def quirk_shown(table: Table) -> int | None:
    """The seat whose rival has shown its quirk in the last move."""
    if table.last_decision is None:
        return None
    state, move = table.last_decision
    rival = rival_in(table.kind.name, table.seats[state.seat].bot)
    return state.seat if rival and rival.shows_quirk(state.view(state.seat), move) else None


def results_of(table: Table) -> list[Result]:
    """Only at the end, and not for a team.

    A script, a record or a home-made edition could hand her a win. So could real dice, if she taps in
    what she likes, so they count unless they fell as fair ones almost never do.
    """
    setup = table.setup
    if not table.state.is_over or setup.origin != "new" or setup.game.together:
        return []
    return _results(table, table.rev) if shipped_name(setup.game.edition) else []


@lru_cache(maxsize=32)
def _results(table: Table, rev: int) -> list[Result]:
    """Grading a game costs as much as a hundred snapshots, and every seat and onlooker asks at once."""
    state, record = table.state, table.record()
    own = {seat for seat, sitter in enumerate(table.seats) if sitter.is_person}
    own -= {stand_in.seat for stand_in in record.stand_ins}
    if not own or (table.setup.real_dice and _is_beyond_luck(table.throws)):
        return []
    scores, choices, losers = state.scores, good_choices(record), _losing_rivals(table)
    return [
        Result(
            seat,
            lead=scores[seat] - max(scores[:seat] + scores[seat + 1 :]),
            good=choices[seat].good,
            counted=choices[seat].counted,
            beaten=losers if seat in state.winners else [],
        )
        for seat in sorted(own)
    ]


def _is_beyond_luck(throws: Throws) -> bool:
    ways = [len(sides) for _, sides in throws.faces]
    return picture(ways, throws.shown.counts, RISK).verdict == "far"


def _losing_rivals(table: Table) -> list[RivalName]:
    """Only those that had their seats from the first move to the last."""
    seatings = [seating for start, seating in table.seatings.items() if start < len(table.moves)]
    losing = [seat for seat in range(len(table.seats)) if seat not in table.state.winners]
    bots = [{seating.seats[seat].bot for seating in seatings} for seat in losing]
    return [rival for rival in RIVALS if {rival} in bots]
