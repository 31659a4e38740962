"""Markdown, text, HTML, PDF and Word files as passages. Knows nothing of dialog."""
