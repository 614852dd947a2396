"""Gives each cash hand of a file the rake of its stake. The page's stakes.ts groups hands alike."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from holdem_core.formats.recorded import BadHand, RecordedHand
from holdem_core.rules.rake import MOST_POTS, RakedPot, Stake, infer_rake

_HANDS_READ_AHEAD = 500


def with_rakes(hands: Iterable[RecordedHand | BadHand]) -> Iterator[RecordedHand | BadHand]:
    pots: dict[Hashable, tuple[RakedPot, ...]] = defaultdict(tuple)
    rest = iter(hands)
    while ahead := list(islice(rest, _HANDS_READ_AHEAD)):
        for hand in ahead:
            if isinstance(hand, BadHand) or hand.is_tournament or not (hand.board and hand.is_over):
                continue
            if len(pots[key := _stake_key(hand)]) < MOST_POTS:
                paid = hand.payout.rake if hand.payout else 0
                pots[key] += (RakedPot(hand.state.pot, paid, hand.state.setup.big_blind),)
        for hand in ahead:
            if isinstance(hand, BadHand) or hand.is_tournament:
                yield hand
                continue
            big_blind = hand.state.setup.big_blind
            stake = Stake(big_blind, hand.chips_per_unit, hand.currency, bool(hand.number))
            rake = infer_rake(stake, pots[_stake_key(hand)])
            yield replace(hand, stake_rake=rake) if rake else hand


def _stake_key(hand: RecordedHand) -> Hashable:
    """Rooms have lower caps for two players."""
    setup = hand.state.setup
    return (
        hand.currency,
        setup.big_blind / hand.chips_per_unit,
        setup.structure,
        len(hand.holes) > 2,
    )
