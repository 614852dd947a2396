"""An action as a watcher would name it."""

from typing import Literal, NamedTuple

from holdem_core.rules.action import Action
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.posting import PostKind
from holdem_core.rules.state import State


class Move(NamedTuple):
    kind: Literal["fold", "check", "call", "bet", "raise"] | PostKind
    player: int
    amount: int
    """The extra paid for a call; the total on this street for a bet or a raise."""
    all_in: bool


def move_of(state: State, action: Action) -> Move:
    """Names an action that is legal in this state."""
    player, call, _ = legal_actions(state)
    stack = state.stacks[player]
    if action.kind == "f":
        return Move("fold", player, 0, all_in=False)
    if action.kind == "cc":
        return Move("call" if call else "check", player, call, call == stack)
    all_in = action.to == state.bets[player] + stack
    return Move("raise" if state.round.bet else "bet", player, action.to, all_in)
