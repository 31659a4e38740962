"""Simulated users: their goals, how they speak and are misheard, and whether they were served."""
