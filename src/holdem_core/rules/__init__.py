"""The rule book. `docs/house-rules.md` says the same in words."""
