"""How much a player may bet in no-limit, pot-limit and fixed-limit."""

from typing import Literal

from holdem_core.rules.setup import Setup
from holdem_core.rules.state import NOT_ACTED, Round, State

RaiseBar = Literal["cap", "short all-in"]

_FIXED_LIMIT_CAP = 4


def raise_range(state: State, player: int) -> tuple[int, int] | None:
    """The least and the most that the player may bet or raise to."""
    if not _has_chips_to_raise(state, player) or _rule_against_raise(state, player):
        return None
    betting, all_in = state.round, state.bets[player] + state.stacks[player]
    least, most = betting.bet + betting.increment, all_in
    if state.setup.structure == "pot-limit":
        pot_after_calling = state.pot + _blinds_unposted(state) + betting.bet - state.bets[player]
        most = max(least, betting.bet + pot_after_calling)
    elif state.setup.structure == "fixed-limit":
        least = most = betting.full_bet + fixed_bet(state)
    return min(least, all_in), min(most, all_in)


def raise_barred_by(state: State, player: int) -> RaiseBar | None:
    """The rule that forbids a raise which the stacks would allow."""
    return _rule_against_raise(state, player) if _has_chips_to_raise(state, player) else None


def round_after_raise(state: State, player: int, to: int) -> Round:
    bet, increment, full_bet, bet_count, _ = state.round
    if 2 * (to - full_bet) >= fixed_bet(state):
        full_bet, bet_count = to, bet_count + 1
    return Round(to, max(increment, to - bet), full_bet, bet_count, player)


def fixed_bet(state: State) -> int:
    """Small on the first two streets, big after."""
    return state.setup.min_bet if len(state.board) <= 3 else state.setup.big_bet


def _has_chips_to_raise(state: State, player: int) -> bool:
    """The player can put in more than the bet, and so can an opponent."""
    stacks, bets, bet = state.stacks, state.bets, state.round.bet
    if bets[player] + stacks[player] > bet:
        for other in state.live:
            if other != player and bets[other] + stacks[other] > bet:
                return True
    return False


def _rule_against_raise(state: State, player: int) -> RaiseBar | None:
    has_cap = state.setup.structure == "fixed-limit" and len(state.stacks) > 2
    if has_cap and state.round.bet_count >= _FIXED_LIMIT_CAP:
        return "cap"
    return None if _is_open_to(state, player) else "short all-in"


def _is_open_to(state: State, player: int) -> bool:
    """A player who has acted may raise again only if the bet has since grown enough."""
    if state.acted_at[player] == NOT_ACTED:
        return True
    growth = state.round.bet - state.acted_at[player]
    if state.setup.structure == "fixed-limit":
        return 2 * growth >= fixed_bet(state)
    return growth >= state.round.increment


def _blinds_unposted(state: State) -> int:
    """Before the flop, pot-limit counts short and dead blinds as posted in full."""
    if state.board:
        return 0
    setup = state.setup
    short = sum(max(blind - bet, 0) for blind, bet in zip(setup.blinds, state.bets, strict=True))
    return short + (setup.small_blind if _is_small_blind_dead(setup) else 0)


def _is_small_blind_dead(setup: Setup) -> bool:
    return len(setup.blinds) > 2 and (setup.big_blind_player == 0 or setup.blinds[0] == 0)
