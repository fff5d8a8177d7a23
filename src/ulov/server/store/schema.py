"""The tables as they are today. Any change here needs a migration, and a new `REVISION`."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, MetaData, Table, Text

REVISION = "1"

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
