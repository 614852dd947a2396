"""Makes the data that the bots play from. See `docs/opponents.md`."""
