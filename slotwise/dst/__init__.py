"""Tracking: from dialog acts to beliefs and open tasks."""
