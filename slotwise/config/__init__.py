"""Reads a bot folder into a schema and its tables, and writes a new one for `init`."""
