"""Generates and labels the messages and sentences that the supervised stages learn from."""
