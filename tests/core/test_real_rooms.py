"""Public samples of each room."""

from itertools import pairwise

import pytest

from holdem_core.formats.files import read_files
from holdem_core.formats.recorded import BadHand, RecordedHand

# These were edited or cut for another parser's tests, or hold a hand that was called off.
INCONSISTENT = {
    "ggpoker": ["GeneralHands-MultiplePosts"],
    "ipoker": ["Seats-Full_Ring_10_Handed_"],
    "partypoker": ["Limits-Limit6"],
    "winamax": ["HandActionTests-PostingDead"],
    "wpn": [
        "PlayerTests-UncalledBet",
        "ValidHandTests-CancelledHand",
        "v2-HandActionTests-PostingDead",
    ],
}
READ = {
    "888": 22, "ggpoker": 786, "ignition": 8, "ipoker": 45, "ohh": 3, "partypoker": 30,
    "pokernow": 280, "winamax": 23, "wpn": 34,
}  # fmt: skip


@pytest.mark.parametrize("room", READ)
def test_every_consistent_sample_is_read(real_hands, room):
    found = list(read_files([real_hands / "rooms" / room]))
    refused = [hand.file for hand in found if type(hand) is BadHand]
    assert refused == [f"hhsmithy-{name}.txt" for name in INCONSISTENT.get(room, [])]
    assert sum(isinstance(hand, RecordedHand) and bool(hand.payout) for hand in found) == READ[room]


@pytest.mark.parametrize(
    ("name", "compared", "top_up"),
    [
        ("pokernow/drkyoda-1.csv", 160, None),
        ("pokernow/drkyoda-2.csv", 224, None),
        ("pokernow/drkyoda-3.csv", 232, None),
        ("partypoker/hhsmithy-MultipleHandsTests-10MultipleHands.txt", 51, 100),
        ("winamax/hhsmithy-MultipleHandsTests-10MultipleHands.txt", 24, 600),
        ("wpn/hhsmithy-MultipleHandsTests-10MultipleHands.txt", 36, None),
    ],
)
def test_stacks_agree_with_the_next_hand(real_hands, name, compared, top_up):
    """A player may buy in again after losing all, or top up to the table's most."""
    hands = [h for h in read_files([real_hands / "rooms" / name]) if isinstance(h, RecordedHand)]
    pairs = []
    for hand, after in filter(are_consecutive, pairwise(hands)):
        left = dict(zip(hand.players, map(hand.in_units, hand.finishing_stacks), strict=True))
        starts = zip(after.players, map(after.in_units, after.state.setup.stacks), strict=True)
        pairs += [(left[player], start) for player, start in starts if player in left]
    assert len(pairs) == compared
    wrong = [(end, start) for end, start in pairs if end and end != start]
    assert [(end, start) for end, start in wrong if not end < start == top_up] == []


def are_consecutive(pair):
    """Only PokerNow and Winamax count a table's hands."""
    if pair[0].room not in ("PokerNow", "Winamax"):
        return True
    first, second = (int(hand.id.split("-")[hand.room == "Winamax"]) for hand in pair)
    return second == first + 1
