"""The engine as the page sees it: JSON in, JSON out, no state. See `workers/protocol.ts`."""

from holdem_core.service.operations import answer

__all__ = ["answer"]
