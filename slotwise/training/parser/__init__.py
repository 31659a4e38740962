"""The shipped parser's networks, and how they learn."""
