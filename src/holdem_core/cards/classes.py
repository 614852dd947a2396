"""The 169 classes of starting hand. That of ranks a and b is a * 13 + b, with a > b if suited."""

from holdem_core.cards.card import RANKS, Cards

CLASS_NAMES = [
    RANKS[max(a, b)] + RANKS[min(a, b)] + ("s" if a > b else "o" if a < b else "")
    for a in range(len(RANKS))
    for b in range(len(RANKS))
]
CLASSES = len(CLASS_NAMES)
CLASS_HOLDINGS = [{"s": 4, "o": 12}.get(name[-1], 6) for name in CLASS_NAMES]
"""How many holdings each has."""


def class_of(cards: Cards) -> int:
    low, high = sorted(cards)
    a, b = (high, low) if high.suit == low.suit else (low, high)
    return a.rank * len(RANKS) + b.rank
