"""A module or folder for each benchmark."""
