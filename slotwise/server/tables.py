"""The store's tables. A change here needs a migration, and a new `REVISION`."""

import sqlalchemy as sql

REVISION = "1"
VERSION_TABLE = "slotwise_version"

metadata = sql.MetaData()

# Times are seconds since 1970.
conversations = sql.Table(
    "slotwise_conversations",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("version", sql.Integer, nullable=False),  # counts commits
    sql.Column("seq", sql.Integer, nullable=False),  # counts replies
    sql.Column("state", sql.Text),  # null once deleted: the row stays, to refuse its token
    sql.Column("active_at", sql.Double, nullable=False),
    sql.Column("rested_at", sql.Double, nullable=False),  # when a whole burst is allowed again
    sql.Column("wake_at", sql.Double, index=True),  # a call's lease, or else the next reminder
)

turns = sql.Table(
    "slotwise_turns",
    metadata,
    sql.Column("conversation", sql.Text, primary_key=True),
    sql.Column("seq", sql.Integer, primary_key=True),
    sql.Column("message", sql.Text),  # the client's id, as JSON; null for a reminder
    sql.Column("understood", sql.Boolean, nullable=False),
    sql.Column("events", sql.Text, nullable=False),
    sql.Column("reply", sql.Text),  # the frame as it was sent; null while a call is out
    sql.UniqueConstraint("conversation", "message", name="slotwise_turns_once"),
)

keys = sql.Table("slotwise_keys", metadata, sql.Column("key", sql.Text, primary_key=True))
