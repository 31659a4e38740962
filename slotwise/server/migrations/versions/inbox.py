"""Hand-offs, the people who answer them, and users' ratings of replies."""

import sqlalchemy as sql
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("slotwise_conversations", sql.Column("handed_at", sql.Double))
    op.add_column("slotwise_conversations", sql.Column("person", sql.Text))
    op.add_column("slotwise_conversations", sql.Column("contact", sql.Text))
    op.create_index("ix_slotwise_conversations_handed_at", "slotwise_conversations", ["handed_at"])
    op.add_column("slotwise_turns", sql.Column("helpful", sql.Boolean))
    rated = sql.text("helpful IS NOT NULL")
    op.create_index(
        "slotwise_turns_rated",
        "slotwise_turns",
        ["helpful"],
        sqlite_where=rated,
        postgresql_where=rated,
    )
    op.create_table(
        "slotwise_people",
        sql.Column("name", sql.Text, primary_key=True),
        sql.Column("seen_at", sql.Double, nullable=False),
    )
