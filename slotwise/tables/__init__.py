"""Reads files and databases into typed columns. It knows nothing of dialog."""
