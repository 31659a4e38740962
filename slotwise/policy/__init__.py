"""The policy: from the state and a lookup to what the bot does next."""
