"""Connects to a database, with a limit on every wait."""

import math
import time
from functools import partial
from importlib.util import find_spec
from typing import Any

import sqlalchemy as sql

MYSQL = ("mysql", "mariadb")  # two names for one dialect
DRIVER_ADVICE = "install it: pip install 'psycopg[binary]' for PostgreSQL, or pymysql for MariaDB"

_DRIVERS = {"postgresql": "psycopg", **dict.fromkeys(MYSQL, "pymysql")}
_IDLE = 30  # seconds for which a transaction that writes may hold its locks in silence


def with_driver(url: sql.URL) -> sql.URL:
    """If it names none, ours; or if that is not installed, SQLAlchemy's own choice."""
    backend, _, driver = url.drivername.partition("+")
    backend = "postgresql" if backend == "postgres" else backend
    if not driver and backend in _DRIVERS and find_spec(_DRIVERS[backend]):
        driver = _DRIVERS[backend]
    return url.set(drivername=f"{backend}+{driver}" if driver else backend)


def open_engine(
    url: sql.URL, wait: float, run: float | None, *, read_only: bool = False, **options: Any
) -> sql.Engine:
    """`wait` is the seconds allowed for a connection or a lock, and `run` for a statement."""
    url = with_driver(url)
    kinds = {"sqlite": _sqlite, "postgresql": _postgresql, **dict.fromkeys(MYSQL, _mysql)}
    if opener := kinds.get(url.get_backend_name()):
        return opener(url, wait, run, read_only, options)
    return sql.create_engine(url, **options)


def reason_of(error: Exception) -> str:
    """Its later lines may quote a row."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _sqlite(
    url: sql.URL, wait: float, run: float | None, read_only: bool, options: dict[str, Any]
) -> sql.Engine:
    engine = sql.create_engine(url, connect_args={"timeout": wait}, **options)

    def start_clock(_connection: sql.Connection, cursor: Any, *_: Any) -> None:
        deadline = time.monotonic() + (run or math.inf)
        cursor.connection.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)

    if run:
        sql.event.listen(engine, "before_cursor_execute", start_clock)
    if read_only:
        sql.event.listen(engine, "connect", lambda raw, _: raw.execute("PRAGMA query_only = ON"))
    return engine


def _postgresql(
    url: sql.URL, wait: float, run: float | None, read_only: bool, options: dict[str, Any]
) -> sql.Engine:
    """Nothing outlasts a transaction, since PgBouncer may give the next one another session."""
    seconds = math.ceil(wait)
    # Without these, a machine that vanishes is waited for, and keeps its locks, for many minutes.
    network = {
        "connect_timeout": str(seconds),
        "tcp_user_timeout": str(2000 * seconds),
        "keepalives_idle": str(seconds),
        "keepalives_interval": "1",
    }
    if url.get_driver_name().startswith("psycopg"):  # they are libpq's
        url = url.set(query=network | {**url.query})
    engine = sql.create_engine(url, execution_options={"postgresql_readonly": read_only}, **options)
    limits = {
        "lock_timeout": wait,
        "statement_timeout": run,
        "idle_in_transaction_session_timeout": None if read_only else _IDLE,
    }
    settings = ", ".join(
        f"set_config('{name}', '{math.ceil(1000 * limit)}', true)"
        for name, limit in limits.items()
        if limit and name not in str(url.query.get("options"))
    )

    def begin(connection: sql.Connection) -> None:
        connection.exec_driver_sql(f"SELECT {settings}")

    sql.event.listen(engine, "begin", begin)
    if engine.driver == "psycopg":
        from slotwise.tables.psycopg_connection import ImpatientConnection

        sql.event.listen(engine, "do_connect", partial(ImpatientConnection.open, wait, run))
    return engine


def _mysql(
    url: sql.URL, wait: float, run: float | None, read_only: bool, options: dict[str, Any]
) -> sql.Engine:
    seconds = math.ceil(wait)
    network = {"connect_timeout": str(seconds)}
    if run:  # a second longer, so that a server that is alive gives its reason
        network |= dict.fromkeys(["read_timeout", "write_timeout"], str(math.ceil(run) + 1))
    engine = sql.create_engine(url.set(query=network | {**url.query}), **options)

    def set_up(raw: Any, _record: object) -> None:
        is_mariadb = getattr(engine.dialect, "is_mariadb", False)
        name, unit = ("max_statement_time", 1) if is_mariadb else ("max_execution_time", 1000)
        with raw.cursor() as cursor:
            # Left to itself, it may cut a value or a list short, and only warn.
            cursor.execute(
                f"SET lock_wait_timeout = {seconds}, innodb_lock_wait_timeout = {seconds}, "
                f"{name} = {round(unit * (run or 0), 3 if is_mariadb else None)}, "
                "sql_mode = CONCAT(@@sql_mode, ',STRICT_ALL_TABLES'), "
                "group_concat_max_len = 1048576"
            )
            if read_only:
                cursor.execute("SET SESSION TRANSACTION READ ONLY")

    sql.event.listen(engine, "connect", set_up)
    return engine
