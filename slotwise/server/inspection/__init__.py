"""What the inspector shows of a turn, with `serve --inspect`."""
