"""Serves a bot. A message's path is `sockets` or `api`, then `turns`, `steps` and `store`."""
