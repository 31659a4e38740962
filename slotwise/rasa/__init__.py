"""All that concerns Rasa: its projects, its channels and its actions."""
