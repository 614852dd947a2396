"""From one round of betting to the next, and the whole course of a hand."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Literal

from holdem_core.arguments import require_kind
from holdem_core.cards.card import Cards, require_cards
from holdem_core.errors import InvalidInput
from holdem_core.rules.action import Action
from holdem_core.rules.betting import act, next_actor
from holdem_core.rules.posting import opening_state
from holdem_core.rules.setup import Setup
from holdem_core.rules.state import FULL_BOARD, NOT_ACTED, Round, State

Cause = Literal["deal", "action", "collect", "board"]


def collect(state: State) -> State:
    """Ends a round: chips that nobody matched go back, and the rest go to the middle."""
    setup, board, actions, stacks, _, paid, dead_money, live, acted_at, betting, _ = state
    matched, most = sorted(paid)[-2:]
    if most > matched:
        stacks = tuple([s + max(p - matched, 0) for s, p in zip(stacks, paid, strict=True)])
        paid = tuple([min(p, matched) for p in paid])
    no_bets = (0,) * len(paid)
    return State(
        setup, board, actions, stacks, no_bets, paid, dead_money, live, acted_at, betting, None
    )


def open_street(state: State, board: Cards) -> State:
    """Starts the round on a longer board. There is no actor if nobody is left to bet."""
    setup, _, actions, stacks, bets, paid, dead_money, live, *_ = state
    acted_at = (NOT_ACTED,) * len(stacks)
    actor = next_actor(-1, live, stacks, bets, acted_at, 0)
    betting = Round(0, setup.min_bet, 0, 0, None)
    return State(
        setup, board, actions, stacks, bets, paid, dead_money, live, acted_at, betting, actor
    )


def is_betting_over(state: State) -> bool:
    """Whether the hand has no more decisions, though cards may be still to come."""
    with_chips = sum(1 for player in state.live if state.stacks[player])
    return state.actor is None and (len(state.board) == FULL_BOARD or with_chips < 2)


def dealer_steps(state: State, runout: Cards) -> Iterator[tuple[Cause, State]]:
    """What the dealer does until someone is to act, the hand ends or the known cards run out."""
    if state.actor is not None:
        return
    state = collect(state)
    yield "collect", state
    while state.actor is None and len(state.live) > 1:
        size = max(len(state.board) + 1, 3)
        if size > len(runout):
            return
        state = open_street(state, runout[:size])
        yield "board", state


def advance(state: State, runout: Cards) -> State:
    if state.actor is None:
        *_, (_, state) = dealer_steps(state, runout)
    return state


def states_of(
    setup: Setup, runout: Cards, actions: Iterable[Action]
) -> Iterator[tuple[Cause, State]]:
    """Every state that a hand passes through, with what led to it."""
    steps: list[tuple[Cause, State]] = [("deal", opening_state(setup))]
    for action in (*actions, None):
        steps += dealer_steps(steps[0][1], runout)
        yield from steps
        if action:
            steps = [("action", act(steps[-1][1], action))]


def replay(setup: Setup, runout: Cards, actions: Iterable[Action]) -> State:
    state = advance(opening_state(setup), runout)
    for action in actions:
        state = advance(act(state, action), runout)
    return state


def require_reachable(state: State) -> None:
    """Refuses a state that was put together by hand, unless play could have led to it."""
    require_kind("the state", state, State, "that of a dealt hand")
    require_kind("the set-up", state.setup, Setup, "that of a dealt hand")
    require_cards("the board", state.board, FULL_BOARD)
    require_kind("the actions", state.actions, tuple, "a tuple")
    for action in state.actions:
        require_kind("each action", action, Action, "an Action")
    # Both an illegal action and an array that is asked for its truth raise ValueError.
    with suppress(ValueError):
        if replay(state.setup, state.board, state.actions) == state:
            return
    raise InvalidInput("the state does not follow from its set-up, board and actions")
