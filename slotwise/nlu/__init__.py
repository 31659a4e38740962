"""Understanding: from a message to dialog acts."""
