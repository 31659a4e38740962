"""Generation: from the bot's acts to words."""
