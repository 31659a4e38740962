"""The database that forms save to, and its transactions."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import ArgumentError, DBAPIError

from slotwise.errors import CallError, SlotwiseError
from slotwise.tables.engines import DRIVER_ADVICE, MYSQL, open_engine, with_driver

DEFAULT_DATABASE = "sqlite:///saved.db"

_LOCK = zlib.crc32(b"slotwise saving")  # PostgreSQL's advisory locks go by number
_NAME = "CONCAT('slotwise ', MD5(DATABASE()))"  # MariaDB's go by name, across all its databases
# Under its lock, a transaction must see all that was committed before it. MariaDB's snapshot is
# taken at the first read of a table, and PostgreSQL's would be taken as it asks for the lock.
_ISOLATION = {"postgresql": "READ COMMITTED", **dict.fromkeys(MYSQL, "REPEATABLE READ")}


class SavingDatabase:
    """Whatever goes wrong in a transaction is raised as a `CallError`."""

    def __init__(self, url: str | None, folder: Path, timeout: float) -> None:
        self._patience = timeout / 2  # so that a lock fails in time to be reported as a failure
        self._engine = _engine(url or DEFAULT_DATABASE, folder, self._patience, timeout)

    @property
    def exists(self) -> bool:
        """Connecting to a SQLite file would make it."""
        url = self._engine.url
        return url.get_backend_name() != "sqlite" or Path(str(url.database)).exists()

    @contextmanager
    def reading(self) -> Iterator[sql.Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            reason = f"the database refused ({type(error.orig).__name__})"
            raise CallError("failed", reason, str(error.orig)) from error

    @contextmanager
    def writing(self) -> Iterator[sql.Connection]:
        """One at a time among all workers, so that what it has read holds until it commits."""
        with self.reading() as connection:
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif connection.dialect.name == "postgresql":
                connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_LOCK)))
            elif connection.dialect.name in MYSQL:
                taken = connection.exec_driver_sql(f"SELECT GET_LOCK({_NAME}, {self._patience:f})")
                if not taken.scalar():
                    raise CallError("failed", "the database was busy with other saves")
            yield connection
            try:
                connection.commit()
            except DBAPIError as error:
                if error.connection_invalidated:
                    reason = "the connection was lost as the row was committed"
                    raise CallError("unknown", reason, str(error.orig)) from error
                raise


def _engine(database: str, folder: Path, wait: float, run: float) -> sql.Engine:
    try:
        url = with_driver(sql.make_url(database))
        backend = url.get_backend_name()
        if backend == "sqlite":
            if url.database in (None, "", ":memory:"):
                raise SlotwiseError(
                    f"rows saved in memory would be lost; name a file, as in {DEFAULT_DATABASE}"
                )
            url = url.set(database=str(folder.resolve() / str(url.database)))
            return open_engine(url, wait, run, poolclass=sql.NullPool)
        pool: dict[str, Any] = {"pool_size": 2, "max_overflow": -1, "pool_pre_ping": True}
        isolation = _ISOLATION.get(backend, "SERIALIZABLE")
        engine = open_engine(url, wait, run, isolation_level=isolation, **pool)
        if backend in MYSQL:
            sql.event.listen(engine, "reset", _unlock)
        return engine
    except ImportError as error:
        raise SlotwiseError(
            f"there is no driver for the database that forms save to ({error}); {DRIVER_ADVICE}"
        ) from None
    except (ArgumentError, ValueError):
        raise SlotwiseError(
            "the database that forms save to is not a database URL; write one such as "
            f"{DEFAULT_DATABASE} or postgresql://user@host/shop"
        ) from None


def _unlock(raw: Any, *_: object) -> None:
    """MariaDB's lock outlasts its transaction. If this fails, the pool closes the connection."""
    with raw.cursor() as cursor:
        cursor.execute(f"DO RELEASE_LOCK({_NAME})")
