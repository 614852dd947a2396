"""The amounts that a bot considers betting."""

from holdem_core.rules.action import Action
from holdem_core.rules.betting import Legal
from holdem_core.rules.state import NOT_ACTED, State
from holdem_core.strategy.aggressors import Story

POT_SHARES = (0.33, 0.6, 1.0, 1.6)
# A size within this factor of a bet that was made gives way to it.
SAME_SIZE = 1.08
# A bet of this much of the stack leaves too little to fold, so it becomes all-in.
_COMMITTED_PREFLOP = 0.4
_COMMITTED = 0.7
# Preflop raises as multiples of the bet, (short, deep) by (in, out of) position.
_SHORT_BIG_BLINDS, _DEEP_BIG_BLINDS = 20, 60
_OPEN = ((2.0, 2.3), (2.5, 3.0))
_ISOLATE = ((2.0, 3.0), (2.3, 3.6))
_THREE_BET = ((2.5, 3.3), (3.0, 4.4))
_FOUR_BET = ((2.1, 2.25), (2.2, 2.5))


def effective_all_in(state: State, player: int) -> int:
    """The most that the player can have matched on this street."""
    stacks, bets = state.stacks, state.bets
    cover = max([stacks[other] + bets[other] for other in state.live if other != player])
    return min(stacks[player] + bets[player], cover)


def entered(state: State, player: int) -> list[int]:
    """The live opponents who have acted on this street."""
    return [other for other in state.live if other != player and state.acted_at[other] != NOT_ACTED]


def blind_of(state: State) -> int:
    """The big blind, or the straddle that stands in for it."""
    return max(state.setup.big_blind, *state.setup.blinds)


def preflop_sizes(state: State, story: Story, legal: Legal) -> tuple[int | None, int | None]:
    """The ordinary raise and the all-in, where each is on offer."""
    if legal.raise_to is None:
        return None, None
    least, most = legal.raise_to
    all_in = effective_all_in(state, legal.player)
    jam = most if most >= all_in else None
    to = min(max(neat(state, _usual_raise(state, story, legal.player)), least), most)
    is_committed = to >= all_in or (jam is not None and to > _COMMITTED_PREFLOP * all_in)
    return None if is_committed else to, jam


def postflop_sizes(
    state: State, legal: Legal, shares: tuple[float, ...] = POT_SHARES
) -> tuple[int | None, ...]:
    """One amount for each share of the pot. Several may be the same."""
    if legal.raise_to is None:
        return (None,) * len(shares)
    least, most = legal.raise_to
    all_in = effective_all_in(state, legal.player)
    pot = state.pot + legal.call
    sizes = [max(neat(state, state.round.bet + share * pot), least) for share in shares]
    return tuple([most if to >= _COMMITTED * all_in else min(to, most) for to in sizes])


def size_ratio(state: State, one: Action, other: Action) -> float:
    """Before the flop sizes are thought of as totals, and after it as what they add."""
    assert state.actor is not None
    most, base = effective_all_in(state, state.actor), state.round.bet if state.board else 0
    small, large = sorted([max(min(action.to, most) - base, 1) for action in (one, other)])
    return large / small


def neat(state: State, chips: float) -> int:
    """Rounds as a person would: to tenths of a big blind, and to halves in larger bets."""
    blind = state.setup.big_blind
    step = max(blind // (2 if chips >= 4 * blind else 10), 1)
    return int(chips / step + 0.5) * step


def _usual_raise(state: State, story: Story, player: int) -> float:
    others = entered(state, player)
    rivals = others or [other for other in state.live if other != player and state.bets[other]]
    is_out_of_position = any(other > player for other in rivals)
    raises = len(story.raisers)
    table = _FOUR_BET if raises > 1 else _THREE_BET if raises else _ISOLATE if others else _OPEN
    short, deep = table[is_out_of_position]
    blind = blind_of(state)
    big_blinds = effective_all_in(state, player) / blind
    depth = (big_blinds - _SHORT_BIG_BLINDS) / (_DEEP_BIG_BLINDS - _SHORT_BIG_BLINDS)
    bet = state.round.bet or blind
    callers = sum(1 for other in others if state.bets[other] == bet) - (raises > 0)
    return bet * (short + (deep - short) * min(max(depth, 0.0), 1.0) + max(callers, 0))
