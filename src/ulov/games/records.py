"""Reading records. This stands with the games because a record holds an edition."""

from contextlib import suppress
from pathlib import Path
from typing import get_args

from ulov.core import files, record
from ulov.core.errors import EditionError, RecordError, shown
from ulov.core.fields import Fields
from ulov.core.game import FEWEST_PLAYERS
from ulov.core.record import CoachLevel, Colour, Habits, Level, Record
from ulov.games import KINDS, new_game, parse_edition


def read_record(path: Path) -> Record:
    return decode_record(files.read_bytes(path, record.MOST_BYTES, RecordError))


def decode_record(data: bytes) -> Record:
    return parse_record(files.parse_json(data, record.MOST_BYTES, RecordError))


def parse_record(table: object) -> Record:
    """Check a record's shape and its edition. `Record.replay` checks the moves."""
    fields = Fields(table, RecordError)
    fields.version("format", record.FORMAT)
    fields.version("rules", record.RULES)
    fields.table("edition")
    try:
        edition = parse_edition(fields.value("edition"))
        helps, together = (fields.value(key) if key in fields else None for key in ("helps", "together"))
        names = fields.items("players", 1 if together else FEWEST_PLAYERS, KINDS[edition.game].most_players)
        game = new_game(edition, len(names), helps, together)
    except EditionError as reason:
        raise RecordError("record-edition-broken").because(reason) from None
    players = tuple(fields.checked_name("players", name, record.LONGEST_NAME) for name in names)
    moves = fields.items("moves", 0, record.MOST_MOVES)
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise RecordError("record-move-not-text", number=number, move=shown(move))
    seats, tidy = len(players), tuple(map(game.kind.tidy_move, moves))
    looks = _parse_colours(fields, seats), _parse_habits(fields, seats)
    return Record(game, players, tidy, _parse_bots(fields, seats), *looks)


def _parse_bots(fields: Fields, players: int) -> tuple[Level | None, ...]:
    if "bots" not in fields or fields.value("bots") is None:
        return (None,) * players
    return tuple(
        None if level is None else fields.checked_word("bots", level, record.LEVELS)
        for level in fields.items("bots", players, players)
    )


def _parse_colours(fields: Fields, players: int) -> tuple[Colour, ...]:
    """Like habits, they change nothing in the game. So a record opens without them if they are wrong."""
    with suppress(RecordError):
        named = fields.items("colours", players, players)
        colours = tuple(fields.checked_word("colours", colour, record.COLOURS) for colour in named)
        if len(set(colours)) == players:
            return colours
    return ()


def _parse_habits(fields: Fields, players: int) -> tuple[Habits | None, ...]:
    def habits(own: Fields) -> Habits:
        coach: CoachLevel = own.word("coach", get_args(CoachLevel))
        return Habits(own.value("little") is True, coach, own.value("adds") is True)

    with suppress(RecordError):
        saved = fields.items("habits", players, players)
        return tuple(None if own is None else habits(Fields(own, RecordError)) for own in saved)
    return ()
