"""Trains the neural belief tracker."""
