"""A live table's joins, as a view that its database makes afresh in each query."""

import sqlalchemy as sql

from slotwise.errors import SlotwiseError
from slotwise.tables.database import table_named
from slotwise.tables.engines import MYSQL
from slotwise.tables.grid import name_halves
from slotwise.tables.joins import Join, RelatedTable
from slotwise.tables.sql_types import Term, Verbatim


def view_of(related: RelatedTable, connection: sql.Connection) -> sql.FromClause:
    table = table_named(connection, "the database", related.table)
    return _joined(related, connection) if related.joins else table


def _joined(related: RelatedTable, connection: sql.Connection) -> sql.Subquery:
    named = table_named(connection, "the database", related.table)
    stored = [
        each["name"] for each in sql.inspect(connection).get_columns(named.name, named.schema)
    ]
    source: sql.FromClause = sql.table(
        named.name, *map(sql.column, stored), schema=named.schema
    ).alias()
    columns: dict[str, Term] = dict(source.c.items())
    for name, halves in name_halves(stored, related.own.language).items():
        first, last = (sql.func.coalesce(sql.cast(columns[each], sql.Text), "") for each in halves)
        columns[name] = sql.func.nullif(sql.func.trim(first + " " + last), "")
    for join in related.joins:
        other = _joined(join.other, connection)
        _check_stored(join, columns, other)
        is_match = other.c[join.other_column] == columns[join.column]
        if join.is_many:
            columns[join.name] = _listed(other.c[join.gains[join.name]], is_match, connection)
        else:
            source = source.outerjoin(other, is_match)
            columns |= {name: other.c[each] for name, each in join.gains.items() if each in other.c}
    labelled = (term.label(name) for name, term in columns.items())
    return sql.select(*labelled).select_from(source).subquery()


def _listed(column: Term, is_match: Term, connection: sql.Connection) -> Term:
    """As JSON text, which is read as a list and can be grouped by."""
    item, dialect = Verbatim(column), connection.dialect.name
    if dialect in MYSQL:
        quoted = sql.func.group_concat(sql.distinct(sql.func.json_quote(item)))
        items: Term = sql.func.concat("[", quoted, "]")
    else:
        collect = sql.func.json_group_array if dialect == "sqlite" else sql.func.json_agg
        items = sql.cast(collect(sql.distinct(item)), sql.Text)
    return sql.select(items).where(is_match, column.is_not(None)).scalar_subquery()


def _check_stored(join: Join, columns: dict[str, Term], other: sql.Subquery) -> None:
    missing = [each for each in (join.other_column, join.gains[join.name]) if each not in other.c]
    for name in missing if join.column in columns else [join.column]:
        raise SlotwiseError(
            f"the join '{join.name}' needs '{name}', which is no column of the database itself; "
            "join a view that has it as a plain column, or set the table's `live: false`"
        )
