"""Hand histories in files."""
