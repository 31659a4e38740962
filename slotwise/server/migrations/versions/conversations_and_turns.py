"""Conversations, their turns, and the key that signs their tokens."""

import secrets

import sqlalchemy as sql
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "slotwise_conversations",
        sql.Column("id", sql.Text, primary_key=True),
        sql.Column("version", sql.Integer, nullable=False),
        sql.Column("seq", sql.Integer, nullable=False),
        sql.Column("state", sql.Text),
        sql.Column("active_at", sql.Double, nullable=False),
        sql.Column("rested_at", sql.Double, nullable=False),
        sql.Column("wake_at", sql.Double, index=True),
    )
    op.create_table(
        "slotwise_turns",
        sql.Column("conversation", sql.Text, primary_key=True),
        sql.Column("seq", sql.Integer, primary_key=True),
        sql.Column("message", sql.Text),
        sql.Column("understood", sql.Boolean, nullable=False),
        sql.Column("events", sql.Text, nullable=False),
        sql.Column("reply", sql.Text),
        sql.UniqueConstraint("conversation", "message", name="slotwise_turns_once"),
    )
    keys = op.create_table("slotwise_keys", sql.Column("key", sql.Text, primary_key=True))
    op.bulk_insert(keys, [{"key": secrets.token_hex(32)}])
