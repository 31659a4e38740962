"""Keeps a documented import path working. The code is in `slotwise.config`."""
