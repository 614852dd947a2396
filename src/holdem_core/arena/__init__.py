"""Matches between bots, tricks and any Python function."""
