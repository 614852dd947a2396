"""Each reader's good samples, and what must hold of any text that it is given."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, get_args

from holdem_core import InvalidInput, equity, read_hands
from holdem_core.formats.export import Format, export_hand
from holdem_core.formats.phh_writer import write_phh
from holdem_core.formats.recorded import RecordedHand
from holdem_core.formats.stars_writer import write_stars
from holdem_core.formats.text import parse_text
from tools.paths import ROOT

_DATA = ROOT / "tests" / "core" / "data"
_QUIRKS = sorted((_DATA / "quirks").iterdir())
_LONGEST_CAUSE = 400


class Reader(NamedTuple):
    samples: Sequence[str]
    words: Sequence[str]
    accepts: Callable[[str], bool]
    """Raises if the reader misbehaves."""


def _accepts_range(text: str) -> bool:
    try:
        found = equity([text, "random"], trials=16)
    except InvalidInput:
        return False
    assert abs(sum(found.equity) - 1) < 1e-9
    return True


def _accepts_history(text: str) -> bool:
    found = list(parse_text(text, "fuzz"))
    for hand in found:
        if isinstance(hand, RecordedHand):
            _require_round_trips(hand)
        else:
            assert 0 < len(hand.error) < _LONGEST_CAUSE
    return any(isinstance(hand, RecordedHand) for hand in found)


def _require_round_trips(hand: RecordedHand) -> None:
    """A writer may refuse a hand, but what it writes must read back."""
    for to in get_args(Format):
        with suppress(InvalidInput):
            (again,) = parse_text(export_hand(hand, to), "again")
            assert isinstance(again, RecordedHand), f"{to}: {again}"
            assert _outcome(again) == _outcome(hand), to


def _outcome(hand: RecordedHand) -> object:
    return [*map(hand.in_units, hand.finishing_stacks)], hand.actor, hand.identity


def ranges() -> Reader:
    samples = ["QQ+,AKs,A5s-A2s:0.5", "AhKh", "random", "T9s-65s; 10♥ 9♥, a k o : 50%", "99-22,K2+"]
    return Reader(
        samples, ["any", "22+", "32-AK", ":1", ":0", "s", "o", "A ", "10"], _accepts_range
    )


def phh() -> Reader:
    hands = [*read_hands(_DATA / "cases.phhs"), *[*read_hands(_DATA / "rooms.txt")] * 15]
    hands += [hand for path in _QUIRKS for hand in read_hands(path)] * 5
    words = [
        "[1]\n", "\n[_a.b]\n", "a.", "{a=", "[[]]", "true", "2024-01-01", "'''", "??", "'p1 sm',",
        "\n_stakes = [3, 1]\n", "\n_reruns = ['AsKsQsJsTs']\n", "\n_cashed_out = [1]\n", "PT", "FT",
        "\nhand = ", "\ntime_zone = 'ET'\n", "PokerStars Hand #1: 1/2", "inf", "\nlevel = 3\n",
        '"""', "\nwinnings = [0, 1.5, 0]\n", "\n_drop = 1\n",
        "\ntime_zone_abbreviation = 'PDT'\n",
    ]  # fmt: skip
    return Reader([write_phh(hand) for hand in hands], words, _accepts_history)


def pokerstars() -> Reader:
    rooms = re.split("\n\n+", (_DATA / "rooms.txt").read_text(encoding="utf-8"))
    written = [write_stars(hand) for hand in read_hands(_DATA / "cases.phhs")]
    quirks = [path.read_text(encoding="utf-8") for path in _QUIRKS if path.suffix == ".txt"]
    words = [
        "PokerStars Hand #1: 1/2", "*** SUMMARY ***\n", "THIRD ", " and is all-in", " (1 in chips)",
        " is sitting out", "the ante", "straddle", "missed blind", "Limit", " [Ah]", " - 3 Cap",
        "| Rake 1", ' said, "', "folds", "mucks", "Receives Cashout (1)", "Pays Cashout Risk (1)",
    ]  # fmt: skip
    return Reader([*rooms * 15, *quirks * 10, *written], words, _accepts_history)


ROOMS = {
    "888": [" posts dead blind [1 + 0]", " straddles [3]", "** Dealing river ** [ 5c ]\n"],
    "partypoker": [" is all-In  [1]", " Cashed out balance 1, collected 1,", "Trny: 1 Level: 2\n"],
    "winamax": [" out of position", " and is all-in", "Escape to Pot: total 1€\n", " bounty"],
    "wpn": [" caps 1", "*** RIVER 2 *** [Kh 7d 2c 9s] [5c]\n", " straddles 1", "| Rake 1"],
    "wpn-old": [" caps (1)", " allin (1)", " straddles (1)", " as a dead bet", "Game ended at"],
    "ignition": [" [ME]", " : All-in 1", " : Mucks [Ah Kd]", " & shows [Ah]", "(timeout)"],
    "ipoker": ["<a>", "</game>", "<game ", "<general>", "&amp;", "&a;", "<!--", "<![CDATA[", "X X"],
    "ipoker-text": ["Hero: Allin €1\n", " DEALER", "Uncalled:N", "Ann: Post Ante €1\n"],
    "ohh": ['"ohh": {', "[[", "null", "true", '"cashout_amount": 1,', '"bet_cap": 1,', "\\ud800"],
    "pokernow": [" (bomb pot bet)", " (second run)", " and go all in", '""', "Your hand is "],
}  # fmt: skip
"""Pieces of each room's grammar that its samples lack."""


def room(name: str) -> Reader:
    paths = [
        path
        for path in sorted((_DATA / "rooms").iterdir())
        if path.stem in (name, f"{name}-home-game")
    ]
    texts = [path.read_text(encoding="utf-8") for path in paths]
    samples = [hand for text in texts for hand in re.split("\n\n|(?<=</session>)\n(?=<)", text)]
    if name == "ohh":
        hands = [*read_hands(_DATA / "cases.phhs"), *read_hands(_DATA / "rooms.txt")]
        hands += [hand for path in _QUIRKS for hand in read_hands(path)]
        samples = samples * 20 + [export_hand(hand, "ohh") for hand in hands]
    return Reader(samples, ROOMS[name], _accepts_history)
