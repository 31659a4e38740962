"""Learns a policy's choices from simulated dialogs. Each learner is one file."""
