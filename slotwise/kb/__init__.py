"""The knowledge base: tables, and the soft lookup of a belief in them."""
