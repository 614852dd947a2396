"""What history and statistics keep of a hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from holdem_core.cards.card import DECK
from holdem_core.cards.notation import holding_index, parse_range
from holdem_core.errors import InvalidInput
from holdem_core.rules.setup import Setup
from holdem_core.service.records import read_hand, write_cards
from holdem_core.stats.luck import expected_winnings, was_run_out
from holdem_core.stats.statistics import SUMMARISED, count_stats, position_of, preflop_raises

if TYPE_CHECKING:
    from holdem_core import protocol


def summarise(request: protocol.SummariseRequest) -> protocol.HandSummary:
    hand = read_hand(request["hand"])
    state = hand.state
    if state.actor is not None:
        raise InvalidInput("only a finished hand can be summarised")
    # A seed that differs from hand to hand lets the errors of sampling cancel out.
    seed = sum(card << place for place, card in enumerate(hand.board))
    return {
        "pot": state.pot,
        "board": write_cards(hand.board),
        "raises": preflop_raises(hand),
        "players": [
            {
                "position": _position(state.setup, player),
                "paid": state.paid[player],
                "counts": [stats.counts.get(name, 0) for name in SUMMARISED],
                "chances": [stats.chances.get(name, 0) for name in SUMMARISED],
            }
            for player, stats in enumerate(count_stats(hand))
        ],
        "expected": expected_winnings(hand, seed) if was_run_out(hand) else None,
    }


def holdings(request: protocol.HoldingsRequest) -> protocol.HoldingsReply:
    weights = parse_range(request["range"])
    pairs = [(high, low) for high in DECK for low in DECK[:high]]
    return {"holdings": [write_cards(pair) for pair in pairs if weights[holding_index(*pair)]]}


def _position(setup: Setup, player: int) -> str:
    """Heads-up the table calls the small blind the button."""
    return ("bb", "btn")[player] if len(setup.stacks) == 2 else position_of(setup, player)
