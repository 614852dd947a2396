"""Winnings with the luck of an all-in taken out."""

from holdem_core.cards.notation import only
from holdem_core.kernel.matchup import Matchup
from holdem_core.rules.hand import Hand
from holdem_core.rules.pots import pots_of
from holdem_core.rules.streets import replay

# Leaves about a two-thousandth of the variance of dealing one board.
_PREFLOP_BOARDS = 2048


def was_run_out(hand: Hand) -> bool:
    """Whether cards were dealt after the last decision, to hands that are all known."""
    are_known = all(len(hand.holes[player]) == 2 for player in hand.state.live)
    return are_known and _board_size_at_last_decision(hand) < len(hand.board)


def expected_winnings(hand: Hand, seed: int) -> list[float]:
    """Each player's gain in chips, averaged over the cards that came after the last decision.

    Folded cards are dead. The board was dealt from what they left, and players fold some cards
    more than others, so putting them back would bias the result.
    """
    state = hand.state
    stacks = [float(stack) for stack in hand.stacks]
    if was_run_out(hand):
        board_size = _board_size_at_last_decision(hand)
        stacks = [float(stack) for stack in state.stacks]
        for amount, players in pots_of(state):
            shares = _shares(hand, players, board_size, seed)
            for player, share in zip(players, shares, strict=True):
                stacks[player] += amount * share
    return [end - start for end, start in zip(stacks, state.setup.stacks, strict=True)]


def _board_size_at_last_decision(hand: Hand) -> int:
    state = hand.state
    if len(state.live) < 2 or all(state.stacks[player] for player in state.live):
        return len(state.board)
    if not state.actions:
        return 0
    return len(replay(state.setup, hand.runout, state.actions[:-1]).board)


def _shares(hand: Hand, players: tuple[int, ...], board_size: int, seed: int) -> tuple[float, ...]:
    if len(players) == 1:
        return (1.0,)
    dead = tuple(card for p, hole in enumerate(hand.holes) if p not in players for card in hole)
    matchup = Matchup([only(*hand.holes[p]) for p in players], hand.board[:board_size], dead)
    if board_size:
        return matchup.exact().equity
    return matchup.estimate(matchup.sample(_PREFLOP_BOARDS, seed)).equity
