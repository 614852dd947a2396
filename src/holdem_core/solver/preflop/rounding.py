"""Tables with nearly the same stacks are solved as one."""

from collections.abc import Sequence
from dataclasses import replace

from holdem_core.errors import IllegalAction
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.betting import act, actor_of, legal_actions
from holdem_core.rules.posting import opening_state
from holdem_core.rules.setup import MAX_CHIPS, Setup
from holdem_core.rules.sizes import effective_all_in, entered
from holdem_core.rules.state import State

# In big blinds, after the ante. A stack outside this span is left as it is, unless it is deep.
_DEPTHS = (
    2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 9, 10, 11, 12, 13.5, 15, 17, 20, 22, 25, 30, 35, 40, 50, 60,
    80, 100, 125, 150, 200, 250,
)  # fmt: skip
# A stack is deep if it has this many big blinds, and this many times the bet.
_DEEP, _DEEP_BETS = 45, 6
_DEEP_DEPTHS = (50, 70, 100, 140, 200, 300)


def rounded(state: State, taken: Action | None) -> tuple[State, Action | None]:
    """The same hand with rounded stacks, or just as it is if rounding would change its course."""
    real, near = opening_state(state.setup), opening_state(_rounded_setup(state, taken))
    try:
        for action in state.actions:
            if _course(real) != _course(near):
                return state, taken
            real, near = act(real, action), act(near, _like(action, real, near))
        near_taken = taken and _like(taken, real, near)
        is_alike = _course(real) == _course(near) and (
            not (taken and near_taken)
            or _course(act(real, taken)) == _course(act(near, near_taken))
        )
    except IllegalAction:
        is_alike = False
    return (near, near_taken) if is_alike else (state, taken)


def real_action(state: State, near: State, action: Action) -> Action:
    """What an action in the rounded hand stands for."""
    if not action.to:
        return action
    least, most = legal_actions(state).raise_to or (0, 0)
    is_all_in = action.to >= effective_all_in(near, actor_of(near))
    return Action("cbr", most if is_all_in else min(max(action.to, least), most))


def _like(action: Action, real: State, near: State) -> Action:
    if action.to < max(effective_all_in(real, actor_of(real)), 1):
        return action
    return Action("cbr", (legal_actions(near).raise_to or (0, 0))[1])


def _course(state: State) -> tuple[int | None, bool, bool]:
    if state.actor is None:
        return None, False, False
    player, call, raise_to = legal_actions(state)
    return player, call > 0, raise_to is None


def _rounded_setup(state: State, taken: Action | None) -> Setup:
    """Chips that nobody can match do not matter, nor do those of a player who folded first in.

    Deep stacks hardly differ while the bets are small, so they are rounded more coarsely.
    """
    setup, before = state.setup, opening_state(state.setup)
    for action in state.actions:
        if action != FOLD:
            break
        before = act(before, FOLD)
    depths = [stack - ante for stack, ante in zip(setup.stacks, setup.antes, strict=True)]
    second = sorted([depths[p] for p in before.live])[-2]
    depths = [min(depth, second) if p in before.live else second for p, depth in enumerate(depths)]
    bet = max(state.round.bet, taken.to if taken else 0)
    least_deep = max(_DEEP * setup.big_blind, _DEEP_BETS * bet)
    deep = _deep_stacks(state, depths, least_deep)
    stacks = [
        ante + (deep.get(p) or _shallow(depths[p], setup.big_blind))
        for p, ante in enumerate(setup.antes)
    ]
    is_playable = all(ante < s <= MAX_CHIPS for s, ante in zip(stacks, setup.antes, strict=True))
    return replace(setup, stacks=tuple(stacks)) if is_playable else setup


def _deep_stacks(state: State, depths: Sequence[int], least: int) -> dict[int, int]:
    """Each rival in the pot has the depth that the player to act has against them.

    The rest have the greatest of those, or else the depth against the middle one of those to come.
    """
    player, big_blind = actor_of(state), state.setup.big_blind
    own = max(depths[player], least)
    deep = {
        p: _nearest(min(depth, own), big_blind, _DEEP_DEPTHS)
        for p, depth in enumerate(depths)
        if depth >= least
    }
    in_pot = {p: deep[p] for p in entered(state, player) if p in deep}
    to_come = sorted([deep[p] for p in state.live if p != player and p in deep])
    if not to_come:
        return deep
    common = max(in_pot.values()) if in_pot else to_come[(len(to_come) - 1) // 2]
    return dict.fromkeys(deep, common) | in_pot


def _shallow(chips: int, big_blind: int) -> int:
    is_in_span = _DEPTHS[0] <= chips / big_blind <= _DEPTHS[-1]
    return _nearest(chips, big_blind, _DEPTHS) if is_in_span else chips


def _nearest(chips: int, big_blind: int, depths: Sequence[float]) -> int:
    return min([int(d * big_blind) for d in depths], key=lambda one: max(one / chips, chips / one))
