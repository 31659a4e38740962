"""Alembic's entry point. The caller holds the connection, and the transaction."""

from alembic import context

from slotwise.server.database import VERSION_TABLE

context.configure(context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
