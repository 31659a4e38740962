"""The studio, in which a bot's owner builds it, watches it and teaches it."""
