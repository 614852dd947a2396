"""Mends amounts that a room has rounded, where the rules leave only one that they can be."""

from collections.abc import Sequence

from holdem_core.formats.transcript import Transcript
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.showdown import awards_of
from holdem_core.rules.state import State


def unrounded_bet(state: State, kind: str, chips: int, slack: int) -> int:
    """A call, an all-in or a least raise, if it is within the slack of one."""
    if state.actor is None or not chips:
        return chips
    legal, bet = legal_actions(state), state.bets[state.actor]
    totals = [bet + state.stacks[state.actor], bet + legal.call, *(legal.raise_to or ())]
    meant = [total - bet * (kind in ("calls", "adds")) for total in totals]
    candidates = [legal.call] if kind == "calls" else meant
    return next((amount for amount in candidates if abs(amount - chips) <= slack), chips)


def unrounded_winnings(
    transcript: Transcript, collected: Sequence[int], uncalled: Sequence[int], slack: int
) -> list[int]:
    """What the cards pay, with any bet that came back, if it is within the slack of that."""
    due = list(uncalled)
    for _, player, chips in awards_of(transcript.state, transcript.holes, transcript.mucked) or ():
        due[player] += chips
    pairs = zip(collected, due, strict=True)
    return [owed if told and abs(owed - told) <= slack else told for told, owed in pairs]
