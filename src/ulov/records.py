"""Reading records. This stands above the registry, because a record holds an edition."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from ulov.core import files, record
from ulov.core.errors import EditionError, RecordError, shown
from ulov.core.game import FEWEST_PLAYERS
from ulov.core.record import Habits, PlayerName, Record, StandIn
from ulov.core.setup import (
    COLOURS,
    FIRST_SKILL,
    SKILLS,
    UNDERSTUDY,
    ByLink,
    ChildTag,
    Colour,
    Device,
    Difficulty,
    SeatSetup,
    Setup,
)
from ulov.core.shapes import Between, Extensible, read_typed, version_up_to
from ulov.registry import KINDS, new_game, parse_edition

_StandInRow = Annotated[list[Annotated[int, Between(0, record.MOST_MOVES)]], Between(3, 3)]


@dataclass(frozen=True)
class _RecordTable(Extensible):
    """The keys that hold `Any` are read once the edition has said how many may play."""

    format: Annotated[int, version_up_to(record.FORMAT)]
    rules: Annotated[int, version_up_to(record.RULES)]
    edition: dict[str, Any]
    players: Any
    moves: Annotated[list[Any], Between(0, record.MOST_MOVES)]
    helps: Any = None
    together: Any = None
    open_hands: Any = None
    real_dice: Any = None
    by_link: Any = None
    devices: Any = None
    bots: Any = None
    programs: Any = None
    colours: Any = None
    nicknamed: Any = None
    skills: Any = None
    children: Any = None
    habits: Any = None
    stand_ins: Any = None


def read_record(path: Path) -> Record:
    return decode_record(files.read_bytes(path, record.MOST_BYTES, RecordError))


def decode_record(data: bytes) -> Record:
    return parse_record(files.parse_json(data, record.MOST_BYTES, RecordError))


def parse_record(table: object) -> Record:
    """Check a record's shape and its edition. `Record.replay` checks the moves."""
    file: _RecordTable = read_typed(_RecordTable, table, RecordError)
    try:
        edition = parse_edition(file.edition)
        seats = Between(1 if file.together else FEWEST_PLAYERS, KINDS[edition.game].most_players)
        names = read_typed(Annotated[list[PlayerName], seats], file.players, RecordError, "players")
        game = new_game(edition, len(names), file.helps, file.together)
    except EditionError as reason:
        raise RecordError("record-edition-broken").because(reason) from None
    for number, move in enumerate(file.moves, 1):
        if not isinstance(move, str):
            raise RecordError("record-move-not-text", number=number, move=shown(move))
    stand_ins = _unless_wrong(_StandInRow, file.stand_ins, Between(0, record.MOST_STAND_INS))
    [by_link] = _unless_wrong(ByLink, [file.by_link], Between(1, 1)) or [None]
    return Record(
        Setup(game, open_hands=file.open_hands is True, real_dice=file.real_dice is True, by_link=by_link),
        _parse_seats(file if by_link else replace(file, devices=None), names),
        tuple(map(game.kind.tidy_move, file.moves)),
        _unless_wrong(Habits | None, file.habits, Between(len(names), len(names))),
        tuple(map(StandIn._make, stand_ins)),
    )


def _parse_seats(file: _RecordTable, names: list[str]) -> tuple[SeatSetup, ...]:
    each_seat = Between(len(names), len(names))
    bots = read_typed(Annotated[list[Difficulty | None], each_seat] | None, file.bots, RecordError, "bots")
    programs = _unless_wrong(bool, file.programs, each_seat)
    if programs:
        pairs = zip(bots or [None] * len(names), programs, strict=True)
        bots = [bot or (UNDERSTUDY if is_program else None) for bot, is_program in pairs]
    colours = _unless_wrong(Colour, file.colours, each_seat)
    nicknamed = _unless_wrong(Any, file.nicknamed, each_seat)
    skills = _unless_wrong(Any, file.skills, each_seat)
    children = _unless_wrong(ChildTag | None, file.children, each_seat)
    devices = _unless_wrong(Device, file.devices, each_seat)
    return tuple(
        SeatSetup(
            (colours if len(set(colours)) == len(names) else COLOURS)[seat],
            name,
            bots[seat] if bots else None,
            nicknamed=bool(nicknamed) and nicknamed[seat] is True,
            skill=int(skills[seat]) if skills and skills[seat] in SKILLS else FIRST_SKILL,
            child=children[seat] if children else None,
            device=devices[seat] if devices and not (bots and bots[seat]) else 0,
            program=bool(programs) and programs[seat],
        )
        for seat, name in enumerate(names)
    )


def _unless_wrong(item: Any, values: object, length: Between) -> tuple[Any, ...]:
    """A list that changes no move. A wrong one is left out: the key may be another program's."""
    with suppress(RecordError):
        return tuple(read_typed(Annotated[list[item], length], values, RecordError))
    return ()
