"""The earlier path of `slotwise.config.botfile`."""

from slotwise.config.botfile import BotFile

__all__ = ["BotFile"]
