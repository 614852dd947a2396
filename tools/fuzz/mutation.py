"""Spoils a good text in a few places."""

import re
from collections.abc import Sequence
from random import Random

_NUMBERS = (
    "0", "1", "2", "3", "-1", "-2", "5", "0.5", "0.01", "1,000", "0.0000001", "9999999999999",
    "10000000000000", "99999999999999999", "1e99", "1e-99", "1e999999999", "nan", "inf", "٣", "²",
    "9" * 5000, "0x" + "f" * 5000, "0." + "0" * 5000,
)  # fmt: skip
_SIGNS = (*"\n\r\t\0\x1b\x85\u2028\ufeff \"'\\[]{}()=.,:;#+-%?/*$€♥İ🂡", "\N{VARIATION SELECTOR-16}")
# A run this long makes anything quadratic take seconds, and still fits in one hand.
_LONG_RUN = 45_000
_WORD = re.compile(r"\w+|\W")
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")


def spoil(rng: Random, samples: Sequence[str], words: Sequence[str]) -> str:
    """`words` are pieces of the grammar that the samples may lack."""
    text = rng.choice(samples)
    for _ in range(rng.choice([1, 1, 1, 2, 2, 5])):
        roll, other = rng.random(), rng.choice(samples)
        if roll < 0.3:
            text = _replace(rng, text, _NUMBER, rng.choice(_NUMBERS))
        elif roll < 0.55:
            text = _move_lines(rng, text, other)
        else:
            pieces = rng.choice([_SIGNS, words, _WORD.findall(other), [""]])
            piece = rng.choice(pieces)
            if roll > 0.97:
                piece += rng.choice(["", *_SIGNS, *words])
                piece = piece * (_LONG_RUN // max(len(piece), 1)) + rng.choice(["", "x"])
            text = _replace(rng, text, _WORD, piece)
    return text[: rng.randrange(len(text) + 1)] if rng.random() < 0.05 else text


def _replace(rng: Random, text: str, pattern: re.Pattern[str], piece: str) -> str:
    found = pattern.search(text, rng.randrange(len(text) + 1))
    if not found:
        return text + piece
    return text[: found.start()] + piece + text[rng.choice([*found.span(), found.end()]) :]


def _move_lines(rng: Random, text: str, other: str) -> str:
    lines = text.split("\n")
    at = rng.randrange(len(lines))
    lines[at : at + rng.randrange(2)] = rng.sample(
        rng.choice([lines, other.split("\n")]), rng.randrange(2)
    )
    return "\n".join(lines)
