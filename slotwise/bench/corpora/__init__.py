"""A reader for each public corpus."""
