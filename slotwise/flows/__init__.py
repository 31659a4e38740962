"""The stages of a bot that follows written flows."""
