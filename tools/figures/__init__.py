"""Measures the bots against their targets."""
