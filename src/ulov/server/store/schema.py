"""The tables as they are today. Any change here needs a migration, and a new `REVISION`."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, MetaData, Table, Text

REVISION = "2"

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("setup", Text, nullable=False),
    # The rest follows from the log, and is written in one transaction with each entry.
    Column("rev", Integer, nullable=False),
    Column("standing", Text, nullable=False),
    Column("bot_due", Boolean, nullable=False),
    Column("updated", BigInteger, nullable=False),  # Microseconds since 1970.
    Index("rooms_by_age", "updated"),
    Index("rooms_by_bot_due", "bot_due", "updated"),
)

entries = Table(
    "entries",
    metadata,
    Column("code", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("rev", Integer, primary_key=True, autoincrement=False),
    Column("entry", Text, nullable=False),
    sqlite_with_rowid=False,
)

classes = Table(
    "classes",
    metadata,
    Column("code", Text, primary_key=True),  # No room has it.
    Column("rev", Integer, nullable=False),
    Column("updated", BigInteger, nullable=False),
    Index("classes_by_age", "updated"),
)

class_entries = Table(
    "class_entries",
    metadata,
    Column("code", Text, ForeignKey("classes.code", ondelete="CASCADE"), primary_key=True),
    Column("rev", Integer, primary_key=True, autoincrement=False),
    Column("entry", Text, nullable=False),
    sqlite_with_rowid=False,
)

# No cascade from a class: while one of its rooms is left, with its names, the class cannot go.
class_rooms = Table(
    "class_rooms",
    metadata,
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("of_class", Text, ForeignKey("classes.code"), nullable=False),
    Index("class_rooms_by_class", "of_class"),
)
