"""An optional language model, which gives a second opinion on a message that the bot doubts."""
