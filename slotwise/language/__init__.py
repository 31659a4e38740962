"""Tokens, numbers, dates and times, and each language's words as data."""
