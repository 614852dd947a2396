"""Spots that a person sets up, on the command line or in the page."""
