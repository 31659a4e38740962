"""A running bot: its model folder, its pipeline of stages, and its conversations."""
