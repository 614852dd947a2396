"""The amounts that a bot considers betting."""

from collections.abc import Sequence

from holdem_core.rules.betting import Legal
from holdem_core.rules.sizes import blind_of, effective_all_in, entered, pot_share_bet, round_bet
from holdem_core.rules.state import State
from holdem_core.strategy.parameters import Sizing
from holdem_core.strategy.price import ramp

POSTFLOP_SIZES = 3


def preflop_sizes(
    sizing: Sizing, state: State, legal: Legal, raises: int
) -> tuple[int | None, int | None]:
    """The ordinary raise and the all-in, where each is on offer."""
    if legal.raise_to is None:
        return None, None
    least, most = legal.raise_to
    all_in = effective_all_in(state, legal.player)
    jam = most if most >= all_in else None
    if jam and all_in <= sizing.push_or_fold * blind_of(state):
        return None, jam
    usual = _usual_raise(sizing, state, raises, legal.player)
    to = min(max(round_bet(state, usual), least), most)
    is_committed = to >= all_in or (jam is not None and to > sizing.committed_preflop * all_in)
    return None if is_committed else to, jam


def postflop_sizes(shares: Sequence[float], state: State, legal: Legal) -> list[int | None]:
    """An amount for each slot. Where two shares come to the same, only the first is offered."""
    amounts = [pot_share_bet(state, legal, share).to for share in shares] if legal.raise_to else []
    distinct = list(dict.fromkeys(amounts))
    return [*distinct, *[None] * (POSTFLOP_SIZES - len(distinct))]


def _usual_raise(sizing: Sizing, state: State, raises: int, player: int) -> float:
    others = entered(state, player)
    rivals = others or [other for other in state.live if other != player and state.bets[other]]
    is_out_of_position = any(other > player for other in rivals)
    first_raise = sizing.isolate if others else sizing.open
    multiples = (first_raise, sizing.three_bet, sizing.four_bet)[min(raises, 2)]
    short, deep = multiples[is_out_of_position]
    blind = blind_of(state)
    depth = ramp(effective_all_in(state, player) / blind, *sizing.short_to_deep)
    bet = state.round.bet or blind
    callers = sum(1 for other in others if state.bets[other] == bet) - (raises > 0)
    return bet * (short + (deep - short) * depth + max(callers, 0))
