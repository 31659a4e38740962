"""Finds the values and the names of a bot's slots in a message, for understanding and tracking."""
