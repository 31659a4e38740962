"""The store's tables, and the connection that brings them up to date."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

import sqlalchemy as sql
from filelock import FileLock
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from slotwise.errors import SlotwiseError
from slotwise.tables.engines import open_engine, reason_of

CONNECTIONS = 8  # of each worker, at most
TIMEOUT = 5  # seconds to wait for a connection or a lock

_EXAMPLES = "write one such as sqlite:///conversations.db or postgresql://user@host/slotwise"
_MIGRATING = 0x510715E  # any number that no other program takes as an advisory lock

REVISION = "2"
VERSION_TABLE = "slotwise_version"

metadata = sql.MetaData()
_RATED = sql.text("helpful IS NOT NULL")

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
    sql.Column("handed_at", sql.Double, index=True),  # null unless it is in the inbox
    sql.Column("person", sql.Text),  # who has taken it over
    sql.Column("contact", sql.Text),  # that the user left for them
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
    sql.Column("helpful", sql.Boolean),  # the user's rating of the reply
    sql.UniqueConstraint("conversation", "message", name="slotwise_turns_once"),
    sql.Index("slotwise_turns_rated", "helpful", sqlite_where=_RATED, postgresql_where=_RATED),
)

keys = sql.Table("slotwise_keys", metadata, sql.Column("key", sql.Text, primary_key=True))

people = sql.Table(
    "slotwise_people",
    metadata,
    sql.Column("name", sql.Text, primary_key=True),
    sql.Column("seen_at", sql.Double, nullable=False),  # in the inbox; 0 once they have left
)


class StoreError(SlotwiseError):
    """The database is down, locked or full. Its transaction took effect wholly or not at all."""


class Database:
    def __init__(self, url: sql.URL) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._engine = _engine(url)
        # SQLite has one writer, and those who find it busy sleep for longer than a commit takes.
        self._writer: AbstractContextManager[object] = (
            threading.Lock() if self.is_sqlite else nullcontext()
        )
        try:
            self._migrate()
        except OSError as error:
            raise StoreError(f"cannot write to the store {self.name}: {error.strerror}") from None

    @contextmanager
    def reading(self) -> Iterator[sql.Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            raise StoreError(
                f"cannot use the store {self.name}: {reason_of(error)}; "
                "check its address, and that it is running and has room"
            ) from None

    @contextmanager
    def writing(self) -> Iterator[sql.Connection]:
        """One transaction, which is on disk when the block ends."""
        with self._writer, self.reading() as connection, connection.begin():
            yield connection

    def upsert(self, table: sql.Table, row: Mapping[str, object]) -> sql.Insert:
        insert = sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)
        return insert.values(row).on_conflict_do_update(index_elements=table.primary_key, set_=row)

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        """Workers that start together take turns, even to switch a new file to WAL."""
        with FileLock(f"{self._engine.url.database}.lock") if self.is_sqlite else nullcontext():
            with self.reading() as connection:
                if _revision(connection) == REVISION:
                    return
                if self.is_sqlite:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            with self.writing() as connection:
                if self.is_sqlite:
                    connection.exec_driver_sql("BEGIN")  # its driver begins none for DDL
                else:
                    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                    connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_MIGRATING)))
                _upgrade(connection, self.name)


def store_url(given: str | None, bot: Path) -> sql.URL:
    """By default, a file in the bot's folder."""
    if given is None:
        folder = bot.parent if bot.is_file() else bot
        return sql.URL.create("sqlite", database=str(folder / "conversations.db"))
    try:
        url = sql.make_url(given)
    except (ArgumentError, ValueError):
        raise SlotwiseError(f"the store is not a database URL; {_EXAMPLES}") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise SlotwiseError(f"the store must be a SQLite file, or PostgreSQL; {_EXAMPLES}")
    return url.set(drivername="sqlite")


def _engine(url: sql.URL) -> sql.Engine:
    try:
        engine = open_engine(
            url, TIMEOUT, None, pool_size=CONNECTIONS, max_overflow=0, hide_parameters=True
        )
    except ImportError:
        raise SlotwiseError(
            "a PostgreSQL store needs its driver: pip install 'psycopg[binary]'"
        ) from None
    if engine.name == "sqlite":
        sql.event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")  # a commit outlives a power cut
    connection.execute("PRAGMA secure_delete = ON")


def _revision(connection: sql.Connection) -> str | None:
    if not sql.inspect(connection).has_table(VERSION_TABLE):
        return None
    return connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()


def _upgrade(connection: sql.Connection, name: str) -> None:
    from alembic import command, config, util  # slow to import, and seldom needed

    options = config.Config(attributes={"connection": connection})
    options.set_main_option("script_location", "slotwise.server:migrations")
    try:
        command.upgrade(options, "head")
    except util.CommandError:
        raise SlotwiseError(
            f"the store {name} is in format {_revision(connection)}, and this Slotwise reads up "
            f"to {REVISION}: upgrade Slotwise"
        ) from None
