"""Counts the day's calls in the bot's database, so that all workers and restarts share the cap."""

from datetime import UTC, datetime

import sqlalchemy as sql

from slotwise.actions.database import SavingDatabase

_CALLS = sql.Table(
    "slotwise_llm_calls_1",
    sql.MetaData(),
    sql.Column("day", sql.String(10), primary_key=True),  # in UTC
    sql.Column("calls", sql.Integer, nullable=False),
)


def count_call(database: SavingDatabase, cap: int, now: datetime) -> bool:
    """Whether one more call may be made. It is counted first, so a crash cannot hide it."""
    day = now.astimezone(UTC).date().isoformat()
    with database.writing() as connection:
        _CALLS.create(connection, checkfirst=True)
        calls = connection.scalar(sql.select(_CALLS.c.calls).filter_by(day=day))
        if (calls or 0) >= cap:
            return False
        if calls is None:
            connection.execute(_CALLS.insert().values(day=day, calls=1))
        else:
            connection.execute(_CALLS.update().filter_by(day=day).values(calls=calls + 1))
    return True
