"""Limits wrong proofs, across all conversations and workers, so that none can be guessed."""

import hashlib
from collections.abc import Mapping
from datetime import datetime

import sqlalchemy as sql

from slotwise.dialog.privacy import plain
from slotwise.values import Cell

WINDOW = 3600  # seconds for which a wrong try counts
MOST_WITH_A_VALUE = 5
MOST_IN_A_SCOPE = 100  # of proofs that are one value alone, since no guess then repeats another

_TRIES = sql.Table(
    "slotwise_tries_1",
    sql.MetaData(),
    sql.Column("subject", sql.String(64), nullable=False, index=True),
    sql.Column("at", sql.BigInteger, nullable=False, index=True),
)


def admit(
    connection: sql.Connection,
    scope: str,
    proof: Mapping[str, Cell],
    *,
    is_right: bool,
    now: datetime,
) -> bool:
    """Whether a try may be answered. It must be in a transaction that excludes all others.

    A wrong try counts against each of its values, whether or not any row has that value, so a
    refusal tells nothing of the rows. A right one does not wipe the count.
    """
    limits = {_subject(scope, name, plain(each)): MOST_WITH_A_VALUE for name, each in proof.items()}
    if len(proof) == 1:
        limits[_subject(scope)] = MOST_IN_A_SCOPE
    moment, subject = int(now.timestamp()), _TRIES.c.subject
    _TRIES.create(connection, checkfirst=True)
    connection.execute(_TRIES.delete().where(_TRIES.c.at <= moment - WINDOW))
    counts = sql.select(subject, sql.func.count()).where(subject.in_(limits)).group_by(subject)
    if any(count >= limits[each] for each, count in connection.execute(counts).all()):
        return False
    if not is_right:
        connection.execute(_TRIES.insert(), [{"subject": each, "at": moment} for each in limits])
    return True


def _subject(*parts: str) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()
