"""Ranges: a weight for each of the 1,326 holdings, and the usual way of writing them."""

import json
import os.path
import re
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from holdem_core.cards.card import DECK, RANKS, SUITS, parse_cards, plain_spelling, require_distinct
from holdem_core.errors import InvalidInput

HOLDINGS = 1326
HOLES = [(DECK[low], high) for high in DECK for low in range(high)]
"""The two cards of each holding, the lower first."""
MAX_RANGE_LENGTH = 50_000
# Smaller weights count as 0: they could underflow when ten of them are multiplied.
_LEAST_WEIGHT = 1e-9

_RANK = f"[{RANKS.lower()}]"
_HOLDING = re.compile(f"(?:{_RANK}[{SUITS}]){{2}}")
_SPAN = re.compile(f"({_RANK}{{2}})([so]?)(?:(\\+)|-({_RANK}{{2}})([so]?))?")
_NUMBER = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)"
_WEIGHT = re.compile(f"({_NUMBER}(?:[eE][-+]?[0-9]+)?)(%?)")
_WEIGHT_SIGN = re.compile("[:@]")
_TOP_SHARE = re.compile(f"(?:({_NUMBER})%?-)?({_NUMBER})%")
_GROUP_TAG = re.compile(r"\[(/?)([^][]{0,20})\]")
_DASHES = str.maketrans("\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}", "---")
_SEPARATOR = r"\s,;"
_LOOSE_CARD = r"((?:10|\w)[cdhs♣♦♥♠]\N{VARIATION SELECTOR-16}?)"
_LOOSE_RANK = f"(10|{_RANK})"
# Spaces that stand inside a term: around signs, as in `Ah Kh`, before `s` or `o`, and as in `A K`.
_INNER_SPACES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r" ?([-:@]) ?| ([+%])",
        f"(?<![^ ]){_LOOSE_CARD} {_LOOSE_CARD}",
        f"{_LOOSE_RANK} ([so])(?![^-+:@ ])",
        f"(?<![^ ]){_LOOSE_RANK} {_LOOSE_RANK}(?![^-+:@ so])",
    )
]


class Misspelt(InvalidInput):
    """A mistake that stands in the text from `start` up to `end`."""

    def __init__(self, message: str, start: int = 0, end: int = 0) -> None:
        super().__init__(message)
        self.start, self.end = start, end


@contextmanager
def pointing_at(start: int, end: int) -> Iterator[None]:
    """Gives a place to any refusal that has none yet."""
    try:
        yield
    except Misspelt:
        raise
    except InvalidInput as error:
        raise Misspelt(str(error), start, end) from None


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
    terms = _terms(text)
    weights, group_weight = array("d", [0.0]) * HOLDINGS, 1.0
    read = 0
    for term in terms:
        try:
            if tag := _GROUP_TAG.fullmatch(term):
                group_weight = 1.0 if tag[1] else _parse_weight(tag[2], term, is_percent=True)
            else:
                hands, weight = _split_weight(term, group_weight)
                for holding in _holdings(hands):
                    weights[holding] = weight
        except InvalidInput as error:
            # Only separators have gone from the text, so the other characters can be counted off.
            places = [found.start() for found in re.finditer(f"[^{_SEPARATOR}]", text)]
            raise Misspelt(str(error), places[read], places[read + len(term) - 1] + 1) from None
        read += len(term)
    if not any(weights):
        raise InvalidInput(f"the range '{text}' is empty")
    return weights


def _terms(text: str) -> list[str]:
    untagged = _GROUP_TAG.sub(lambda tag: f" {tag[0].replace(' ', '')} ", text.translate(_DASHES))
    spaced = re.sub(f"[{_SEPARATOR}]+", " ", untagged)
    for inner_space in _INNER_SPACES:
        spaced = inner_space.sub(r"\1\2", spaced)
    return spaced.split()


def _split_weight(term: str, otherwise: float) -> tuple[str, float]:
    sign = _WEIGHT_SIGN.search(term)
    if not sign:
        return term, otherwise
    return term[: sign.start()], _parse_weight(term[sign.end() :], term, is_percent=sign[0] == "@")


def _parse_weight(text: str, term: str, *, is_percent: bool) -> float:
    found = _WEIGHT.fullmatch(text)
    weight = float(found[1]) / (100 if found[2] or is_percent else 1) if found else -1.0
    if not 0 <= weight <= 1:
        bounds = "100, such as 50" if is_percent else "1, such as 0.5 or 50%"
        raise InvalidInput(f"the weight in '{term}' must be from 0 to {bounds}")
    return weight if weight >= _LEAST_WEIGHT else 0.0


def _holdings(term: str) -> Iterator[int]:
    plain = plain_spelling(term)
    if plain in ("random", "any"):
        yield from range(HOLDINGS)
    elif _HOLDING.fullmatch(plain):
        cards = parse_cards(plain)
        require_distinct(cards)
        yield holding_index(*cards)
    elif shares := _TOP_SHARE.fullmatch(term):
        least, most = sorted([float(shares[1] or 0), float(shares[2])])
        if most > 100:
            raise InvalidInput(f"'{term}': a share of all hands must be from 0 to 100%")
        yield from _strongest(most)[len(_strongest(least)) :]
    elif span := _SPAN.fullmatch(plain):
        start, start_suiting, plus, end, end_suiting = span.groups()
        suiting = start_suiting or end_suiting or ""
        if end_suiting and end_suiting != suiting:
            raise InvalidInput(f"'{term}': one end is suited and the other is offsuit")
        for high, low in _rank_pairs(term, start, end or start, upward=bool(plus)):
            if high == low and suiting:
                raise InvalidInput(f"'{term}': a pair is neither suited nor offsuit")
            yield from _suit_combinations(high, low, suiting)
    else:
        raise InvalidInput(
            f"'{term}' is not a hand or a range: write such as AhKh, QQ+, A5s-A2s, 15% or random"
        )


def _strongest(percent: float) -> list[int]:
    """Whole kinds of hand, strongest first, that come nearest to this share of all holdings."""
    found: list[int] = []
    for kind in _by_strength():
        if len(found) + len(kind) / 2 > percent / 100 * HOLDINGS:
            break
        found += kind
    return found


@cache
def _by_strength() -> list[list[int]]:
    """In order of equity against three random hands."""
    path = os.path.join(os.path.dirname(__file__), "data", "hand-order.json")
    with open(path, encoding="utf-8") as file:
        return [list(_holdings(kind)) for kind in json.load(file)]


def _rank_pairs(term: str, start: str, end: str, *, upward: bool) -> list[tuple[int, int]]:
    (high, low), (top_high, top_low) = sorted(
        sorted((RANKS.index(rank) for rank in ranks.upper()), reverse=True)
        for ranks in (start, end)
    )
    if upward:
        # Pairs and connectors climb with both cards, and other hands with the kicker.
        ace, gap = len(RANKS) - 1, high - low
        top_high, top_low = (ace, ace - gap) if gap <= 1 else (high, high - 1)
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
