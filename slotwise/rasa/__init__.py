"""Reads Rasa Open Source projects into bot folders, and speaks Rasa's channels."""
