"""`save_to` among the tables, schemas and settings that a shop's database already has."""

from dataclasses import replace

import pytest
import sqlalchemy as sql

from slotwise.actions.runner import ActionRunner

SERVERS = ["postgresql", "mariadb"]


class Shop:
    def __init__(self, url, schema, folder, perform):
        self.url, self._schema, self._folder, self._perform = url, schema, folder, perform
        self.engine = sql.create_engine(url, poolclass=sql.NullPool)
        self.quoted = self.engine.dialect.identifier_preparer.quote

    def save(self, save_to, url=None, timeout=10, **values):
        form = replace(self._schema.forms["book"], save_to=save_to)
        schema, database = replace(self._schema, tasks={"book": form}), url or self.url
        runner = ActionRunner(schema, self._folder, database=database, timeout=timeout)
        return self._perform(runner, None, **values or {"people": 2})

    def query(self, statement):
        with self.engine.begin() as connection:
            result = connection.exec_driver_sql(statement)
            return result.scalars().all() if result.returns_rows else []

    @property
    def tables(self):
        return sorted(sql.inspect(self.engine).get_table_names())


@pytest.fixture(params=SERVERS)
def shop(request, new_database, schema, tmp_path, perform):
    return Shop(new_database(request.param), schema, tmp_path, perform)


def test_a_dot_names_a_schema(shop):
    schema = f"{shop.engine.url.database}_shop"
    refused = shop.save(f"{schema}.bookings")
    assert refused.outcome == "failed" and f"no schema '{schema}'" in refused.error
    shop.query(f"CREATE SCHEMA {schema}")
    shop.save(f"{schema}.bookings")
    shop.query(f"ALTER TABLE {schema}.bookings DROP COLUMN phone")
    shop.save(f"{schema.upper()}.Bookings", phone="0123")
    assert set(shop.query(f"SELECT phone FROM {schema}.bookings")) == {None, "0123"}
    assert shop.tables == []


@pytest.mark.parametrize("shop", ["sqlite", *SERVERS], indirect=True)
def test_a_table_is_found_whatever_its_case(shop):
    shop.query("CREATE TABLE bookings (people int)")
    shop.save("Bookings")
    assert (shop.tables, shop.query("SELECT people FROM bookings")) == (["bookings"], [2])


def test_a_table_with_the_very_name_stays_in_use(shop):
    shop.query("CREATE TABLE bookings (people int)")
    for name in ("Bookings", "public.bookings"):
        shop.query(f"CREATE TABLE {shop.quoted(name)} (people int)")
        shop.save(name)
        assert shop.query(f"SELECT people FROM {shop.quoted(name)}") == [2]
    assert "may be 'Bookings' or 'bookings'" in shop.save("BOOKINGS").error
    assert shop.query("SELECT people FROM bookings") == []


def test_a_row_is_kept_whole_with_its_time_in_utc(shop):
    shop.save("bookings", phone="☎ 🌹")
    assert shop.query("SELECT phone FROM bookings") == ["☎ 🌹"]
    assert shop.query("SELECT created_at FROM bookings")[0].utctimetuple()[3:5] == (12, 0)
    shop.query("CREATE TABLE own (phone varchar(3))")
    assert shop.save("own", phone="01234").outcome == "failed"


@pytest.mark.parametrize("shop", ["mariadb"], indirect=True)
def test_a_timestamp_is_the_right_moment_whatever_the_servers_zone(shop):
    shop.query("CREATE TABLE bookings (created_at timestamp NULL)")
    shop.save("bookings")
    assert shop.query("SELECT unix_timestamp(created_at) MOD 86400 FROM bookings") == [12 * 3600]


def test_a_locked_table_is_a_failure(shop):
    shop.save("bookings")
    with shop.engine.connect() as other:
        other.exec_driver_sql("LOCK TABLE bookings" + " WRITE" * (other.dialect.name == "mysql"))
        assert shop.save("bookings", timeout=2).outcome == "failed"
    assert shop.query("SELECT count(*) FROM bookings") == [1]


def test_a_url_need_not_name_its_driver(shop):
    schemes = {"postgresql": ["postgres", "postgresql"], "mysql": ["mysql", "mariadb"]}
    for scheme in schemes[shop.engine.name]:
        assert shop.save(scheme, scheme + shop.url[shop.url.index(":") :]).outcome == "ok"
