"""Runs rasa-sdk actions, in this process or behind a webhook."""
