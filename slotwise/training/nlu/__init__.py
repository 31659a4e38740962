"""Trains the joint intent and slot BiLSTM."""
