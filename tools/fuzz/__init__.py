"""Feeds our readers spoilt input. Only our own errors may come out, and they must come quickly."""
