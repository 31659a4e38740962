"""Calls into the world: the builder's functions, and rows saved to a database."""
