"""A preflop spot as the numbers that its table is looked up by."""

from math import log

from holdem_core.rules.betting import Legal
from holdem_core.rules.posting import last_blind
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.sizes import blind_of, effective_all_in, entered
from holdem_core.rules.state import NOT_ACTED, State
from holdem_core.strategy.aggressors import Aggressors
from holdem_core.strategy.parameters import Features


def describe_preflop(
    tuned: Features, state: State, aggressors: Aggressors, legal: Legal, raise_to: int | None
) -> list[float]:
    """`raise_to` is the ordinary raise being considered, since its size shapes its range."""
    return [
        *_seats(state, aggressors, legal.player),
        *_betting(state, aggressors, legal.player),
        *_money(tuned, state, aggressors, legal, raise_to),
    ]


def _seats(state: State, aggressors: Aggressors, player: int) -> list[float]:
    others = entered(state, player)
    waiting = [p for p in state.live if p != player and p not in others and state.stacks[p]]
    raisers = [p for p in aggressors.raisers if p != player]
    return [
        len(state.stacks) == 2,
        log(1 + len(waiting)) - 1,
        *[len(waiting) == count for count in range(3)],
        _earliness(state, player),
        _earliness(state, raisers[0]) if raisers else 0.0,
        _earliness(state, raisers[-1]) if raisers else 0.0,
        bool(raisers) and player > raisers[-1],
        bool(others) and player > others[-1],
        player == state.live[-1],
        min(state.setup.blinds[player] / blind_of(state), 1.0),
    ]


def _earliness(state: State, player: int) -> float:
    """Grows with the players who were still to act at this player's first turn."""
    return log(1 + (last_blind(state.setup) - player) % len(state.stacks)) - 1


def _betting(state: State, aggressors: Aggressors, player: int) -> list[float]:
    raisers, bet = aggressors.raisers, state.round.bet
    others = [p for p in entered(state, player) if not raisers or p != raisers[-1]]
    callers = sum(1 for p in others if state.bets[p] == bet or not state.stacks[p])
    has_acted = state.acted_at[player] != NOT_ACTED
    return [
        state.setup.structure == "fixed-limit",
        state.setup.structure == "pot-limit",
        *[min(len(raisers), 4) == count for count in range(5)],
        callers > 0,
        min(callers, 5) / 3,
        min(len(others) - callers, 3) / 2,
        has_acted,
        player in raisers,
        has_acted and state.acted_at[player] <= blind_of(state),
        bool(raisers) and raisers.count(raisers[-1]) > 1,
    ]


def _money(
    tuned: Features, state: State, aggressors: Aggressors, legal: Legal, raise_to: int | None
) -> list[float]:
    player, call, _ = legal
    blind, bet = blind_of(state), state.round.bet
    all_in = max(effective_all_in(state, player), 1)
    covers = [min(state.bets[p] + state.stacks[p], all_in) for p in state.live if p != player]
    raiser = aggressors.raisers[-1] if aggressors.raisers else None
    at_stake = all_in if raiser is None else min(all_in, state.bets[raiser] + state.stacks[raiser])
    pot = sum([min(chips, all_in) for chips in state.bets]) + call
    antes = state.pot - sum(state.bets)
    pot += antes
    depth = _log_big_blinds(at_stake / blind, tuned.deepest)
    return [
        depth,
        min(depth, 0.0),
        _log_big_blinds(all_in / blind, tuned.deepest),
        _log_big_blinds(sum(covers) / len(covers) / blind, tuned.deepest),
        _log_big_blinds(min(bet, all_in) / blind, tuned.deepest) + 2,
        min(antes / blind, tuned.most_ante),
        6 * price_of_call(state, player, call) - 2,
        2 * min(bet / at_stake, 1.0),
        log(1 + min(max(at_stake - bet, 0) / max(pot, 1), tuned.deepest / 2)) - 1.5,
        bet >= at_stake,
        legal.raise_to is None,
        raise_to is None,
        0.0 if raise_to is None else log(min(max((raise_to - bet) / max(pot, 1), 0.1), 10)) + 0.3,
        0.0 if raise_to is None else 3 * raise_to / all_in,
    ]


def _log_big_blinds(big_blinds: float, deepest: float) -> float:
    return log(min(max(big_blinds, 1.0), deepest)) - 3
