"""Seeded randomness that every engine repeats exactly."""

from holdem_core.arguments import whole_number
from holdem_core.cards.card import DECK, Cards
from holdem_core.kernel.library import ffi, lib

_WORD = 1 << 32
_WORD_PRIME = 4294967291


def seed_word(seed: int) -> int:
    """Any integer as 32 bits. Those that already fit are unchanged."""
    seed = whole_number("a seed", seed)
    return seed if 0 <= seed < _WORD else (seed * 0x9E3779B1 + 1) % _WORD_PRIME


def shuffled_deck(seed: int, stream: int = 0) -> Cards:
    deck = ffi.new("uint8_t[]", len(DECK))
    lib.holdem_shuffle(seed_word(seed), seed_word(stream), deck)
    return tuple([DECK[card] for card in ffi.buffer(deck)[:]])


def random_fractions(seed: int, stream: int, count: int) -> list[float]:
    """Numbers from 0 up to but not including 1."""
    numbers = ffi.new("uint32_t[]", count)
    lib.holdem_random(seed_word(seed), seed_word(stream), numbers, count)
    return [number / _WORD for number in numbers]
