from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from slotwise.errors import SlotwiseError
from slotwise.server import database as tables
from slotwise.server.database import Database, store_url
from slotwise.server.store import Store


def test_the_migrations_make_the_tables_that_the_code_uses(store, tmp_path):
    database = Database(store_url(store, tmp_path))
    with database.reading() as connection:
        context = MigrationContext.configure(
            connection, opts={"version_table": tables.VERSION_TABLE}
        )

        assert context.get_current_revision() == tables.REVISION
        assert compare_metadata(context, tables.metadata) == []
    database.close()


def test_workers_that_start_together_make_one_store(store, tmp_path):
    with ThreadPoolExecutor(4) as threads:
        databases = list(threads.map(Database, [store_url(store, tmp_path)] * 4))

    assert len({Store(database).key() for database in databases}) == 1
    for database in databases:
        database.close()


@pytest.mark.parametrize("kind", ["postgresql", "pgbouncer"])
def test_each_transaction_has_its_limits_and_needs_no_session(kind, new_database, tmp_path):
    database = Database(store_url(new_database(kind).replace("ql+psycopg", ""), tmp_path))
    assert len({Store(database).key() for _ in range(20)}) == 1
    for transaction in [database.reading, *[database.writing] * 10]:
        with transaction() as connection:
            assert connection.exec_driver_sql("SHOW lock_timeout").scalar() == "5s"
    database.close()


def test_options_in_the_url_replace_the_limits(postgres, tmp_path):
    url = postgres.new_database() + "&options=-c%20lock_timeout=9s"
    database = Database(store_url(url, tmp_path))
    with database.writing() as connection:
        assert connection.exec_driver_sql("SHOW lock_timeout").scalar() == "9s"
    database.close()


def test_a_store_from_a_later_release_is_refused(store, tmp_path):
    database = Database(store_url(store, tmp_path))
    with database.writing() as connection:
        connection.exec_driver_sql(f"UPDATE {tables.VERSION_TABLE} SET version_num = '99'")
    database.close()

    with pytest.raises(SlotwiseError, match=r"format 99.*upgrade Slotwise"):
        Database(store_url(store, tmp_path))


@pytest.mark.parametrize(
    ("url", "problem"),
    [
        ("store.db", "not a database URL"),
        ("sqlite://", "must be a SQLite file"),
        ("mysql://me:hunter2@/shop", "or PostgreSQL"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("sqlite:///{folder}/notes.txt/store.db", "cannot write"),
        ("postgresql://me:hunter2@/shop?host={folder}", "that it is running"),
    ],
)
def test_a_bad_store_gets_a_clear_error_without_its_password(tmp_path, url, problem):
    (tmp_path / "notes.txt").write_text("These are notes, and no database. " * 10)

    with pytest.raises(SlotwiseError, match=problem) as raised:
        Database(store_url(url.format(folder=tmp_path), tmp_path))
    assert "hunter2" not in str(raised.value)
