"""The ids under which version 0.1.0 may have stored a hand that it read differently."""

import json
import re
from hashlib import sha256
from math import gcd

from holdem_core.formats.recorded import RecordedHand


def former_ids(hand: RecordedHand) -> list[str]:
    ids = (_former_id(hand, chip) for chip in _chips(hand))
    own = hand.identity
    return [each for each in dict.fromkeys(ids) if each != own]


def _former_id(hand: RecordedHand, chip: int) -> str:
    """That version's `identity`, which ignored letters outside ASCII. Never change it."""
    setup = hand.state.setup
    names = [re.sub(r"[^\0-\x7f]+", "?", name) for name in hand.players]
    forced = (setup.stacks, setup.blinds, setup.posts, setup.antes)
    table = [setup.structure, *([amount // chip for amount in column] for column in forced)]
    actions = [f"cbr {a.to // chip}" if a.kind == "cbr" else a.kind for a in hand.state.actions]
    time = hand.identity_time or hand.time
    content = json.dumps([hand.number, time, names, table, (hand.holes, hand.board, actions)])
    return sha256(content.encode()).hexdigest()[:24]


def _chips(hand: RecordedHand) -> list[int]:
    """It counted in coarser chips where it lost the currency, or ignored cents in the winnings."""
    setup = hand.state.setup
    bets = (action.to for action in hand.state.actions)
    common = gcd(*setup.stacks, *setup.blinds, *setup.posts, *setup.antes, *bets)
    coarser = (hand.chips_per_unit, hand.chips_per_unit // 100)
    return [1, *(chip for chip in coarser if chip > 1 and common % chip == 0)]
