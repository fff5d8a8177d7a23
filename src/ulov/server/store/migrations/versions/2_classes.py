"""Classes, the log of each, and which rooms are theirs."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("rev", sa.Integer, nullable=False),
        sa.Column("updated", sa.BigInteger, nullable=False),
    )
    op.create_index("classes_by_age", "classes", ["updated"])
    op.create_table(
        "class_entries",
        sa.Column("code", sa.Text, sa.ForeignKey("classes.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("rev", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("entry", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "class_rooms",
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("of_class", sa.Text, sa.ForeignKey("classes.code"), nullable=False),
    )
    op.create_index("class_rooms_by_class", "class_rooms", ["of_class"])
