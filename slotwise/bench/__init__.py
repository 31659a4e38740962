"""Corpus readers, scorers and benchmark runs."""
