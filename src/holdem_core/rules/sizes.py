"""The arithmetic of bet sizes."""

from collections.abc import Sequence

from holdem_core.rules.action import CALL, Action
from holdem_core.rules.betting import Legal, actor_of
from holdem_core.rules.state import NOT_ACTED, State

# A size within this factor of a bet that was made gives way to it.
SAME_SIZE = 1.08
# A bet that would leave at most this share of the called pot behind is all-in.
_LEAST_BEHIND = 0.2


def effective_all_in(state: State, player: int) -> int:
    """The most that the player can have matched on this street."""
    stacks, bets = state.stacks, state.bets
    cover = max([stacks[other] + bets[other] for other in state.live if other != player])
    return min(stacks[player] + bets[player], cover)


def chips_behind(state: State, player: int, call: int, limit_bets_per_street: float) -> float:
    """What the player may still have to play for after calling."""
    behind = max(effective_all_in(state, player) - state.bets[player] - call, 0)
    if state.setup.structure != "fixed-limit":
        return behind
    return min(behind, limit_bets_per_street * state.setup.big_bet * (4 - state.street))


def entered(state: State, player: int) -> list[int]:
    """The live opponents who have acted on this street."""
    return [other for other in state.live if other != player and state.acted_at[other] != NOT_ACTED]


def raise_count(state: State) -> int:
    """In the whole hand, bets included."""
    return sum([action.kind == "cbr" for action in state.actions])


def blind_of(state: State) -> int:
    """The big blind, or the straddle that stands in for it."""
    return max(state.setup.big_blind, *state.setup.blinds)


def pot_share_bet(state: State, legal: Legal, share: float) -> Action:
    """The legal bet or raise that is nearest to this share of the pot after calling."""
    assert legal.raise_to
    least, most = legal.raise_to
    pot, bet = state.pot + legal.call, state.round.bet
    to = min(max(round_bet(state, min(bet + share * pot, most)), least), most)
    behind = effective_all_in(state, legal.player) - to
    return Action("cbr", most if behind <= _LEAST_BEHIND * (pot + 2 * (to - bet)) else to)


def size_ratio(state: State, one: Action, other: Action) -> float:
    """Before the flop sizes are thought of as totals, and after it as what they add."""
    most, base = effective_all_in(state, actor_of(state)), state.round.bet if state.board else 0
    small, large = sorted([max(min(action.to, most) - base, 1) for action in (one, other)])
    return large / small


def nearest_action(state: State, action: Action, actions: Sequence[Action]) -> Action:
    """The bet nearest in size, or a call where there is none. Any other action stays as it is."""
    if not action.to:
        return action
    bets = [one for one in actions if one.to]
    return min(bets, key=lambda bet: size_ratio(state, bet, action), default=CALL)


def round_bet(state: State, chips: float) -> int:
    """As a person would: to tenths of a big blind, and to halves in larger bets."""
    blind = state.setup.big_blind
    step = max(blind // (2 if chips >= 4 * blind else 10), 1)
    return int(chips / step + 0.5) * step
