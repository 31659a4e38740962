"""Reads a Rasa Open Source project into a bot folder."""
