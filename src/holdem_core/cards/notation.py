"""Ranges: a weight for each of the 1,326 holdings, and the usual way of writing them."""

import re
from array import array
from collections.abc import Iterator

from holdem_core.cards.card import RANKS, SUITS, parse_cards, plain_spelling, require_distinct
from holdem_core.errors import InvalidInput

HOLDINGS = 1326
MAX_RANGE_LENGTH = 50_000
# Smaller weights could underflow when ten of them are multiplied.
_LEAST_WEIGHT = 1e-9

_RANK = f"[{RANKS.lower()}]"
_HOLDING = re.compile(f"(?:{_RANK}[{SUITS}]){{2}}")
_SPAN = re.compile(f"({_RANK}{{2}})([so]?)(?:(\\+)|-({_RANK}{{2}})\\2)?")
_WEIGHT = re.compile(r"([0-9]+\.?[0-9]*|\.[0-9]+)(%?)")
_DASHES = str.maketrans("\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}", "---")
_SPACED_HOLDING = re.compile(r"(?<!\S)((?:10|\w)[cdhs♣♦♥♠]) ((?:10|\w)[cdhs♣♦♥♠])", re.IGNORECASE)


def holding_index(a: int, b: int) -> int:
    low, high = (a, b) if a < b else (b, a)
    return high * (high - 1) // 2 + low


def any_two() -> "array[float]":
    return array("d", [1.0]) * HOLDINGS


def only(a: int, b: int) -> "array[float]":
    weights = array("d", [0.0]) * HOLDINGS
    weights[holding_index(a, b)] = 1.0
    return weights


def parse_range(text: str) -> "array[float]":
    """Reads `AhKh`, `random` or `QQ+,AKs,A5s-A2s:0.5`. A later term overrides an earlier one."""
    if len(text) > MAX_RANGE_LENGTH:
        raise InvalidInput(f"a range may have at most {MAX_RANGE_LENGTH:,} characters")
    spaced = " ".join(re.split(r"[\s,;]+", text.translate(_DASHES))).strip()
    joined = re.sub(r" ?([-:]) ?| ([+%])", r"\1\2", spaced)
    weights = array("d", [0.0]) * HOLDINGS
    for term in _SPACED_HOLDING.sub(r"\1\2", joined).split():
        hands, colon, share = term.partition(":")
        weight = _parse_weight(share, term) if colon else 1.0
        for holding in _holdings(hands):
            weights[holding] = weight
    if not any(weights):
        raise InvalidInput(f"the range '{text}' is empty")
    return weights


def _parse_weight(text: str, term: str) -> float:
    found = _WEIGHT.fullmatch(text)
    weight = float(found[1]) / (100 if found[2] else 1) if found else -1.0
    if weight != 0 and not _LEAST_WEIGHT <= weight <= 1:
        raise InvalidInput(f"the weight in '{term}' must be from 0 to 1, such as 0.5 or 50%")
    return weight


def _holdings(term: str) -> Iterator[int]:
    plain = plain_spelling(term)
    if plain in ("random", "any"):
        yield from range(HOLDINGS)
    elif _HOLDING.fullmatch(plain):
        cards = parse_cards(plain)
        require_distinct(cards)
        yield holding_index(*cards)
    elif span := _SPAN.fullmatch(plain):
        start, suiting, plus, end = span.groups()
        for high, low in _rank_pairs(term, start, end or start, upward=bool(plus)):
            if high == low and suiting:
                raise InvalidInput(f"'{term}': a pair is neither suited nor offsuit")
            yield from _suit_combinations(high, low, suiting)
    else:
        raise InvalidInput(
            f"'{term}' is not a hand or a range: write such as AhKh, QQ+, AKs, A5s-A2s or random"
        )


def _rank_pairs(term: str, start: str, end: str, *, upward: bool) -> list[tuple[int, int]]:
    (high, low), (top_high, top_low) = sorted(
        sorted((RANKS.index(rank) for rank in ranks.upper()), reverse=True)
        for ranks in (start, end)
    )
    if upward:
        top_high, top_low = (len(RANKS) - 1,) * 2 if high == low else (high, high - 1)
    if top_high - top_low == high - low:
        return [(high + step, low + step) for step in range(top_high - high + 1)]
    if top_high == high and top_low < high:
        return [(high, kicker) for kicker in range(low, top_low + 1)]
    raise InvalidInput(f"'{term}': the two ends must share their top card or their gap")


def _suit_combinations(high: int, low: int, suiting: str) -> Iterator[int]:
    for a in range(high * 4, high * 4 + 4):
        for b in range(low * 4, low * 4 + 4):
            if b < a and suiting in ("", "s" if a & 3 == b & 3 else "o"):
                yield holding_index(a, b)
