"""A round of betting: whose turn it is, what is legal, and what an action does."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from holdem_core.arguments import shown
from holdem_core.errors import IllegalAction
from holdem_core.rules.action import Action
from holdem_core.rules.state import NOT_ACTED, State
from holdem_core.rules.structures import raise_range, round_after_raise


class Legal(NamedTuple):
    """What the player to act may do. Folding is always allowed."""

    player: int
    call: int
    """The extra amount to pay. Zero is a check."""
    raise_to: tuple[int, int] | None
    """The least and the most, as totals on this street. Every integer between is legal."""

    def describe(self, amount: Callable[[int], str] = str) -> str:
        options = ["fold", f"call {amount(self.call)}" if self.call else "check"]
        if self.raise_to:
            least, most = map(amount, self.raise_to)
            options.append(f"raise to {least}" if least == most else f"raise to {least}..{most}")
        return f"p{self.player + 1} may {', '.join(options[:-1])} or {options[-1]}"


def legal_actions(state: State) -> Legal:
    player = actor_of(state)
    call = min(state.round.bet - state.bets[player], state.stacks[player])
    return Legal(player, call, raise_range(state, player))


def act(state: State, action: Action) -> State:
    """The state just after an action. If it closed the round, there is no actor."""
    setup, board, actions, stacks, bets, paid, dead_money, live, acted_at, betting, _ = state
    player = actor_of(state)
    if action.kind == "f":
        place = live.index(player)
        live = live[:place] + live[place + 1 :]
    else:
        if action.kind == "cc":
            chips = min(betting.bet - bets[player], stacks[player])
        else:
            _require_legal_raise(state, player, action.to)
            chips = action.to - bets[player]
            betting = round_after_raise(state, player, action.to)
        if chips:
            stacks = _added(stacks, player, -chips)
            bets = _added(bets, player, chips)
            paid = _added(paid, player, chips)
        acted_at = _added(acted_at, player, betting.bet - acted_at[player])
    actor = next_actor(player, live, stacks, bets, acted_at, betting.bet)
    return State(
        setup, board, (*actions, action), stacks, bets, paid,
        dead_money, live, acted_at, betting, actor,
    )  # fmt: skip


def next_actor(
    after: int,
    live: Sequence[int],
    stacks: Sequence[int],
    bets: Sequence[int],
    acted_at: Sequence[int],
    bet: int,
) -> int | None:
    """The first player clockwise from `after` who has a decision to make."""
    with_chips = [player for player in live if stacks[player]]
    if len(with_chips) < 2:
        # The last player with chips acts only if an opponent has bet more.
        for player in with_chips:
            if any(bets[other] > bets[player] for other in live):
                return player
        return None
    first = None
    for player in with_chips:
        if bets[player] < bet or acted_at[player] == NOT_ACTED:
            if player > after:
                return player
            if first is None:
                first = player
    return first


def actor_of(state: State) -> int:
    if state.actor is None:
        raise IllegalAction("nobody is to act")
    return state.actor


def _require_legal_raise(state: State, player: int, to: int) -> None:
    allowed = raise_range(state, player)
    if not (allowed and allowed[0] <= to <= allowed[1]):
        raise IllegalAction(f"'cbr {shown(to)}' is not legal: {legal_actions(state).describe()}")


def _added(amounts: tuple[int, ...], player: int, chips: int) -> tuple[int, ...]:
    changed = list(amounts)
    changed[player] += chips
    return tuple(changed)
