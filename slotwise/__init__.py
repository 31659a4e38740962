"""Task-oriented assistants from a table."""
