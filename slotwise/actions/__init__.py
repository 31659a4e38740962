"""Calls into the world: rasa-sdk actions, and rows saved to a database."""
