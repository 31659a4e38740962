"""The knowledge base: the soft lookup of a belief in a table, in memory or in its database."""
