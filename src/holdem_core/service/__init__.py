"""The engine as the page sees it: JSON in, JSON out. `holdem_core.protocol` has the types."""

from holdem_core.service.engine import Engine, answer

__all__ = ["Engine", "answer"]
