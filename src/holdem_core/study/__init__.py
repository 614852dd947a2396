"""Solving a spot that is given as text. Never sent to the page."""
