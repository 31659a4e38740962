"""Scripted conversations: reading, running, reporting and recording them."""
