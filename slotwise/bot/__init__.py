"""Loads a bot folder, assembles its stages and drives its conversations."""
